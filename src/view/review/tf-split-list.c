#include "tf-split-list.h"

#include "tf-clock-words.h"
#include "tf-locale.h"
#include "tf-words.h"

#include <glib/gi18n.h>

static GtkWidget *
create_row (const TfSplit *split, gboolean timed)
{
  g_autofree char *title = timed ? tf_clock_words_split (split) : tf_words_tile (split->tile);
  g_autofree char *number = tf_locale_format_number (split->turn);
  g_autofree char *move = g_strdup_printf (_ ("Move %s"), number);
  GtkWidget *label = gtk_label_new (move);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (row), "numeric");
  gtk_widget_add_css_class (label, "caption");
  adw_action_row_add_suffix (row, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, move,
                                  -1);

  /* As for a mistake, the board shows the move that is about to be made. */
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", split->turn - 1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "review.seek");
  return GTK_WIDGET (row);
}

static char *
describe_pace (const TfPosition *end)
{
  g_autofree char *time = tf_clock_words_exact_time (end->elapsed_ms);
  g_autofree char *rate = tf_clock_words_rate (end->turn, end->elapsed_ms);

  return tf_words_join (time, rate);
}

void
tf_split_list_fill (AdwPreferencesGroup *group, const TfRecord *record)
{
  const TfPosition end = tf_record_position_at (record, tf_record_get_length (record));
  const TfSplits splits = tf_splits_find (record, end.turn);
  const gboolean timed = end.elapsed_ms > 0;
  g_autofree char *pace =
      timed ? describe_pace (&end) : g_strdup (_ ("This game’s moves have no times"));
  g_autofree char *markup = g_markup_escape_text (pace, -1);

  for (guint i = splits.count; i-- > 0;)
    adw_preferences_group_add (group, create_row (&splits.list[i], timed));

  adw_preferences_group_set_description (group, markup);
  gtk_widget_set_visible (GTK_WIDGET (group), splits.count > 0);
}
