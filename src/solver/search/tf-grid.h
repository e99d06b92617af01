#pragma once

#include "tf-evaluator.h"
#include "tf-odds.h"

/* A board of any size, held as its rows and again as its columns, each in one word. The same lines
 * come up again and again in a search, so a table remembers how each slides and what it is worth.
 */
typedef struct {
  TfSize size;
  guint64 lines[2][TF_MAX_SIDE];
} TfGrid;

/* What a move leaves, before its new tiles. */
typedef struct {
  TfGrid grid;
  TfDirection direction;
  int clutter;
  guint n_free;
  /* The merges that the next move can make, wherever tiles arrive. */
  guint n_pairs;
} TfGridMove;

/* What it holds never changes an answer, only the time that one takes. */
typedef struct TfLineTable TfLineTable;

TfLineTable *tf_line_table_new (const TfEvaluator *evaluator);
void tf_line_table_free (TfLineTable *self);

TfGrid tf_grid_from_board (const TfBoard *board);

/* Returns whether the push is a move, as tf_rules_push() does. */
gboolean tf_grid_push (const TfGrid *self, TfLineTable *table, const TfRules *rules,
                       TfDirection direction, TfGridMove *move);

/* The board once the new tiles are there. */
TfGrid tf_grid_move_finish (const TfGridMove *self, const TfArrivals *arrivals);

guint tf_grid_move_list_odds (const TfGridMove *self, const TfRules *rules,
                              TfOutcome outcomes[TF_MAX_OUTCOMES]);

/* A key for a memo. Moves have the same one if the same may follow them. */
guint64 tf_grid_move_get_key (const TfGridMove *self, const TfRules *rules);
