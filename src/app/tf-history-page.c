#include "tf-history-page.h"

#include "tf-history-row.h"
#include "tf-history.h"
#include "tf-tell.h"

#include <glib/gi18n.h>

struct _TfHistoryPage {
  TfPage parent_instance;

  GtkStack *states;
  GtkWidget *games;
  GtkWidget *empty;
  GtkToggleButton *best_first;
  GtkWidget *list;
  GtkNoSelection *selection;

  TfLibrary *library;
};

G_DEFINE_FINAL_TYPE (TfHistoryPage, tf_history_page, TF_TYPE_PAGE)

static void
set_up_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (TF_TYPE_HISTORY_ROW, NULL));
}

static void
bind_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  tf_history_row_show (TF_HISTORY_ROW (gtk_list_item_get_child (item)),
                       tf_history_item_get_summary (gtk_list_item_get_item (item)));
}

static void
show_list_or_empty (TfHistoryPage *self)
{
  const gboolean any = g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0;

  gtk_stack_set_visible_child (self->states, any ? self->games : self->empty);
}

static void
on_loaded (TfLibrary *library, GAsyncResult *result, TfHistoryPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GListStore) games = tf_history_query_finish (library, result, &error);
  gboolean first_load = FALSE;

  if (tf_tell_error ((GtkWidget *) self, _ ("Could Not Read the Library"), error))
    return;

  first_load = gtk_no_selection_get_model (self->selection) == NULL;
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (games));
  show_list_or_empty (self);
  if (first_load)
    gtk_widget_child_focus (self->list, GTK_DIR_TAB_FORWARD);
}

static void
reload (TfHistoryPage *self)
{
  const TfHistoryOrder order = gtk_toggle_button_get_active (self->best_first)
                                   ? TF_HISTORY_BEST_FIRST
                                   : TF_HISTORY_NEWEST_FIRST;

  tf_history_query_async (self->library, order, tf_page_begin_task (TF_PAGE (self)),
                          (GAsyncReadyCallback) on_loaded, self);
}

static void
remove_from_list (TfHistoryPage *self, TfGameId id)
{
  GListModel *games = gtk_no_selection_get_model (self->selection);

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
  g_clear_object (&TF_HISTORY_PAGE (object)->library);

  G_OBJECT_CLASS (tf_history_page_parent_class)->dispose (object);
}

static void
tf_history_page_class_init (TfHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_history_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, states);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, games);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, empty);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, best_first);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, TfHistoryPage, selection);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, reload);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
}

static void
tf_history_page_init (TfHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tf_history_page_new (TfLibrary *library, TfController *controller)
{
  TfHistoryPage *self = g_object_new (TF_TYPE_HISTORY_PAGE, NULL);

  self->library = g_object_ref (library);
  g_signal_connect_object (controller, "deleted", G_CALLBACK (remove_from_list), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "restored", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  /* Coming back from a review, a game has gained its accuracy. */
  g_signal_connect (self, "map", G_CALLBACK (reload), NULL);
  return GTK_WIDGET (self);
}
