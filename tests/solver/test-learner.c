#include "tf-learner.h"
#include "tf-strangers.h"
#include "tf-variant.h"

/* Returns how the games went after some practice, and leaves the model that was learnt. */
static TfTally
practise (const TfNetworkSource *source, guint drills, guint moves, TfModel *model)
{
  g_autofree TfCoherence *coherences = g_new0 (TfCoherence, tf_shape_count_weights (source->shape));
  g_autoptr (TfLearner) learner = NULL;
  TfTally tally = { 0 };

  *model = (TfModel){ source, g_new0 (float, tf_shape_count_weights (source->shape)), coherences };
  learner = tf_learner_new (*model, 1, (TfRegimen){ .drills = drills });
  tf_learner_practise (learner, 2 * moves, &(TfTally){ 0 });
  tf_learner_practise (learner, moves, &tally);
  return tally;
}

/* Random play lasts about 120 moves on 4x4, and less in the other two games. */
static void
test_learns_to_last (void)
{
  static const struct {
    TfVariant variant;
    guint moves;
  } cases[] = {
    { { TF_CLASSIC, { 4, 4 } }, 400 },
    { { TF_CLASSIC, { 3, 4 } }, 160 },
    { { TF_EDGE_FEED, { 4, 4 } }, 110 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfVariant variant = cases[i].variant;
    TfModel model;
    const TfTally tally = practise (
        tf_network_source_find (variant.rules, variant.size, TF_NO_GOAL), 0, 100000, &model);

    g_assert_cmpuint (tally.games, >, 10);
    g_assert_cmpuint (tally.moves / tally.games, >, cases[i].moves);
    g_free (model.weights);
  }
}

/* From nothing, so little practice gets no further than a few hundred moves. */
static void
test_starts_from_base (void)
{
  const TfNetworkSource *source =
      tf_network_source_find (TF_EVEN_ODDS, TF_DEFAULT_SIZE, TF_NO_GOAL);
  const gsize count = tf_shape_count_weights (source->shape);
  g_autofree char *path =
      g_build_filename (g_getenv ("TWOFOLD_DATA_DIR"), "weights", source->base->name, NULL);
  g_autoptr (TfNetwork) base = tf_network_open (source->base->shape, NULL, path, NULL);
  guint64 lengths[2] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_autofree float *weights = g_new0 (float, count);
    g_autofree TfCoherence *coherences = g_new0 (TfCoherence, count);
    g_autoptr (TfLearner) learner = tf_learner_new (
        (TfModel){ source, weights, coherences, i == 0 ? NULL : base }, 1, (TfRegimen){ 0 });
    TfTally tally = { 0 };

    tf_learner_practise (learner, 60000, &tally);
    lengths[i] = tally.moves / MAX (tally.games, 1);
  }

  g_assert_cmpuint (lengths[1], >, lengths[0] * 3 / 2);
}

/* Drills take moves from new games, but end, and are not counted as games. */
static void
test_drills (void)
{
  guint64 n_games[2] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (n_games); i++) {
    TfModel model;

    n_games[i] = practise (tf_network_source_find (TF_CLASSIC, (TfSize){ 3, 4 }, TF_NO_GOAL), 4 * i,
                           30000, &model)
                     .games;
    g_free (model.weights);
  }

  g_assert_cmpuint (n_games[1], >, 0);
  g_assert_cmpuint (2 * n_games[1], <, n_games[0]);
}

static void
test_lays_out_chains (void)
{
  TfTrainingGame game;
  guint n_laid_out = 0;

  tf_training_game_init (&game, tf_network_source_find (TF_CLASSIC, (TfSize){ 3, 4 }, TF_NO_GOAL),
                         1, (TfRegimen){ .laid_out_games = 3 });

  for (guint i = 0; i < 100; i++) {
    /* As if a dealt game had just been lost with a 2048. */
    if (tf_packed_highest (game.board) <= 2)
      game.board = tf_packed_put ((TfPacked){ 0 }, tf_packed_cell (1, 1), 11);

    tf_training_game_end (&game, &(TfTally){ 0 });
    if (tf_packed_highest (game.board) > 2) {
      n_laid_out++;
      g_assert_cmpuint (tf_square_rank (game.board.core, 0), ==, tf_packed_highest (game.board));
      g_assert_cmpuint (tf_square_rank (game.board.core, 0), >=, 7);
      g_assert_cmpuint (tf_fixture_count_free (game.arena, game.board), >=, 6);
    }
  }

  g_assert_cmpfloat_with_epsilon (n_laid_out, 75, 15);
  tf_training_game_clear (&game);
}

static void
test_starts_over (void)
{
  TfTrainingGame game;

  tf_training_game_init (&game, tf_network_source_find (TF_CLASSIC, TF_DEFAULT_SIZE, TF_NO_GOAL), 1,
                         (TfRegimen){ 0 });
  tf_training_game_advance (&game, tf_packed_put ((TfPacked){ 0 }, tf_packed_cell (0, 0), 15),
                            TF_LEFT, &(TfTally){ 0 });
  g_assert_cmpuint (tf_packed_highest (game.board), ==, 14);
  tf_training_game_clear (&game);
}

static float
sum_safety (const TfModel *model, TfPacked slid)
{
  TfFeatures features;
  float safety = 0;

  model->source->shape->find_features (&features, slid);
  for (guint i = 0; i < tf_shape_count_features (model->source->shape); i++)
    safety += model->weights[features.places[i]];

  return safety;
}

/* Returns how much safer a game looked well before its end than at its last move. */
static float
measure_decline (const TfModel *model, const TfStranger *stranger, TfPacked board, TfChance *chance)
{
  g_autoptr (GArray) safeties = g_array_new (FALSE, FALSE, sizeof (float));

  while (tf_fixture_goes_on (TF_CLASSIC_ARENA, board, model->source->first_goal)) {
    const TfDirection direction = tf_stranger_choose (stranger, TF_CLASSIC_ARENA, board, chance);
    TfPushes pushes;
    float safety = 0;

    tf_arena_push (TF_CLASSIC_ARENA, board, &pushes);
    safety = sum_safety (model, pushes.slid[direction]);
    g_array_append_val (safeties, safety);
    board = tf_fixture_push_packed (TF_CLASSIC_ARENA, board, direction, chance);
  }

  return g_array_index (safeties, float, safeties->len / 2)
         - g_array_index (safeties, float, safeties->len - 1);
}

/* This player loses most of its games, and a network without practice would see no decline. */
static void
test_learns_chances (void)
{
  g_auto (TfStranger) stranger = tf_stranger_new (0);
  TfChance chance = { 1 };

  for (TfRank goal = 11; goal <= 12; goal++) {
    /* A 2, and in the corner a 16 or a 2048. */
    const TfPacked first = { 1 | (TfSquare) (goal == 11 ? 4 : 11) << 48 };
    TfModel model;
    const TfTally tally =
        practise (tf_network_source_find (TF_CLASSIC, TF_DEFAULT_SIZE, goal), 0, 60000, &model);
    float decline = 0;

    for (guint game = 0; game < 20; game++)
      decline += measure_decline (&model, &stranger, first, &chance) / 20;

    g_assert_cmpuint (tally.wins, <, tally.games);
    g_assert_cmpfloat (decline, >, 0.1);
    g_free (model.weights);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/learner/learns-to-last", test_learns_to_last);
  g_test_add_func ("/learner/starts-from-base", test_starts_from_base);
  g_test_add_func ("/learner/drills", test_drills);
  g_test_add_func ("/learner/lays-out-chains", test_lays_out_chains);
  g_test_add_func ("/learner/starts-over", test_starts_over);
  g_test_add_func ("/learner/learns-chances", test_learns_chances);

  return g_test_run ();
}
