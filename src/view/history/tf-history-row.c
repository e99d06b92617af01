#include "tf-history-row.h"

#include "tf-board-picture.h"
#include "tf-history-words.h"
#include "tf-menu.h"
#include "tf-style.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 76

/* In GTK's ample characters: the least that a text gets, and what it needs to have a column. */
#define LEAST_TITLE 15
#define LEAST_DETAILS 21
#define TITLE_COLUMN 20
#define DETAILS_COLUMN 26

struct _TfHistoryRow {
  GtkBox parent_instance;

  GtkLabel *heading;
  TfBoardPicture *picture;
  GtkInscription *title;
  GtkAccessible *texts;
  GtkInscription *figures;
  GtkInscription *state;
  GtkButton *star;
  GtkAccessible *menu_button;

  TfHistoryItem *item;
};

G_DEFINE_FINAL_TYPE (TfHistoryRow, tf_history_row, GTK_TYPE_BOX)

static const TfSummary *
get_game (const TfHistoryRow *self)
{
  return tf_history_item_get_entry (self->item)->game;
}

static void
add_item (GMenu *menu, const char *label, const char *action, TfGameId id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "x", id);
  g_menu_append_item (menu, item);
}

static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  const TfSummary *game = get_game (user_data);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!tf_board_is_over (&game->position.board))
    /* Translators: go on with an unfinished game. */
    add_item (menu, _ ("Resume"), "library.resume", game->id);
  add_item (menu, _ ("Review Game"), "win.review", game->id);
  add_item (menu, _ ("Copy Result"), "copy.result-of", game->id);
  add_item (menu, _ ("Export…"), "win.export", game->id);
  add_item (menu, _ ("Delete"), "library.delete", game->id);

  tf_menu_attach (button, G_MENU_MODEL (menu));
}

void
tf_history_row_toggle_star (TfHistoryRow *self)
{
  g_return_if_fail (TF_IS_HISTORY_ROW (self));

  gtk_widget_activate_action (GTK_WIDGET (self), "library.star", "(xb)", get_game (self)->id,
                              !get_game (self)->info.starred);
}

static void
claim_click (GtkGesture *click)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* Most rows never have one. */
static GtkLabel *
add_heading (TfHistoryRow *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "css-classes",
                                   (const char *[]){ "heading", "group", NULL }, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  /* It is no part of the game, so a click on it opens nothing. */
  g_signal_connect (click, "pressed", G_CALLBACK (claim_click), NULL);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (click));
  gtk_box_prepend (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

/* A list measures two hundred rows after a jump. A label would lay out its text several times for
 * that, but an inscription does so only once it is in view. */
static GtkInscription *
add_text (GtkWidget *texts, const char *css_class, guint least, guint column)
{
  GtkWidget *text = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", least, "nat-chars", column,
                                  "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (text, css_class);
  gtk_widget_set_parent (text, texts);
  return GTK_INSCRIPTION (text);
}

static GtkWidget *
create_texts (TfHistoryRow *self)
{
  GtkWidget *texts = g_object_new (TF_TYPE_WRAP_BOX, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, NULL);

  self->texts = GTK_ACCESSIBLE (texts);
  self->title = add_text (texts, "heading", LEAST_TITLE, TITLE_COLUMN);
  self->figures = add_text (texts, "caption", LEAST_DETAILS, DETAILS_COLUMN);
  self->state = add_text (texts, "caption", LEAST_DETAILS, DETAILS_COLUMN);
  return texts;
}

static GtkWidget *
create_buttons (TfHistoryRow *self)
{
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  GtkMenuButton *menu = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                      "has-frame", FALSE, NULL);

  self->star = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
  g_signal_connect_swapped (self->star, "clicked", G_CALLBACK (tf_history_row_toggle_star), self);

  self->menu_button = GTK_ACCESSIBLE (menu);
  /* Translators: a button that opens the menu of one game in the history. */
  gtk_accessible_update_property (self->menu_button, GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Game Menu"),
                                  -1);
  gtk_menu_button_set_create_popup_func (menu, create_menu, self, NULL);
  tf_menu_close_with (GTK_WIDGET (menu));

  gtk_box_append (buttons, GTK_WIDGET (self->star));
  gtk_box_append (buttons, GTK_WIDGET (menu));
  return GTK_WIDGET (buttons);
}

static void
tf_history_row_dispose (GObject *object)
{
  tf_history_row_set_item (TF_HISTORY_ROW (object), NULL);

  G_OBJECT_CLASS (tf_history_row_parent_class)->dispose (object);
}

static void
tf_history_row_class_init (TfHistoryRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_history_row_dispose;
}

/* A list makes two hundred rows at once, so there is no template to read for each. */
static void
tf_history_row_init (TfHistoryRow *self)
{
  GtkBox *game = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);

  self->picture = g_object_new (TF_TYPE_BOARD_PICTURE, "width-request", PICTURE_SIDE,
                                "height-request", PICTURE_SIDE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (game), "game");
  gtk_box_append (game, GTK_WIDGET (self->picture));
  gtk_box_append (game, create_texts (self));
  gtk_box_append (game, create_buttons (self));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (game));
}

/* Gives it the lines that the text is likely to need in the narrowest window. */
static void
set_text (GtkInscription *inscription, const char *text)
{
  const guint line = gtk_inscription_get_min_chars (inscription) * 8 / 5;
  guint length = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    length += g_unichar_iswide (g_utf8_get_char (c)) ? 2 : 1;

  gtk_inscription_set_text (inscription, text);
  gtk_inscription_set_min_lines (inscription, (length + line - 1) / line);
}

static void
show_heading (TfHistoryRow *self, const char *heading)
{
  if (self->heading == NULL && heading != NULL)
    self->heading = add_heading (self);

  if (self->heading != NULL) {
    gtk_label_set_label (self->heading, heading);
    gtk_widget_set_visible (GTK_WIDGET (self->heading), heading != NULL);
  }
}

static void
show_star (TfHistoryRow *self, gboolean starred, const char *title)
{
  gtk_button_set_icon_name (self->star, starred ? "starred-symbolic" : "non-starred-symbolic");
  tf_style_toggle (GTK_WIDGET (self->star), "starred", starred);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->star), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  starred ? _ ("Remove Star") : _ ("Star Game"),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
}

static void
show_item (TfHistoryRow *self)
{
  const TfHistoryEntry *entry = tf_history_item_get_entry (self->item);
  const gboolean starred = entry->game->info.starred;
  g_autofree char *heading = entry->group_size > 0 ? tf_history_words_heading (entry) : NULL;
  g_autofree char *title = tf_history_words_title (entry);
  g_autofree char *figures = tf_history_words_figures (entry);
  g_autofree char *state = tf_history_words_state (entry);
  g_autofree char *details = g_strconcat (figures, "\n", state, NULL);
  g_autoptr (GString) spoken = g_string_new (details);

  show_heading (self, heading);
  tf_board_picture_set_board (self->picture, &entry->game->position.board);
  set_text (self->title, title);
  set_text (self->figures, figures);
  set_text (self->state, state);
  show_star (self, starred, title);

  if (starred)
    g_string_append_printf (spoken, "\n%s", _ ("Starred"));
  if (heading != NULL)
    g_string_append_printf (spoken, "\n%s", heading);

  gtk_accessible_update_property (self->texts, GTK_ACCESSIBLE_PROPERTY_LABEL, details, -1);
  gtk_accessible_update_property (self->menu_button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
}

void
tf_history_row_set_item (TfHistoryRow *self, TfHistoryItem *item)
{
  g_return_if_fail (TF_IS_HISTORY_ROW (self));

  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);

  g_set_object (&self->item, item);
  if (item != NULL) {
    g_signal_connect_swapped (item, "changed", G_CALLBACK (show_item), self);
    show_item (self);
  }
}
