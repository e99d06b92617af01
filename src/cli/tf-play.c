#include "tf-command.h"
#include "tf-error.h"
#include "tf-setup.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  TfDirection direction;
  gboolean is_move;
} Push;

/* Returns the pushes, so that a slip in the last letter is found before any row is printed. */
static GArray *
parse_moves (const char *letters, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Push));

  for (const char *at = letters; at != NULL && *at != '\0'; at++) {
    Push push = { 0 };

    if (tf_direction_from_letter (*at, &push.direction)) {
      g_array_append_val (moves, push);
    } else if (!g_ascii_isspace (*at)) {
      g_autofree char *letter = g_utf8_substring (at, 0, 1);

      /* Translators: the letters L, U, R and D are typed, so they stay as they are. */
      g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE, _ ("“%s” is not a move: use L, U, R and D"),
                   letter);
      return NULL;
    }
  }

  return g_steal_pointer (&moves);
}

static TfRecord *
start (const TfSetup *setup, const char *path, GError **error)
{
  if (path == NULL)
    return tf_setup_start (setup, error);

  if (!tf_setup_is_empty (setup)) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         /* Translators: the options are typed, so they stay in English. */
                         _ ("A file cannot be combined with --rules, --size, --seed or --board"));
    return NULL;
  }

  return tf_command_load (path, error);
}

/* The buffer is the caller's, so that a million rows need no allocation. */
static void
print_row (GString *buffer, const TfPosition *position, char move)
{
  g_string_truncate (buffer, 0);
  tf_board_append_to (&position->board, buffer);
  printf ("%u\t%c\t%s\t%" G_GUINT64_FORMAT "\t%d\t%d\n", position->turn, move, buffer->str,
          position->score, tf_board_is_won (&position->board), tf_board_is_over (&position->board));
}

static void
print_rows (const TfRecord *record, guint n_loaded, const GArray *moves)
{
  const TfRules *rules = tf_record_get_rules (record);
  g_autoptr (GString) buffer = g_string_new (NULL);
  TfPosition position = tf_record_position_at (record, 0);

  puts ("turn\tmove\tboard\tscore\twon\tover");
  print_row (buffer, &position, '-');

  while (position.turn < n_loaded) {
    const TfTurn turn = tf_record_get_turn (record, position.turn);

    tf_position_advance (&position, rules, &turn);
    print_row (buffer, &position, tf_direction_letter (turn.direction));
  }

  for (guint i = 0; i < moves->len; i++) {
    const Push push = g_array_index (moves, Push, i);

    if (push.is_move) {
      const TfTurn turn = tf_record_get_turn (record, position.turn);

      tf_position_advance (&position, rules, &turn);
    }
    print_row (buffer, &position, tf_direction_letter (push.direction));
  }
}

static gboolean
play (TfRecord *record, GArray *moves, const TfSaveOption *save, GError **error)
{
  const guint n_loaded = tf_record_get_position (record)->turn;

  for (guint i = 0; i < moves->len; i++) {
    Push *push = &g_array_index (moves, Push, i);

    push->is_move = tf_record_push (record, push->direction, 0);
  }

  /* Saving comes before printing, which a reader such as head may cut short. */
  if (save->file != NULL && !tf_format_save (record, save->file, NULL, error))
    return FALSE;

  if (!save->replaces_rows)
    print_rows (record, n_loaded, moves);
  return TRUE;
}

gboolean
tf_command_play (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (TfSetup) setup = { 0 };
  g_auto (TfSaveOption) save = { 0 };
  g_autofree char *letters = NULL;
  g_autofree char *save_path = NULL;
  g_autoptr (GArray) moves = NULL;
  g_autoptr (TfRecord) record = NULL;
  GOptionEntry setup_entries[TF_SETUP_N_ENTRIES];
  const GOptionEntry entries[] = {
    { "moves", 0, 0, G_OPTION_ARG_STRING, &letters,
      _ ("The pushes to make: left, up, right and down"), "LURD" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, _ ("Write the game to a file"), _ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  tf_setup_describe (&setup, setup_entries);
  g_option_context_add_main_entries (context, setup_entries, NULL);

  return tf_command_parse (context, entries, arguments, 1, error)
         && (moves = parse_moves (letters, error)) != NULL
         && tf_command_parse_save (save_path, &save, error)
         && (record = start (&setup, (*arguments)[1], error)) != NULL
         && play (record, moves, &save, error);
}
