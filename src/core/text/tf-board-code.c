#include "tf-board-code.h"

#include "tf-error.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"

/* Up to 131072, the most that play reaches on 4x4. */
#define USUAL_LETTERS "abcdefgh"

/* A shorter word is more likely a lone tile than a code with characters missing. */
#define SHORTEST_ATTEMPT 7

#define WALL 'f'

/* The sizes that a code's length stands for. Another program pads the small ones to 4x4. */
static const struct {
  TfSize size;
  const char *walls;
} shapes[] = {
  { { 2, 4 }, "ffff........ffff" },
  { { 3, 3 }, "...f...f...fffff" },
  { { 3, 4 }, "............ffff" },
  { { 4, 4 }, "................" },
};

typedef struct {
  /* NULL unless the text names one. */
  char *size;
  /* In lower case, or NULL if the text is not one word. */
  char *cells;
} Code;

static void
code_clear (Code *code)
{
  g_free (code->size);
  g_free (code->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Code, code_clear)

/* Compiled once, since another program may send thousands of boards a second. */
static const GRegex *
get_syntax (void)
{
  static GRegex *syntax;

  if (g_once_init_enter (&syntax))
    g_once_init_leave (
        &syntax, g_regex_new ("^\\s*+(?:([0-9]++)[xX×]([0-9]++)[\\s:]++)?([0-9a-zA-Z]++)\\s*+$", 0,
                              0, NULL));

  return syntax;
}

static Code
split (const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *size = NULL;

  if (!g_regex_match (get_syntax (), text, 0, &match))
    return (Code){ 0 };

  size = g_match_info_expand_references (match, "\\1x\\2", NULL);
  return (Code){ *size != 'x' ? g_steal_pointer (&size) : NULL,
                 g_match_info_expand_references (match, "\\L\\3", NULL) };
}

/* "question" would be a 2x4 board of enormous tiles. */
static gboolean
is_ordinary_word (const char *word)
{
  return strpbrk (word, "0123456789") == NULL && word[strspn (word, USUAL_LETTERS)] != '\0';
}

gboolean
tf_board_code_is_meant (const char *text, const TfSize *asked)
{
  g_auto (Code) code = split (text);

  return code.cells != NULL
         && (code.size != NULL || asked != NULL
             || (strlen (code.cells) >= SHORTEST_ATTEMPT && !is_ordinary_word (code.cells)));
}

/* No small board can make a 32768, so one inside the walls shows that they are tiles too. */
static gboolean
has_walls (const char *cells, const char *walls)
{
  if (strlen (cells) != strlen (walls))
    return FALSE;

  for (guint i = 0; walls[i] != '\0'; i++)
    if ((cells[i] == WALL) != (walls[i] == WALL))
      return FALSE;

  return TRUE;
}

static void
remove_walls (char *cells)
{
  char *kept = cells;

  for (const char *at = cells; *at != '\0'; at++)
    if (*at != WALL)
      *kept++ = *at;

  *kept = '\0';
}

/* Finds the size, and leaves just its cells. */
static gboolean
fit (char *cells, const TfSize *named, TfSize *size, GError **error)
{
  const guint length = (guint) strlen (cells);

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
    *size = shapes[i].size;
    if (named != NULL && !tf_size_equal (*named, *size))
      continue;

    if (has_walls (cells, shapes[i].walls))
      remove_walls (cells);
    if (strlen (cells) == tf_size_cells (*size))
      return TRUE;
  }

  if (named == NULL) {
    g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                 /* Translators: a position code is a board with one character for each cell. Keep
                    "5x5" as it is typed, with a Latin x. */
                 _ ("A position code has 8, 9, 12 or 16 characters, not %u; for another board, "
                    "put a size like 5x5 before it"),
                 length);
    return FALSE;
  }

  *size = *named;
  if (length == tf_size_cells (*size))
    return TRUE;

  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               /* Translators: a size like 4x4, and then two numbers of characters. */
               ngettext ("A position code for %ux%u has %u character, not %u",
                         "A position code for %ux%u has %u characters, not %u",
                         tf_size_cells (*size)),
               size->rows, size->columns, tf_size_cells (*size), length);
  return FALSE;
}

gboolean
tf_board_code_parse (const char *text, const TfSize *asked, TfBoard *board, GError **error)
{
  g_auto (Code) code = split (text);
  TfSize written = { 0 };

  g_return_val_if_fail (code.cells != NULL, FALSE);

  *board = (TfBoard){ 0 };
  if ((code.size != NULL && !tf_size_parse (code.size, &written, error))
      || !fit (code.cells, code.size != NULL ? &written : asked, &board->size, error))
    return FALSE;

  for (guint cell = 0; code.cells[cell] != '\0'; cell++)
    board->cells[cell] = (TfRank) strcspn (DIGITS, (char[]){ code.cells[cell], '\0' });

  return TRUE;
}

char *
tf_board_code_print (const TfBoard *board)
{
  char cells[TF_MAX_CELLS + 1] = { 0 };
  TfBoard read;

  if (tf_board_highest (board) >= strlen (DIGITS))
    return NULL;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    cells[cell] = DIGITS[board->cells[cell]];

  /* Other letters could spell a word, such as the one that begins an old replay. */
  if (cells[strspn (cells, "0123456789" USUAL_LETTERS)] == '\0'
      && tf_board_code_parse (cells, NULL, &read, NULL) && tf_board_equal (&read, board))
    return g_strdup (cells);

  return g_strdup_printf ("%ux%u %s", board->size.rows, board->size.columns, cells);
}
