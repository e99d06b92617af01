#include "tf-session.h"

#include "tf-game-private.h"

/* A load that ends sooner than this shows no progress. */
#define PROGRESS_MS 150

typedef struct {
  TfLoader loader;
  TfLoading loading;
  TfRecord *record;
  GError *error;

  TfBoard preview;
  /* Of TfDirection. NULL without a preview. */
  GArray *held_pushes;
} Load;

struct _TfSession {
  GObject parent_instance;

  TfGame *game;
  TfSolverWorker *worker;
  TfAdvisor *advisor;
  TfLookout *lookout;
  TfIdentity identity;

  /* The latest, while it is under way. Its task owns it. */
  Load *load;
  guint progress_timer;
  gboolean busy;
  double progress;
};

typedef enum {
  PROP_GAME = 1,
  PROP_ADVISOR,
  PROP_BUSY,
  PROP_PROGRESS,
  N_PROPERTIES,
} TfSessionProperty;

static GParamSpec *properties[N_PROPERTIES];
static guint given_up_signal;

G_DEFINE_FINAL_TYPE (TfSession, tf_session, G_TYPE_OBJECT)

static void
set_progress (TfSession *self, gboolean busy, double progress)
{
  if (self->progress != progress) {
    self->progress = progress;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  }

  if (self->busy != busy) {
    self->busy = busy;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  }
}

static gboolean
poll_progress (TfSession *self)
{
  set_progress (self, TRUE, g_atomic_int_get (&self->load->loading.permille) / 1000.0);
  return G_SOURCE_CONTINUE;
}

static void
end_load (TfSession *self)
{
  self->load = NULL;
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  set_progress (self, FALSE, 0);
}

static void
cancel_load (TfSession *self)
{
  if (self->load == NULL)
    return;

  g_cancellable_cancel (self->load->loading.cancellable);
  end_load (self);
}

static void
tf_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const TfSession *self = TF_SESSION (object);

  switch ((TfSessionProperty) id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  case PROP_ADVISOR:
    g_value_set_object (value, self->advisor);
    break;
  case PROP_BUSY:
    g_value_set_boolean (value, self->busy);
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, self->progress);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_session_finalize (GObject *object)
{
  TfSession *self = TF_SESSION (object);

  g_object_unref (self->lookout);
  g_object_unref (self->advisor);
  g_object_unref (self->worker);
  g_object_unref (self->game);

  G_OBJECT_CLASS (tf_session_parent_class)->finalize (object);
}

static void
tf_session_class_init (TfSessionClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_session_get_property;
  object_class->finalize = tf_session_finalize;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, TF_TYPE_GAME, flags);
  properties[PROP_ADVISOR] = g_param_spec_object ("advisor", NULL, NULL, TF_TYPE_ADVISOR, flags);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  given_up_signal = g_signal_new ("load-given-up", TF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
tf_session_init (TfSession *self)
{
  static const TfBoard blank = { { 4, 4 } };

  self->game = tf_game_new (tf_record_new (TF_CLASSIC, 0, &blank, 0, TF_ORIGIN_BLANK));
  self->worker = tf_solver_worker_new ();
  self->advisor = tf_advisor_new (self->game, self->worker);
  self->lookout = tf_lookout_new (self->game, self->worker);
}

TfSession *
tf_session_new (void)
{
  return g_object_new (TF_TYPE_SESSION, NULL);
}

TfGame *
tf_session_get_game (TfSession *self)
{
  g_return_val_if_fail (TF_IS_SESSION (self), NULL);

  return self->game;
}

TfAdvisor *
tf_session_get_advisor (TfSession *self)
{
  g_return_val_if_fail (TF_IS_SESSION (self), NULL);

  return self->advisor;
}

TfLookout *
tf_session_get_lookout (TfSession *self)
{
  g_return_val_if_fail (TF_IS_SESSION (self), NULL);

  return self->lookout;
}

TfSolverWorker *
tf_session_get_worker (TfSession *self)
{
  g_return_val_if_fail (TF_IS_SESSION (self), NULL);

  return self->worker;
}

gboolean
tf_session_is_blank (TfSession *self)
{
  g_return_val_if_fail (TF_IS_SESSION (self), FALSE);

  return tf_board_highest (&tf_game_get_position (self->game)->board) == 0;
}

gboolean
tf_session_is_loading (TfSession *self)
{
  g_return_val_if_fail (TF_IS_SESSION (self), FALSE);

  return self->load != NULL;
}

const TfIdentity *
tf_session_get_identity (TfSession *self)
{
  g_return_val_if_fail (TF_IS_SESSION (self), NULL);

  return &self->identity;
}

void
tf_session_resume (TfSession *self, TfRecord *record, const TfIdentity *identity)
{
  g_return_if_fail (TF_IS_SESSION (self));
  g_return_if_fail (record != NULL && identity != NULL);

  cancel_load (self);
  self->identity = *identity;
  tf_game_replace (self->game, record);
}

void
tf_session_start (TfSession *self, TfRecord *record)
{
  g_return_if_fail (TF_IS_SESSION (self));

  tf_session_resume (self, record, &(TfIdentity){ 0 });
}

void
tf_session_deal (TfSession *self, TfVariant variant)
{
  tf_session_deal_full (self, variant, FALSE);
}

void
tf_session_deal_full (TfSession *self, TfVariant variant, gboolean strict)
{
  TfRecord *record = NULL;

  g_return_if_fail (TF_IS_SESSION (self));

  record = tf_record_new_dealt (variant.rules, variant.size, tf_chance_fresh_seed ());
  tf_record_edit_info (record)->strict = strict;
  tf_session_start (self, record);
}

void
tf_session_set_up (TfSession *self, const TfRules *rules, const TfBoard *board, TfOrigin origin)
{
  g_return_if_fail (TF_IS_SESSION (self));

  tf_session_start (self, tf_record_new (rules, tf_chance_fresh_seed (), board, 0, origin));
}

gboolean
tf_session_can_retry (TfSession *self)
{
  const TfRecord *record = tf_game_get_record (tf_session_get_game (self));

  return tf_record_get_kind (record).retried && tf_record_get_length (record) > 0;
}

void
tf_session_retry (TfSession *self)
{
  const TfRecord *record = tf_game_get_record (tf_session_get_game (self));
  const TfPosition first = tf_record_position_at (record, 0);

  tf_session_set_up (self, tf_record_get_rules (record), &first.board, TF_ORIGIN_TRY);
}

static void
load_free (Load *load)
{
  g_clear_pointer (&load->record, tf_record_free);
  g_clear_error (&load->error);
  g_clear_pointer (&load->held_pushes, g_array_unref);
  g_object_unref (load->loading.cancellable);
  g_free (load);
}

static void
load_in_thread (GTask *work, TfSession *self, Load *load, GCancellable *cancellable)
{
  if (!g_cancellable_is_cancelled (cancellable))
    load->record = load->loader.load (load->loader.source, &load->loading, &load->error);

  g_task_return_boolean (work, TRUE);
}

static void
take_loaded_game (TfSession *self, Load *load)
{
  tf_session_resume (self, g_steal_pointer (&load->record), &load->loading.identity);

  for (guint i = 0; load->held_pushes != NULL && i < load->held_pushes->len; i++)
    tf_game_move (self->game, g_array_index (load->held_pushes, TfDirection, i));
}

static void
on_loaded (TfSession *self, GTask *work, GTask *owned_task)
{
  g_autoptr (GTask) task = owned_task;
  Load *load = g_task_get_task_data (work);

  /* Here, since the task may end on its worker, and the source may belong to the main loop. */
  if (load->loader.free_source != NULL)
    load->loader.free_source (load->loader.source);

  if (g_task_return_error_if_cancelled (task))
    return;

  end_load (self);
  if (load->record != NULL)
    take_loaded_game (self, load);
  else
    g_signal_emit (self, given_up_signal, 0);

  if (load->error != NULL)
    g_task_return_error (task, g_steal_pointer (&load->error));
  else
    g_task_return_boolean (task, TRUE);
}

void
tf_session_load_async (TfSession *self, TfLoader loader, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) work = NULL;
  GCancellable *cancellable = NULL;
  GTask *task = NULL;

  g_return_if_fail (TF_IS_SESSION (self));
  g_return_if_fail (loader.load != NULL);

  cancel_load (self);
  cancellable = g_cancellable_new ();
  self->load = g_new (Load, 1);
  *self->load = (Load){ loader, { cancellable } };
  self->progress_timer = g_timeout_add (PROGRESS_MS, (GSourceFunc) poll_progress, self);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, tf_session_load_async);

  work = g_task_new (self, cancellable, (GAsyncReadyCallback) on_loaded, task);
  g_task_set_source_tag (work, load_in_thread);
  g_task_set_task_data (work, self->load, (GDestroyNotify) load_free);
  g_task_run_in_thread (work, (GTaskThreadFunc) load_in_thread);
}

gboolean
tf_session_load_finish (TfSession *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (TF_IS_SESSION (self), FALSE);
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, tf_session_load_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
tf_session_cancel_load (TfSession *self)
{
  g_return_if_fail (TF_IS_SESSION (self));

  if (self->load == NULL)
    return;

  cancel_load (self);
  g_signal_emit (self, given_up_signal, 0);
}

void
tf_session_set_preview (TfSession *self, const TfBoard *board)
{
  g_return_if_fail (tf_session_is_loading (self) && tf_session_get_preview (self) == NULL);

  self->load->preview = *board;
  self->load->held_pushes = g_array_new (FALSE, FALSE, sizeof (TfDirection));
}

const TfBoard *
tf_session_get_preview (TfSession *self)
{
  return tf_session_is_loading (self) && self->load->held_pushes != NULL ? &self->load->preview
                                                                         : NULL;
}

gboolean
tf_session_hold_push (TfSession *self, TfDirection direction)
{
  if (tf_session_get_preview (self) == NULL)
    return FALSE;

  g_array_append_val (self->load->held_pushes, direction);
  return TRUE;
}
