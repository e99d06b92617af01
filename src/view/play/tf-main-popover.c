#include "tf-main-popover.h"

#include "tf-commands.h"
#include "tf-main-menu.h"
#include "tf-menu.h"

#include <glib/gi18n.h>

#define COLUMNS 3
#define ICON_PIXELS 24
#define NAME_CHARS 11

typedef struct {
  const char *action;
  const char *icon;
} Page;

static const Page pages[] = {
  { "win.daily", "tf-daily-symbolic" },     { "win.learn", "tf-learn-symbolic" },
  { "win.editor", "tf-editor-symbolic" },   { "win.review(int64 0)", "tf-review-symbolic" },
  { "win.history", "tf-history-symbolic" }, { "win.statistics", "tf-statistics-symbolic" },
};

static void
close_menu (GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
}

static char *
name_key (const TfCommand *command)
{
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  gtk_accelerator_parse (command->accelerators, &keyval, &modifiers);
  return gtk_accelerator_get_label (keyval, modifiers);
}

static GtkWidget *
create_button (const Page *page)
{
  const TfCommand *command = tf_commands_find (page->action);
  g_autofree char *key = name_key (command);
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "tooltip-text", key, NULL);

  gtk_box_append (face, g_object_new (GTK_TYPE_IMAGE, "icon-name", page->icon, "pixel-size",
                                      ICON_PIXELS, NULL));
  /* A popover is as high as its labels would be at their least width. */
  gtk_box_append (face, g_object_new (GTK_TYPE_LABEL, "label", _ (command->title), "wrap", TRUE,
                                      "width-chars", NAME_CHARS, "max-width-chars", NAME_CHARS,
                                      "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (command->title), -1);

  /* Before the action, whose page hides the menu's button and takes the focus. */
  g_signal_connect (button, "clicked", G_CALLBACK (close_menu), NULL);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), page->action);
  return button;
}

static GtkWidget *
create_grid (void)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (grid, "page-grid");
  for (int i = 0; i < (int) G_N_ELEMENTS (pages); i++)
    gtk_grid_attach (GTK_GRID (grid), create_button (&pages[i]), i % COLUMNS, i / COLUMNS, 1, 1);

  return grid;
}

static void
create_menu (GtkMenuButton *button, gpointer unused)
{
  if (gtk_menu_button_get_menu_model (button) == NULL) {
    g_autoptr (GMenuModel) menu = tf_main_menu_new ();

    tf_menu_attach (button, menu);
    gtk_popover_menu_add_child (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                                create_grid (), TF_MAIN_MENU_PAGES);
  }
}

void
tf_main_popover_attach (GtkMenuButton *button)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));

  gtk_menu_button_set_create_popup_func (button, create_menu, NULL, NULL);
}
