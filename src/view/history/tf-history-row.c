#include "tf-history-row.h"

#include "tf-board-picture.h"
#include "tf-locale.h"
#include "tf-menu.h"
#include "tf-words.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 76

struct _TfHistoryRow {
  GtkBox parent_instance;

  TfBoardPicture *picture;
  GtkLabel *title;
  GtkLabel *details;
  GtkAccessible *menu_button;

  TfGameId id;
  gboolean over;
};

G_DEFINE_FINAL_TYPE (TfHistoryRow, tf_history_row, GTK_TYPE_BOX)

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
  const TfHistoryRow *self = user_data;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!self->over)
    /* Translators: go on with an unfinished game. */
    add_item (menu, _ ("Resume"), "library.resume", self->id);
  add_item (menu, _ ("Review Game"), "win.review", self->id);
  add_item (menu, _ ("Export…"), "win.export", self->id);
  add_item (menu, _ ("Delete"), "library.delete", self->id);

  tf_menu_attach (button, G_MENU_MODEL (menu));
}

static GtkLabel *
add_label (GtkBox *lines, const char *css_class)
{
  /* Wrapping within words too would take several times as long to measure. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (lines, label);
  return GTK_LABEL (label);
}

static void
tf_history_row_class_init (TfHistoryRowClass *klass)
{
}

/* A list makes two hundred rows at once, so there is no template to read for each. */
static void
tf_history_row_init (TfHistoryRow *self)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                        "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  self->picture = g_object_new (TF_TYPE_BOARD_PICTURE, "width-request", PICTURE_SIDE,
                                "height-request", PICTURE_SIDE, NULL);
  self->title = add_label (lines, "heading");
  self->details = add_label (lines, "caption");

  /* Translators: a button that opens the menu of one game in the history. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Game Menu"), -1);
  gtk_menu_button_set_create_popup_func (button, create_menu, self, NULL);

  tf_menu_close_with (GTK_WIDGET (button));
  self->menu_button = GTK_ACCESSIBLE (button);

  gtk_box_set_spacing (GTK_BOX (self), 12);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picture));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (lines));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (button));
}

/* Adds a fact to the last line, and frees it. */
static void
add_fact (GString *text, char *fact)
{
  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append (text, " · ");

  g_string_append (text, fact);
  g_free (fact);
}

static char *
format_play_time (guint64 ms)
{
  const guint seconds = (guint) MIN (ms / 1000, G_MAXUINT);

  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);

  return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

static void
add_figures (GString *text, const TfSummary *summary)
{
  const guint moves = summary->position.turn;
  g_autofree char *number = tf_locale_format_number (moves);

  add_fact (text, tf_words_date (summary->played));
  add_fact (text, g_strdup_printf (ngettext ("%s move", "%s moves", moves), number));
  add_fact (text, format_play_time (summary->position.play_ms));
}

static char *
write_accuracy (const TfSummary *summary)
{
  g_autofree char *accuracy = tf_words_accuracy (summary->accuracy);

  if (summary->review == TF_REVIEW_CURRENT)
    return g_steal_pointer (&accuracy);

  /* Translators: %s is like "Accuracy 87%", from an earlier release that graded in another way. */
  return g_strdup_printf (_ ("%s (old scale)"), accuracy);
}

static void
add_info (GString *text, const TfSummary *summary)
{
  const TfGameKind kind = tf_summary_get_kind (summary);
  const TfGameInfo *info = &summary->info;

  /* Translators: the states of a game in the history. */
  add_fact (text, g_strdup (tf_board_is_over (&summary->position.board) ? _ ("Finished")
                                                                        : _ ("Unfinished")));
  if (kind.name != NULL)
    add_fact (text, g_strdup (_ (kind.name)));
  if (info->autoplayed)
    add_fact (text, g_strdup (_ ("Autoplay")));
  if (info->undos > 0)
    add_fact (text, g_strdup_printf (ngettext ("%u undo", "%u undos", info->undos), info->undos));
  if (info->hints > 0)
    add_fact (text, g_strdup_printf (ngettext ("%u hint", "%u hints", info->hints), info->hints));
  if (summary->accuracy != TF_NO_ACCURACY)
    add_fact (text, write_accuracy (summary));
}

void
tf_history_row_show (TfHistoryRow *self, const TfSummary *summary)
{
  const TfBoard *board = &summary->position.board;
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) details = g_string_new (NULL);

  g_return_if_fail (TF_IS_HISTORY_ROW (self));

  self->id = summary->id;
  self->over = tf_board_is_over (board);

  add_fact (title, tf_locale_format_number (summary->position.score));
  add_fact (title, tf_words_variant (tf_summary_get_variant (summary)));
  add_figures (details, summary);
  g_string_append_c (details, '\n');
  add_info (details, summary);

  tf_board_picture_set_board (self->picture, board);
  gtk_label_set_label (self->title, title->str);
  gtk_label_set_label (self->details, details->str);
  gtk_accessible_update_property (self->menu_button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title->str, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title->str,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details->str, -1);
}
