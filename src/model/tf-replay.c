#include "tf-replay.h"

#define FIRST_RATE 4
#define TOP_RATE 1024

/* A higher rate takes longer steps. */
#define MOST_STEPS_A_SECOND 64

struct _TfReplay {
  GObject parent_instance;

  TfGame *game;
  guint rate;
  guint timer;
};

static guint changed_signal;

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
tf_replay_class_init (TfReplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_replay_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tf_replay_init (TfReplay *self)
{
  self->rate = FIRST_RATE;
}

TfReplay *
tf_replay_new (TfGame *game)
{
  TfReplay *self = g_object_new (TF_TYPE_REPLAY, NULL);

  self->game = g_object_ref (game);
  return self;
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

static void
set_timer (TfReplay *self, gboolean playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing)
    self->timer =
        g_timeout_add (1000 / MIN (self->rate, MOST_STEPS_A_SECOND), (GSourceFunc) step, self);

  g_signal_emit (self, changed_signal, 0);
}

gboolean
tf_replay_is_playing (TfReplay *self)
{
  return self->timer != 0;
}

void
tf_replay_set_playing (TfReplay *self, gboolean playing)
{
  if (playing == tf_replay_is_playing (self))
    return;

  if (playing && !tf_game_can_redo (self->game))
    seek (self, 0);
  set_timer (self, playing);
}

guint
tf_replay_get_rate (TfReplay *self)
{
  return self->rate;
}

void
tf_replay_set_rate (TfReplay *self, guint rate)
{
  self->rate = CLAMP (rate, 1, TOP_RATE);
  set_timer (self, tf_replay_is_playing (self));
}

void
tf_replay_go_to (TfReplay *self, gint64 turn)
{
  tf_replay_set_playing (self, FALSE);
  seek (self, turn);
}
