#include "tf-game-list.h"

#include "tf-history-row.h"

/* A list view makes some two hundred rows at once, which would hold up the first frame. So it is
 * given a screenful, and then more each frame until it has all the rows that it wants. */
#define ROWS_AT_A_TIME 12
#define ROWS_WANTED 216

struct _TfGameList {
  AdwBin parent_instance;

  GtkWidget *view;
  GtkSliceListModel *given;
  TfHistory *history;

  guint giving_id;
};

G_DEFINE_FINAL_TYPE (TfGameList, tf_game_list, ADW_TYPE_BIN)

static void
set_up_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (TF_TYPE_HISTORY_ROW, NULL));
}

static void
bind_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  tf_history_row_set_item (TF_HISTORY_ROW (gtk_list_item_get_child (item)),
                           gtk_list_item_get_item (item));
}

static void
unbind_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  tf_history_row_set_item (TF_HISTORY_ROW (gtk_list_item_get_child (item)), NULL);
}

static void
on_activated (TfGameList *self, guint position)
{
  g_autoptr (TfHistoryItem) item = g_list_model_get_item (G_LIST_MODEL (self->given), position);
  const TfSummary *game = tf_history_item_get_entry (item)->game;

  gtk_widget_activate_action (
      GTK_WIDGET (self), tf_board_is_over (&game->position.board) ? "win.review" : "library.resume",
      "x", game->id);
}

static gboolean
give_more_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  TfGameList *self = TF_GAME_LIST (widget);
  const guint size = gtk_slice_list_model_get_size (self->given) + ROWS_AT_A_TIME;

  if (size < MIN (ROWS_WANTED, g_list_model_get_n_items (G_LIST_MODEL (self->history)))) {
    gtk_slice_list_model_set_size (self->given, size);
    return G_SOURCE_CONTINUE;
  }

  gtk_slice_list_model_set_size (self->given, G_MAXINT);
  self->giving_id = 0;
  return G_SOURCE_REMOVE;
}

/* The key goes to the true end, even while rows are being given. */
static gboolean
give_all_rows (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  gtk_slice_list_model_set_size (TF_GAME_LIST (widget)->given, G_MAXINT);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
tf_game_list_grab_focus (GtkWidget *widget)
{
  GtkWidget *first = gtk_widget_get_first_child (TF_GAME_LIST (widget)->view);

  return first != NULL && gtk_widget_grab_focus (first);
}

static void
tf_game_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TF_TYPE_GAME_LIST);

  G_OBJECT_CLASS (tf_game_list_parent_class)->dispose (object);
}

static void
tf_game_list_class_init (TfGameListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_game_list_dispose;
  widget_class->grab_focus = tf_game_list_grab_focus;

  g_type_ensure (TF_TYPE_HISTORY);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/history/tf-game-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TfGameList, view);
  gtk_widget_class_bind_template_child (widget_class, TfGameList, given);
  gtk_widget_class_bind_template_child (widget_class, TfGameList, history);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
tf_game_list_init (TfGameList *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("End|KP_End"),
                        gtk_callback_action_new (give_all_rows, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
tf_game_list_start_again (TfGameList *self)
{
  g_return_if_fail (TF_IS_GAME_LIST (self));

  gtk_slice_list_model_set_size (self->given, 0);
}

static GtkWidget *
ref_neighbour (GtkWidget *row)
{
  GtkWidget *next = gtk_widget_get_next_sibling (row);
  GtkWidget *neighbour = next != NULL ? next : gtk_widget_get_prev_sibling (row);

  return neighbour != NULL ? g_object_ref (neighbour) : NULL;
}

/* If the focused row goes, GTK would focus the first that it has made, far up the list. */
static void
show_keeping_focus (TfGameList *self, TfCatalogue *catalogue, const TfGameFilter *filter,
                    TfOrder order)
{
  GtkWidget *focused = gtk_widget_get_focus_child (self->view);
  g_autoptr (GtkWidget) row = focused != NULL ? g_object_ref (focused) : NULL;
  g_autoptr (GtkWidget) neighbour = focused != NULL ? ref_neighbour (focused) : NULL;

  tf_history_show (self->history, catalogue, filter, order);
  if (neighbour != NULL && gtk_widget_get_parent (row) == NULL
      && gtk_widget_get_parent (neighbour) != NULL)
    gtk_widget_grab_focus (neighbour);
}

guint
tf_game_list_show (TfGameList *self, TfCatalogue *catalogue, const TfGameFilter *filter,
                   TfOrder order)
{
  gboolean at_top = FALSE;

  g_return_val_if_fail (TF_IS_GAME_LIST (self), 0);

  at_top =
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view))) == 0;
  show_keeping_focus (self, catalogue, filter, order);

  if (gtk_slice_list_model_get_size (self->given) == 0) {
    gtk_slice_list_model_set_size (self->given, ROWS_AT_A_TIME);
    if (self->giving_id == 0)
      self->giving_id =
          gtk_widget_add_tick_callback (GTK_WIDGET (self), give_more_rows, NULL, NULL);
  } else if (at_top) {
    /* A game that comes in above the first would be out of sight. */
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", 0);
  }

  return g_list_model_get_n_items (G_LIST_MODEL (self->history));
}

void
tf_game_list_toggle_star (TfGameList *self)
{
  GtkWidget *item = NULL;

  g_return_if_fail (TF_IS_GAME_LIST (self));

  if ((item = gtk_widget_get_focus_child (self->view)) != NULL)
    tf_history_row_toggle_star (TF_HISTORY_ROW (gtk_widget_get_first_child (item)));
}
