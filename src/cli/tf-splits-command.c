#include "tf-command.h"
#include "tf-splits.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean
tf_command_splits (GOptionContext *context, GStrv *arguments, GError **error)
{
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  g_autoptr (TfRecord) record = NULL;
  TfSplits splits;

  if (!tf_command_parse (context, entries, arguments, 1, error)
      || (record = tf_command_load ((*arguments)[1], error)) == NULL)
    return FALSE;

  splits = tf_splits_find (record, tf_record_get_position (record)->turn);
  puts ("tile\tturn\tms");
  for (const TfSplit *split = splits.list; split < splits.list + splits.count; split++)
    printf ("%" G_GUINT64_FORMAT "\t%u\t%" G_GUINT64_FORMAT "\n", tf_rank_value (split->tile),
            split->turn, split->ms);

  if (splits.count > 0 && !tf_splits_are_timed (record))
    g_printerr ("%s\n", _ ("This game’s moves have no times"));

  return TRUE;
}
