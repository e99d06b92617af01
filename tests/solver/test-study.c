#include "tf-arrival.h"
#include "tf-book-writer.h"
#include "tf-fixtures.h"
#include "tf-packed-odds.h"
#include "tf-shape.h"
#include "tf-strangers.h"
#include "tf-study.h"

/* Three cells are free, so a plain search can look some moves ahead. */
#define CROWDED "2048 4096 8192 16384/1024 512 256 128/8 32 16 4/2 0 0 0"

static float
count_tiles (const TfEvaluator *self, TfPacked slid)
{
  return 0.9F - (float) tf_fixture_count_free (TF_CLASSIC_ARENA, slid) / 20;
}

static const TfEvaluator by_tiles = { .risk = count_tiles };

static GArray *
start_from (const char *text)
{
  const TfBoard board = tf_fixture_board (text);
  const TfSquare square = tf_fixture_pack (&board).core;
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (TfSquare));

  return g_array_append_val (starts, square);
}

static float
search_plainly (TfPacked board, guint last_sum)
{
  TfPushes pushes;
  float least = 1;

  tf_arena_push (TF_CLASSIC_ARENA, board, &pushes);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const TfPacked slid = pushes.slid[direction];
    TfPackedOutcome outcomes[TF_MAX_PACKED_OUTCOMES];
    float risk = 0;

    if (!tf_pushes_allow (&pushes, direction))
      continue;

    if (tf_square_sum (slid.core) > last_sum)
      risk = count_tiles (&by_tiles, slid);
    else
      for (guint i = tf_packed_odds_list (TF_CLASSIC_ARENA, slid, direction, outcomes); i-- > 0;)
        risk += TF_DISCOUNT * outcomes[i].chance * search_plainly (outcomes[i].board, last_sum);

    least = MIN (least, risk);
  }

  return least;
}

static void
test_matches_plain_search (void)
{
  g_autoptr (GArray) starts = start_from (CROWDED);
  const TfPacked start = { g_array_index (starts, TfSquare, 0) };

  for (guint more = 0; more <= 8; more += 2) {
    const guint last_sum = tf_square_sum (start.core) + more;
    const float expected = search_plainly (start, last_sum);
    g_autoptr (TfStudy) study = tf_study_new (TF_CLASSIC_ARENA, &by_tiles, starts, last_sum);

    /* A narrow round leaves nothing behind that a wide one does not put right. */
    tf_study_run_round (study, 1, 0.01F);
    g_assert_cmpfloat_with_epsilon (tf_study_run_round (study, 100000, 10), expected, 1e-5);
  }
}

/* Nine games in ten go one layer up, and the tenth goes two. */
static void
test_play (void)
{
  g_autoptr (GArray) starts = start_from (CROWDED);
  const guint first_sum = tf_square_sum (g_array_index (starts, TfSquare, 0));
  g_autoptr (TfStudy) study = tf_study_new (TF_CLASSIC_ARENA, &by_tiles, starts, first_sum + 4);
  const float risk = tf_study_run_round (study, 1000, 10);
  g_autoptr (GArray) spots = tf_study_list_play (study, 1000);
  float traffics[3] = { 0 };
  float first_risk = 0;

  for (guint i = 0; i < spots->len; i++) {
    const TfSpot *spot = &g_array_index (spots, TfSpot, i);
    const guint layer = (tf_square_sum (spot->slid) - first_sum) / 2;

    traffics[layer] += spot->traffic;
    first_risk += layer == 0 ? spot->traffic * spot->risk : 0;
  }

  g_assert_cmpfloat_with_epsilon (first_risk, risk, 1e-3);
  g_assert_cmpfloat_with_epsilon (traffics[0], 1, 1e-4);
  g_assert_cmpfloat_with_epsilon (traffics[1], 0.9, 1e-4);
  g_assert_cmpfloat_with_epsilon (traffics[2], 0.9 * 0.9 + 0.1, 1e-4);
}

static float
read_risk (const TfBook *book, const TfSpot *spot)
{
  const float evaluated = count_tiles (&by_tiles, (TfPacked){ spot->slid });
  float correction = 0;

  g_assert_true (tf_book_look_up (book, spot->slid, &correction));
  return tf_risk_from_safety (tf_safety_from_risk (evaluated) + correction);
}

/* The evaluator gives these boards of one sum a risk of 0.5, and all games come to the second. */
static void
test_writes_book (void)
{
  static const TfSpot studied[] = {
    { 0x129aedcb, 0.1F, 0 },
    { 0x219aedcb, 0.2F, 1 },
    { 0x2019aedcb, 0.6F, 0 },
  };
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (TfSpot));
  g_autofree TfBook *book = g_new0 (TfBook, 1);

  g_array_append_vals (spots, studied, G_N_ELEMENTS (studied));
  g_assert_cmpuint (tf_book_write (book, &by_tiles, spots), ==, 3);
  g_assert_cmphex (g_array_index (spots, TfSpot, 0).slid, ==, studied[1].slid);

  g_assert_cmpfloat_with_epsilon (read_risk (book, &studied[0]), 0.43 / 2, 1e-3);
  g_assert_cmpfloat_with_epsilon (read_risk (book, &studied[1]), 0.43, 1e-3);
  g_assert_cmpfloat_with_epsilon (read_risk (book, &studied[2]), (1 + 0.43) / 2, 1e-3);
}

static void
test_busiest (void)
{
  TfLayer layer = { 0 };
  g_autoptr (GArray) busiest = NULL;
  g_autoptr (GArray) all = NULL;
  double traffic = 0;

  for (guint i = 0; i <= 1000; i++) {
    tf_layer_reserve (&layer, 1);
    tf_layer_put (&layer, (TfSpot){ i + 1, .traffic = (float) i });
  }

  busiest = tf_layer_list_busiest (&layer, 100);
  all = tf_layer_list_busiest (&layer, 2000);
  g_assert_cmpuint (all->len, ==, 1000);
  g_assert_cmpfloat_with_epsilon (busiest->len, 120, 21);
  for (guint i = 0; i < busiest->len; i++) {
    g_assert_cmpuint (g_array_index (busiest, TfSpot, i).slid, >, 1001 - busiest->len);
    traffic += g_array_index (busiest, TfSpot, i).traffic;
  }

  g_assert_cmpfloat_with_epsilon (traffic, 1000 * 1001 / 2., 1);
  tf_layer_clear (&layer);
}

static void
test_arrival (void)
{
  for (guint seed = 0; seed < 3; seed++) {
    const guint sum = tf_square_sum (tf_arrival_find (TF_CLASSIC_ARENA, &by_tiles, 1000, seed));

    g_assert_true (sum == 1000 || sum == 1002);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/study/matches-plain-search", test_matches_plain_search);
  g_test_add_func ("/study/play", test_play);
  g_test_add_func ("/study/writes-book", test_writes_book);
  g_test_add_func ("/study/busiest", test_busiest);
  g_test_add_func ("/study/arrival", test_arrival);

  return g_test_run ();
}
