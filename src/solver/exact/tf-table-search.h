#pragma once

#include "tf-advice.h"
#include "tf-table.h"

/* Rates the moves exactly, best score first, by following every line of play until it ends or comes
 * to a position in the table. That always succeeds on a board that a dealt game can reach. On any
 * other it returns FALSE if there are too many lines. */
gboolean tf_table_advise (const TfTable *table, const TfBoard *board, TfAdvice *advice);
