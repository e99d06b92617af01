#include "tf-library-private.h"

#include "tf-launch.h"

struct _TfLibrary {
  GObject parent_instance;

  TfNews *news;
  TfStore *store;
  TfKeeper *keeper;
  TfWriteQueue *queue;
  TfSession *session;
  TfGame *game;
  TfRecorder recorder;
  gboolean closed;

  gboolean can_restore;
  gboolean unsaved;
  gboolean busy;
  double progress;
  char *problem;
  char *notice;
};

typedef enum {
  PROP_BEST_SCORE = 1,
  PROP_BEST_UNAIDED_SCORE,
  PROP_CAN_RESTORE,
  PROP_UNSAVED,
  PROP_BUSY,
  PROP_PROGRESS,
  PROP_PROBLEM,
  PROP_NOTICE,
  N_PROPS,
} TfLibraryProperty;

typedef enum {
  SIGNAL_GAME_KEPT,
  SIGNAL_GAMES_MERGED,
  SIGNAL_REVIEWS_ADDED,
  N_SIGNALS,
} TfLibrarySignal;

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TfLibrary, tf_library, G_TYPE_OBJECT)

static void
tf_library_dispose (GObject *object)
{
  tf_library_close (TF_LIBRARY (object));

  G_OBJECT_CLASS (tf_library_parent_class)->dispose (object);
}

static void
tf_library_finalize (GObject *object)
{
  TfLibrary *self = TF_LIBRARY (object);

  g_object_unref (self->session);
  tf_keeper_free (self->keeper);
  tf_store_free (self->store);
  tf_news_free (self->news);
  g_free (self->problem);
  g_free (self->notice);

  G_OBJECT_CLASS (tf_library_parent_class)->finalize (object);
}

static void
tf_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TfLibrary *self = TF_LIBRARY (object);

  switch ((TfLibraryProperty) id) {
  case PROP_BEST_SCORE:
    g_value_set_uint64 (value, tf_library_get_best_score (self));
    break;
  case PROP_BEST_UNAIDED_SCORE:
    g_value_set_uint64 (value, tf_library_get_best_unaided_score (self));
    break;
  case PROP_CAN_RESTORE:
    g_value_set_boolean (value, self->can_restore);
    break;
  case PROP_UNSAVED:
    g_value_set_boolean (value, self->unsaved);
    break;
  case PROP_BUSY:
    g_value_set_boolean (value, self->busy);
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, self->progress);
    break;
  case PROP_PROBLEM:
    g_value_set_string (value, self->problem);
    break;
  case PROP_NOTICE:
    g_value_set_string (value, self->notice);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, TF_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       1, G_TYPE_INT64);
}

static void
tf_library_class_init (TfLibraryClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = tf_library_dispose;
  object_class->finalize = tf_library_finalize;
  object_class->get_property = tf_library_get_property;

  properties[PROP_BEST_SCORE] =
      g_param_spec_uint64 ("best-score", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_BEST_UNAIDED_SCORE] =
      g_param_spec_uint64 ("best-unaided-score", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_CAN_RESTORE] = g_param_spec_boolean ("can-restore", NULL, NULL, FALSE, flags);
  properties[PROP_UNSAVED] = g_param_spec_boolean ("unsaved", NULL, NULL, FALSE, flags);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_REVIEWS_ADDED] = g_signal_new ("reviews-added", TF_TYPE_LIBRARY, G_SIGNAL_RUN_LAST,
                                                0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_GAME_KEPT] = add_signal ("game-kept");
  add_signal ("game-deleted");
  add_signal ("game-restored");
  add_signal ("star-changed");
  signals[SIGNAL_GAMES_MERGED] = g_signal_new ("games-merged", TF_TYPE_LIBRARY, G_SIGNAL_RUN_LAST,
                                               0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tf_library_init (TfLibrary *self)
{
}

static void
set_text (TfLibrary *self, TfLibraryProperty property, char **field, const char *text)
{
  if (g_strcmp0 (*field, text) == 0)
    return;

  g_free (*field);
  *field = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
set_flag (TfLibrary *self, TfLibraryProperty property, gboolean *field, gboolean flag)
{
  if (*field == flag)
    return;

  *field = flag;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update_flags (TfLibrary *self)
{
  set_flag (self, PROP_CAN_RESTORE, &self->can_restore,
            tf_write_queue_get_latest_deleted (self->queue) != 0);
  set_flag (self, PROP_UNSAVED, &self->unsaved,
            self->problem != NULL && tf_write_queue_has_unsaved (self->queue));
}

static void
note_change (TfLibrary *self)
{
  update_flags (self);
  /* It starts once the launch has had the database to itself. */
  if (self->keeper != NULL)
    tf_keeper_note_change (self->keeper);
}

static void
on_info_changed (TfLibrary *self)
{
  tf_recorder_take_update (&self->recorder);
  note_change (self);
}

static void
notify_bests (TfLibrary *self, TfBest before)
{
  if (tf_library_get_best_score (self) != before.score)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST_SCORE]);
  if (tf_library_get_best_unaided_score (self) != before.unaided_score)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST_UNAIDED_SCORE]);
}

static void
on_record_changed (TfLibrary *self, const TfChange *change)
{
  const TfBest before = tf_recorder_get_best (&self->recorder);
  const TfGameId left = tf_recorder_take_change (&self->recorder, change);

  if (left != 0)
    g_signal_emit (self, signals[SIGNAL_GAME_KEPT], 0, left);
  notify_bests (self, before);
  note_change (self);
}

static void
take_merge (TfLibrary *self, const TfBulletin *news)
{
  const TfBest before = tf_recorder_get_best (&self->recorder);

  tf_recorder_raise_bests (&self->recorder, news->bests);
  tf_recorder_take_star (&self->recorder);
  notify_bests (self, before);
  note_change (self);

  if (news->last_game != 0)
    tf_launch_resume_recovered (&(TfLaunch){ G_OBJECT (self), self->store, self->session },
                                news->last_game);
  g_signal_emit (self, signals[SIGNAL_GAMES_MERGED], 0);
}

void
tf_library_take_news (TfLibrary *self)
{
  g_auto (TfBulletin) news = { 0 };
  gboolean busy = FALSE;
  double progress = 0;

  g_return_if_fail (TF_IS_LIBRARY (self));

  if (self->closed)
    return;

  /* Asked first, so that all the news of a job is told before its end is. */
  busy = tf_keeper_is_busy (self->keeper, &progress);
  tf_news_take (self->news, &news);
  if (news.recovery_due)
    tf_keeper_recover_soon (self->keeper);

  set_text (self, PROP_PROBLEM, &self->problem, news.problem);
  update_flags (self);
  if (news.merged)
    take_merge (self, &news);
  if (news.notice != NULL)
    set_text (self, PROP_NOTICE, &self->notice, news.notice);

  if (self->progress != progress) {
    self->progress = progress;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  }
  set_flag (self, PROP_BUSY, &self->busy, busy || news.recovery_due);
}

static gboolean
on_news (TfLibrary *self)
{
  tf_library_take_news (self);
  return G_SOURCE_CONTINUE;
}

TfLibrary *
tf_library_new (const char *folder, TfSession *session)
{
  TfLibrary *self = NULL;

  g_return_val_if_fail (folder != NULL, NULL);
  g_return_val_if_fail (TF_IS_SESSION (session), NULL);

  self = g_object_new (TF_TYPE_LIBRARY, NULL);
  self->news = tf_news_new (G_SOURCE_FUNC (on_news), self);
  self->store = tf_store_new (folder, self->news);
  self->queue = tf_store_get_queue (self->store);
  self->session = g_object_ref (session);
  self->game = tf_session_get_game (session);
  g_signal_connect_swapped (self->game, "record-changed", G_CALLBACK (on_record_changed), self);
  g_signal_connect_swapped (self->game, "info-changed", G_CALLBACK (on_info_changed), self);

  tf_recorder_init (&self->recorder, session, self->queue);
  tf_launch_resume (&(TfLaunch){ G_OBJECT (self), self->store, session }, &self->recorder.state);
  self->recorder.worth_going_back |= tf_session_is_blank (session);

  self->keeper = tf_keeper_new (self->store);
  tf_library_take_news (self);
  return self;
}

gboolean
tf_library_flush (TfLibrary *self)
{
  gboolean saved = FALSE;

  g_return_val_if_fail (TF_IS_LIBRARY (self), FALSE);

  saved = tf_store_flush (self->store, NULL);
  tf_library_take_news (self);
  return saved;
}

void
tf_library_close (TfLibrary *self)
{
  g_return_if_fail (TF_IS_LIBRARY (self));

  if (self->closed)
    return;

  self->closed = TRUE;
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_signal_handlers_disconnect_by_data (self->session, self);
  tf_session_cancel_load (self->session);
  tf_news_stop (self->news);
  tf_keeper_stop (self->keeper);
  tf_write_queue_purge (self->queue);
  tf_store_close (self->store);
}

TfGameId
tf_library_get_current_id (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), 0);

  return tf_write_queue_get_current_id (self->queue);
}

gboolean
tf_library_has_scores (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), FALSE);

  for (guint variant = 0; variant < TF_N_VARIANTS; variant++)
    if (self->recorder.state.bests[variant].score > 0)
      return TRUE;

  return FALSE;
}

guint64
tf_library_get_best_score (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), 0);

  return tf_recorder_get_best (&self->recorder).score;
}

guint64
tf_library_get_best_unaided_score (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), 0);

  return tf_recorder_get_best (&self->recorder).unaided_score;
}

const char *
tf_library_get_problem (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), NULL);

  return self->problem;
}

const char *
tf_library_get_notice (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), NULL);

  return self->notice;
}

void
tf_library_dismiss_notice (TfLibrary *self)
{
  g_return_if_fail (TF_IS_LIBRARY (self));

  set_text (self, PROP_NOTICE, &self->notice, NULL);
}

TfStore *
tf_library_get_store (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), NULL);

  return self->store;
}

TfKeeper *
tf_library_get_keeper (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), NULL);

  return self->keeper;
}

TfLibraryState *
tf_library_get_state (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), NULL);

  return &self->recorder.state;
}

TfRecorder *
tf_library_get_recorder (TfLibrary *self)
{
  g_return_val_if_fail (TF_IS_LIBRARY (self), NULL);

  return &self->recorder;
}

void
tf_library_announce_edit (TfLibrary *self, const char *signal, TfGameId id)
{
  note_change (self);
  g_signal_emit_by_name (self, signal, id);
}

void
tf_library_announce_reviews (TfLibrary *self)
{
  g_signal_emit (self, signals[SIGNAL_REVIEWS_ADDED], 0);
}
