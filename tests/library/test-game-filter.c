/* Filters, days and rankings, in the history and the statistics. */

#include "tf-library-fixtures.h"
#include "tf-period.h"

#define HOUR ((gint64) 3600)
#define DAY (24 * HOUR)
#define SMALL ((TfSize){ 3, 3 })

/* Midnight in Berlin, at the start of 28 March 2027, a day of 23 hours. */
#define SHORT_DAY ((gint64) 1806188400)

/* Stores a game that its score names. Unless the info has results, the score is its own, unaided.
 */
static void
add (TfRig *rig, guint score, TfVariant variant, gint64 played, TfGameInfo info)
{
  const TfBoard board = { variant.size, { 1 } };
  TfRecord *record = tf_record_new (variant.rules, 1, &board, score, info.origin);
  const TfGameResult result = { score, TF_FEW_MOVES + 1, 1 };

  if (info.own.moves == 0 && tf_game_kind (info.origin, variant.size).dealt)
    info.own = info.unaided = result;
  *tf_record_edit_info (record) = info;
  tf_session_resume (rig->session, record, &(TfIdentity){ score, score, played });
}

static void
add_variety (TfRig *rig)
{
  const TfVariant usual = { TF_CLASSIC, TF_DEFAULT_SIZE };
  const TfGameResult early = { 15, TF_FEW_MOVES + 1, 1 };

  add (rig, 10, usual, SHORT_DAY - 1, (TfGameInfo){ .strict = TRUE });
  add (rig, 20, usual, SHORT_DAY, (TfGameInfo){ TF_ORIGIN_DAILY, .starred = TRUE });
  add (rig, 30, usual, SHORT_DAY + 1,
       (TfGameInfo){ .undos = 1, .own = { 30, 20, 1 }, .unaided = early });
  add (rig, 40, (TfVariant){ TF_CLASSIC, SMALL }, SHORT_DAY + 23 * HOUR - 1, (TfGameInfo){ 0 });
  add (rig, 50, (TfVariant){ TF_EDGE_FEED, SMALL }, SHORT_DAY + 23 * HOUR, (TfGameInfo){ 0 });
  add (rig, 60, usual, SHORT_DAY + 9 * DAY, (TfGameInfo){ TF_ORIGIN_IMPORTED, .starred = TRUE });
  add (rig, 70, usual, SHORT_DAY + 9 * DAY, (TfGameInfo){ TF_ORIGIN_TYPED });
  add (rig, 80, usual, SHORT_DAY + 9 * DAY,
       (TfGameInfo){ .autoplayed = TRUE, .own = { 5, 2, 1 }, .unaided = { 5, 2, 1 } });
  tf_rig_reopen (rig);
}

static const char *
name_of (TfOrigin origin)
{
  return tf_game_kind (origin, TF_DEFAULT_SIZE).name;
}

/* The scores, with each group's size in brackets before it, and ranks after a hash. */
static void
assert_list (TfRig *rig, TfOrder order, TfGameFilter filter, const char *expected)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (rig);
  g_autoptr (TfHistory) history = g_object_new (TF_TYPE_HISTORY, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  tf_history_show (history, catalogue, &filter, order);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (history)); i++) {
    g_autoptr (TfHistoryItem) item = g_list_model_get_item (G_LIST_MODEL (history), i);
    const TfHistoryEntry *entry = tf_history_item_get_entry (item);

    if (entry->group_size > 0)
      g_string_append_printf (text, " [%u]", entry->group_size);
    g_string_append_printf (text, " %u", (guint) entry->score);
    if (entry->rank > 0)
      g_string_append_printf (text, "#%u", entry->rank);
  }

  g_assert_cmpstr (g_strchug (text->str), ==, expected);
}

#define ASSERT_NEWEST(expected, ...)                                                               \
  assert_list (rig, TF_ORDER_NEWEST, (TfGameFilter){ __VA_ARGS__ }, expected)
#define ASSERT_BEST(expected, ...)                                                                 \
  assert_list (rig, TF_ORDER_BEST, (TfGameFilter){ __VA_ARGS__ }, expected)

static void
test_days (TfRig *rig)
{
  add_variety (rig);
  ASSERT_NEWEST ("[3] 80 70 60 [1] 50 [3] 40 30 20 [1] 10", 0);

  g_assert_cmpint (tf_period_begin (SHORT_DAY + 23 * HOUR, 2), ==, SHORT_DAY);
  g_assert_cmpint (tf_period_begin (SHORT_DAY + 5 * HOUR, 7), ==, SHORT_DAY - 6 * DAY);
  g_assert_cmpint (tf_period_begin (G_MAXINT64 / 2, 1), ==, G_MAXINT64 / 2);
}

static void
test_filters (TfRig *rig)
{
  add_variety (rig);
  ASSERT_NEWEST ("[1] 50", .rules = TF_EDGE_FEED);
  ASSERT_NEWEST ("[1] 50 [1] 40", .size = SMALL);
  ASSERT_NEWEST ("[1] 40", TF_CLASSIC, SMALL);
  ASSERT_NEWEST ("[1] 10", .strict = TRUE);
  ASSERT_NEWEST ("[1] 60 [1] 20", .starred = TRUE);
  ASSERT_NEWEST ("[1] 20", .kind = name_of (TF_ORIGIN_DAILY));
  ASSERT_NEWEST ("[1] 60", .kind = name_of (TF_ORIGIN_IMPORTED));
  ASSERT_NEWEST ("[1] 70", .kind = name_of (TF_ORIGIN_TYPED));
  ASSERT_NEWEST ("[2] 70 60 [1] 50 [2] 40 20 [1] 10", .unaided = TRUE);
  ASSERT_NEWEST ("", .kind = name_of (TF_ORIGIN_TYPED), .starred = TRUE);
}

static void
test_best_mixes_nothing (TfRig *rig)
{
  add_variety (rig);
  ASSERT_BEST ("[4] 30#1 20#2 10#3 5#4 [1] 40#1 [1] 50#1", 0);
  ASSERT_BEST ("[4] 20#1 15#2 10#3 5#4", .size = TF_DEFAULT_SIZE, .unaided = TRUE);
  ASSERT_BEST ("[1] 20#1", .starred = TRUE);
  ASSERT_BEST ("[1] 60#1", .kind = name_of (TF_ORIGIN_IMPORTED));
}

static void
assert_figures (TfRig *rig, TfGameFilter filter, guint games, guint64 best)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (rig);
  g_autoptr (TfStatistics) statistics = NULL;

  filter.rules = TF_CLASSIC;
  filter.size = TF_DEFAULT_SIZE;
  statistics = tf_statistics_new (catalogue, &filter);
  g_assert_cmpuint (statistics != NULL ? statistics->games : 0, ==, games);
  g_assert_cmpuint (statistics != NULL ? statistics->best : 0, ==, best);
}

static void
test_statistics (TfRig *rig)
{
  add_variety (rig);
  assert_figures (rig, (TfGameFilter){ 0 }, 3, 30);
  assert_figures (rig, (TfGameFilter){ .unaided = TRUE }, 3, 20);
  assert_figures (rig, (TfGameFilter){ .strict = TRUE }, 1, 10);
  assert_figures (rig, (TfGameFilter){ .starred = TRUE }, 1, 20);
  assert_figures (rig, (TfGameFilter){ .kind = name_of (TF_ORIGIN_DAILY) }, 1, 20);
  assert_figures (rig, (TfGameFilter){ .since = SHORT_DAY + DAY }, 0, 0);

  /* A record outlives its game, but belongs to no period. */
  tf_library_delete (rig->library, 30);
  assert_figures (rig, (TfGameFilter){ 0 }, 2, 30);
  assert_figures (rig, (TfGameFilter){ .since = SHORT_DAY }, 1, 20);
}

static void
test_suggested_variant (TfRig *rig)
{
  const TfVariant played = { TF_CLASSIC, SMALL };
  g_autoptr (TfCatalogue) catalogue = NULL;

  add_variety (rig);
  catalogue = tf_rig_get_catalogue (rig);
  g_assert_true (tf_variant_equal (tf_statistics_suggest_variant (catalogue, played), played));
  g_assert_true (tf_variant_equal (
      tf_statistics_suggest_variant (catalogue, (TfVariant){ TF_EVEN_ODDS, SMALL }),
      (TfVariant){ TF_EDGE_FEED, SMALL }));
}

static void
note_change (GString *changes, guint position, guint removed, guint added)
{
  g_string_append_printf (changes, "%u-%u+%u ", position, removed, added);
}

static void
show_all (TfRig *rig, TfHistory *history)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (rig);

  tf_history_show (history, catalogue, &(TfGameFilter){ 0 }, TF_ORDER_NEWEST);
}

static void
test_rows_stay (TfRig *rig)
{
  g_autoptr (TfHistory) history = g_object_new (TF_TYPE_HISTORY, NULL);
  g_autoptr (GString) changes = g_string_new (NULL);
  g_autoptr (TfHistoryItem) before = NULL;
  g_autoptr (TfHistoryItem) after = NULL;

  add_variety (rig);
  g_signal_connect_swapped (history, "items-changed", G_CALLBACK (note_change), changes);
  show_all (rig, history);
  before = g_list_model_get_item (G_LIST_MODEL (history), 5);

  tf_library_set_starred (rig->library, 30, TRUE);
  show_all (rig, history);
  g_assert_true (tf_history_item_get_entry (before)->game->info.starred);

  /* The next game takes over the heading. */
  tf_library_delete (rig->library, 40);
  show_all (rig, history);
  after = g_list_model_get_item (G_LIST_MODEL (history), 4);
  g_assert_true (after == before);
  g_assert_cmpuint (tf_history_item_get_entry (after)->group_size, ==, 2);

  tf_library_restore (rig->library, 40);
  show_all (rig, history);
  g_assert_cmpstr (changes->str, ==, "0-0+8 4-1+0 4-0+1 ");
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", TRUE);
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/filters/days", test_days);
  tf_rig_add_test ("/filters/filters", test_filters);
  tf_rig_add_test ("/filters/best-mixes-nothing", test_best_mixes_nothing);
  tf_rig_add_test ("/filters/statistics", test_statistics);
  tf_rig_add_test ("/filters/suggested-variant", test_suggested_variant);
  tf_rig_add_test ("/filters/rows-stay", test_rows_stay);
  return g_test_run ();
}
