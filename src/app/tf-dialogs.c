#include "tf-dialogs.h"

#include "tf-board-picture.h"
#include "tf-config.h"
#include "tf-keys.h"
#include "tf-rules.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  const char *title;
  const char *text;
  /* Pictured before and after a push to the left. */
  TfBoard row;
} Lesson;

static const Lesson lessons[] = {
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

static GtkWindow *
create_dialog (const char *title, AdwPreferencesPage *page)
{
  AdwPreferencesWindow *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "search-enabled", FALSE,
                    "default-width", 440, "default-height", 620, NULL);

  adw_preferences_window_add (dialog, page);
  return GTK_WINDOW (dialog);
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

/* Rows take the focus, so the keyboard scrolls through them and a screen reader reads each. */
static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, NULL);

  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

static GtkWidget *
create_picture (const TfBoard *board)
{
  TfBoardPicture *picture =
      g_object_new (TF_TYPE_BOARD_PICTURE, "height-request", 46, "hexpand", TRUE, NULL);

  tf_board_picture_set_board (picture, board);
  return GTK_WIDGET (picture);
}

static void
add_lesson (AdwPreferencesPage *page, const Lesson *lesson)
{
  AdwPreferencesGroup *group = add_group (page, "");
  GtkBox *pictures = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-top", 10, NULL);
  TfBoard pushed = lesson->row;
  TfSlide slide;

  add_row (group, _ (lesson->title), _ (lesson->text));
  tf_slide_board (&pushed, TF_LEFT, &slide);

  gtk_box_append (pictures, create_picture (&lesson->row));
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
  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
    add_lesson (page, &lessons[i]);

  group = add_group (page, _ ("Rule Sets"));
  for (guint i = 0; i < TF_N_RULES; i++)
    add_row (group, _ (tf_rule_sets[i].name), _ (tf_rule_sets[i].summary));

  group = add_group (page, _ ("Getting Better"));
  add_row (
      group, _ ("Hint"),
      _ ("Shows the best move, and the outlook of each other move as a share of its outlook."));
  add_row (group, _ ("Review"),
           _ ("Grades every move of a game, and lets you try again from where it went wrong."));

  return create_dialog (_ ("How to Play"), page);
}

static void
add_shortcut (AdwPreferencesGroup *group, const TfBinding *binding)
{
  AdwActionRow *row = add_row (group, _ (binding->title), "");
  g_auto (GStrv) accelerators = g_strsplit (binding->accelerators, " ", -1);
  /* Combinations are wide, so they go one under another. */
  const GtkOrientation orientation = strchr (binding->accelerators, '<') != NULL
                                         ? GTK_ORIENTATION_VERTICAL
                                         : GTK_ORIENTATION_HORIZONTAL;
  GtkBox *keys = g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", 6, "valign",
                               GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL);

  for (guint i = 0; accelerators[i] != NULL; i++)
    gtk_box_append (keys, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", accelerators[i],
                                        "halign", GTK_ALIGN_END, NULL));

  adw_action_row_add_suffix (row, GTK_WIDGET (keys));
}

GtkWindow *
tf_shortcuts_dialog_new (void)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  for (guint i = 0; i < TF_N_KEY_GROUPS; i++) {
    AdwPreferencesGroup *group = add_group (page, _ (tf_key_groups[i].title));

    for (const TfBinding *binding = tf_key_groups[i].bindings; binding->accelerators != NULL;
         binding++)
      if (binding->title != NULL)
        add_shortcut (group, binding);
  }

  return create_dialog (_ ("Keyboard Shortcuts"), page);
}

GtkWindow *
tf_about_dialog_new (void)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, g_get_application_name ());
  adw_about_window_set_application_icon (about, TF_APP_ID);
  adw_about_window_set_version (about, TF_VERSION);
  adw_about_window_set_license_type (about, GTK_LICENSE_GPL_3_0);
  adw_about_window_set_developer_name (about, _ ("The Twofold 2048 project"));
  adw_about_window_set_comments (about, _ ("Slide tiles, merge numbers and learn to play better. "
                                           "Based on the game 2048 by Gabriele Cirulli."));
  /* Translators: say who translated. For a model, say "Model-translated" in your language. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  return GTK_WINDOW (about);
}
