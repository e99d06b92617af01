#include "tf-small-game.h"

#include "tf-checksum.h"
#include "tf-loader.h"

/* Play adds less than this again, so no tile outgrows its bits. */
#define LEAST_UNPACKED_SUM (1 << 14)

struct TfSmallGame {
  const TfRules *rules;
  TfSize size;
  /* With the longer lines first. */
  TfAspect aspects[2];
  /* By the highest tile. */
  float last_scores[TF_CELL_MASK + 1];
  TfRank goals[TF_CELL_MASK + 1];
};

TfSmallGame *
tf_small_game_new (const TfRules *rules, TfSize size)
{
  TfSmallGame *self = g_new0 (TfSmallGame, 1);

  self->rules = rules;
  self->size = (TfSize){ MIN (size.rows, size.columns), MAX (size.rows, size.columns) };
  tf_aspect_init (&self->aspects[0], rules, self->size.rows, self->size.columns);
  tf_aspect_init (&self->aspects[1], rules, self->size.columns, self->size.rows);

  for (TfRank rank = 0; rank <= TF_CELL_MASK; rank++) {
    self->last_scores[rank] = (float) tf_rules_score (rules, &(TfBoard){ size, { rank } }, 0);
    self->goals[rank] = tf_goal_after (rules, size, rank);
  }

  return self;
}

void
tf_small_game_free (TfSmallGame *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->aspects); i++)
    tf_aspect_clear (&self->aspects[i]);

  g_free (self);
}

const TfRules *
tf_small_game_get_rules (const TfSmallGame *self)
{
  return self->rules;
}

TfSize
tf_small_game_get_size (const TfSmallGame *self)
{
  return self->size;
}

guint
tf_small_game_count_layers (const TfSmallGame *self)
{
  /* The fullest board holds one each of 4, 8, 16 and so on. */
  return 2U << tf_size_cells (self->size);
}

guint
tf_small_game_get_stride (const TfSmallGame *self)
{
  return 2 * self->rules->most_arrivals;
}

guint64
tf_small_game_get_fingerprint (const TfSmallGame *self)
{
  guint64 sum = tf_checksum_add (self->rules->starting_tiles, self->goals, sizeof self->goals);

  for (guint i = 0; i < G_N_ELEMENTS (self->aspects); i++)
    sum = tf_aspect_add_to_checksum (&self->aspects[i], sum);

  return tf_checksum_add (sum, self->last_scores, sizeof self->last_scores);
}

gboolean
tf_small_game_find_layer (const TfBoard *board, guint *layer)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    sum += tf_rank_value (board->cells[cell]);

  *layer = (guint) (sum / 2);
  return sum < LEAST_UNPACKED_SUM;
}

/* The layer tells what the first cell holds, so nine cells fit in a key. */
static inline TfKey
make_key (const TfAspect *aspect, guint64 packed, guint64 mirrored)
{
  return (TfKey) ((MIN (packed, mirrored) | aspect->flag) >> TF_CELL_BITS);
}

gboolean
tf_small_game_push (const TfSmallGame *self, const TfBoard *board, TfDirection direction,
                    TfStep *step)
{
  const TfAspect *aspect =
      &self->aspects[tf_line_count (board->size, direction) != self->size.rows];
  TfBoard slid = *board;
  TfSlide slide;
  guint64 mirrored = 0;

  if (!tf_rules_push (self->rules, &slid, direction, &slide))
    return FALSE;

  for (guint index = 0; index < aspect->n_lines; index++)
    mirrored =
        mirrored << aspect->length * TF_CELL_BITS | tf_aspect_pack_line (&slid, direction, index);

  *step = (TfStep){ make_key (aspect, tf_aspect_pack (&slid, direction), mirrored),
                    (float) tf_aspect_count_points (self->rules, &slide),
                    tf_board_highest (&slid) >= self->goals[tf_board_highest (board)] };
  return TRUE;
}

/* Adds the pushes to either end of the lines, and returns the ranks that the last one leaves. */
G_ALWAYS_INLINE static inline guint
add_steps (const TfAspect *aspect, guint height, guint width, guint64 board, TfRank goal,
           TfFork *fork)
{
  const guint line_bits = width * TF_CELL_BITS;
  guint ranks = 0;

#pragma GCC unroll 2
  for (guint end = 0; end < 2; end++) {
    TfStep *step = &fork->steps[fork->n_steps];
    guint64 packed = 0;
    guint64 mirrored = 0;
    guint points = 0;

    ranks = 0;
#pragma GCC unroll 4
    for (guint index = 0; index < height; index++) {
      const TfSlidLine *slid =
          &aspect->slides[board >> index * line_bits & ((1U << line_bits) - 1)][end];

      packed |= (guint64) slid->cells << index * line_bits;
      mirrored = mirrored << line_bits | slid->cells;
      points += slid->points;
      ranks |= slid->ranks;
    }

    step->key = make_key (aspect, packed, mirrored);
    step->points = (float) points;
    step->makes_goal = ranks >> goal != 0;
    fork->n_steps += ranks & TF_IS_MOVE;
  }

  return ranks;
}

G_ALWAYS_INLINE static inline void
expand (const TfSmallGame *self, guint turned, guint n_lines, guint length, guint layer, TfKey key,
        TfForks *forks)
{
  const TfAspect *aspect = &self->aspects[turned];
  guint64 along = ((guint64) key << TF_CELL_BITS) ^ aspect->flag;
  guint64 across = 0;
  guint first_tile = 2 * layer;
  guint ranks = 0;
  guint taken = 0;
  TfRank goal = 0;

#pragma GCC unroll 8
  for (guint cell = 1; cell < n_lines * length; cell++) {
    const guint rank = along >> cell * TF_CELL_BITS & TF_CELL_MASK;

    first_tile -= (1U << rank) & ~1U;
    ranks |= 1U << rank;
    taken |= (guint) (rank != 0) << cell;
    across |= (guint64) rank << (cell % length * n_lines + cell / length) * TF_CELL_BITS;
  }

  along |= g_bit_storage (first_tile) - 1;
  across |= along & TF_CELL_MASK;
  taken |= first_tile != 0;
  goal = self->goals[g_bit_storage (ranks | first_tile) - 1];

  forks->count = aspect->first_falls[taken + 1] - aspect->first_falls[taken];
  for (guint i = 0; i < forks->count; i++) {
    const TfFall *fall = &g_array_index (aspect->falls, TfFall, aspect->first_falls[taken] + i);
    TfFork *fork = &forks->forks[i];

    fork->chance = fall->chance;
    fork->layer = layer + (guint) fall->layers;
    fork->n_steps = 0;
    add_steps (aspect, n_lines, length, along | fall->along, goal, fork);
    ranks = add_steps (&self->aspects[!turned], length, n_lines, across | fall->across, goal, fork);
    fork->last_score = self->last_scores[g_bit_storage (ranks) - 1];
  }
}

void
tf_small_game_expand (const TfSmallGame *self, guint layer, TfKey key, TfForks *forks)
{
  const guint turned = ((guint64) key << TF_CELL_BITS & self->aspects[1].flag) != 0;
  const TfAspect *aspect = &self->aspects[turned];

  /* The one table that is long in the making gets loops of known lengths. */
  if (aspect->n_lines == 3 && aspect->length == 3)
    expand (self, 0, 3, 3, layer, key, forks);
  else
    expand (self, turned, aspect->n_lines, aspect->length, layer, key, forks);
}

TfWorth
tf_forks_weigh (const TfForks *forks)
{
  double score = 0;
  double chance = 0;

  for (const TfFork *fork = forks->forks; fork < forks->forks + forks->count; fork++) {
    TfWorth best = { fork->n_steps == 0 ? fork->last_score : 0, 0 };

    for (guint i = 0; i < fork->n_steps; i++) {
      const TfWorth worth = tf_step_weigh (&fork->steps[i]);

      best.score = MAX (best.score, worth.score);
      best.chance = MAX (best.chance, worth.chance);
    }

    score += fork->chance * best.score;
    chance += fork->chance * best.chance;
  }

  return (TfWorth){ (float) score, (float) chance };
}
