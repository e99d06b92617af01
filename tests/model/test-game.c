#include "tf-fixtures.h"
#include "tf-game-private.h"

#define OPEN_BOARD "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
#define ONE_MOVE_FROM_WINNING "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
/* A push left leaves one cell, and neither a 2 nor a 4 there can merge. */
#define ONE_MOVE_FROM_LOSING "0 8 16/16 32 8"

/* A game, and the signals that it has emitted since they were last checked. */
typedef struct {
  TfGame *game;
  GString *heard;
  TfChange change;
  TfPosition position_in_handler;
} Watch;

static void
on_board_changed (Watch *watch, const TfChange *change)
{
  static const char *const kinds[] = {
    [TF_CHANGE_LOAD] = " load", [TF_CHANGE_MOVE] = " move", [TF_CHANGE_UNDO] = " undo",
    [TF_CHANGE_REDO] = " redo", [TF_CHANGE_JUMP] = " jump",
  };

  g_string_append (watch->heard, kinds[change->kind]);
  watch->change = *change;
  watch->position_in_handler = *tf_game_get_position (watch->game);
}

static void
on_plain_signal (TfGame *game, GString *heard)
{
  g_string_append_printf (heard, " %s",
                          g_signal_name (g_signal_get_invocation_hint (game)->signal_id));
}

static Watch *
watch_new (const char *board)
{
  static const char *const plain_signals[] = { "won", "game-over", "info-changed" };
  Watch *watch = g_new0 (Watch, 1);

  watch->game = tf_game_new (tf_fixture_record (TF_CLASSIC, board, 1));
  watch->heard = g_string_new (NULL);

  g_signal_connect_swapped (watch->game, "board-changed", G_CALLBACK (on_board_changed), watch);
  for (guint i = 0; i < G_N_ELEMENTS (plain_signals); i++)
    g_signal_connect (watch->game, plain_signals[i], G_CALLBACK (on_plain_signal), watch->heard);

  return watch;
}

/* So every test also proves that the game is finalised. */
static void
watch_free (Watch *watch)
{
  g_assert_finalize_object (watch->game);
  g_string_free (watch->heard, TRUE);
  g_free (watch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Watch, watch_free)

#define assert_heard(watch, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpstr (g_strchug ((watch)->heard->str), ==, expected);                               \
    g_string_truncate ((watch)->heard, 0);                                                         \
  }                                                                                                \
  G_STMT_END

static const TfGameInfo *
get_info (const Watch *watch)
{
  return tf_record_get_info (tf_game_get_record (watch->game));
}

static void
test_one_signal_for_each_change (void)
{
  g_autoptr (Watch) watch = watch_new (OPEN_BOARD);

  g_assert_true (tf_game_move (watch->game, TF_LEFT));
  g_assert_true (tf_game_undo (watch->game));
  g_assert_true (tf_game_redo (watch->game));
  tf_game_replace (watch->game, tf_fixture_record (TF_EDGE_FEED, "2 0/0 0", 1));
  assert_heard (watch, "move undo redo load");
}

static void
test_no_signal_without_a_change (void)
{
  g_autoptr (Watch) watch = watch_new ("2 4 0 0/0 0 0 0");

  g_assert_false (tf_game_move (watch->game, TF_LEFT));
  g_assert_false (tf_game_undo (watch->game));
  g_assert_false (tf_game_redo (watch->game));
  tf_game_seek (watch->game, 0);

  assert_heard (watch, "");
  tf_assert_board (&tf_game_get_position (watch->game)->board, "2 4 0 0/0 0 0 0");
  g_assert_cmpuint (get_info (watch)->undos, ==, 0);
}

static void
assert_told_of_first_turn (const Watch *watch)
{
  tf_assert_board (&watch->change.before.board, OPEN_BOARD);
  g_assert_cmpint (watch->change.turn.direction, ==, TF_RIGHT);
  g_assert_cmpuint (watch->change.turn.arrivals.count, ==, 1);
  g_assert_cmpuint (watch->change.slide.merged_sum, ==, 4);
  g_assert_cmpuint (watch->change.slide.destinations[0], ==, 3);
  tf_assert_same_position (&watch->position_in_handler, tf_game_get_position (watch->game));
}

static void
test_change_describes_a_committed_turn (void)
{
  g_autoptr (Watch) watch = watch_new (OPEN_BOARD);

  tf_game_move (watch->game, TF_RIGHT);
  assert_told_of_first_turn (watch);
  tf_game_undo (watch->game);
  assert_told_of_first_turn (watch);
  tf_game_redo (watch->game);
  assert_told_of_first_turn (watch);
}

static void
test_new_game_cannot_be_undone (void)
{
  g_autoptr (Watch) watch = watch_new (OPEN_BOARD);

  tf_game_move (watch->game, TF_RIGHT);
  tf_game_move (watch->game, TF_DOWN);
  tf_game_undo (watch->game);
  g_assert_true (tf_game_can_undo (watch->game));
  g_assert_true (tf_game_can_redo (watch->game));

  tf_game_replace (watch->game, tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 2));
  g_assert_false (tf_game_can_undo (watch->game));
  g_assert_false (tf_game_can_redo (watch->game));
}

static void
test_one_celebration (void)
{
  g_autoptr (Watch) watch = watch_new (ONE_MOVE_FROM_WINNING);

  tf_game_move (watch->game, TF_LEFT);
  assert_heard (watch, "move won");

  tf_game_move (watch->game, TF_DOWN);
  tf_game_undo (watch->game);
  tf_game_undo (watch->game);
  tf_game_redo (watch->game);
  tf_game_undo (watch->game);
  tf_game_move (watch->game, TF_RIGHT);
  tf_game_undo (watch->game);
  assert_heard (watch, "move undo undo redo undo move undo");

  /* As after a relaunch. */
  tf_game_replace (watch->game, tf_record_copy (tf_game_get_record (watch->game)));
  tf_game_move (watch->game, TF_LEFT);
  assert_heard (watch, "load move");

  tf_game_replace (watch->game, tf_fixture_record (TF_CLASSIC, ONE_MOVE_FROM_WINNING, 1));
  tf_game_move (watch->game, TF_LEFT);
  assert_heard (watch, "load move won");
}

static void
test_typed_win_is_not_celebrated (void)
{
  g_autoptr (Watch) watch = watch_new ("2048 2048 0 0/0 0 0 0/0 0 0 0");

  tf_game_move (watch->game, TF_LEFT);
  assert_heard (watch, "move");
}

static void
test_game_over (void)
{
  g_autoptr (Watch) watch = watch_new (ONE_MOVE_FROM_LOSING);

  tf_game_move (watch->game, TF_LEFT);
  for (TfDirection direction = TF_LEFT; direction <= TF_DOWN; direction++)
    g_assert_false (tf_game_move (watch->game, direction));
  assert_heard (watch, "move game-over");

  tf_game_undo (watch->game);
  tf_assert_board (&tf_game_get_position (watch->game)->board, ONE_MOVE_FROM_LOSING);
  tf_game_redo (watch->game);
  assert_heard (watch, "undo redo game-over");

  tf_game_undo (watch->game);
  g_assert_true (tf_game_move (watch->game, TF_UP));
}

static void
test_win_that_ends_the_game (void)
{
  g_autoptr (Watch) watch = watch_new ("32 32 8/8 16 32");

  tf_game_move (watch->game, TF_LEFT);
  assert_heard (watch, "move won game-over");
}

static void
test_seeking_is_not_undoing (void)
{
  g_autoptr (Watch) watch = watch_new (OPEN_BOARD);

  tf_game_move (watch->game, TF_RIGHT);
  tf_game_move (watch->game, TF_DOWN);
  tf_game_seek (watch->game, 0);
  tf_game_seek (watch->game, 2);
  tf_game_seek (watch->game, 1);
  assert_heard (watch, "move move jump jump undo");
  g_assert_cmpuint (get_info (watch)->undos, ==, 0);

  tf_game_undo (watch->game);
  g_assert_cmpuint (get_info (watch)->undos, ==, 1);
}

static void
test_help_is_noted (void)
{
  g_autoptr (Watch) watch = watch_new (OPEN_BOARD);

  tf_game_note_hint (watch->game);
  tf_game_note_hint (watch->game);
  assert_heard (watch, "info-changed info-changed");
  g_assert_cmpuint (get_info (watch)->hints, ==, 2);

  tf_game_note_autoplay (watch->game);
  tf_game_note_autoplay (watch->game);
  assert_heard (watch, "info-changed");
  g_assert_true (get_info (watch)->autoplayed);
}

static void
on_notify (Watch *watch, GParamSpec *spec)
{
  g_string_append_printf (watch->heard, " %s", spec->name);
}

static void
test_properties (void)
{
  g_autoptr (Watch) watch = watch_new (OPEN_BOARD);
  guint64 score = 0;
  guint64 gain = 0;
  guint64 top_tile = 0;
  gboolean can_undo = FALSE;

  tf_game_move (watch->game, TF_LEFT);
  g_object_get (watch->game, "score", &score, "gain", &gain, "top-tile", &top_tile, "can-undo",
                &can_undo, NULL);
  g_assert_cmpuint (score, ==, 4);
  g_assert_cmpuint (gain, ==, 4);
  g_assert_cmpuint (top_tile, ==, 4);
  g_assert_true (can_undo);
  assert_heard (watch, "move");

  /* These are connected last, and still come before board-changed. */
  g_signal_connect_swapped (watch->game, "notify::can-redo", G_CALLBACK (on_notify), watch);
  g_signal_connect_swapped (watch->game, "notify::over", G_CALLBACK (on_notify), watch);
  g_signal_connect_swapped (watch->game, "record-changed", G_CALLBACK (on_board_changed), watch);
  tf_game_undo (watch->game);
  assert_heard (watch, "undo can-redo undo");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/one-signal-for-each-change", test_one_signal_for_each_change);
  g_test_add_func ("/game/no-signal-without-a-change", test_no_signal_without_a_change);
  g_test_add_func ("/game/change-describes-a-committed-turn",
                   test_change_describes_a_committed_turn);
  g_test_add_func ("/game/new-game-cannot-be-undone", test_new_game_cannot_be_undone);
  g_test_add_func ("/game/one-celebration", test_one_celebration);
  g_test_add_func ("/game/typed-win-is-not-celebrated", test_typed_win_is_not_celebrated);
  g_test_add_func ("/game/game-over", test_game_over);
  g_test_add_func ("/game/win-that-ends-the-game", test_win_that_ends_the_game);
  g_test_add_func ("/game/seeking-is-not-undoing", test_seeking_is_not_undoing);
  g_test_add_func ("/game/help-is-noted", test_help_is_noted);
  g_test_add_func ("/game/properties", test_properties);

  return g_test_run ();
}
