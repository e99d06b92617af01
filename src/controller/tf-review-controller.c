#include "tf-review-controller.h"

#include "tf-retrieval.h"
#include "tf-reviews.h"
#include "tf-splits.h"

#include <glib/gi18n.h>

/* So many leaps cross a game. */
#define LEAPS 20

struct _TfReviewController {
  TfController parent_instance;

  TfSession *session;
  TfLibrary *library;
  TfGameId id;
  TfReplay *replay;
  TfReviewer *reviewer;
  gboolean moved_by_hand;
  gboolean switched;
};

typedef enum {
  PROP_REPLAY = 1,
  PROP_REVIEWER,
  N_PROPERTIES,
} TfReviewControllerProperty;

static GParamSpec *properties[N_PROPERTIES];
static guint stepped_signal;
static guint concluded_signal;
static guint withheld_signal;
static guint practice_wanted_signal;

G_DEFINE_FINAL_TYPE (TfReviewController, tf_review_controller, TF_TYPE_CONTROLLER)

static gint64
get_turn (TfReviewController *self)
{
  return tf_game_get_position (tf_replay_get_game (self->replay))->turn;
}

static void
go_to (TfReviewController *self, gint64 turn)
{
  self->moved_by_hand = TRUE;
  g_signal_emit (self, stepped_signal, 0);
  tf_replay_go_to (self->replay, turn);
}

static void
seek (GSimpleAction *action, GVariant *turn, gpointer self)
{
  go_to (self, g_variant_get_uint32 (turn));
}

static void
step (GSimpleAction *action, GVariant *turns, gpointer self)
{
  go_to (self, get_turn (self) + g_variant_get_int32 (turns));
}

static void
leap (GSimpleAction *action, GVariant *leaps, gpointer user_data)
{
  TfReviewController *self = user_data;
  const gint64 turns =
      tf_record_get_length (tf_game_get_record (tf_replay_get_game (self->replay))) / LEAPS + 1;

  go_to (self, get_turn (self) + turns * g_variant_get_int32 (leaps));
}

static void
go_to_mistake (GSimpleAction *action, GVariant *way, gpointer user_data)
{
  TfReviewController *self = user_data;

  go_to (self, tf_reviewer_find_mistake (self->reviewer, (guint) get_turn (self),
                                         g_variant_get_int32 (way)));
}

static void
play (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfReviewController *self = user_data;

  self->moved_by_hand = TRUE;
  tf_replay_set_playing (self->replay, !tf_replay_is_playing (self->replay));
}

static void
on_pace_changed (TfReviewController *self)
{
  if (!tf_replay_get_recorded_pace (self->replay))
    return;

  self->moved_by_hand = TRUE;
  tf_replay_set_playing (self->replay, TRUE);
}

static void
faster (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfReviewController *self = user_data;

  tf_replay_set_rate (self->replay, tf_replay_get_rate (self->replay) * 2);
}

static void
slower (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfReviewController *self = user_data;

  tf_replay_set_rate (self->replay, tf_replay_get_rate (self->replay) / 2);
}

static void
branch (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfReviewController *self = user_data;

  tf_controller_load (TF_CONTROLLER (self), self->session,
                      tf_retrieval_branch (self->library, self->id, (guint) get_turn (self)));
}

static void
practise (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfReviewController *self = user_data;
  g_autoptr (GArray) puzzles = tf_reviewer_list_mistakes (self->reviewer, self->id);

  tf_replay_set_playing (self->replay, FALSE);
  g_signal_emit (self, practice_wanted_signal, 0, puzzles);
}

static void
update_actions (TfReviewController *self)
{
  TfController *controller = TF_CONTROLLER (self);
  const TfJudgeChoice *judge = tf_reviewer_get_judge (self->reviewer);
  const gboolean any_mistake = tf_reviewer_get_conclusion (self->reviewer)->n_turning_points > 0;

  tf_controller_enable (controller, "branch", !tf_game_is_over (tf_replay_get_game (self->replay)));
  tf_controller_enable (controller, "mistake", any_mistake);
  tf_controller_enable (controller, "practise",
                        any_mistake && tf_reviewer_is_done (self->reviewer));
  tf_controller_enable (controller, "switch-judge",
                        judge != NULL && judge->ground != TF_GROUND_NO_COACH);
}

static void
on_progressed (TfReviewController *self)
{
  const TfJudgeChoice *judge = tf_reviewer_get_judge (self->reviewer);
  const TfConclusion *conclusion = tf_reviewer_get_conclusion (self->reviewer);

  update_actions (self);
  if (judge == NULL || !tf_reviewer_is_done (self->reviewer))
    return;

  /* A second opinion does not change what the library says of the game. */
  if (!self->switched)
    tf_reviews_store (self->library, self->id, self->reviewer);
  if (!self->moved_by_hand)
    tf_replay_go_to (self->replay, conclusion->n_turning_points > 0 ? conclusion->turned_at
                                                                    : conclusion->n_turns);
  g_signal_emit (self, concluded_signal, 0);
}

static void
begin_review (TfReviewController *self, const TfRecord *record, const TfJudge *judge)
{
  g_autoptr (TfReviewer) last = self->reviewer;

  if (last != NULL)
    g_signal_handlers_disconnect_by_data (last, self);

  self->reviewer = tf_reviewer_new (record, judge);
  g_signal_connect_object (self->reviewer, "progressed", G_CALLBACK (on_progressed), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVIEWER]);
}

static void
switch_judge (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfReviewController *self = user_data;
  const TfJudge other = tf_reviewer_get_judge (self->reviewer)->judge == TF_JUDGE_COACH
                            ? TF_JUDGE_SOLVER
                            : TF_JUDGE_COACH;

  self->switched = TRUE;
  begin_review (self, tf_reviewer_get_record (self->reviewer), &other);
}

static void
begin_replay (TfReviewController *self, const TfRecord *stored)
{
  static const GActionEntry entries[] = {
    { "seek", seek, "u" }, { "step", step, "i" }, { "leap", leap, "i" },
    { "play", play },      { "faster", faster },  { "slower", slower },
  };

  /* Moves that were undone are not part of the game as it stands. */
  self->replay = tf_replay_new (tf_record_branch (stored, tf_record_get_position (stored)->turn));
  g_signal_connect_object (self->replay, "notify::recorded-pace", G_CALLBACK (on_pace_changed),
                           self, G_CONNECT_SWAPPED);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  tf_controller_add_switch (TF_CONTROLLER (self), "recorded-pace", G_OBJECT (self->replay),
                            "recorded-pace");
  tf_controller_enable (TF_CONTROLLER (self), "recorded-pace", tf_splits_are_timed (stored));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REPLAY]);
}

static void
on_loaded (TfLibrary *library, GAsyncResult *result, TfReviewController *self)
{
  static const GActionEntry helping[] = {
    { "mistake", go_to_mistake, "i" },
    { "branch", branch },
    { "practise", practise },
    { "switch-judge", switch_judge },
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) stored = tf_retrieval_copy_finish (library, result, &error);

  if (tf_controller_report_error ((TfController *) self, _ ("Could Not Open the Game"), error))
    return;

  begin_replay (self, stored);
  if (!(tf_record_get_kind (stored).help & TF_HELP_HINTS)
      && !tf_board_is_over (&tf_record_get_position (stored)->board)) {
    g_signal_emit (self, withheld_signal, 0);
    return;
  }

  g_signal_connect_object (tf_replay_get_game (self->replay), "notify::over",
                           G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_action_map_add_action_entries (G_ACTION_MAP (self), helping, G_N_ELEMENTS (helping), self);
  begin_review (self, stored, NULL);
}

static void
tf_review_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfReviewController *self = TF_REVIEW_CONTROLLER (object);

  switch ((TfReviewControllerProperty) id) {
  case PROP_REPLAY:
    g_value_set_object (value, self->replay);
    break;
  case PROP_REVIEWER:
    g_value_set_object (value, self->reviewer);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_review_controller_dispose (GObject *object)
{
  TfReviewController *self = TF_REVIEW_CONTROLLER (object);

  g_clear_object (&self->reviewer);
  g_clear_object (&self->replay);
  g_clear_object (&self->library);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tf_review_controller_parent_class)->dispose (object);
}

static void
tf_review_controller_class_init (TfReviewControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_review_controller_get_property;
  object_class->dispose = tf_review_controller_dispose;

  properties[PROP_REPLAY] = g_param_spec_object ("replay", NULL, NULL, TF_TYPE_REPLAY,
                                                 G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_REVIEWER] = g_param_spec_object ("reviewer", NULL, NULL, TF_TYPE_REVIEWER,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  stepped_signal = g_signal_new ("stepped", TF_TYPE_REVIEW_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  concluded_signal = g_signal_new ("concluded", TF_TYPE_REVIEW_CONTROLLER, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
  withheld_signal = g_signal_new ("withheld", TF_TYPE_REVIEW_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  practice_wanted_signal =
      g_signal_new ("practice-wanted", TF_TYPE_REVIEW_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);
}

static void
tf_review_controller_init (TfReviewController *self)
{
}

TfReviewController *
tf_review_controller_new (TfSession *session, TfLibrary *library, TfGameId id)
{
  TfReviewController *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_REVIEW_CONTROLLER, NULL);
  self->session = g_object_ref (session);
  self->library = g_object_ref (library);
  self->id = id;
  tf_retrieval_copy_async (library, id, tf_controller_get_cancellable (TF_CONTROLLER (self)),
                           (GAsyncReadyCallback) on_loaded, self);
  return self;
}

TfReplay *
tf_review_controller_get_replay (TfReviewController *self)
{
  g_return_val_if_fail (TF_IS_REVIEW_CONTROLLER (self), NULL);

  return self->replay;
}

TfReviewer *
tf_review_controller_get_reviewer (TfReviewController *self)
{
  g_return_val_if_fail (TF_IS_REVIEW_CONTROLLER (self), NULL);

  return self->reviewer;
}
