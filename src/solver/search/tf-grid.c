#include "tf-grid.h"

#include "tf-memo.h"

/* A line's first cell is in its lowest bits, and its length lies above its last. */
#define RANK_BITS 6
#define RANK_MASK ((1 << RANK_BITS) - 1)
#define LENGTH_SHIFT (RANK_BITS * TF_MAX_SIDE)

#define TABLE_BITS 14

G_STATIC_ASSERT (TF_MAX_RANK <= RANK_MASK);

/* A direction's lowest bit says which lines it slides, and the next bit says to which end. */
#define ROWS 0
#define COLUMNS 1
G_STATIC_ASSERT (TF_LEFT == ROWS && TF_UP == COLUMNS && TF_RIGHT == ROWS + 2);

typedef struct {
  guint64 line;
  guint64 slid[2];
  int clutter;
  guint16 n_free;
  guint16 n_pairs;
} Entry;

/* A new entry takes the place of whichever was in its slot. Starts as zeros, which no line is. */
struct TfLineTable {
  Entry entries[1 << TABLE_BITS];
  const TfEvaluator *evaluator;
};

TfLineTable *
tf_line_table_new (const TfEvaluator *evaluator)
{
  TfLineTable *self = g_new0 (TfLineTable, 1);

  self->evaluator = evaluator;
  return self;
}

void
tf_line_table_free (TfLineTable *self)
{
  g_free (self);
}

static TfRank
get_rank (guint64 line, guint place)
{
  return (line >> RANK_BITS * place) & RANK_MASK;
}

static guint64
at_place (TfRank rank, guint place)
{
  return (guint64) rank << RANK_BITS * place;
}

static guint64
empty_line (guint length)
{
  return (guint64) length << LENGTH_SHIFT;
}

static Entry
study_line (const TfEvaluator *evaluator, guint64 line)
{
  const guint length = line >> LENGTH_SHIFT;
  Entry entry = { line, { empty_line (length), empty_line (length) } };
  TfRank forwards[TF_MAX_SIDE] = { 0 };
  TfRank backwards[TF_MAX_SIDE] = { 0 };
  guint8 destinations[TF_MAX_SIDE];
  TfRank unpaired = 0;

  for (guint place = 0; place < length; place++) {
    const TfRank rank = get_rank (line, place);
    const gboolean pairs = rank != 0 && rank == unpaired;

    forwards[place] = backwards[length - 1 - place] = rank;
    entry.n_free += rank == 0;
    entry.n_pairs += pairs;
    unpaired = pairs ? 0 : rank;
  }

  entry.clutter = evaluator->clutter (forwards, length);
  tf_slide_line (forwards, length, destinations);
  tf_slide_line (backwards, length, destinations);

  for (guint place = 0; place < length; place++) {
    entry.slid[0] |= at_place (forwards[place], place);
    entry.slid[1] |= at_place (backwards[place], length - 1 - place);
  }

  return entry;
}

/* The entry lasts until the next call. */
static inline const Entry *
look_up (TfLineTable *table, guint64 line)
{
  Entry *entry = &table->entries[tf_memo_hash (line, TABLE_BITS)];

  if (G_UNLIKELY (entry->line != line))
    *entry = study_line (table->evaluator, line);

  return entry;
}

static guint
count_lines (TfSize size, guint axis)
{
  return axis == ROWS ? size.rows : size.columns;
}

static void
place_tile (TfGrid *self, guint row, guint column, TfRank rank)
{
  self->lines[ROWS][row] |= at_place (rank, column);
  self->lines[COLUMNS][column] |= at_place (rank, row);
}

TfGrid
tf_grid_from_board (const TfBoard *board)
{
  const TfSize size = board->size;
  TfGrid self = { size };

  for (guint axis = ROWS; axis <= COLUMNS; axis++)
    for (guint index = 0; index < count_lines (size, axis); index++)
      self.lines[axis][index] = empty_line (count_lines (size, !axis));

  for (guint row = 0; row < size.rows; row++)
    for (guint column = 0; column < size.columns; column++)
      place_tile (&self, row, column, board->cells[row * size.columns + column]);

  return self;
}

TfGrid
tf_grid_move_finish (const TfGridMove *self, const TfArrivals *arrivals)
{
  const guint columns = self->grid.size.columns;
  TfGrid grid = self->grid;

  for (const TfTile *tile = arrivals->tiles; tile < arrivals->tiles + arrivals->count; tile++)
    place_tile (&grid, tile->cell / columns, tile->cell % columns, tile->rank);

  return grid;
}

/* Returns whether any tile moved. */
static gboolean
slide (TfGrid *self, TfLineTable *table, TfDirection direction)
{
  const guint axis = direction % 2;
  const guint n_lines = count_lines (self->size, axis);
  const guint length = count_lines (self->size, !axis);
  gboolean moved = FALSE;

  for (guint index = 0; index < n_lines; index++) {
    const guint64 line = self->lines[axis][index];
    const guint64 change = line ^ look_up (table, line)->slid[direction / 2];

    moved |= change != 0;
    self->lines[axis][index] ^= change;
    for (guint place = 0; place < length; place++)
      self->lines[!axis][place] ^= at_place (get_rank (change, place), index);
  }

  return moved;
}

static void
add_up (TfGridMove *move, TfLineTable *table)
{
  guint n_pairs[2] = { 0 };
  guint n_free = 0;
  int clutter = 0;

  for (guint axis = ROWS; axis <= COLUMNS; axis++) {
    for (guint index = 0; index < count_lines (move->grid.size, axis); index++) {
      const Entry *entry = look_up (table, move->grid.lines[axis][index]);

      clutter += entry->clutter;
      n_free += entry->n_free;
      n_pairs[axis] += entry->n_pairs;
    }
  }

  move->clutter = clutter;
  move->n_free = n_free / 2;
  move->n_pairs = MAX (n_pairs[ROWS], n_pairs[COLUMNS]);
}

gboolean
tf_grid_push (const TfGrid *self, TfLineTable *table, const TfRules *rules, TfDirection direction,
              TfGridMove *move)
{
  move->grid = *self;
  move->direction = direction;
  if (!slide (&move->grid, table, direction) && rules->entry != TF_ENTRY_TRAILING_EDGE)
    return FALSE;

  /* After a slide, a board with any free cell has one on its trailing edge. */
  add_up (move, table);
  return move->n_free > 0;
}

guint
tf_grid_move_list_odds (const TfGridMove *self, const TfRules *rules,
                        TfOutcome outcomes[TF_MAX_OUTCOMES])
{
  TfBoard slid = { self->grid.size };
  TfRank *cell = slid.cells;

  for (guint row = 0; row < slid.size.rows; row++)
    for (guint column = 0; column < slid.size.columns; column++)
      *cell++ = get_rank (self->grid.lines[ROWS][row], column);

  return tf_odds_list (rules, &slid, self->direction, outcomes);
}

guint64
tf_grid_move_get_key (const TfGridMove *self, const TfRules *rules)
{
  /* Where tiles come in at an edge, the direction is part of the position. */
  guint64 key = rules->entry == TF_ENTRY_ANYWHERE ? 0 : self->direction;

  for (guint row = 0; row < self->grid.size.rows; row++) {
    key *= 0xbf58476d1ce4e5b9;
    key ^= (key >> 31) ^ self->grid.lines[ROWS][row];
  }

  return key;
}
