/* Does the coach blame the moves that cost people their games? A move's true cost is how much less
 * often its player makes the next goal after it than after the best move.
 * Usage: bench-costs RULES SIZE GAMES */

#include "tf-loader.h"
#include "tf-players.h"
#include "tf-playouts.h"
#include "tf-verdict.h"

#include <math.h>
#include <stdio.h>

#define FIRST_SEED 2000000

#define HIGH_COST 0.15
#define LOW_COST 0.02

/* Moves of low cost are common, so one move in so many is enough to count them. That is for games
 * to 2048. Longer ones are sampled more thinly, costly moves too, and shorter ones less. */
#define LOW_COST_STRIDE 200

typedef struct {
  guint n_playouts;
  /* After so many moves the coach's network stands in for the rest of the game. */
  guint most_moves;
  double least_cost;
} Look;

/* Costly moves are rare, so every move gets a glance, and only those that may be costly get a
 * closer look. The last look alone gives the cost, and none knows the move's grade. */
static const Look looks[] = {
  { 16, 30, 0.06 },
  { 100, G_MAXUINT, 0.08 },
  { 800, G_MAXUINT, HIGH_COST },
};

typedef struct {
  guint count;
  guint hits;
} Share;

/* A share over many games. Moves of one game are alike, so its error is worked out by games. */
typedef struct {
  guint n_games;
  Share sum;
  double count_squares;
  double hit_squares;
  double products;
} Tally;

typedef enum {
  COSTLY_BLAMED,
  /* The coach itself would have recommended it. */
  COSTLY_HINTED,
  CHEAP_BLAMED,
  ANY_BLAMED,
  /* Of the moves blamed, those with a reason and those among a game's last ten. */
  EXPLAINED,
  LATE,
} Column;

#define N_COLUMNS 6

static const char *const headings[N_COLUMNS] = { "costly, blamed", "costly, hinted",
                                                 "cheap, blamed",  "any, blamed",
                                                 "with a reason",  "in the last ten" };

typedef struct {
  /* Of this, only the network, the arena and the goal. */
  TfQuestion question;
  TfCoach *coach;
  const TfStranger *stranger;
  TfChance chance;
  guint n_moves;
  Share game[N_COLUMNS];
} Study;

static double
play_on (Study *study, TfPacked board, TfDirection direction, guint most_moves)
{
  const TfArena *arena = study->question.arena;

  for (guint moves = 0; moves < most_moves; moves++) {
    board = tf_fixture_push_packed (arena, board, direction, &study->chance);
    if (!tf_fixture_goes_on (arena, board, study->question.goal))
      return tf_packed_holds (board, study->question.goal);

    direction = tf_stranger_choose (study->stranger, arena, board, &study->chance);
  }

  return tf_question_estimate (&study->question, tf_fixture_slide (arena, board, direction));
}

static double
measure_cost (Study *study, TfPacked board, TfDirection played, const Look *look)
{
  TfPushes pushes;
  double wins[TF_N_DIRECTIONS] = { 0 };
  double most = 0;

  tf_arena_push (study->question.arena, board, &pushes);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    for (guint i = 0; i < look->n_playouts && tf_pushes_allow (&pushes, direction); i++)
      wins[direction] += play_on (study, board, direction, look->most_moves);

    most = MAX (most, wins[direction]);
  }

  return (most - wins[played]) / look->n_playouts;
}

static gboolean
is_costly (Study *study, TfPacked board, TfDirection played)
{
  for (const Look *look = looks; look < looks + G_N_ELEMENTS (looks); look++)
    if (measure_cost (study, board, played, look) < look->least_cost)
      return FALSE;

  return TRUE;
}

static void
count (Share *share, gboolean counts, gboolean hits)
{
  share->count += counts;
  share->hits += counts && hits;
}

/* Returns whether the move was blamed. */
static gboolean
study_move (Study *study, TfPacked packed, TfDirection played)
{
  const TfArena *arena = study->question.arena;
  const TfBoard board = tf_fixture_unpack (packed, arena->size);
  const TfVerdict verdict =
      tf_review_judge (study->coach, TF_JUDGE_COACH, arena->rules, &board, played, TF_REVIEW_LEVEL);
  const guint64 length = tf_rank_value (tf_fixture_fair_goal (arena));
  const gboolean blamed = verdict.grade >= TF_GRADE_MISTAKE;
  const gboolean free = verdict.grade != TF_GRADE_FORCED;
  const gboolean costly =
      free && study->n_moves % MAX (1, length / 2048) == 0 && is_costly (study, packed, played);
  const gboolean cheap =
      free && study->n_moves % MAX (1, LOW_COST_STRIDE * length / 2048) == 0
      && measure_cost (study, packed, played, &looks[G_N_ELEMENTS (looks) - 1]) < LOW_COST;

  study->n_moves++;
  count (&study->game[COSTLY_BLAMED], costly, blamed);
  count (&study->game[COSTLY_HINTED], costly, verdict.grade == TF_GRADE_BEST);
  count (&study->game[CHEAP_BLAMED], cheap, blamed);
  count (&study->game[ANY_BLAMED], TRUE, blamed);
  count (&study->game[EXPLAINED], blamed, verdict.reason.fault != TF_FAULT_NONE);
  return blamed;
}

static void
study_game (Study *study)
{
  const TfArena *arena = study->question.arena;
  TfPacked board = tf_arena_deal (arena, &study->chance);
  guint last_ten = 0;

  memset (study->game, 0, sizeof study->game);
  while (tf_fixture_goes_on (arena, board, tf_fixture_fair_goal (arena))) {
    const TfDirection played = tf_stranger_choose (study->stranger, arena, board, &study->chance);

    study->question.goal = tf_goal_after (arena->rules, arena->size, tf_packed_highest (board));
    last_ten = (last_ten << 1 | study_move (study, board, played)) & 0x3ff;
    board = tf_fixture_push_packed (arena, board, played, &study->chance);
  }

  study->game[LATE] = (Share){ study->game[ANY_BLAMED].hits, __builtin_popcount (last_ten) };
}

static void
add_game (Tally tallies[N_COLUMNS], const Share game[N_COLUMNS])
{
  for (Column column = 0; column < N_COLUMNS; column++) {
    const Share share = game[column];
    Tally *tally = &tallies[column];

    tally->n_games++;
    tally->sum.count += share.count;
    tally->sum.hits += share.hits;
    tally->count_squares += (double) share.count * share.count;
    tally->hit_squares += (double) share.hits * share.hits;
    tally->products += (double) share.count * share.hits;
  }
}

static void
print_tally (const Tally *tally)
{
  const double total = MAX (tally->sum.count, 1);
  const double share = tally->sum.hits / total;
  /* The sum over the games of (hits - share * count) squared. */
  const double scatter =
      tally->hit_squares - 2 * share * tally->products + share * share * tally->count_squares;
  const double error = sqrt (MAX (scatter, 0) * tally->n_games / (tally->n_games - 1)) / total;

  printf ("%6.1f%% ± %4.1f of %-6u", 100 * share, 100 * error, tally->sum.count);
}

static void
print_row (const char *name, const Tally tallies[N_COLUMNS])
{
  printf ("%-10s", name);
  for (Column column = 0; column < N_COLUMNS; column++)
    print_tally (&tallies[column]);

  putchar ('\n');
  fflush (stdout);
}

int
main (int argc, char **argv)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfArena *arena = argc == 4 ? tf_fixture_parse_arena (argv[1], argv[2]) : NULL;
  Study study = { .coach = coach, .chance = { FIRST_SEED } };
  Tally all[N_COLUMNS] = { 0 };
  guint64 n_games = 0;

  if (arena == NULL || !g_ascii_string_to_unsigned (argv[3], 10, 2, 10000, &n_games, NULL))
    return EXIT_FAILURE;

  study.question = (TfQuestion){ .arena = arena, .goal = tf_fixture_fair_goal (arena) };
  study.question.evaluator = tf_network_source_load (
      tf_network_source_find (arena->rules, arena->size, study.question.goal), NULL);
  printf ("%-11s", arena->rules->id);
  for (Column column = 0; column < N_COLUMNS; column++)
    printf ("%-24s", headings[column]);

  putchar ('\n');
  for (guint i = 0; i < TF_N_STRANGERS; i++) {
    g_auto (TfStranger) stranger = tf_stranger_new (i);
    Tally own[N_COLUMNS] = { 0 };

    study.stranger = &stranger;
    for (guint game = 0; game < n_games; game++) {
      study_game (&study);
      add_game (own, study.game);
      add_game (all, study.game);
    }

    print_row (stranger.name, own);
  }

  print_row ("all", all);
  return EXIT_SUCCESS;
}
