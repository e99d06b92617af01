#pragma once

#include <glib.h>

#define TF_MIN_SIDE 2
#define TF_MAX_SIDE 9
#define TF_MAX_CELLS 81
#define TF_DEFAULT_SIZE ((TfSize){ 4, 4 })

/* A full board of such tiles merges to less than 2^47, so play never overflows 64 bits. */
#define TF_MAX_TYPED_RANK 40
#define TF_MAX_RANK 47

/* As text, the largest board with the largest tiles takes 1,134 bytes. */
#define TF_BOARD_MAX_BYTES 10000

/* A tile as its exponent: 1 is a 2, 11 is a 2048. 0 is an empty cell. */
typedef guint8 TfRank;

typedef struct {
  guint8 rows;
  guint8 columns;
} TfSize;

/* Cells are in reading order, and those past the size are 0. */
typedef struct {
  TfSize size;
  TfRank cells[TF_MAX_CELLS];
} TfBoard;

static inline guint64
tf_rank_value (TfRank rank)
{
  return rank == 0 ? 0 : G_GUINT64_CONSTANT (1) << rank;
}

static inline guint
tf_size_cells (TfSize size)
{
  return (guint) size.rows * size.columns;
}

static inline gboolean
tf_size_equal (TfSize a, TfSize b)
{
  return a.rows == b.rows && a.columns == b.columns;
}

gboolean tf_size_is_valid (guint64 rows, guint64 columns);
gboolean tf_size_parse (const char *text, TfSize *size, GError **error);

/* The tile that wins a game of this size. */
TfRank tf_size_goal (TfSize size);

/* The text form is rows from the top, parted by slashes: "2 2 0/0 0 4". Parsing also takes
 * the other ways to type a board that docs/files.md lists. */
gboolean tf_board_parse (const char *text, TfBoard *board, GError **error);
void tf_board_append_to (const TfBoard *board, GString *text);
char *tf_board_to_string (const TfBoard *board);

gboolean tf_board_equal (const TfBoard *a, const TfBoard *b);
TfRank tf_board_highest (const TfBoard *board);
gboolean tf_board_is_won (const TfBoard *board);
gboolean tf_board_is_over (const TfBoard *board);
