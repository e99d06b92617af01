#include "tf-coach.h"

#include "tf-layout.h"
#include "tf-loader.h"

/* A move's merit is its chance, plus so many times the solver's outlook as a share of the best.
 * Those shares hardly differ on a roomy board, and on a crowded one they decide. */
#define SOLVERS_SAY 2

/* The network takes any corner for as good as another, but people have their habits. */
#define UPROOTING_COST 0.04

/* Moves whose merit is this close to the best are as fine. */
#define FINE_MERIT 0.01
#define FINE_SOLVER_MERIT 1e-4

/* A look one move on evens out the network's errors, but supposes that the person finds the best
 * reply. So the board as it is still counts this much. */
#define FIRST_SIGHT 0.3F

struct TfCoach {
  TfSolver *solver;
  gboolean sought[TF_N_SOURCES];
  const TfEvaluator *evaluators[TF_N_SOURCES];
};

typedef struct {
  const TfEvaluator *evaluator;
  const TfRowTables *tables;
  float four_chance;
  TfRank goal;
} Question;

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
chance_before_move (const Question *question, TfPacked board)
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
chance_before_tile (const Question *question, TfPacked slid)
{
  const TfPacked free_cells = tf_packed_free_cells (slid);
  const float n_free = (float) tf_packed_count (free_cells);
  float ahead = 0;
  float survival = 0;
  float chance = 0;

  if (tf_packed_holds (slid, question->goal))
    return 1;

  for (TfPacked cells = free_cells; cells != 0; cells &= cells - 1) {
    for (guint four = 0; four <= 1; four++) {
      const TfPacked board = slid | (cells & -cells) << four;
      const float odds = four ? question->four_chance : 1 - question->four_chance;

      ahead += odds * chance_before_move (question, board);
      survival += tf_packed_can_move (question->tables, board) ? odds : 0;
    }
  }

  chance = (1 - FIRST_SIGHT) * ahead / n_free
           + FIRST_SIGHT * (1 - question->evaluator->risk (question->evaluator, slid));

  /* At first sight the network may overlook that the next tile ends the game. */
  return MIN (chance, MIN (survival / n_free, 1));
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
  Question question = { find_evaluator (self, rules, board), NULL,
                        (float) rules->four_percent / 100,
                        tf_goal_after (board->size, tf_board_highest (board)) };
  TfPacked slid[TF_N_DIRECTIONS];
  TfPacked packed = 0;

  if (question.evaluator == NULL || !tf_packed_from_board (board, &packed))
    return;

  question.tables = tf_row_tables_get ();
  tf_packed_slide (question.tables, packed, slid);

  advice->goal = question.goal;
  for (TfRatedMove *move = advice->moves; move < advice->moves + advice->count; move++)
    move->chance = chance_before_tile (&question, slid[move->direction]);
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
  gboolean coached = FALSE;

  tf_coach_add_chances (self, rules, board, &advice);
  coached = advice.goal != TF_NO_GOAL;

  for (guint i = 0; i < advice.count; i++) {
    const TfRatedMove move = advice.moves[i];
    const double share = move.outlook / best_outlook;
    const double merit = coached ? move.chance + SOLVERS_SAY * share
                                       - UPROOTING_COST * uproots (board, move.direction)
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
