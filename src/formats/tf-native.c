/* Reads the .2048 format, which docs/files.md describes. */

#include "tf-format-private.h"

#include <glib/gi18n.h>

typedef enum {
  FIELD_RULES,
  FIELD_SEED,
  FIELD_BOARD,
  FIELD_SCORE,
  FIELD_STARTED,
  FIELD_UNDOS,
  FIELD_HINTS,
  FIELD_AUTOPLAYED,
  FIELD_CELEBRATED,
  FIELD_STRICT,
  FIELD_STARRED,
  FIELD_CLOCK,
  N_FIELDS,
} Field;

#define N_REQUIRED_FIELDS (FIELD_BOARD + 1)

static const char *const field_names[N_FIELDS] = {
  [FIELD_RULES] = "rules",           [FIELD_SEED] = "seed",
  [FIELD_BOARD] = "board",           [FIELD_SCORE] = "score",
  [FIELD_STARTED] = "started",       [FIELD_UNDOS] = "undos",
  [FIELD_HINTS] = "hints",           [FIELD_AUTOPLAYED] = "autoplayed",
  [FIELD_CELEBRATED] = "celebrated", [FIELD_STRICT] = "strict",
  [FIELD_STARRED] = "starred",       [FIELD_CLOCK] = "clock",
};

typedef struct {
  gboolean given[N_FIELDS];
  const TfRules *rules;
  guint64 seed;
  TfBoard board;
  guint64 score;
  TfGameInfo info;
} Header;

static gboolean
is_word (const char *text, const char *word)
{
  return g_ascii_strcasecmp (text, word) == 0;
}

/* A whole game ends with the line "end", so any other that the text stops within was cut short. */
static char *
next_whole_line (TfLines *lines)
{
  char *line = tf_lines_next (lines);

  return lines->is_whole || (line != NULL && is_word (line, "end")) ? line : NULL;
}

static gboolean
check_version (char *line, GError **error)
{
  guint64 version = 0;

  if (line != NULL)
    tf_lines_take_word (&line);
  if (line == NULL || *line == '\0')
    return tf_lines_refuse_cut_off (error);
  if (!g_ascii_string_to_unsigned (line, 10, 1, G_MAXUINT64, &version, NULL))
    return tf_lines_refuse (line, error);
  if (version <= TF_NATIVE_VERSION)
    return TRUE;

  g_set_error_literal (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_NEWER,
                       _ ("This game was saved by a newer release of Twofold"));
  return FALSE;
}

static gboolean
parse_count (const char *text, guint *count, GError **error)
{
  guint64 number = 0;

  if (!tf_lines_parse_number (text, G_MAXUINT32, &number, error))
    return FALSE;

  *count = (guint) number;
  return TRUE;
}

static gboolean
parse_flag (const char *text, gboolean *flag, GError **error)
{
  *flag = is_word (text, "yes");
  return *flag || is_word (text, "no") || tf_lines_refuse (text, error);
}

static gboolean
parse_time (const char *text, gint64 *time, GError **error)
{
  g_autofree char *upper = g_ascii_strup (text, -1);
  g_autoptr (GDateTime) parsed = g_date_time_new_from_iso8601 (upper, NULL);

  if (parsed == NULL || g_date_time_to_unix (parsed) < 0
      || g_date_time_to_unix (parsed) > TF_FORMAT_MAX_TIME)
    return tf_lines_refuse (text, error);

  *time = g_date_time_to_unix (parsed);
  return TRUE;
}

static gboolean
parse_field (Header *header, char *line, GError **error)
{
  const char *name = tf_lines_take_word (&line);
  Field field = FIELD_RULES;

  while (field < N_FIELDS && (header->given[field] || !is_word (name, field_names[field])))
    field++;

  if (field < N_FIELDS)
    header->given[field] = TRUE;

  switch (field) {
  case FIELD_RULES:
    header->rules = tf_rules_find (line, error);
    return header->rules != NULL;
  case FIELD_SEED:
    return tf_lines_parse_number (line, G_MAXUINT64, &header->seed, error);
  case FIELD_BOARD:
    return tf_board_parse (line, &header->board, error);
  case FIELD_SCORE:
    return tf_lines_parse_number (line, TF_MAX_STATED_SCORE, &header->score, error);
  case FIELD_STARTED:
    return parse_time (line, &header->info.started, error);
  case FIELD_UNDOS:
    return parse_count (line, &header->info.undos, error);
  case FIELD_HINTS:
    return parse_count (line, &header->info.hints, error);
  case FIELD_AUTOPLAYED:
    return parse_flag (line, &header->info.autoplayed, error);
  case FIELD_CELEBRATED:
    return parse_flag (line, &header->info.celebrated, error);
  case FIELD_STRICT:
    return parse_flag (line, &header->info.strict, error);
  case FIELD_STARRED:
    return parse_flag (line, &header->info.starred, error);
  case FIELD_CLOCK:
    return tf_lines_parse_number (line, TF_FORMAT_MAX_TIME * 1000, &header->info.clock_ms, error);
  default:
    return tf_lines_refuse (name, error);
  }
}

static gboolean
parse_header (Header *header, TfLines *lines, GError **error)
{
  char *line = NULL;

  while ((line = next_whole_line (lines)) != NULL && !is_word (line, "turns"))
    if (!parse_field (header, line, error))
      return FALSE;

  if (line == NULL)
    return tf_lines_refuse_cut_off (error);

  for (Field field = FIELD_RULES; field < N_REQUIRED_FIELDS; field++) {
    if (!header->given[field]) {
      g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_MALFORMED,
                   /* Translators: %s is a key word of the file format, such as "seed". */
                   _ ("The line “%s” is missing"), field_names[field]);
      return FALSE;
    }
  }

  return TRUE;
}

/* "4@2,3" is a 4 in row 2 and column 3. */
static gboolean
parse_tile (const char *word, TfSize size, TfArrivals *arrivals)
{
  guint row = 0;
  guint column = 0;

  if (strlen (word) != strlen ("4@2,3") || (word[0] != '2' && word[0] != '4') || word[1] != '@'
      || word[3] != ',' || arrivals->count == TF_MAX_ARRIVALS)
    return FALSE;

  row = (guint) (word[2] - '1');
  column = (guint) (word[4] - '1');
  if (row >= size.rows || column >= size.columns)
    return FALSE;

  arrivals->tiles[arrivals->count++] = (TfTile){
    .cell = (guint8) (row * size.columns + column),
    .rank = word[0] == '2' ? 1 : 2,
  };
  return TRUE;
}

static gboolean
parse_turn (char *line, TfSize size, TfTurn *turn, GError **error)
{
  const char *word = tf_lines_take_word (&line);

  if (word[1] != '\0' || !tf_direction_from_letter (word[0], &turn->direction))
    return tf_lines_refuse (word, error);

  do
    word = tf_lines_take_word (&line);
  while (parse_tile (word, size, &turn->arrivals));

  if (turn->arrivals.count == 0 && *word == '\0')
    return tf_lines_refuse_cut_off (error);
  if (turn->arrivals.count == 0 || *line != '\0' || strchr (word, '@') != NULL)
    return tf_lines_refuse (word, error);

  return *word == '\0' || parse_count (word, &turn->gap_ms, error);
}

static gboolean
parse_turns (TfRecord *record, TfLines *lines, GError **error)
{
  const TfSize size = tf_record_get_position (record)->board.size;
  guint cursor = G_MAXUINT;
  char *line = NULL;

  while ((line = next_whole_line (lines)) != NULL && !is_word (line, "end")) {
    TfTurn turn = { 0 };

    if (cursor == G_MAXUINT && is_word (line, "undone"))
      cursor = tf_record_get_length (record);
    else if (!parse_turn (line, size, &turn, error) || !tf_record_append (record, &turn, error))
      return FALSE;
  }

  if (line == NULL)
    return tf_lines_refuse_cut_off (error);
  if ((line = tf_lines_next (lines)) != NULL)
    return tf_lines_refuse (line, error);

  tf_record_seek (record, MIN (cursor, tf_record_get_length (record)));
  return TRUE;
}

TfRecord *
tf_native_parse (TfLines *lines, GError **error)
{
  Header header = { .info.origin = TF_ORIGIN_IMPORTED };
  g_autoptr (TfRecord) record = NULL;

  if (!check_version (tf_lines_next (lines), error) || !parse_header (&header, lines, error))
    return NULL;

  record =
      tf_record_new (header.rules, header.seed, &header.board, header.score, TF_ORIGIN_IMPORTED);
  if (!header.given[FIELD_STARTED])
    header.info.started = tf_record_get_info (record)->started;
  *tf_record_edit_info (record) = header.info;

  return parse_turns (record, lines, error) ? g_steal_pointer (&record) : NULL;
}
