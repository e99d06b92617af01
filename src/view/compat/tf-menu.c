#include "tf-menu.h"

/* GTK 4.22 names each item after a label that it hides from screen readers, which leaves nothing.
 */
static void
name_items (GtkWidget *widget)
{
  if (g_str_equal (gtk_widget_get_css_name (widget), "modelbutton")) {
    GtkAccessible *item = GTK_ACCESSIBLE (widget);
    g_autofree char *text = NULL;

    g_object_get (item, "text", &text, NULL);
    gtk_accessible_reset_relation (item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_items (child);
}

/* As a submenu closes, GTK moves the focus to its hidden parent item, where no key arrives. */
static void
take_focus_back (GtkWidget *popover, GtkWidget *button)
{
  GtkRoot *root = gtk_widget_get_root (popover);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, popover))
    gtk_widget_grab_focus (button);
}

void
tf_menu_attach (GtkMenuButton *button, GMenuModel *menu)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));
  g_return_if_fail (G_IS_MENU_MODEL (menu));

  gtk_menu_button_set_menu_model (button, menu);

  /* Items come and go with their actions. */
  g_signal_connect (gtk_menu_button_get_popover (button), "map", G_CALLBACK (name_items), NULL);
  g_signal_connect_after (gtk_menu_button_get_popover (button), "closed",
                          G_CALLBACK (take_focus_back), button);
}

static void
close_popovers (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    close_popovers (child);
}

void
tf_menu_close_with (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_signal_connect (widget, "unmap", G_CALLBACK (close_popovers), NULL);
}
