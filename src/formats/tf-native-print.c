/* Writes the .2048 format, which docs/files.md describes. */

#include "tf-format-private.h"

#define BLOCK_SIZE 65536

static const char *
yes_or_no (gboolean flag)
{
  return flag ? "yes" : "no";
}

/* Only what the game uses, since a release that reads version 1 refuses any of it. */
static char *
print_version_2_fields (const TfRecord *record)
{
  const TfGameInfo *info = tf_record_get_info (record);
  GString *text = g_string_new (NULL);

  if (info->strict)
    g_string_append (text, "strict yes\n");
  if (info->starred)
    g_string_append (text, "starred yes\n");
  if (info->clock_ms > tf_record_position_at (record, tf_record_get_length (record)).elapsed_ms)
    g_string_append_printf (text, "clock %" G_GUINT64_FORMAT "\n", info->clock_ms);

  return g_string_free (text, FALSE);
}

static void
print_header (const TfRecord *record, GString *text)
{
  const TfPosition first = tf_record_position_at (record, 0);
  const TfGameInfo *info = tf_record_get_info (record);
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_utc (info->started);
  g_autofree char *date = g_date_time_format_iso8601 (started);
  g_autofree char *board = tf_board_to_string (&first.board);
  g_autofree char *newer = print_version_2_fields (record);

  g_string_append_printf (text, "%s %d\n", TF_NATIVE_MAGIC, *newer != '\0' ? 2 : 1);
  g_string_append_printf (text, "rules %s\n", tf_record_get_rules (record)->id);
  g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", tf_record_get_seed (record));
  g_string_append_printf (text, "board %s\n", board);
  g_string_append_printf (text, "score %" G_GUINT64_FORMAT "\n", first.score);
  g_string_append_printf (text, "started %s\n", date);
  g_string_append_printf (text, "undos %u\n", info->undos);
  g_string_append_printf (text, "hints %u\n", info->hints);
  g_string_append_printf (text, "autoplayed %s\n", yes_or_no (info->autoplayed));
  g_string_append_printf (text, "celebrated %s\n", yes_or_no (info->celebrated));
  g_string_append (text, newer);
}

static void
print_turn (const TfTurn *turn, TfSize size, GString *text)
{
  char gap[sizeof " 4294967295"];

  g_string_append_c (text, tf_direction_letter (turn->direction));

  for (guint i = 0; i < turn->arrivals.count; i++) {
    const TfTile tile = turn->arrivals.tiles[i];
    const char word[] = {
      ' ', tile.rank == 1 ? '2' : '4',
      '@', (char) ('1' + tile.cell / size.columns),
      ',', (char) ('1' + tile.cell % size.columns),
    };

    g_string_append_len (text, word, sizeof word);
  }

  if (turn->gap_ms > 0)
    g_string_append_len (text, gap, g_snprintf (gap, sizeof gap, " %u", turn->gap_ms));

  g_string_append_c (text, '\n');
}

/* Empties the text into the stream, unless that makes a file too large to be opened again. */
static gboolean
write_block (GString *text, goffset *size, GOutputStream *stream, GCancellable *cancellable,
             GError **error)
{
  *size += (goffset) text->len;
  if (!tf_lines_check_size (*size, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error)
      || !g_output_stream_write_all (stream, text->str, text->len, NULL, cancellable, error))
    return FALSE;

  g_string_truncate (text, 0);
  return TRUE;
}

gboolean
tf_format_write (const TfRecord *record, GOutputStream *stream, GCancellable *cancellable,
                 GError **error)
{
  const TfPosition *position = tf_record_get_position (record);
  g_autoptr (GString) text = g_string_new (NULL);
  goffset size = 0;

  print_header (record, text);
  g_string_append (text, "\nturns\n");

  for (guint index = 0; index < tf_record_get_length (record); index++) {
    const TfTurn turn = tf_record_get_turn (record, index);

    if (index == position->turn)
      g_string_append (text, "undone\n");
    print_turn (&turn, position->board.size, text);

    if (text->len >= BLOCK_SIZE && !write_block (text, &size, stream, cancellable, error))
      return FALSE;
  }

  g_string_append (text, "end\n");
  return write_block (text, &size, stream, cancellable, error);
}
