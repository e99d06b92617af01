#include "tf-milestones.h"

#include "tf-library-task.h"

/* Tiles further below the goal than this come too fast to be news: on 4x4, the first is 128. */
#define RANKS_BELOW_GOAL 4
#define LEAST_RANK 4

struct _TfMilestones {
  GObject parent_instance;

  TfGame *game;
  TfLibrary *library;

  /* The best score before the latest change. */
  guint64 best;
  gboolean has_best;
  /* There is no earlier score to beat, or this game has beaten it. */
  gboolean leading;

  /* The highest tile that is no news. It takes in the other games once they are known. */
  TfRank old_tile;
  TfRank first_tile;
  gboolean others_known;
  /* NULL until they are asked for. */
  GCancellable *reading;
};

static guint best_beaten_signal;
static guint first_tile_signal;

G_DEFINE_FINAL_TYPE (TfMilestones, tf_milestones, G_TYPE_OBJECT)

static const TfGameResult *
get_result (TfMilestones *self)
{
  return &tf_record_get_info (tf_game_get_record (self->game))->own;
}

static TfRank
get_least_news (TfMilestones *self)
{
  const int goal = tf_record_get_kind (tf_game_get_record (self->game)).goal;

  return (TfRank) MAX (goal - RANKS_BELOW_GOAL, LEAST_RANK);
}

static void
check_tile (TfMilestones *self)
{
  const TfRank tile = get_result (self)->tile;

  if (!self->others_known || tile <= self->old_tile || tile < get_least_news (self))
    return;

  self->old_tile = self->first_tile = tile;
  g_signal_emit (self, first_tile_signal, 0);
}

static GArray *
list_games (TfStore *store, gint64 unused, GCancellable *cancellable, GError **error)
{
  return tf_store_list (store, cancellable, error);
}

static void
on_games_listed (TfLibrary *library, GAsyncResult *result, TfMilestones *self)
{
  g_autoptr (GArray) games = tf_library_query_finish (library, result, list_games, NULL);
  guint variant = 0;

  /* If it was cancelled, self may be gone. */
  if (games == NULL)
    return;

  variant = tf_variant_index (tf_record_get_variant (tf_game_get_record (self->game)));
  for (guint i = 0; i < games->len; i++) {
    const TfSummary *game = &g_array_index (games, TfSummary, i);

    if (game->id != tf_library_get_current_id (library)
        && tf_variant_index (tf_summary_get_variant (game)) == variant)
      self->old_tile = MAX (self->old_tile, game->info.own.tile);
  }

  self->others_known = TRUE;
  check_tile (self);
}

/* It asks one tile ahead, so that the news can come with its move. */
static void
read_others_in_time (TfMilestones *self)
{
  const TfQuery query = { list_games, (TfQueryFunc) list_games, (GDestroyNotify) g_array_unref };

  if (self->reading != NULL || get_result (self)->tile + 1 < get_least_news (self))
    return;

  self->reading = g_cancellable_new ();
  tf_library_query_async (self->library, query, self->reading,
                          (GAsyncReadyCallback) on_games_listed, self);
}

static void
stop_reading (TfMilestones *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
check_score (TfMilestones *self)
{
  const guint64 before = self->best;
  const gboolean was_leading = self->leading;

  self->best = tf_library_get_best_score (self->library);
  if (self->best == before || get_result (self)->score < self->best)
    return;

  self->has_best = self->leading = TRUE;
  /* A score that falls so soon was no game's real result. */
  if (!was_leading && get_result (self)->moves > TF_FEW_MOVES)
    g_signal_emit (self, best_beaten_signal, 0);
}

static void
start_over (TfMilestones *self)
{
  stop_reading (self);
  self->best = tf_library_get_best_score (self->library);
  self->has_best = self->others_known = FALSE;
  self->leading = get_result (self)->score >= self->best;
  self->old_tile = get_result (self)->tile;
  self->first_tile = 0;
}

static void
on_board_changed (TfMilestones *self, const TfChange *change)
{
  if (change->kind == TF_CHANGE_LOAD) {
    start_over (self);
  } else if (change->mover == TF_MOVER_PLAYER) {
    check_score (self);
    read_others_in_time (self);
    check_tile (self);
  }
}

static void
tf_milestones_dispose (GObject *object)
{
  TfMilestones *self = TF_MILESTONES (object);

  stop_reading (self);
  g_clear_object (&self->library);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tf_milestones_parent_class)->dispose (object);
}

static void
tf_milestones_class_init (TfMilestonesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_milestones_dispose;

  best_beaten_signal = g_signal_new ("best-beaten", TF_TYPE_MILESTONES, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
  first_tile_signal = g_signal_new ("first-tile", TF_TYPE_MILESTONES, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
tf_milestones_init (TfMilestones *self)
{
}

TfMilestones *
tf_milestones_new (TfGame *game, TfLibrary *library)
{
  TfMilestones *self = NULL;

  g_return_val_if_fail (TF_IS_GAME (game), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_MILESTONES, NULL);
  self->game = g_object_ref (game);
  self->library = g_object_ref (library);
  g_signal_connect_object (game, "board-changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  start_over (self);
  return self;
}

gboolean
tf_milestones_has_best (TfMilestones *self)
{
  g_return_val_if_fail (TF_IS_MILESTONES (self), FALSE);

  return self->has_best;
}

TfRank
tf_milestones_get_first_tile (TfMilestones *self)
{
  g_return_val_if_fail (TF_IS_MILESTONES (self), 0);

  return self->first_tile;
}
