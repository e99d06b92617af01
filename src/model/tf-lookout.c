#include "tf-lookout.h"

struct _TfLookout {
  GObject parent_instance;

  TfGame *game;
  TfSolverWorker *worker;
  GCancellable *judging;
  gboolean enabled;
  TfVerdict verdict;
};

typedef enum {
  PROP_ENABLED = 1,
  PROP_MISTAKE,
  N_PROPERTIES,
} TfLookoutProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfLookout, tf_lookout, G_TYPE_OBJECT)

static void
forget_move (TfLookout *self)
{
  const gboolean warned = tf_lookout_get_mistake (self) != NULL;

  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
  self->verdict.grade = TF_GRADE_PENDING;
  if (warned)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MISTAKE]);
}

static void
on_judged (TfSolverWorker *worker, GAsyncResult *result, TfLookout *self)
{
  TfVerdict verdict;

  /* If the judging was cancelled, the lookout may be gone. */
  if (!tf_solver_worker_ask_finish (worker, result, &verdict, NULL)
      || verdict.grade == TF_GRADE_PENDING)
    return;

  self->verdict = verdict;
  if (tf_lookout_get_mistake (self) != NULL) {
    tf_game_note_hint (self->game);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MISTAKE]);
  } else if (tf_game_get_standing (self->game) == TF_STANDING_UNAIDED) {
    tf_game_note_hint (self->game);
  }
}

static void
on_record_changed (TfLookout *self, const TfChange *change)
{
  const TfQuestion question = {
    TF_ASK_WARNING,         tf_record_get_rules (tf_game_get_record (self->game)),
    change->before.board,   TF_JUDGE_COACH,
    change->turn.direction,
  };

  forget_move (self);
  if (!self->enabled || change->mover != TF_MOVER_PLAYER
      || !tf_game_allows (self->game, TF_HELP_HINTS | TF_HELP_UNDO))
    return;

  self->judging = g_cancellable_new ();
  tf_solver_worker_ask_async (self->worker, &question, self->judging,
                              (GAsyncReadyCallback) on_judged, self);
}

static void
set_enabled (TfLookout *self, gboolean enabled)
{
  if (self->enabled == enabled)
    return;

  self->enabled = enabled;
  forget_move (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ENABLED]);
}

static void
tf_lookout_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfLookout *self = TF_LOOKOUT (object);

  switch ((TfLookoutProperty) id) {
  case PROP_ENABLED:
    g_value_set_boolean (value, self->enabled);
    break;
  case PROP_MISTAKE:
    g_value_set_pointer (value, (gpointer) tf_lookout_get_mistake (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_lookout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_ENABLED)
    set_enabled (TF_LOOKOUT (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
tf_lookout_dispose (GObject *object)
{
  TfLookout *self = TF_LOOKOUT (object);

  forget_move (self);
  g_clear_object (&self->worker);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tf_lookout_parent_class)->dispose (object);
}

static void
tf_lookout_class_init (TfLookoutClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_lookout_get_property;
  object_class->set_property = tf_lookout_set_property;
  object_class->dispose = tf_lookout_dispose;

  properties[PROP_ENABLED] =
      g_param_spec_boolean ("enabled", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_MISTAKE] =
      g_param_spec_pointer ("mistake", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
tf_lookout_init (TfLookout *self)
{
}

TfLookout *
tf_lookout_new (TfGame *game, TfSolverWorker *worker)
{
  TfLookout *self = NULL;

  g_return_val_if_fail (TF_IS_GAME (game), NULL);
  g_return_val_if_fail (TF_IS_SOLVER_WORKER (worker), NULL);

  self = g_object_new (TF_TYPE_LOOKOUT, NULL);
  self->game = g_object_ref (game);
  self->worker = g_object_ref (worker);
  g_signal_connect_object (game, "record-changed", G_CALLBACK (on_record_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const TfVerdict *
tf_lookout_get_mistake (TfLookout *self)
{
  g_return_val_if_fail (TF_IS_LOOKOUT (self), NULL);

  return self->verdict.grade >= TF_GRADE_MISTAKE ? &self->verdict : NULL;
}
