#include "tf-history-page.h"

#include "tf-history-row.h"
#include "tf-history.h"
#include "tf-keys.h"
#include "tf-stack.h"

#include <glib/gi18n.h>

/* A list view makes some two hundred rows at once, which would hold up the first frame. So it is
 * given a screenful, and then more each frame until it has all the rows that it wants. */
#define ROWS_AT_A_TIME 12
#define ROWS_WANTED 240

struct _TfHistoryPage {
  TfPage parent_instance;

  GtkStack *states;
  GtkWidget *games;
  GtkWidget *empty;
  GtkToggleButton *best_first;
  GtkWidget *list;
  GtkSortListModel *sorted;
  GtkSliceListModel *given;

  TfLibrary *library;
  guint giving_id;
};

G_DEFINE_FINAL_TYPE (TfHistoryPage, tf_history_page, TF_TYPE_PAGE)

static void
set_up_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (TF_TYPE_HISTORY_ROW, NULL));
}

static void
bind_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  tf_history_row_show (TF_HISTORY_ROW (gtk_list_item_get_child (item)),
                       tf_history_item_get_summary (gtk_list_item_get_item (item)));
}

/* All of them, given to the list or not; NULL until they are loaded. */
static GListModel *
get_games (TfHistoryPage *self)
{
  return gtk_sort_list_model_get_model (self->sorted);
}

static void
show_list_or_empty (TfHistoryPage *self)
{
  const gboolean any = g_list_model_get_n_items (get_games (self)) > 0;

  tf_stack_show (self->states, any ? self->games : self->empty);
}

static gboolean
give_more_rows (GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  TfHistoryPage *self = user_data;
  const guint size = gtk_slice_list_model_get_size (self->given) + ROWS_AT_A_TIME;

  if (size < MIN (ROWS_WANTED, g_list_model_get_n_items (get_games (self)))) {
    gtk_slice_list_model_set_size (self->given, size);
    return G_SOURCE_CONTINUE;
  }

  gtk_slice_list_model_set_size (self->given, G_MAXINT);
  self->giving_id = 0;
  return G_SOURCE_REMOVE;
}

static void
give_first_rows (TfHistoryPage *self)
{
  gtk_slice_list_model_set_size (self->given, ROWS_AT_A_TIME);
  if (self->giving_id == 0)
    self->giving_id = gtk_widget_add_tick_callback (self->list, give_more_rows, self, NULL);
}

static void
sort (TfHistoryPage *self)
{
  const gboolean by_score = gtk_toggle_button_get_active (self->best_first);
  g_autoptr (GtkSorter) sorter = GTK_SORTER (
      gtk_custom_sorter_new ((GCompareDataFunc) (by_score ? tf_history_compare_best_first
                                                          : tf_history_compare_newest_first),
                             NULL, NULL));

  /* The list starts again at the top, instead of following the rows that it has. */
  gtk_slice_list_model_set_size (self->given, 0);
  gtk_sort_list_model_set_sorter (self->sorted, sorter);
  if (get_games (self) != NULL)
    give_first_rows (self);
}

static void
show_games (TfHistoryPage *self, GListModel *games)
{
  const gboolean first_time = get_games (self) == NULL;

  gtk_slice_list_model_set_size (self->given, 0);
  gtk_sort_list_model_set_model (self->sorted, games);
  give_first_rows (self);

  show_list_or_empty (self);
  if (first_time && gtk_widget_get_first_child (self->list) != NULL)
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->list));
}

/* If the same games are there, this renews those that have been reviewed since,
 * and the player keeps their place in the list. */
static gboolean
renew_in_place (GListModel *shown, GListModel *games)
{
  if (shown == NULL || g_list_model_get_n_items (shown) != g_list_model_get_n_items (games))
    return FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (games); i++) {
    g_autoptr (TfHistoryItem) old = g_list_model_get_item (shown, i);
    g_autoptr (TfHistoryItem) item = g_list_model_get_item (games, i);

    if (tf_history_item_get_summary (old)->id != tf_history_item_get_summary (item)->id)
      return FALSE;
    if (tf_history_item_get_summary (old)->accuracy != tf_history_item_get_summary (item)->accuracy)
      g_list_store_splice (G_LIST_STORE (shown), i, 1, (gpointer[]){ item }, 1);
  }

  return TRUE;
}

static void
on_loaded (TfLibrary *library, GAsyncResult *result, TfHistoryPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GListStore) games = tf_history_query_finish (library, result, &error);

  if (!tf_page_report_error ((TfPage *) self, _ ("Could Not Read the Library"), error)
      && !renew_in_place (get_games (self), G_LIST_MODEL (games)))
    show_games (self, G_LIST_MODEL (games));
}

static void
reload (TfHistoryPage *self)
{
  tf_history_query_async (self->library, tf_page_begin_task (TF_PAGE (self)),
                          (GAsyncReadyCallback) on_loaded, self);
}

static void
on_activated (TfHistoryPage *self, guint position)
{
  g_autoptr (TfHistoryItem) item = g_list_model_get_item (G_LIST_MODEL (self->given), position);
  const TfSummary *game = tf_history_item_get_summary (item);

  gtk_widget_activate_action (
      GTK_WIDGET (self), tf_board_is_over (&game->position.board) ? "win.review" : "library.resume",
      "x", game->id);
}

static void
remove_from_list (TfHistoryPage *self, TfGameId id)
{
  GListModel *games = get_games (self);

  if (games == NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (games); i++) {
    g_autoptr (TfHistoryItem) item = g_list_model_get_item (games, i);

    if (tf_history_item_get_summary (item)->id == id) {
      g_list_store_remove (G_LIST_STORE (games), i);
      break;
    }
  }

  show_list_or_empty (self);
}

static void
tf_history_page_dispose (GObject *object)
{
  TfHistoryPage *self = TF_HISTORY_PAGE (object);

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

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/history/tf-history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, states);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, games);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, empty);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, best_first);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, sorted);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, given);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, sort);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
}

static void
tf_history_page_init (TfHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tf_keys_bind (GTK_WIDGET (self), TF_COMMANDS_HISTORY);
  tf_page_add_button (TF_PAGE (self), "edit-undo-symbolic", _ ("Bring Back Deleted Game"),
                      "library.restore-latest");
  sort (self);
}

GtkWidget *
tf_history_page_new (TfLibrary *library)
{
  TfHistoryPage *self = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_HISTORY_PAGE, NULL);
  self->library = g_object_ref (library);
  g_signal_connect_object (library, "game-deleted", G_CALLBACK (remove_from_list), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "game-restored", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "games-merged", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "reviews-added", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  /* Coming back from a review, a game has gained its accuracy. */
  g_signal_connect (self, "map", G_CALLBACK (reload), NULL);
  return GTK_WIDGET (self);
}
