#include "tf-habit-list.h"

#include "tf-reason-words.h"
#include "tf-trend-chart.h"

#include <glib/gi18n.h>

struct _TfHabitList {
  AdwPreferencesGroup parent_instance;

  GtkWidget *rows[TF_N_FAULTS];
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (TfHabitList, tf_habit_list, ADW_TYPE_PREFERENCES_GROUP)

static void
tf_habit_list_class_init (TfHabitListClass *klass)
{
}

static void
tf_habit_list_init (TfHabitList *self)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);

  adw_preferences_group_set_title (group, _ ("Mistakes over Time"));
  adw_preferences_group_set_description (
      group, _ ("Each chart shows how many there were in a thousand moves."));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
add_habit (TfHabitList *self, const TfHabit *habit)
{
  g_autofree char *sentence = tf_fault_describe_habit (habit->fault, habit->count);
  g_autofree char *title = g_markup_escape_text (sentence, -1);
  AdwExpanderRow *row =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "expanded", self->n_rows == 0, NULL);
  TfTrendChart *chart = g_object_new (TF_TYPE_TREND_CHART, NULL);

  tf_trend_chart_show (chart, habit->rates, TF_TREND_POINTS);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chart), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                  -1);
  adw_expander_row_add_row (row, GTK_WIDGET (chart));

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  self->rows[self->n_rows++] = GTK_WIDGET (row);
}

void
tf_habit_list_show (TfHabitList *self, const TfStatistics *statistics)
{
  g_return_if_fail (TF_IS_HABIT_LIST (self));

  while (self->n_rows > 0)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows[--self->n_rows]);

  for (guint i = 0; statistics != NULL && i < TF_N_FAULTS && statistics->habits[i].count > 0; i++)
    add_habit (self, &statistics->habits[i]);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_rows > 0);
}
