#include "tf-arena.h"

const TfSize tf_arena_sizes[TF_N_ARENA_SIZES] = { { 4, 4 }, { 3, 4 }, { 4, 3 }, { 5, 5 } };

static guint32
slide_to_first (guint32 line, guint length)
{
  TfRank tiles[TF_PACKED_MAX_SIDE];
  guint8 destinations[TF_PACKED_MAX_SIDE];
  guint32 slid = 0;

  for (guint place = 0; place < length; place++)
    tiles[place] = tf_square_rank (line, place);

  tf_slide_line (tiles, length, destinations);

  for (guint place = 0; place < length; place++)
    slid |= MIN (tiles[place], TF_SQUARE_MAX_RANK) << 4 * place;

  return slid;
}

static guint32
reverse (guint32 line, guint length)
{
  const guint32 eight_cells = tf_square_mirror (line);

  return (eight_cells << 16 | eight_cells >> 16) >> 4 * (8 - length);
}

static const TfSlideTables *
get_line_tables (guint length)
{
  static TfSlideTables tables[2];
  static gsize made[2];
  const guint index = TF_SQUARE_SIDE - length;

  if (g_once_init_enter (&made[index])) {
    for (guint32 line = 0; line < 1U << 4 * length; line++) {
      tables[index].to_first[line] = slide_to_first (line, length);
      tables[index].to_last[reverse (line, length)] =
          reverse (tables[index].to_first[line], length);
    }

    g_once_init_leave (&made[index], TRUE);
  }

  return &tables[index];
}

static TfLongSlideTables *
fill_long_line_tables (TfLongSlideTables *tables)
{
  for (guint32 line = 0; line < G_N_ELEMENTS (tables->to_first); line++)
    tables->to_first[line] = slide_to_first (line, TF_PACKED_MAX_SIDE);

  for (guint32 line = 0; line < G_N_ELEMENTS (tables->to_last); line++)
    tables->to_last[line] =
        reverse (tables->to_first[reverse (line, TF_PACKED_MAX_SIDE)], TF_PACKED_MAX_SIDE);

  return tables;
}

static TfPacked
find_entries (const TfRules *rules, TfSize size, TfDirection direction)
{
  guint8 cells[TF_MAX_CELLS];
  const guint count = tf_rules_list_entries (rules, &(TfBoard){ size }, direction, cells);
  TfPacked entries = { 0 };

  for (guint i = 0; i < count; i++)
    entries =
        tf_packed_join (entries, tf_packed_cell (cells[i] / size.columns, cells[i] % size.columns));

  return entries;
}

static guint
find_size (TfSize size)
{
  guint index = 0;

  while (index < TF_N_ARENA_SIZES - 1 && !tf_size_equal (tf_arena_sizes[index], size))
    index++;

  g_assert (tf_size_equal (tf_arena_sizes[index], size));
  return index;
}

static void
set_up (TfArena *self, const TfRules *rules, guint size_index, const TfArena *transposed)
{
  static TfLongSlideTables long_lines;
  static GOnce once = G_ONCE_INIT;
  const TfSize size = tf_arena_sizes[size_index];

  *self = (TfArena){ rules, size, size_index, transposed };
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    self->entries[direction] = find_entries (rules, size, direction);

  if (size.rows > TF_SQUARE_SIDE) {
    self->long_lines = g_once (&once, (GThreadFunc) fill_long_line_tables, &long_lines);
  } else {
    self->rows = get_line_tables (size.columns);
    self->columns = get_line_tables (size.rows);
  }
}

const TfArena *
tf_arena_get (const TfRules *rules, TfSize size)
{
  static TfArena all[TF_N_RULES][TF_N_ARENA_SIZES];
  static gsize all_made[TF_N_RULES][TF_N_ARENA_SIZES];
  const guint index = find_size (size);
  const guint twin = find_size ((TfSize){ size.columns, size.rows });
  TfArena *arenas = all[rules - tf_rule_sets];
  gsize *made = &all_made[rules - tf_rule_sets][MIN (index, twin)];

  if (g_once_init_enter (made)) {
    set_up (&arenas[index], rules, index, &arenas[twin]);
    set_up (&arenas[twin], rules, twin, &arenas[index]);
    g_once_init_leave (made, TRUE);
  }

  return &arenas[index];
}

G_ALWAYS_INLINE static inline TfPacked
map_long_rows (TfPacked board, const guint32 *table)
{
  TfPacked mapped = { .rim = (TfSquare) table[tf_packed_long_row (board, TF_SQUARE_SIDE)] << 16 };

#pragma GCC unroll 4
  for (guint row = 0; row < TF_SQUARE_SIDE; row++) {
    const TfSquare line = table[tf_packed_long_row (board, row)];

    mapped.core |= (line & 0xffff) << 16 * row;
    mapped.rim |= (line >> 16) << 4 * row;
  }

  return mapped;
}

void
tf_arena_slide_long_lines (const TfArena *self, TfPacked board, TfPushes *pushes)
{
  const TfPacked columns = tf_packed_transpose (board);

  pushes->slid[TF_LEFT] = map_long_rows (board, self->long_lines->to_first);
  pushes->slid[TF_RIGHT] = map_long_rows (board, self->long_lines->to_last);
  pushes->slid[TF_UP] = tf_packed_transpose (map_long_rows (columns, self->long_lines->to_first));
  pushes->slid[TF_DOWN] = tf_packed_transpose (map_long_rows (columns, self->long_lines->to_last));
}

TfPacked
tf_arena_deal (const TfArena *self, TfChance *chance)
{
  const TfBoard dealt = tf_rules_deal (self->rules, self->size, tf_chance_next (chance));
  TfPacked board = { 0 };

  tf_packed_from_board (&dealt, &board);
  return board;
}

G_ALWAYS_INLINE static inline TfPacked
draw_cell (TfPacked cells, TfChance *chance)
{
  for (guint skip = tf_chance_below (chance, tf_packed_count (cells)); skip > 0; skip--)
    tf_packed_take (&cells);

  return tf_packed_take (&cells);
}

static TfRank
draw_rank (const TfRules *rules, TfChance *chance)
{
  return 1 + (tf_chance_below (chance, 100) < rules->four_percent);
}

TfPacked
tf_arena_guess_tile (const TfArena *self, TfPacked slid, TfDirection direction, TfChance *chance)
{
  const TfPacked cell = draw_cell (tf_arena_free_entries (self, slid, direction), chance);

  return tf_packed_put (slid, cell, draw_rank (TF_CLASSIC, chance));
}

/* Which cells get a tile does not depend on how many do, so the count can be drawn first. */
static guint
draw_count (const TfRules *rules, guint n_cells, TfChance *chance)
{
  guint count = rules->most_arrivals == 1;

  while (count == 0)
    for (guint visited = 0; visited < n_cells && count < rules->most_arrivals; visited++)
      count += tf_chance_below (chance, 100) < rules->arrival_percent;

  return count;
}

TfPacked
tf_arena_add_tiles (const TfArena *self, TfPacked slid, TfDirection direction, TfChance *chance)
{
  TfPacked cells = tf_arena_free_entries (self, slid, direction);

  for (guint left = draw_count (self->rules, tf_packed_count (cells), chance); left > 0; left--) {
    const TfPacked cell = draw_cell (cells, chance);

    slid = tf_packed_put (slid, cell, draw_rank (self->rules, chance));
    cells = tf_packed_free_among (cell, cells);
  }

  return slid;
}
