#include "tf-solver.h"

#include "tf-general-search.h"
#include "tf-packed-search.h"

struct TfSolver {
  TfMemo *memo;
  /* NULL without a network. */
  TfPackedSearch *packed_search;
  gboolean network_sought;
};

gboolean
tf_solver_uses_network (const TfRules *rules, TfSize size)
{
  return rules->entry == TF_ENTRY_ANYWHERE && rules->most_arrivals == 1
         && tf_size_equal (size, TF_PACKED_SIZE);
}

TfSolver *
tf_solver_new (TfNetwork *network)
{
  TfSolver *self = g_new0 (TfSolver, 1);

  self->memo = g_new0 (TfMemo, 1);
  if (network != NULL)
    self->packed_search = tf_packed_search_new (network, self->memo);

  return self;
}

gboolean
tf_solver_prepare (TfSolver *self, const TfRules *rules, TfSize size, GError **error)
{
  g_autoptr (TfNetwork) network = NULL;

  if (self->packed_search != NULL || self->network_sought || !tf_solver_uses_network (rules, size))
    return TRUE;

  self->network_sought = TRUE;
  network = tf_network_open_default (error);
  if (network != NULL)
    self->packed_search = tf_packed_search_new (network, self->memo);

  return network != NULL;
}

void
tf_solver_free (TfSolver *self)
{
  g_clear_pointer (&self->packed_search, tf_packed_search_free);
  g_free (self->memo);
  g_free (self);
}

/* The general search looks equally hard at every move anyway. */
static TfAdvice
search (TfSolver *self, const TfRules *rules, const TfBoard *board, TfLevel level,
        const TfDirection *examined)
{
  TfPacked packed = 0;

  tf_memo_forget (self->memo);

  if (self->packed_search != NULL && tf_solver_uses_network (rules, board->size)
      && tf_packed_from_board (board, &packed))
    return tf_packed_search_advise (self->packed_search, rules, packed, level, examined);

  return tf_general_search_advise (self->memo, rules, board, level);
}

TfAdvice
tf_solver_advise (TfSolver *self, const TfRules *rules, const TfBoard *board, TfLevel level)
{
  return search (self, rules, board, level, NULL);
}

TfAdvice
tf_solver_examine (TfSolver *self, const TfRules *rules, const TfBoard *board, TfLevel level,
                   TfDirection examined)
{
  return search (self, rules, board, level, &examined);
}
