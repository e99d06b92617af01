#include "tf-help-dialog.h"

#include "tf-board-picture.h"
#include "tf-rules.h"
#include "tf-text-dialog.h"

#include <glib/gi18n.h>

typedef struct {
  const char *title;
  const char *text;
  /* Pictured before and after a push to the left. */
  TfBoard row;
} Topic;

static const Topic topics[] = {
  { N_ ("Push"),
    N_ ("Press an arrow key, or swipe. Every tile slides as far as it can, and then a new one "
        "appears."),
    { { 1, 4 }, { 0, 1, 0, 2 } } },
  { N_ ("Merge"),
    N_ ("Two equal tiles that meet become their sum. A tile merges only once in a push."),
    { { 1, 4 }, { 1, 1, 2, 0 } } },
  { N_ ("Reach 2048"),
    N_ ("That wins, and you can play on. Small boards have a lower goal."),
    { { 1, 4 }, { 0, 10, 10, 3 } } },
  { N_ ("Keep Room"),
    N_ ("The game is over when the board is full and nothing can merge. It helps to keep your "
        "largest tile in a corner."),
    { { 1, 4 }, { 7, 5, 3, 1 } } },
};

static GtkWidget *
create_picture (const TfBoard *board)
{
  TfBoardPicture *picture =
      g_object_new (TF_TYPE_BOARD_PICTURE, "height-request", 46, "hexpand", TRUE, NULL);

  tf_board_picture_set_board (picture, board);
  return GTK_WIDGET (picture);
}

static void
add_topic (AdwPreferencesPage *page, const Topic *topic)
{
  AdwPreferencesGroup *group = tf_text_dialog_add_group (page, "");
  GtkBox *pictures = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-top", 10, NULL);
  TfBoard pushed = topic->row;
  TfSlide slide;

  tf_text_dialog_add_row (group, _ (topic->title), _ (topic->text));
  tf_slide_board (&pushed, TF_LEFT, &slide);

  gtk_box_append (pictures, create_picture (&topic->row));
  if (slide.moved) {
    /* Translators: stands between two pictures, of tiles before and after a push. Keep it short. */
    gtk_box_append (pictures, gtk_label_new (_ ("becomes")));
    gtk_box_append (pictures, create_picture (&pushed));
  }

  adw_preferences_group_add (group, GTK_WIDGET (pictures));
}

GtkWindow *
tf_help_dialog_new (void)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  gtk_widget_add_css_class (GTK_WIDGET (page), "help");
  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    add_topic (page, &topics[i]);

  group = tf_text_dialog_add_group (page, _ ("Rule Sets"));
  for (guint i = 0; i < TF_N_RULES; i++)
    tf_text_dialog_add_row (group, _ (tf_rule_sets[i].name), _ (tf_rule_sets[i].summary));

  group = tf_text_dialog_add_group (page, _ ("Getting Better"));
  tf_text_dialog_add_row (
      group, _ ("Learn"),
      _ ("Eight short lessons lead to 2048, and your own mistakes come back for practice."));
  tf_text_dialog_add_row (
      group, _ ("Hint"),
      _ ("Shows a good move and why, and the chance of the next goal after each move."));
  tf_text_dialog_add_row (
      group, _ ("Review"),
      _ ("Grades every move of a game, and lets you try again from where it went wrong."));

  return tf_text_dialog_new (_ ("How to Play"), page);
}
