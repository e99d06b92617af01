#pragma once

#include "tf-packed.h"
#include "tf-rules.h"

/* The sizes that are played on packed boards. */
#define TF_N_ARENA_SIZES 4
extern const TfSize tf_arena_sizes[TF_N_ARENA_SIZES];

/* What each line becomes when it is pushed to its first cell, and to its last. In these tables two
 * 32768s merge into a 32768. */
typedef struct {
  guint16 to_first[1 << 16];
  guint16 to_last[1 << 16];
} TfSlideTables;

typedef struct {
  guint32 to_first[1 << 20];
  guint32 to_last[1 << 20];
} TfLongSlideTables;

/* A rule set and a size, as tables for playing on packed boards. It never changes. */
typedef struct TfArena TfArena;

struct TfArena {
  const TfRules *rules;
  TfSize size;
  guint size_index;
  /* The same game with its rows as columns. */
  const TfArena *transposed;
  /* The cells where tiles may arrive after each push. */
  TfPacked entries[TF_N_DIRECTIONS];
  /* A board with a rim has only the long lines, and any other only the first two. */
  const TfSlideTables *rows;
  const TfSlideTables *columns;
  const TfLongSlideTables *long_lines;
};

/* What the pushes on a board leave. */
typedef struct {
  TfPacked slid[TF_N_DIRECTIONS];
  /* A bit for each direction that is a move. */
  guint legal;
} TfPushes;

/* The size must be one of those above. Tables are made on first use, and last. */
const TfArena *tf_arena_get (const TfRules *rules, TfSize size);

TfPacked tf_arena_deal (const TfArena *self, TfChance *chance);

/* For simulations: the tiles that arrive after a move, with the odds of the rules. */
TfPacked tf_arena_add_tiles (const TfArena *self, TfPacked slid, TfDirection direction,
                             TfChance *chance);

/* One tile, as a person would imagine it: nearly always a 2. */
TfPacked tf_arena_guess_tile (const TfArena *self, TfPacked slid, TfDirection direction,
                              TfChance *chance);

/* Private. */
void tf_arena_slide_long_lines (const TfArena *self, TfPacked board, TfPushes *pushes);

static inline gboolean
tf_pushes_allow (const TfPushes *self, TfDirection direction)
{
  return (self->legal & 1U << direction) != 0;
}

static inline TfPacked
tf_arena_free_entries (const TfArena *self, TfPacked slid, TfDirection direction)
{
  return tf_packed_free_among (slid, self->entries[direction]);
}

G_ALWAYS_INLINE static inline void
tf_arena_push (const TfArena *self, TfPacked board, TfPushes *pushes)
{
  TfPacked *slid = pushes->slid;
  guint legal = 0;

  if (G_UNLIKELY (self->long_lines != NULL)) {
    tf_arena_slide_long_lines (self, board, pushes);
  } else {
    const TfSquare columns = tf_square_transpose (board.core);

    slid[TF_LEFT] = (TfPacked){ tf_square_map_rows (board.core, self->rows->to_first) };
    slid[TF_RIGHT] = (TfPacked){ tf_square_map_rows (board.core, self->rows->to_last) };
    slid[TF_UP] =
        (TfPacked){ tf_square_transpose (tf_square_map_rows (columns, self->columns->to_first)) };
    slid[TF_DOWN] =
        (TfPacked){ tf_square_transpose (tf_square_map_rows (columns, self->columns->to_last)) };
  }

  if (self->rules->entry == TF_ENTRY_ANYWHERE) {
#pragma GCC unroll 4
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
      legal |= (guint) !tf_packed_equal (slid[direction], board) << direction;
  } else {
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
      legal |=
          (guint) !tf_packed_is_empty (tf_arena_free_entries (self, slid[direction], direction))
          << direction;
  }

  pushes->legal = legal;
}

/* Networks see a board lying on its long side and, where the direction of the push matters, turned
 * so that the push was this one. Only square boards can do both. */
#define TF_FACING TF_UP

static inline const TfArena *
tf_arena_lay_down (const TfArena *self)
{
  return self->size.rows > self->size.columns ? self->transposed : self;
}

static inline TfPacked
tf_arena_face (const TfArena *self, TfPacked slid, TfDirection direction)
{
  if (self->rules->entry == TF_ENTRY_ANYWHERE)
    return self->size.rows > self->size.columns ? tf_packed_transpose (slid) : slid;

  if (direction == TF_UP)
    return slid;
  if (direction == TF_DOWN)
    return tf_packed_flip (slid, self->size.rows);

  return tf_packed_transpose (direction == TF_LEFT ? slid
                                                   : tf_packed_mirror (slid, self->size.columns));
}
