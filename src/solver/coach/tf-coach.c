#include "tf-coach.h"

#include "tf-layout.h"
#include "tf-loader.h"
#include "tf-playouts.h"
#include "tf-push.h"

/* A move's merit is its chance, plus so many times the solver's outlook as a share of the best.
 * Those shares hardly differ on a roomy board, and on a crowded one they decide. */
typedef struct {
  double solvers_say;
  /* The network takes any corner for as good as another, but people have their habits. */
  double uprooting_cost;
} Recipe;

/* Playouts see much of the danger and the habits themselves, so they need less correcting. In Even
 * Odds, a crowded board still needs all of the solver's care. */
static const Recipe trusting_recipe = { 0.5, 0.02 };
static const Recipe wary_recipe = { 2, 0.04 };

/* Moves whose merit is this close to the best are as fine. */
#define FINE_MERIT 0.01
#define FINE_SOLVER_MERIT 1e-4

/* A look one move on evens out the network's errors, but supposes that the person finds the best
 * reply. So the board as it is still counts this much. */
#define FIRST_SIGHT 0.3F

/* Playouts are few, and by themselves would blame too many moves for their luck. */
#define TRUST_IN_PLAYOUTS 0.7F

/* That of 512. */
#define LEAST_PLAYED_OUT_RANK 9

struct TfCoach {
  TfSolver *solver;
  gboolean sought[TF_N_SOURCES];
  const TfEvaluator *evaluators[TF_N_SOURCES];
};

TfCoach *
tf_coach_new (void)
{
  TfCoach *self = g_new0 (TfCoach, 1);

  self->solver = tf_solver_new ();
  return self;
}

void
tf_coach_free (TfCoach *self)
{
  tf_solver_free (self->solver);
  g_free (self);
}

TfSolver *
tf_coach_get_solver (TfCoach *self)
{
  return self->solver;
}

static gboolean
is_for (const TfSource *source, const TfRules *rules, TfSize size)
{
  return source->first_goal != TF_NO_GOAL
         && source == tf_source_find (rules, size, source->first_goal);
}

gboolean
tf_coach_is_ready (const TfCoach *self, const TfRules *rules, TfSize size)
{
  for (guint i = 0; i < TF_N_SOURCES; i++)
    if (is_for (&tf_sources[i], rules, size) && self->evaluators[i] == NULL)
      return FALSE;

  /* Its hints lean on the solver, and the rule of thumb would mislead them. */
  return tf_source_find (rules, size, tf_size_goal (size)) != NULL
         && tf_solver_has_network (self->solver, rules, size);
}

gboolean
tf_coach_prepare (TfCoach *self, const TfRules *rules, TfSize size, GError **error)
{
  gboolean well = tf_solver_prepare (self->solver, rules, size, error);

  for (guint i = 0; i < TF_N_SOURCES; i++) {
    if (self->sought[i] || !is_for (&tf_sources[i], rules, size))
      continue;

    self->sought[i] = TRUE;
    self->evaluators[i] = well ? tf_source_load (&tf_sources[i], error) : NULL;
    well = self->evaluators[i] != NULL;
  }

  return well;
}

static float
chance_before_move (const TfQuestion *question, TfPacked board)
{
  TfPacked slid[TF_N_DIRECTIONS];
  float least_risk = 1;

  tf_packed_slide (question->tables, board, slid);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    float risk = 1;

    if (tf_packed_holds (slid[direction], question->goal))
      return 1;
    if (slid[direction] != board)
      risk = question->evaluator->risk (question->evaluator, slid[direction]);

    least_risk = MIN (least_risk, risk);
  }

  return 1 - least_risk;
}

static float
look_one_move_on (const TfQuestion *question, TfPacked slid)
{
  const TfPacked free_cells = tf_packed_free_cells (slid);
  const float four_chance = (float) question->rules->four_percent / 100;
  float ahead = 0;

  for (TfPacked cells = free_cells; cells != 0; cells &= cells - 1)
    for (guint four = 0; four <= 1; four++)
      ahead += (four ? four_chance : 1 - four_chance)
               * chance_before_move (question, slid | (cells & -cells) << four);

  return (1 - FIRST_SIGHT) * ahead / (float) tf_packed_count (free_cells)
         + FIRST_SIGHT * (1 - question->evaluator->risk (question->evaluator, slid));
}

/* Costly moves come late. After the first goal, the player is stronger than those who play out. */
static gboolean
needs_playouts (const TfQuestion *question)
{
  return question->goal == tf_size_goal (TF_PACKED_SIZE)
         && tf_packed_highest (question->board) >= LEAST_PLAYED_OUT_RANK;
}

static void
find_chances (const TfQuestion *question, float chances[TF_N_DIRECTIONS])
{
  const float trust = needs_playouts (question) ? TRUST_IN_PLAYOUTS : 0;

  if (trust > 0)
    tf_playouts_find_chances (question, chances);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    if (question->slid[direction] != question->board)
      chances[direction] = trust * chances[direction]
                           + (1 - trust) * look_one_move_on (question, question->slid[direction]);
}

static const TfEvaluator *
find_evaluator (const TfCoach *self, const TfRules *rules, const TfBoard *board)
{
  const TfSource *source =
      tf_source_find (rules, board->size, tf_goal_after (board->size, tf_board_highest (board)));

  return source != NULL && tf_coach_is_ready (self, rules, board->size)
             ? self->evaluators[source - tf_sources]
             : NULL;
}

gboolean
tf_coach_knows (const TfCoach *self, const TfRules *rules, const TfBoard *board)
{
  return find_evaluator (self, rules, board) != NULL;
}

void
tf_coach_add_chances (const TfCoach *self, const TfRules *rules, const TfBoard *board,
                      TfAdvice *advice)
{
  TfQuestion question = { .evaluator = find_evaluator (self, rules, board),
                          .rules = rules,
                          .goal = tf_goal_after (board->size, tf_board_highest (board)) };
  float chances[TF_N_DIRECTIONS] = { 0 };

  if (question.evaluator == NULL || !tf_packed_from_board (board, &question.board))
    return;

  question.tables = tf_row_tables_get ();
  tf_packed_slide (question.tables, question.board, question.slid);
  find_chances (&question, chances);

  advice->goal = question.goal;
  for (TfRatedMove *move = advice->moves; move < advice->moves + advice->count; move++) {
    /* An estimate may overlook that the next tile ends the game. */
    const float survival = 1 - tf_push_find_fatal_odds (rules, board, move->direction);

    move->chance = tf_packed_holds (question.slid[move->direction], question.goal)
                       ? 1
                       : MIN (chances[move->direction], survival);
  }
}

static gboolean
uproots (const TfBoard *board, TfDirection direction)
{
  const TfRank highest = tf_board_highest (board);
  const guint corner = tf_layout_find_corner (board, highest);
  TfBoard slid = *board;
  TfSlide slide;

  tf_slide_board (&slid, direction, &slide);
  return corner != TF_NO_CELL && slid.cells[corner] < highest;
}

TfAdvice
tf_coach_advise (TfCoach *self, const TfRules *rules, const TfBoard *board, TfLevel level)
{
  TfAdvice advice = tf_solver_advise (self->solver, rules, board, level);
  const double best_outlook = advice.moves[0].outlook;
  double merits[TF_N_DIRECTIONS] = { 0 };
  const Recipe *recipe = NULL;
  gboolean coached = FALSE;

  tf_coach_add_chances (self, rules, board, &advice);
  coached = advice.goal != TF_NO_GOAL;
  recipe = rules == TF_CLASSIC && advice.goal == tf_size_goal (board->size) ? &trusting_recipe
                                                                            : &wary_recipe;

  for (guint i = 0; i < advice.count; i++) {
    const TfRatedMove move = advice.moves[i];
    const double share = move.outlook / best_outlook;
    const double merit = coached ? move.chance + recipe->solvers_say * share
                                       - recipe->uprooting_cost * uproots (board, move.direction)
                                 : share;
    guint place = i;

    for (; place > 0 && merits[advice.moves[place - 1].direction] < merit; place--)
      advice.moves[place] = advice.moves[place - 1];

    advice.moves[place] = move;
    merits[move.direction] = merit;
  }

  for (TfRatedMove *move = advice.moves; move < advice.moves + advice.count; move++) {
    const double shortfall = merits[advice.moves[0].direction] - merits[move->direction];

    move->fine = coached ? MAX (shortfall, advice.moves[0].chance - move->chance) < FINE_MERIT
                         : shortfall < FINE_SOLVER_MERIT;
  }

  return advice;
}
