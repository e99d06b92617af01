#include "tf-stack.h"

void
tf_stack_show (GtkStack *stack, GtkWidget *page)
{
  g_return_if_fail (GTK_IS_STACK (stack));
  g_return_if_fail (GTK_IS_WIDGET (page));

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, child != page,
                                 -1);

  /* Without a name of its own, GTK 4.8 has the page's holder called "GtkStackPage". */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_get_page (stack, page)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  gtk_stack_set_visible_child (stack, page);
}
