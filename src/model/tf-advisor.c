#include "tf-advisor.h"

/* How far the advice for the current position has come. */
typedef enum {
  ADVICE_NONE,
  ADVICE_SOUGHT,
  ADVICE_FOUND,
  ADVICE_COUNTED,
} AdviceState;

struct _TfAdvisor {
  GObject parent_instance;

  TfGame *game;
  TfSolverWorker *worker;
  GCancellable *search;

  AdviceState state;
  TfAsk sought;
  TfAdvice advice;
  TfReason reason;
  gboolean asked;
  gboolean hint_shown;
  gboolean always_hint;

  gboolean autoplay;
  gboolean making_move;
  guint pace;
  gint64 moved_at;
  guint move_timer;
};

typedef enum {
  PROP_ALWAYS_HINT = 1,
  PROP_AUTOPLAY,
  PROP_PACE,
  PROP_MOVES_A_SECOND,
  PROP_HINT,
  N_PROPERTIES,
} TfAdvisorProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfAdvisor, tf_advisor, G_TYPE_OBJECT)

static void proceed (TfAdvisor *self);

static void
show_hint (TfAdvisor *self, gboolean shown)
{
  if (self->hint_shown == shown)
    return;

  if (shown && self->state != ADVICE_COUNTED) {
    if (self->asked) {
      self->state = ADVICE_COUNTED;
      tf_game_note_hint (self->game);
    } else {
      tf_game_note_unasked_hint (self->game);
    }
  }

  self->hint_shown = shown;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

static void
make_move (TfAdvisor *self)
{
  self->move_timer = 0;
  self->moved_at = g_get_monotonic_time ();

  tf_game_note_autoplay (self->game);
  self->making_move = TRUE;
  tf_game_move (self->game, self->advice.moves[0].direction);
  self->making_move = FALSE;
}

static void
schedule_move (TfAdvisor *self)
{
  const guint rate = tf_advisor_get_moves_a_second (self);
  const GTimeSpan wait =
      self->moved_at + (rate > 0 ? G_TIME_SPAN_SECOND / rate : 0) - g_get_monotonic_time ();

  self->move_timer = g_timeout_add_once ((guint) MAX (0, wait / G_TIME_SPAN_MILLISECOND),
                                         (GSourceOnceFunc) make_move, self);
}

static void
on_advised (TfSolverWorker *worker, GAsyncResult *result, TfAdvisor *self)
{
  TfVerdict answer;

  /* If the search was cancelled, the advisor may be gone. */
  if (!tf_solver_worker_ask_finish (worker, result, &answer, NULL))
    return;

  g_clear_object (&self->search);
  self->advice = answer.advice;
  self->reason = answer.reason;
  self->state = MAX (self->state, ADVICE_FOUND);
  if (self->hint_shown)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
  proceed (self);
}

static void
begin_search (TfAdvisor *self)
{
  const TfQuestion question = { self->sought, tf_record_get_rules (tf_game_get_record (self->game)),
                                tf_game_get_position (self->game)->board };

  self->state = MAX (self->state, ADVICE_SOUGHT);
  self->search = g_cancellable_new ();
  tf_solver_worker_ask_async (self->worker, &question, self->search,
                              (GAsyncReadyCallback) on_advised, self);
}

static void
cancel_search (TfAdvisor *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

/* Does whatever the wishes and the state of the advice now call for. */
static void
proceed (TfAdvisor *self)
{
  const gboolean hint_wanted = !self->autoplay && (self->asked || self->always_hint)
                               && tf_game_allows (self->game, TF_HELP_HINTS);

  /* The solver's move is no hint for a person, nor the other way round. */
  if (self->sought != (self->autoplay ? TF_ASK_MOVE : TF_ASK_HINT)) {
    cancel_search (self);
    self->sought = self->autoplay ? TF_ASK_MOVE : TF_ASK_HINT;
    self->state = ADVICE_NONE;
  }

  g_clear_handle_id (&self->move_timer, g_source_remove);
  show_hint (self, hint_wanted && self->state >= ADVICE_FOUND);

  if (tf_game_is_over (self->game)
      || (self->autoplay && !tf_game_allows (self->game, TF_HELP_AUTOPLAY)))
    tf_advisor_set_autoplay (self, FALSE);
  else if (self->state == ADVICE_NONE && (hint_wanted || self->autoplay))
    begin_search (self);
  else if (self->state >= ADVICE_FOUND && self->autoplay)
    schedule_move (self);
}

static void
resume_solving (TfAdvisor *self)
{
  tf_table_maker_insist (tf_advisor_get_table_maker (self),
                         tf_record_get_variant (tf_game_get_record (self->game)));
}

static void
on_table_made (TfAdvisor *self)
{
  const gboolean exact = self->state >= ADVICE_FOUND && self->advice.basis == TF_BASIS_TABLE;

  if (self->sought == TF_ASK_HINT && self->state != ADVICE_NONE && !exact) {
    cancel_search (self);
    begin_search (self);
  }
}

static void
on_record_changed (TfAdvisor *self, const TfChange *change)
{
  const TfVariant variant = tf_record_get_variant (tf_game_get_record (self->game));

  tf_table_maker_stop_unless (tf_advisor_get_table_maker (self), &variant);
  cancel_search (self);
  self->state = ADVICE_NONE;
  self->asked = FALSE;

  if (!self->making_move)
    tf_advisor_set_autoplay (self, FALSE);
  proceed (self);

  /* Another game may allow hints where the last did not, or the other way round. */
  if (change->kind == TF_CHANGE_LOAD && self->always_hint)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

static void
set_always_hint (TfAdvisor *self, gboolean always_hint)
{
  if (self->always_hint == always_hint)
    return;

  self->always_hint = always_hint;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ALWAYS_HINT]);
  proceed (self);
}

static void
tf_advisor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfAdvisor *self = TF_ADVISOR (object);

  switch ((TfAdvisorProperty) id) {
  case PROP_ALWAYS_HINT:
    g_value_set_boolean (value, self->always_hint);
    break;
  case PROP_AUTOPLAY:
    g_value_set_boolean (value, self->autoplay);
    break;
  case PROP_PACE:
    g_value_set_uint (value, self->pace);
    break;
  case PROP_MOVES_A_SECOND:
    g_value_set_uint (value, tf_advisor_get_moves_a_second (self));
    break;
  case PROP_HINT:
    g_value_set_pointer (value, self->hint_shown ? &self->advice : NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_advisor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfAdvisor *self = TF_ADVISOR (object);

  switch ((TfAdvisorProperty) id) {
  case PROP_ALWAYS_HINT:
    set_always_hint (self, g_value_get_boolean (value));
    break;
  case PROP_AUTOPLAY:
    tf_advisor_set_autoplay (self, g_value_get_boolean (value));
    break;
  case PROP_PACE:
    tf_advisor_set_pace (self, g_value_get_uint (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_advisor_dispose (GObject *object)
{
  TfAdvisor *self = TF_ADVISOR (object);

  g_clear_handle_id (&self->move_timer, g_source_remove);
  cancel_search (self);
  if (self->worker != NULL)
    tf_table_maker_stop_unless (tf_advisor_get_table_maker (self), NULL);
  g_clear_object (&self->worker);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tf_advisor_parent_class)->dispose (object);
}

static void
tf_advisor_class_init (TfAdvisorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tf_advisor_get_property;
  object_class->set_property = tf_advisor_set_property;
  object_class->dispose = tf_advisor_dispose;

  properties[PROP_ALWAYS_HINT] = g_param_spec_boolean ("always-hint", NULL, NULL, FALSE, flags);
  properties[PROP_AUTOPLAY] = g_param_spec_boolean ("autoplay", NULL, NULL, FALSE, flags);
  properties[PROP_PACE] = g_param_spec_uint ("pace", NULL, NULL, 0, TF_ADVISOR_TOP_PACE, 0, flags);
  properties[PROP_MOVES_A_SECOND] = g_param_spec_uint (
      "moves-a-second", NULL, NULL, 0, G_MAXUINT, 1, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_HINT] =
      g_param_spec_pointer ("hint", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
tf_advisor_init (TfAdvisor *self)
{
}

TfAdvisor *
tf_advisor_new (TfGame *game, TfSolverWorker *worker)
{
  TfAdvisor *self = NULL;

  g_return_val_if_fail (TF_IS_GAME (game), NULL);
  g_return_val_if_fail (TF_IS_SOLVER_WORKER (worker), NULL);

  self = g_object_new (TF_TYPE_ADVISOR, NULL);
  self->game = g_object_ref (game);
  self->worker = g_object_ref (worker);
  g_signal_connect_object (game, "record-changed", G_CALLBACK (on_record_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tf_advisor_get_table_maker (self), "made", G_CALLBACK (on_table_made),
                           self, G_CONNECT_SWAPPED);
  return self;
}

void
tf_advisor_ask (TfAdvisor *self)
{
  g_return_if_fail (TF_IS_ADVISOR (self));

  /* Asking again gives the hint again, for a listener who missed it. */
  show_hint (self, FALSE);
  self->asked = TRUE;
  tf_advisor_set_autoplay (self, FALSE);
  resume_solving (self);
  proceed (self);
}

TfTableMaker *
tf_advisor_get_table_maker (TfAdvisor *self)
{
  g_return_val_if_fail (TF_IS_ADVISOR (self), NULL);

  return tf_solver_worker_get_table_maker (self->worker);
}

void
tf_advisor_stop_solving (TfAdvisor *self)
{
  g_return_if_fail (TF_IS_ADVISOR (self));

  tf_advisor_set_autoplay (self, FALSE);
  tf_table_maker_decline (tf_advisor_get_table_maker (self));
}

const TfAdvice *
tf_advisor_get_hint (TfAdvisor *self)
{
  g_return_val_if_fail (TF_IS_ADVISOR (self), NULL);

  return self->hint_shown ? &self->advice : NULL;
}

const TfReason *
tf_advisor_get_reason (TfAdvisor *self)
{
  g_return_val_if_fail (TF_IS_ADVISOR (self), NULL);

  return &self->reason;
}

gboolean
tf_advisor_get_always_hint (TfAdvisor *self)
{
  g_return_val_if_fail (TF_IS_ADVISOR (self), FALSE);

  return self->always_hint && tf_game_allows (self->game, TF_HELP_HINTS);
}

gboolean
tf_advisor_get_autoplay (TfAdvisor *self)
{
  g_return_val_if_fail (TF_IS_ADVISOR (self), FALSE);

  return self->autoplay;
}

void
tf_advisor_set_autoplay (TfAdvisor *self, gboolean autoplay)
{
  g_return_if_fail (TF_IS_ADVISOR (self));

  if (self->autoplay == autoplay)
    return;

  self->autoplay = autoplay;
  if (autoplay)
    resume_solving (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AUTOPLAY]);
  proceed (self);
}

guint
tf_advisor_get_pace (TfAdvisor *self)
{
  g_return_val_if_fail (TF_IS_ADVISOR (self), 0);

  return self->pace;
}

void
tf_advisor_set_pace (TfAdvisor *self, guint pace)
{
  g_return_if_fail (TF_IS_ADVISOR (self));
  g_return_if_fail (pace <= TF_ADVISOR_TOP_PACE);

  if (self->pace == pace)
    return;

  self->pace = pace;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PACE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOVES_A_SECOND]);
  proceed (self);
}

guint
tf_advisor_get_moves_a_second (TfAdvisor *self)
{
  g_return_val_if_fail (TF_IS_ADVISOR (self), 0);

  return self->pace < TF_ADVISOR_TOP_PACE ? 1U << self->pace : 0;
}
