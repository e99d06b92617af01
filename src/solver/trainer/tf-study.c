#include "tf-study.h"

#include "tf-packed-odds.h"

#include <math.h>

/* A new tile leads one or two layers up. */
#define N_LIVE_LAYERS 3

#define MOST_REPLIES ((gsize) TF_MAX_PACKED_OUTCOMES * TF_N_DIRECTIONS)

/* The best play tries no other move, unless that is just as good. */
#define CURIOSITY_OF_PLAY 1e-5F

/* What is known of the boards with one sum. */
typedef struct {
  TfLayer studied;
  /* The spots that this round studies. */
  GArray *route;
} Tier;

/* The moves after one new tile. */
typedef struct {
  float chance;
  guint tier;
  guint count;
  TfSquare slid[TF_N_DIRECTIONS];
} Choice;

struct TfStudy {
  const TfArena *arena;
  const TfEvaluator *evaluator;
  const GArray *starts;
  /* By half of the sum. The last two are beyond the study. */
  Tier *tiers;
  guint first_tier;
  guint last_tier;
  /* Every board that the pass has met in the layers that it is working on. */
  TfLayer met[N_LIVE_LAYERS];
};

static float
evaluate (const TfStudy *self, TfSquare slid)
{
  return self->evaluator->risk (self->evaluator, (TfPacked){ slid });
}

static TfLayer *
get_met (TfStudy *self, guint tier)
{
  return &self->met[tier % N_LIVE_LAYERS];
}

static TfSpot *
meet (TfStudy *self, guint index, TfSquare slid)
{
  const Tier *tier = &self->tiers[index];
  TfSpot *spot = tf_layer_find (get_met (self, index), slid);
  const TfSpot *studied = NULL;

  if (spot->slid != 0)
    return spot;

  studied = tf_layer_find (&tier->studied, slid);
  return tf_layer_put (
      get_met (self, index),
      (TfSpot){ slid, studied->slid != 0 ? studied->risk : evaluate (self, slid) });
}

static void
list_moves (TfStudy *self, TfSquare board, float chance, Choice *choice)
{
  TfPushes pushes;

  *choice = (Choice){ chance, tf_square_sum (board) / 2 };
  tf_layer_reserve (get_met (self, choice->tier), MOST_REPLIES);
  tf_arena_push (self->arena, (TfPacked){ board }, &pushes);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const TfSquare slid = tf_square_normalize (pushes.slid[direction].core);

    __builtin_prefetch (tf_layer_first_slot (get_met (self, choice->tier), slid));
    choice->slid[choice->count] = slid;
    choice->count += tf_pushes_allow (&pushes, direction);
  }
}

/* All are listed before any is looked up, so that the waits for memory overlap. */
static guint
list_choices (TfStudy *self, TfSquare slid, Choice choices[TF_MAX_PACKED_OUTCOMES])
{
  TfPackedOutcome outcomes[TF_MAX_PACKED_OUTCOMES];
  const guint count = tf_packed_odds_list (self->arena, (TfPacked){ slid }, TF_FACING, outcomes);

  for (guint i = 0; i < count; i++)
    list_moves (self, outcomes[i].board.core, outcomes[i].chance, &choices[i]);

  return count;
}

/* Finds the moves' spots, and returns the least risk. */
static float
weigh (TfStudy *self, const Choice *choice, TfSpot *spots[TF_N_DIRECTIONS])
{
  float least = 1;

  for (guint i = 0; i < choice->count; i++) {
    spots[i] = meet (self, choice->tier, choice->slid[i]);
    least = MIN (least, spots[i]->risk);
  }

  return least;
}

static void
share_traffic (TfStudy *self, const Choice *choice, float traffic, float curiosity)
{
  TfSpot *spots[TF_N_DIRECTIONS];
  const float least = weigh (self, choice, spots);
  float shares[TF_N_DIRECTIONS];
  float total = 0;

  for (guint i = 0; i < choice->count; i++) {
    shares[i] = expf ((least - spots[i]->risk) / (curiosity * (1 - least) + FLT_EPSILON));
    total += shares[i];
  }

  for (guint i = 0; i < choice->count; i++)
    spots[i]->traffic += traffic * choice->chance * shares[i] / total;
}

static void
forget_all_met (TfStudy *self)
{
  for (guint i = 0; i < N_LIVE_LAYERS; i++)
    tf_layer_empty (&self->met[i]);
}

static void
follow_starts (TfStudy *self, guint tier, float curiosity)
{
  for (guint i = 0; i < self->starts->len; i++) {
    const TfSquare start = g_array_index (self->starts, TfSquare, i);
    Choice choice;

    if (tf_square_sum (start) / 2 == tier) {
      list_moves (self, start, 1, &choice);
      share_traffic (self, &choice, 1, curiosity);
    }
  }
}

static void
find_routes (TfStudy *self, guint width, float curiosity)
{
  forget_all_met (self);

  for (guint index = self->first_tier; index <= self->last_tier; index++) {
    Tier *tier = &self->tiers[index];

    follow_starts (self, index, curiosity);
    g_clear_pointer (&tier->route, g_array_unref);
    tier->route = tf_layer_list_busiest (get_met (self, index), width);
    tf_layer_empty (get_met (self, index));

    for (guint i = 0; i < tier->route->len; i++) {
      const TfSpot *spot = &g_array_index (tier->route, TfSpot, i);
      Choice choices[TF_MAX_PACKED_OUTCOMES];
      const guint count = list_choices (self, spot->slid, choices);

      for (guint j = 0; j < count; j++)
        share_traffic (self, &choices[j], spot->traffic, curiosity);
    }
  }
}

static float
work_out_risk (TfStudy *self, TfSquare slid)
{
  Choice choices[TF_MAX_PACKED_OUTCOMES];
  const guint count = list_choices (self, slid, choices);
  TfSpot *spots[TF_N_DIRECTIONS];
  float risk = 0;

  for (guint i = 0; i < count; i++)
    risk += choices[i].chance * weigh (self, &choices[i], spots);

  return TF_DISCOUNT * MIN (risk, 1);
}

static void
work_out_tier (TfStudy *self, Tier *tier)
{
  for (guint i = 0; i < tier->route->len; i++) {
    TfSpot spot = g_array_index (tier->route, TfSpot, i);

    spot.risk = work_out_risk (self, spot.slid);
    tf_layer_reserve (&tier->studied, 1);
    tf_layer_put (&tier->studied, spot);
  }
}

static float
find_mean_risk_of_starts (TfStudy *self)
{
  float sum = 0;

  for (guint i = 0; i < self->starts->len; i++) {
    TfSpot *spots[TF_N_DIRECTIONS];
    Choice choice;

    list_moves (self, g_array_index (self->starts, TfSquare, i), 1, &choice);
    sum += weigh (self, &choice, spots);
  }

  return sum / (float) self->starts->len;
}

float
tf_study_run_round (TfStudy *self, guint width, float curiosity)
{
  find_routes (self, width, curiosity);
  forget_all_met (self);

  for (guint index = self->last_tier + 1; index-- > self->first_tier;) {
    work_out_tier (self, &self->tiers[index]);
    tf_layer_empty (get_met (self, index + 2));
  }

  return find_mean_risk_of_starts (self);
}

GArray *
tf_study_list_play (TfStudy *self, guint width)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (TfSpot));

  find_routes (self, width, CURIOSITY_OF_PLAY);

  for (guint index = self->first_tier; index <= self->last_tier; index++) {
    const Tier *tier = &self->tiers[index];

    for (guint i = 0; i < tier->route->len; i++) {
      const TfSpot *spot = &g_array_index (tier->route, TfSpot, i);

      if (tf_layer_find (&tier->studied, spot->slid)->slid != 0)
        g_array_append_val (spots, *spot);
    }
  }

  return spots;
}

TfStudy *
tf_study_new (const TfArena *arena, const TfEvaluator *evaluator, const GArray *starts,
              guint last_sum)
{
  TfStudy *self = g_new (TfStudy, 1);

  *self = (TfStudy){ arena,        evaluator,   starts, g_new0 (Tier, last_sum / 2 + N_LIVE_LAYERS),
                     last_sum / 2, last_sum / 2 };
  for (guint i = 0; i < starts->len; i++)
    self->first_tier =
        MIN (self->first_tier, tf_square_sum (g_array_index (starts, TfSquare, i)) / 2);

  for (guint index = self->first_tier; index < self->last_tier + N_LIVE_LAYERS; index++)
    tf_layer_reserve (&self->tiers[index].studied, 1);

  return self;
}

void
tf_study_free (TfStudy *self)
{
  for (guint index = self->first_tier; index < self->last_tier + N_LIVE_LAYERS; index++) {
    tf_layer_clear (&self->tiers[index].studied);
    g_clear_pointer (&self->tiers[index].route, g_array_unref);
  }

  for (guint i = 0; i < N_LIVE_LAYERS; i++)
    tf_layer_clear (&self->met[i]);

  g_free (self->tiers);
  g_free (self);
}
