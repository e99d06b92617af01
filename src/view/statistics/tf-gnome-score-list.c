#include "tf-gnome-score-list.h"

#include "tf-gnome-scores.h"
#include "tf-locale.h"
#include "tf-words.h"

#include <glib/gi18n.h>

#define MOST_SCORES_A_SIZE 25

struct _TfGnomeScoreList {
  AdwPreferencesGroup parent_instance;
};

G_DEFINE_FINAL_TYPE (TfGnomeScoreList, tf_gnome_score_list, ADW_TYPE_PREFERENCES_GROUP)

static void
tf_gnome_score_list_class_init (TfGnomeScoreListClass *klass)
{
}

static void
tf_gnome_score_list_init (TfGnomeScoreList *self)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);

  adw_preferences_group_set_title (group, _ ("Scores from GNOME 2048"));
  adw_preferences_group_set_description (group,
                                         _ ("Its rules differ, so these set no records here."));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static GtkWidget *
create_row (const TfGnomeScore *score)
{
  g_autofree char *points = tf_locale_format_number (score->score);
  g_autofree char *date = tf_words_date (score->time);
  g_autofree char *both = tf_words_join (date, score->name);
  g_autofree char *markup = g_markup_escape_text (*score->name != '\0' ? both : date, -1);

  return g_object_new (ADW_TYPE_ACTION_ROW, "title", points, "subtitle", markup, NULL);
}

/* Adds the scores of the size that begins at the index, and counts them. */
static guint
add_size (TfGnomeScoreList *self, const GArray *scores, guint first)
{
  const TfGnomeScore *best = &g_array_index (scores, TfGnomeScore, first);
  AdwExpanderRow *expander = ADW_EXPANDER_ROW (adw_expander_row_new ());
  g_autofree char *size = g_strdup_printf ("%u×%u", best->side, best->side);
  g_autofree char *games = NULL;
  guint count = 0;

  for (; first + count < scores->len && best[count].side == best->side; count++)
    if (count < MOST_SCORES_A_SIZE)
      adw_expander_row_add_row (expander, create_row (&best[count]));

  games = tf_words_games (count);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (expander), size);
  adw_expander_row_set_subtitle (expander, games);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (expander));
  return count;
}

void
tf_gnome_score_list_show (TfGnomeScoreList *self, const GArray *scores)
{
  g_return_if_fail (TF_IS_GNOME_SCORE_LIST (self));

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  for (guint first = 0; first < scores->len;)
    first += add_size (self, scores, first);

  gtk_widget_set_visible (GTK_WIDGET (self), scores->len > 0);
}
