#include "tf-habit-list.h"

#include "tf-reason-words.h"
#include "tf-trend-chart.h"

#include <glib/gi18n.h>

/* The rest wait to be asked for: they say less, and take as long to lay out as all the page. */
#define HABITS_AT_FIRST 4

struct _TfHabitList {
  AdwPreferencesGroup parent_instance;

  GtkWidget *rows[TF_N_FAULTS];
  guint n_rows;
  GtkToggleButton *show_all;

  /* They hold references to their rates. */
  TfHabit habits[TF_N_FAULTS];
  guint n_habits;
};

G_DEFINE_FINAL_TYPE (TfHabitList, tf_habit_list, ADW_TYPE_PREFERENCES_GROUP)

static void
add_habit (TfHabitList *self, const TfHabit *habit)
{
  g_autofree char *sentence = tf_fault_describe_habit (habit->fault, habit->count);
  g_autofree char *title = g_markup_escape_text (sentence, -1);
  AdwExpanderRow *row =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "expanded", self->n_rows == 0, NULL);
  TfTrendChart *chart = g_object_new (TF_TYPE_TREND_CHART, NULL);

  tf_trend_chart_show (chart, habit->rates, TF_TREND_RATE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chart), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                  -1);
  adw_expander_row_add_row (row, GTK_WIDGET (chart));

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  self->rows[self->n_rows++] = GTK_WIDGET (row);
}

static void
remove_rows_after (TfHabitList *self, guint count)
{
  while (self->n_rows > count)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows[--self->n_rows]);
}

static void
update_rows (TfHabitList *self)
{
  const guint most = gtk_toggle_button_get_active (self->show_all) ? TF_N_FAULTS : HABITS_AT_FIRST;

  remove_rows_after (self, most);
  while (self->n_rows < MIN (most, self->n_habits))
    add_habit (self, &self->habits[self->n_rows]);
}

static void
forget_habits (TfHabitList *self)
{
  while (self->n_habits > 0)
    g_array_unref (self->habits[--self->n_habits].rates);
}

static void
tf_habit_list_finalize (GObject *object)
{
  forget_habits (TF_HABIT_LIST (object));

  G_OBJECT_CLASS (tf_habit_list_parent_class)->finalize (object);
}

static void
tf_habit_list_class_init (TfHabitListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_habit_list_finalize;
}

static void
tf_habit_list_init (TfHabitList *self)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);

  /* Translators: a button that lists every kind of mistake. Keep it short. */
  self->show_all = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Show All"), "valign",
                                 GTK_ALIGN_CENTER, "margin-start", 12, NULL);
  g_signal_connect_swapped (self->show_all, "toggled", G_CALLBACK (update_rows), self);

  adw_preferences_group_set_title (group, _ ("Mistakes over Time"));
  adw_preferences_group_set_description (
      group, _ ("Each chart shows how many there were in a thousand moves."));
  adw_preferences_group_set_header_suffix (group, GTK_WIDGET (self->show_all));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
tf_habit_list_show (TfHabitList *self, const TfStatistics *statistics)
{
  g_return_if_fail (TF_IS_HABIT_LIST (self));

  forget_habits (self);
  for (guint i = 0; statistics != NULL && i < TF_N_FAULTS && statistics->habits[i].count > 0; i++) {
    self->habits[self->n_habits++] = statistics->habits[i];
    g_array_ref (statistics->habits[i].rates);
  }

  remove_rows_after (self, 0);
  update_rows (self);
  gtk_widget_set_visible (GTK_WIDGET (self->show_all), self->n_habits > HABITS_AT_FIRST);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_habits > 0);
}
