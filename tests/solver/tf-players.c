#include "tf-players.h"

const TfVariant tf_coached_games[TF_N_COACHED_GAMES] = {
  { TF_CLASSIC, { 4, 4 } }, { TF_EVEN_ODDS, { 4, 4 } }, { TF_EDGE_FEED, { 4, 4 } },
  { TF_CLASSIC, { 3, 4 } }, { TF_CLASSIC, { 4, 3 } },   { TF_CLASSIC, { 5, 5 } },
};

static void
play_turn (const TfPlayer *player, TfRecord *record, TfChance *chance)
{
  if (tf_chance_below (chance, 100) < player->slip_percent) {
    while (!tf_record_push (record, tf_chance_below (chance, TF_N_DIRECTIONS), 0))
      continue;
  } else if (player->solver != NULL) {
    const TfAdvice advice =
        tf_solver_advise (player->solver, tf_record_get_rules (record),
                          &tf_record_get_position (record)->board, TF_LEVEL_QUICK);

    g_assert_true (tf_record_push (record, advice.moves[0].direction, 0));
  } else if (player->stranger != NULL) {
    const TfBoard *board = &tf_record_get_position (record)->board;
    const TfArena *arena = tf_arena_get (tf_record_get_rules (record), board->size);

    g_assert_true (tf_record_push (
        record, tf_stranger_choose (player->stranger, arena, tf_fixture_pack (board), chance), 0));
  } else if (player->choose != NULL) {
    const TfBoard *board = &tf_record_get_position (record)->board;

    g_assert_true (
        tf_record_push (record, player->choose (tf_record_get_rules (record), board), 0));
  } else {
    for (TfDirection direction = TF_LEFT; !tf_record_push (record, direction, 0); direction++)
      continue;
  }
}

void
tf_player_play_until (const TfPlayer *player, TfRecord *record, guint turn)
{
  const TfPosition *position = tf_record_get_position (record);
  TfChance chance = tf_chance_for_turn (~tf_record_get_seed (record), position->turn);

  while (position->turn < turn && !tf_board_is_over (&position->board))
    play_turn (player, record, &chance);
}

TfRecord *
tf_player_play_game (const TfPlayer *player, const TfRules *rules, TfSize size, guint64 seed)
{
  TfRecord *record = tf_record_new_dealt (rules, size, seed);

  tf_player_play_until (player, record, G_MAXUINT);
  return record;
}

TfSolver *
tf_fixture_solver (void)
{
  g_autoptr (GError) error = NULL;
  TfSolver *solver = tf_solver_new ();

  for (guint i = 0; i < TF_N_COACHED_GAMES; i++) {
    tf_solver_prepare (solver, tf_coached_games[i].rules, tf_coached_games[i].size, &error);
    g_assert_no_error (error);
  }

  return solver;
}

TfCoach *
tf_fixture_coach (void)
{
  g_autoptr (GError) error = NULL;
  TfCoach *coach = tf_coach_new ();

  for (guint i = 0; i < TF_N_COACHED_GAMES; i++) {
    tf_coach_prepare (coach, tf_coached_games[i].rules, tf_coached_games[i].size, &error);
    g_assert_no_error (error);
  }

  return coach;
}
