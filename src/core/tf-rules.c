#include "tf-rules.h"

#include "tf-error.h"

#include <glib/gi18n.h>

const TfRules tf_rule_sets[TF_N_RULES] = {
  {
      .id = "classic",
      /* Translators: the name of a rule set. */
      .name = N_ ("Classic"),
      .summary = N_ ("One new tile a move, nearly always a 2. Every merge scores."),
      .starting_tiles = 2,
      .four_percent = 10,
      .entry = TF_ENTRY_ANYWHERE,
      .arrival_percent = 100,
      .most_arrivals = 1,
      .scoring = TF_SCORING_MERGES,
  },
  {
      .id = "even",
      /* Translators: the name of a rule set, in which 2s and 4s are equally likely. */
      .name = N_ ("Even Odds"),
      .summary = N_ ("Half of the new tiles are 4s. Your highest tile is your score."),
      .starting_tiles = 1,
      .four_percent = 50,
      .entry = TF_ENTRY_ANYWHERE,
      .arrival_percent = 100,
      .most_arrivals = 1,
      .scoring = TF_SCORING_HIGHEST_TILE,
  },
  {
      .id = "edge",
      /* Translators: the name of a rule set, in which new tiles come in from the board's
         edge. */
      .name = N_ ("Edge Feed"),
      .summary = N_ ("One or two new tiles come in at the edge that you push away from."),
      .starting_tiles = 2,
      .four_percent = 50,
      .entry = TF_ENTRY_TRAILING_EDGE,
      .arrival_percent = 70,
      .most_arrivals = 2,
      .scoring = TF_SCORING_MERGES,
  },
};

const TfRules *
tf_rules_find (const char *id, GError **error)
{
  g_autofree char *excerpt = NULL;

  for (guint i = 0; i < TF_N_RULES; i++)
    if (g_ascii_strcasecmp (id, tf_rule_sets[i].id) == 0)
      return &tf_rule_sets[i];

  excerpt = tf_error_excerpt (id);
  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               /* Translators: "classic", "even" and "edge" are typed, so they stay in English. */
               _ ("“%s” is not a rule set: choose classic, even or edge"), excerpt);
  return NULL;
}

static guint
list_free_cells (const TfBoard *board, guint8 *cells)
{
  guint count = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    if (board->cells[cell] == 0)
      cells[count++] = (guint8) cell;

  return count;
}

guint
tf_rules_list_entries (const TfRules *rules, const TfBoard *slid, TfDirection direction,
                       guint8 cells[TF_MAX_CELLS])
{
  guint count = 0;

  if (rules->entry == TF_ENTRY_ANYWHERE)
    return list_free_cells (slid, cells);

  for (guint index = 0; index < tf_line_count (slid->size, direction); index++) {
    const TfLine line = tf_line_get (slid->size, direction, index);
    const guint cell = tf_line_cell (line, line.length - 1);

    if (slid->cells[cell] == 0)
      cells[count++] = (guint8) cell;
  }

  return count;
}

/* One step of a shuffle: returns any cell not yet visited, and keeps the list whole. */
static guint8
visit_cell (guint8 *cells, guint count, guint visited, TfChance *chance)
{
  const guint pick = visited + tf_chance_below (chance, count - visited);
  const guint8 cell = cells[pick];

  cells[pick] = cells[visited];
  cells[visited] = cell;
  return cell;
}

static TfRank
draw_rank (const TfRules *rules, TfChance *chance)
{
  return tf_chance_below (chance, 100) < rules->four_percent ? 2 : 1;
}

TfBoard
tf_rules_deal (const TfRules *rules, TfSize size, guint64 seed)
{
  TfChance chance = tf_chance_for_turn (seed, 0);
  TfBoard board = { .size = size };
  guint8 cells[TF_MAX_CELLS] = { 0 };
  const guint count = list_free_cells (&board, cells);

  for (guint dealt = 0; dealt < rules->starting_tiles; dealt++) {
    const guint8 cell = visit_cell (cells, count, dealt, &chance);

    board.cells[cell] = draw_rank (rules, &chance);
  }

  return board;
}

gboolean
tf_rules_push (const TfRules *rules, TfBoard *board, TfDirection direction, TfSlide *slide)
{
  guint8 cells[TF_MAX_CELLS];

  tf_slide_board (board, direction, slide);

  /* A tile that moves always frees the trailing cell of its line. */
  return slide->moved
         || (rules->entry == TF_ENTRY_TRAILING_EDGE
             && tf_rules_list_entries (rules, board, direction, cells) > 0);
}

TfArrivals
tf_rules_draw (const TfRules *rules, const TfBoard *slid, TfDirection direction, TfChance chance)
{
  guint8 cells[TF_MAX_CELLS] = { 0 };
  const guint count = tf_rules_list_entries (rules, slid, direction, cells);
  TfArrivals arrivals = { 0 };

  g_return_val_if_fail (count > 0, arrivals);

  while (arrivals.count == 0) {
    for (guint visited = 0; visited < count && arrivals.count < rules->most_arrivals; visited++) {
      const guint8 cell = visit_cell (cells, count, visited, &chance);

      if (tf_chance_below (&chance, 100) < rules->arrival_percent)
        arrivals.tiles[arrivals.count++] = (TfTile){ cell, draw_rank (rules, &chance) };
    }
  }

  return arrivals;
}

static gboolean
is_entry (const TfRules *rules, const TfBoard *slid, TfDirection direction, guint8 cell)
{
  guint8 cells[TF_MAX_CELLS];

  if (rules->entry == TF_ENTRY_ANYWHERE)
    return cell < tf_size_cells (slid->size) && slid->cells[cell] == 0;

  return memchr (cells, cell, tf_rules_list_entries (rules, slid, direction, cells)) != NULL;
}

gboolean
tf_rules_allow (const TfRules *rules, const TfBoard *slid, TfDirection direction,
                const TfArrivals *arrivals)
{
  if (arrivals->count == 0 || arrivals->count > rules->most_arrivals)
    return FALSE;

  for (guint i = 0; i < arrivals->count; i++) {
    const TfTile tile = arrivals->tiles[i];

    if ((tile.rank != 1 && tile.rank != 2) || !is_entry (rules, slid, direction, tile.cell))
      return FALSE;
  }

  return arrivals->count == 1 || arrivals->tiles[0].cell != arrivals->tiles[1].cell;
}

guint64
tf_rules_score (const TfRules *rules, const TfBoard *board, guint64 merged_sum)
{
  return rules->scoring == TF_SCORING_MERGES ? merged_sum
                                             : tf_rank_value (tf_board_highest (board));
}

void
tf_arrivals_place (const TfArrivals *arrivals, TfBoard *board)
{
  for (guint i = 0; i < arrivals->count; i++)
    board->cells[arrivals->tiles[i].cell] = arrivals->tiles[i].rank;
}
