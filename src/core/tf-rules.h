#pragma once

#include "tf-chance.h"
#include "tf-slide.h"

#define TF_N_RULES 3
#define TF_MAX_ARRIVALS 2
#define TF_CLASSIC (&tf_rule_sets[0])
#define TF_EVEN_ODDS (&tf_rule_sets[1])
#define TF_EDGE_FEED (&tf_rule_sets[2])

typedef enum {
  TF_ENTRY_ANYWHERE,
  TF_ENTRY_TRAILING_EDGE,
} TfEntry;

typedef enum {
  TF_SCORING_MERGES,
  TF_SCORING_HIGHEST_TILE,
} TfScoring;

typedef struct {
  const char *id;
  /* Pass these two through gettext. */
  const char *name;
  const char *summary;
  guint starting_tiles;
  guint four_percent;
  /* The free cells of the entry are visited in random order, and each gets a tile with this
   * chance until the most have arrived. A draw that places none is made again. */
  TfEntry entry;
  guint arrival_percent;
  guint most_arrivals;
  TfScoring scoring;
} TfRules;

typedef struct {
  guint8 cell;
  TfRank rank;
} TfTile;

typedef struct {
  guint8 count;
  TfTile tiles[TF_MAX_ARRIVALS];
} TfArrivals;

extern const TfRules tf_rule_sets[TF_N_RULES];

/* Finds a rule set by its id, in any letter case. */
const TfRules *tf_rules_find (const char *id, GError **error);

TfBoard tf_rules_deal (const TfRules *rules, TfSize size, guint64 seed);

/* Slides the tiles, and returns whether that is a move. If not, the board is as it was. */
gboolean tf_rules_push (const TfRules *rules, TfBoard *board, TfDirection direction,
                        TfSlide *slide);

/* Lists the cells where a tile may arrive on the board that a push left, and counts them. */
guint tf_rules_list_entries (const TfRules *rules, const TfBoard *slid, TfDirection direction,
                             guint8 cells[TF_MAX_CELLS]);

/* Draws the tiles that arrive after a move. */
TfArrivals tf_rules_draw (const TfRules *rules, const TfBoard *slid, TfDirection direction,
                          TfChance chance);

/* Whether some draw gives these tiles. */
gboolean tf_rules_allow (const TfRules *rules, const TfBoard *slid, TfDirection direction,
                         const TfArrivals *arrivals);

/* The score of a board, given the sum of all tiles merged on the way to it. */
guint64 tf_rules_score (const TfRules *rules, const TfBoard *board, guint64 merged_sum);

void tf_arrivals_place (const TfArrivals *arrivals, TfBoard *board);
