#include "tf-statistics-page.h"

#include "tf-best-time-list.h"
#include "tf-column-layout.h"
#include "tf-filter-bar.h"
#include "tf-gnome-import.h"
#include "tf-gnome-score-list.h"
#include "tf-habit-list.h"
#include "tf-stat-card.h"
#include "tf-tile-chart.h"
#include "tf-trend-chart.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

struct _TfStatisticsPage {
  TfPage parent_instance;

  TfFilterBar *filters;
  AdwPreferencesGroup *empty_group;
  GtkWidget *figures;
  TfStatCard *games;
  TfStatCard *win_rate;
  TfStatCard *best;
  TfStatCard *mean;
  TfTrendChart *scores;
  GtkWidget *accuracies_group;
  TfTrendChart *accuracies;
  TfHabitList *habits;
  TfTileChart *tiles;
  AdwBin *times;
  TfGnomeScoreList *gnome_scores;

  TfLibrary *library;
  /* NULL until it is loaded. */
  TfCatalogue *catalogue;
  /* That of the times on show. It has no rules while there are none. */
  TfVariant timed;
};

G_DEFINE_FINAL_TYPE (TfStatisticsPage, tf_statistics_page, TF_TYPE_PAGE)

static void
show_figures (TfStatisticsPage *self, const TfStatistics *statistics)
{
  const guint decided = statistics->wins + statistics->losses;
  g_autofree char *win_rate = tf_words_percent ((double) statistics->wins / MAX (decided, 1), 0);

  tf_stat_card_set_number (self->games, statistics->games);
  tf_stat_card_set_text (self->win_rate, decided > 0 ? win_rate : "–");
  tf_stat_card_set_number (self->best, statistics->best);
  tf_stat_card_set_number (self->mean, (guint64) round (statistics->mean));
  tf_stat_card_name_row (self->figures);

  tf_trend_chart_show (self->scores, statistics->scores, TF_TREND_POINTS);
  tf_tile_chart_show (self->tiles, statistics->highest_tiles);
  if (statistics->accuracies->len > 0)
    tf_trend_chart_show (self->accuracies, statistics->accuracies, TF_TREND_SHARE);
}

/* They are records, which the rest of the filter does not narrow. */
static void
show_times (TfStatisticsPage *self, TfVariant variant)
{
  if (self->timed.rules != NULL && tf_variant_equal (self->timed, variant))
    return;

  self->timed = variant;
  adw_bin_set_child (self->times, tf_best_time_list_new (self->library, variant, NULL));
}

static void
show_statistics (TfStatisticsPage *self)
{
  const TfGameFilter filter = tf_filter_bar_get_filter (self->filters);
  g_autoptr (TfStatistics) statistics = NULL;

  if (self->catalogue == NULL)
    return;

  statistics = tf_statistics_new (self->catalogue, &filter);
  adw_preferences_group_set_title (self->empty_group, self->catalogue->games->len > 0
                                                          ? _ ("No Such Games")
                                                          : _ ("No Games Yet"));
  gtk_widget_set_visible (GTK_WIDGET (self->empty_group), statistics == NULL);
  gtk_widget_set_visible (self->figures, statistics != NULL);
  gtk_widget_set_visible (self->accuracies_group,
                          statistics != NULL && statistics->accuracies->len > 0);
  tf_habit_list_show (self->habits, statistics);

  if (statistics != NULL) {
    show_figures (self, statistics);
    show_times (self, (TfVariant){ filter.rules, filter.size });
  }
}

static void
on_gnome_scores_loaded (TfLibrary *library, GAsyncResult *result, TfStatisticsPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) scores = tf_gnome_import_query_finish (library, result, &error);

  if (!tf_page_report_error ((TfPage *) self, _ ("Could Not Read the Library"), error))
    tf_gnome_score_list_show (self->gnome_scores, scores);
}

static void
begin_with_played_variant (TfStatisticsPage *self, const TfCatalogue *catalogue)
{
  const TfGameFilter filter = tf_filter_bar_get_filter (self->filters);

  tf_filter_bar_require_variant (
      self->filters,
      tf_statistics_suggest_variant (catalogue, (TfVariant){ filter.rules, filter.size }));
}

static void
on_loaded (TfLibrary *library, GAsyncResult *result, TfStatisticsPage *self)
{
  g_autoptr (GError) error = NULL;
  TfCatalogue *catalogue = tf_catalogue_query_finish (library, result, &error);

  if (tf_page_report_error ((TfPage *) self, _ ("Could Not Read the Library"), error))
    return;

  if (self->catalogue == NULL)
    begin_with_played_variant (self, catalogue);
  g_clear_pointer (&self->catalogue, tf_catalogue_unref);
  self->catalogue = catalogue;
  tf_filter_bar_set_catalogue (self->filters, catalogue);
  show_statistics (self);

  tf_gnome_import_query_async (library, tf_page_begin_task (TF_PAGE (self)),
                               (GAsyncReadyCallback) on_gnome_scores_loaded, self);
}

static void
reload (TfStatisticsPage *self)
{
  tf_catalogue_query_async (self->library, tf_page_begin_task (TF_PAGE (self)),
                            (GAsyncReadyCallback) on_loaded, self);
}

static void
on_merged (TfStatisticsPage *self)
{
  self->timed.rules = NULL;
  reload (self);
}

static void
tf_statistics_page_dispose (GObject *object)
{
  TfStatisticsPage *self = TF_STATISTICS_PAGE (object);

  g_clear_pointer (&self->catalogue, tf_catalogue_unref);
  g_clear_object (&self->library);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_STATISTICS_PAGE);

  G_OBJECT_CLASS (tf_statistics_page_parent_class)->dispose (object);
}

static void
tf_statistics_page_class_init (TfStatisticsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tf_statistics_page_dispose;

  g_type_ensure (TF_TYPE_COLUMN_LAYOUT);
  g_type_ensure (TF_TYPE_FILTER_BAR);
  g_type_ensure (TF_TYPE_GNOME_SCORE_LIST);
  g_type_ensure (TF_TYPE_HABIT_LIST);
  g_type_ensure (TF_TYPE_STAT_CARD);
  g_type_ensure (TF_TYPE_TILE_CHART);
  g_type_ensure (TF_TYPE_TREND_CHART);
  g_type_ensure (TF_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/twofold/statistics/tf-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, filters);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, empty_group);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, games);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, win_rate);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, best);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, mean);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, scores);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, accuracies_group);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, accuracies);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, habits);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, tiles);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, times);
  gtk_widget_class_bind_template_child (widget_class, TfStatisticsPage, gnome_scores);
  gtk_widget_class_bind_template_callback (widget_class, show_statistics);
}

static void
tf_statistics_page_init (TfStatisticsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tf_filter_bar_add_period (self->filters);
}

GtkWidget *
tf_statistics_page_new (TfLibrary *library, TfVariant first_shown)
{
  TfStatisticsPage *self = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_STATISTICS_PAGE, NULL);
  self->library = g_object_ref (library);
  tf_filter_bar_require_variant (self->filters, first_shown);
  g_signal_connect_object (library, "games-merged", G_CALLBACK (on_merged), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "reviews-added", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  reload (self);
  return GTK_WIDGET (self);
}
