#include "tf-replay.h"

#define FIRST_RATE 4
#define TOP_RATE 1024

/* A higher rate takes longer steps. */
#define MOST_STEPS_A_SECOND 64

struct _TfReplay {
  GObject parent_instance;

  TfGame *game;
  guint rate;
  gboolean recorded_pace;
  /* At the recorded pace, the monotonic time that stands for the start of the game. */
  gint64 origin;
  guint timer;
};

typedef enum {
  PROP_GAME = 1,
  PROP_PLAYING,
  PROP_RATE,
  PROP_RECORDED_PACE,
  N_PROPERTIES,
} TfReplayProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfReplay, tf_replay, G_TYPE_OBJECT)

static void
tf_replay_finalize (GObject *object)
{
  TfReplay *self = TF_REPLAY (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->game);

  G_OBJECT_CLASS (tf_replay_parent_class)->finalize (object);
}

static void
tf_replay_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfReplay *self = TF_REPLAY (object);

  switch ((TfReplayProperty) id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  case PROP_PLAYING:
    g_value_set_boolean (value, tf_replay_is_playing (self));
    break;
  case PROP_RATE:
    g_value_set_uint (value, self->rate);
    break;
  case PROP_RECORDED_PACE:
    g_value_set_boolean (value, self->recorded_pace);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_replay_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_RECORDED_PACE)
    tf_replay_set_recorded_pace (TF_REPLAY (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
tf_replay_class_init (TfReplayClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_replay_get_property;
  object_class->set_property = tf_replay_set_property;
  object_class->finalize = tf_replay_finalize;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, TF_TYPE_GAME, flags);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  properties[PROP_RATE] = g_param_spec_uint ("rate", NULL, NULL, 1, TOP_RATE, FIRST_RATE, flags);
  properties[PROP_RECORDED_PACE] = g_param_spec_boolean (
      "recorded-pace", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
tf_replay_init (TfReplay *self)
{
  self->rate = FIRST_RATE;
}

TfReplay *
tf_replay_new (TfRecord *record)
{
  TfReplay *self = NULL;

  g_return_val_if_fail (record != NULL, NULL);

  tf_record_seek (record, 0);
  self = g_object_new (TF_TYPE_REPLAY, NULL);
  self->game = tf_game_new (record);
  return self;
}

TfGame *
tf_replay_get_game (TfReplay *self)
{
  g_return_val_if_fail (TF_IS_REPLAY (self), NULL);

  return self->game;
}

static void
seek (TfReplay *self, gint64 turn)
{
  const gint64 length = tf_record_get_length (tf_game_get_record (self->game));

  tf_game_seek (self->game, (guint) CLAMP (turn, 0, length));
}

static gboolean
step (TfReplay *self)
{
  seek (self, (gint64) tf_game_get_position (self->game)->turn
                  + MAX (1, self->rate / MOST_STEPS_A_SECOND));
  if (!tf_game_can_redo (self->game))
    tf_replay_set_playing (self, FALSE);

  return G_SOURCE_CONTINUE;
}

static gint64
get_played_span (TfReplay *self, guint turn)
{
  const TfPosition position = tf_record_position_at (tf_game_get_record (self->game), turn);

  return (gint64) position.play_ms * G_TIME_SPAN_MILLISECOND;
}

static void await_recorded_move (TfReplay *self);

/* Each move is timed from the origin, so that late wake-ups do not add up. */
static gboolean
step_as_recorded (TfReplay *self)
{
  const guint length = tf_record_get_length (tf_game_get_record (self->game));
  const GTimeSpan reached = g_get_monotonic_time () - self->origin;
  const guint first = tf_game_get_position (self->game)->turn;
  const guint last = MIN (length, first + TOP_RATE / MOST_STEPS_A_SECOND);
  guint turn = first;

  while (turn < last && get_played_span (self, turn + 1) <= reached)
    turn++;

  seek (self, turn);
  if (turn == length)
    tf_replay_set_playing (self, FALSE);
  else
    await_recorded_move (self);

  return G_SOURCE_REMOVE;
}

static void
await_recorded_move (TfReplay *self)
{
  const gint64 due =
      self->origin + get_played_span (self, tf_game_get_position (self->game)->turn + 1);
  const gint64 wait_ms = (due - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND + 1;

  self->timer = g_timeout_add ((guint) MAX (wait_ms, 1000 / MOST_STEPS_A_SECOND),
                               (GSourceFunc) step_as_recorded, self);
}

static void
set_timer (TfReplay *self, gboolean playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing && self->recorded_pace && tf_game_can_redo (self->game)) {
    self->origin =
        g_get_monotonic_time () - get_played_span (self, tf_game_get_position (self->game)->turn);
    await_recorded_move (self);
  } else if (playing) {
    self->timer =
        g_timeout_add (1000 / MIN (self->rate, MOST_STEPS_A_SECOND), (GSourceFunc) step, self);
  }
}

gboolean
tf_replay_is_playing (TfReplay *self)
{
  g_return_val_if_fail (TF_IS_REPLAY (self), FALSE);

  return self->timer != 0;
}

void
tf_replay_set_playing (TfReplay *self, gboolean playing)
{
  g_return_if_fail (TF_IS_REPLAY (self));

  if (playing == tf_replay_is_playing (self))
    return;

  if (playing && !tf_game_can_redo (self->game))
    seek (self, 0);
  set_timer (self, playing);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

gboolean
tf_replay_get_recorded_pace (TfReplay *self)
{
  g_return_val_if_fail (TF_IS_REPLAY (self), FALSE);

  return self->recorded_pace;
}

void
tf_replay_set_recorded_pace (TfReplay *self, gboolean recorded_pace)
{
  g_return_if_fail (TF_IS_REPLAY (self));

  if (self->recorded_pace == recorded_pace)
    return;

  self->recorded_pace = recorded_pace;
  set_timer (self, tf_replay_is_playing (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECORDED_PACE]);
}

guint
tf_replay_get_rate (TfReplay *self)
{
  g_return_val_if_fail (TF_IS_REPLAY (self), 0);

  return self->rate;
}

void
tf_replay_set_rate (TfReplay *self, guint rate)
{
  g_return_if_fail (TF_IS_REPLAY (self));

  tf_replay_set_recorded_pace (self, FALSE);
  rate = CLAMP (rate, 1, TOP_RATE);
  if (self->rate == rate)
    return;

  self->rate = rate;
  set_timer (self, tf_replay_is_playing (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RATE]);
}

void
tf_replay_go_to (TfReplay *self, gint64 turn)
{
  g_return_if_fail (TF_IS_REPLAY (self));

  tf_replay_set_playing (self, FALSE);
  seek (self, turn);
}
