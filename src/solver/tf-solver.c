#include "tf-solver.h"

#include "tf-estimate.h"
#include "tf-exact.h"
#include "tf-general-search.h"
#include "tf-loader.h"
#include "tf-packed-search.h"
#include "tf-table-search.h"

typedef struct {
  gboolean sought;
  /* NULL unless the evaluator was sought and found. */
  TfPackedSearch *search;
} Slot;

struct TfSolver {
  TfMemo *memo;
  TfGeneralSearch *general_search;
  Slot slots[TF_N_NETWORKS];
  /* By the number of cells, which tells small boards apart. */
  const TfTable *tables[TF_N_RULES][TF_SMALL_CELLS + 1];
};

TfSolver *
tf_solver_new (void)
{
  TfSolver *self = g_new0 (TfSolver, 1);

  self->memo = g_new0 (TfMemo, 1);
  self->general_search = tf_general_search_new (&tf_rule_of_thumb, self->memo);
  return self;
}

void
tf_solver_free (TfSolver *self)
{
  for (guint i = 0; i < TF_N_NETWORKS; i++)
    g_clear_pointer (&self->slots[i].search, tf_packed_search_free);

  tf_general_search_free (self->general_search);
  g_free (self->memo);
  g_free (self);
}

gboolean
tf_solver_prepare (TfSolver *self, const TfRules *rules, TfSize size, GError **error)
{
  const TfNetworkSource *source = tf_network_source_find (rules, size, TF_NO_GOAL);
  Slot *slot = source != NULL ? &self->slots[source - tf_network_sources] : NULL;
  const TfEvaluator *evaluator = NULL;

  if (tf_exact_covers (size))
    self->tables[rules - tf_rule_sets][tf_size_cells (size)] = tf_exact_find (rules, size);

  if (slot == NULL || slot->sought)
    return TRUE;

  slot->sought = TRUE;
  evaluator = tf_network_source_load (source, error);
  if (evaluator != NULL)
    slot->search = tf_packed_search_new (evaluator, self->memo);

  return evaluator != NULL;
}

static TfPackedSearch *
find_packed_search (const TfSolver *self, const TfRules *rules, TfSize size)
{
  const TfNetworkSource *source = tf_network_source_find (rules, size, TF_NO_GOAL);

  return source != NULL ? self->slots[source - tf_network_sources].search : NULL;
}

gboolean
tf_solver_has_network (const TfSolver *self, const TfRules *rules, TfSize size)
{
  return find_packed_search (self, rules, size) != NULL;
}

static gboolean
ask_table (const TfSolver *self, const TfRules *rules, const TfBoard *board, TfAdvice *advice)
{
  const TfTable *table = tf_exact_covers (board->size)
                             ? self->tables[rules - tf_rule_sets][tf_size_cells (board->size)]
                             : NULL;

  return table != NULL && tf_table_advise (table, board, advice);
}

static gboolean
ask_network (TfSolver *self, const TfRules *rules, const TfBoard *board, TfLevel level,
             TfPurpose purpose, const TfDirection *examined, TfAdvice *advice)
{
  const TfNetworkSource *source = tf_network_source_find (rules, board->size, TF_NO_GOAL);
  TfPackedSearch *packed_search = find_packed_search (self, rules, board->size);
  TfBoard lowered;
  TfPacked packed;

  if (source == NULL || packed_search == NULL)
    return FALSE;

  lowered = tf_packed_lower_board (board, TF_SQUARE_MAX_RANK - source->starts_over);
  if (!tf_packed_from_board (&lowered, &packed))
    return FALSE;

  *advice = tf_packed_search_advise (
      packed_search, tf_arena_get (rules, board->size), packed, level, purpose,
      purpose == TF_PURPOSE_PLAY ? source->playing_effort : source->assessing_effort, examined);
  return TRUE;
}

/* The general search looks equally hard at every move anyway. */
static TfAdvice
search (TfSolver *self, const TfRules *rules, const TfBoard *board, TfLevel level,
        TfPurpose purpose, const TfDirection *examined)
{
  TfAdvice advice;

  if (ask_table (self, rules, board, &advice))
    return advice;

  tf_memo_forget (self->memo);

  if (ask_network (self, rules, board, level, purpose, examined, &advice))
    return advice;

  return tf_general_search_advise (self->general_search, rules, board, level, purpose);
}

TfAdvice
tf_solver_advise (TfSolver *self, const TfRules *rules, const TfBoard *board, TfLevel level)
{
  return search (self, rules, board, level, TF_PURPOSE_PLAY, NULL);
}

TfAdvice
tf_solver_assess (TfSolver *self, const TfRules *rules, const TfBoard *board, TfLevel level)
{
  return search (self, rules, board, level, TF_PURPOSE_ASSESS, NULL);
}

TfAdvice
tf_solver_examine (TfSolver *self, const TfRules *rules, const TfBoard *board, TfLevel level,
                   TfDirection examined)
{
  return search (self, rules, board, level, TF_PURPOSE_ASSESS, &examined);
}
