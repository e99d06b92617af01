#include "tf-command.h"
#include "tf-error.h"
#include "tf-setup.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Returns the directions, so that a slip in the last letter is found before any row is printed. */
static GArray *
parse_moves (const char *letters, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TfDirection));

  for (const char *at = letters; at != NULL && *at != '\0'; at++) {
    TfDirection direction = TF_LEFT;

    if (tf_direction_from_letter (*at, &direction)) {
      g_array_append_val (moves, direction);
    } else if (!g_ascii_isspace (*at)) {
      g_autofree char *letter = g_utf8_substring (at, 0, 1);

      /* Translators: the letters L, U, R and D are typed, so they stay as they are. */
      g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                   _("“%s” is not a move: use L, U, R and D"), letter);
      return NULL;
    }
  }

  return g_steal_pointer (&moves);
}

static void
print_row (const TfPosition *position, char move)
{
  g_autofree char *board = tf_board_to_string (&position->board);

  printf ("%u\t%c\t%s\t%" G_GUINT64_FORMAT "\t%d\t%d\n", position->turn, move, board,
          position->score, tf_board_is_won (&position->board), tf_board_is_over (&position->board));
}

gboolean
tf_command_play (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (TfSetup) setup = { 0 };
  g_autofree char *letters = NULL;
  g_autoptr (GArray) moves = NULL;
  g_autoptr (TfRecord) record = NULL;
  GOptionEntry setup_entries[TF_SETUP_N_ENTRIES];
  const GOptionEntry entries[] = {
    { "moves", 0, 0, G_OPTION_ARG_STRING, &letters,
      _("The pushes to make: left, up, right and down"), "LURD" },
      G_OPTION_ENTRY_NULL,
  };

  tf_setup_describe (&setup, setup_entries);
  g_option_context_add_main_entries (context, setup_entries, NULL);
  if (!tf_command_parse (context, entries, arguments, 0, error)
      || (moves = parse_moves (letters, error)) == NULL
      || (record = tf_setup_start (&setup, error)) == NULL)
    return FALSE;

  puts ("turn\tmove\tboard\tscore\twon\tover");
  print_row (tf_record_get_position (record), '-');

  for (guint i = 0; i < moves->len; i++) {
    const TfDirection direction = g_array_index (moves, TfDirection, i);

    tf_record_push (record, direction, 0);
    print_row (tf_record_get_position (record), tf_direction_letter (direction));
  }

  return TRUE;
}
