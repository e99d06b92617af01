#include "tf-history-page.h"

#include "tf-announce.h"
#include "tf-banners.h"
#include "tf-filter-bar.h"
#include "tf-game-list.h"
#include "tf-keys.h"
#include "tf-stack.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfHistoryPage {
  TfPage parent_instance;

  TfBanners *banners;
  GtkWidget *bar;
  TfFilterBar *filters;
  GtkToggleButton *newest_first;
  GtkToggleButton *best_first;
  GtkStack *states;
  TfGameList *games;
  GtkWidget *empty;
  AdwStatusPage *no_match;

  TfLibrary *library;
  /* NULL until it is loaded. */
  TfCatalogue *catalogue;
};

G_DEFINE_FINAL_TYPE (TfHistoryPage, tf_history_page, TF_TYPE_PAGE)

/* Returns how many there are. */
static guint
show_games (TfHistoryPage *self)
{
  const TfGameFilter filter = tf_filter_bar_get_filter (self->filters);
  const gboolean ranked = gtk_toggle_button_get_active (self->best_first);
  const gboolean any = self->catalogue->games->len > 0;
  const guint count = tf_game_list_show (self->games, self->catalogue, &filter,
                                         ranked ? TF_ORDER_BEST : TF_ORDER_NEWEST);
  GtkWidget *nothing = any ? GTK_WIDGET (self->no_match) : self->empty;

  adw_status_page_set_description (
      self->no_match,
      ranked ? _ ("Only games that you played yourself, from the start, count here.") : NULL);
  gtk_widget_set_visible (self->bar, any);
  tf_stack_show (self->states, count > 0 ? GTK_WIDGET (self->games) : nothing);
  return count;
}

static void
on_question_changed (TfHistoryPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autofree char *count = NULL;

  if (self->catalogue == NULL)
    return;

  tf_game_list_start_again (self->games);
  count = tf_words_games (show_games (self));
  if (focus != NULL && gtk_widget_is_ancestor (focus, self->bar))
    tf_announce (focus, count);
}

static void
show_all (TfHistoryPage *self)
{
  gtk_toggle_button_set_active (self->newest_first, TRUE);
  tf_filter_bar_clear (self->filters);
  gtk_widget_grab_focus (GTK_WIDGET (self->games));
}

/* The last row takes the focus with it, and then no key arrives and nothing is spoken. */
static void
rescue_focus (TfHistoryPage *self)
{
  gtk_widget_set_focus_child (GTK_WIDGET (self), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_loaded (TfLibrary *library, GAsyncResult *result, TfHistoryPage *self)
{
  g_autoptr (GError) error = NULL;
  TfCatalogue *catalogue = tf_catalogue_query_finish (library, result, &error);
  g_autoptr (TfCatalogue) before = NULL;
  gboolean in_list = FALSE;

  if (tf_page_report_error ((TfPage *) self, _ ("Could Not Read the Library"), error))
    return;

  in_list = gtk_widget_get_focus_child (GTK_WIDGET (self->games)) != NULL;
  before = self->catalogue;
  self->catalogue = catalogue;
  tf_filter_bar_set_catalogue (self->filters, catalogue);
  if (show_games (self) == 0 && in_list)
    rescue_focus (self);
  if (before == NULL && gtk_widget_get_focus_child (self->bar) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->games));
}

static void
reload (TfHistoryPage *self)
{
  tf_catalogue_query_async (self->library, tf_page_begin_task (TF_PAGE (self)),
                            (GAsyncReadyCallback) on_loaded, self);
}

static void
show_problem (TfHistoryPage *self)
{
  tf_banners_set_problem (self->banners, tf_library_get_problem (self->library));
}

static void
show_notice (TfHistoryPage *self)
{
  if (tf_library_get_notice (self->library) != NULL)
    tf_banners_set_notice (self->banners, tf_library_get_notice (self->library));
}

/* The notice is the only banner here whose closing is told. */
static void
on_dismissed (GtkWidget *page)
{
  gtk_widget_activate_action (page, "library.dismiss-notice", NULL);
}

static void
toggle_star (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tf_game_list_toggle_star (TF_HISTORY_PAGE (widget)->games);
}

/* From far down the list, Shift+Tab would pass through every game. */
static void
focus_filters (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfHistoryPage *self = TF_HISTORY_PAGE (widget);

  if (gtk_widget_get_visible (self->bar)) {
    gtk_widget_grab_focus (GTK_WIDGET (self->filters));
    gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)), TRUE);
  }
}

static void
tf_history_page_dispose (GObject *object)
{
  TfHistoryPage *self = TF_HISTORY_PAGE (object);

  g_clear_pointer (&self->catalogue, tf_catalogue_unref);
  g_clear_object (&self->library);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_HISTORY_PAGE);

  G_OBJECT_CLASS (tf_history_page_parent_class)->dispose (object);
}

static void
tf_history_page_class_init (TfHistoryPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tf_history_page_dispose;

  g_type_ensure (TF_TYPE_BANNERS);
  g_type_ensure (TF_TYPE_FILTER_BAR);
  g_type_ensure (TF_TYPE_GAME_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/history/tf-history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, banners);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, bar);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, filters);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, newest_first);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, best_first);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, states);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, games);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, empty);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, no_match);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
  gtk_widget_class_bind_template_callback (widget_class, on_question_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_all);

  gtk_widget_class_install_action (widget_class, "history.star", NULL, toggle_star);
  gtk_widget_class_install_action (widget_class, "history.filter", NULL, focus_filters);
}

static void
tf_history_page_init (TfHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tf_keys_bind (GTK_WIDGET (self), TF_COMMANDS_HISTORY);
  tf_page_add_button (TF_PAGE (self), "edit-undo-symbolic", _ ("Bring Back Deleted Game"),
                      "library.restore-latest");
}

GtkWidget *
tf_history_page_new (TfLibrary *library)
{
  static const char *const changes[] = { "game-deleted", "game-restored", "star-changed",
                                         "games-merged", "reviews-added" };
  TfHistoryPage *self = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_HISTORY_PAGE, NULL);
  self->library = g_object_ref (library);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (library, changes[i], G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  /* Coming back from a review, a game has gained its accuracy. */
  g_signal_connect (self, "map", G_CALLBACK (reload), NULL);

  g_signal_connect_object (library, "notify::problem", G_CALLBACK (show_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::notice", G_CALLBACK (show_notice), self,
                           G_CONNECT_SWAPPED);
  show_problem (self);
  show_notice (self);
  return GTK_WIDGET (self);
}
