#include "tf-navigation-view.h"

#include "tf-stack.h"

struct _TfNavigationView {
  AdwBin parent_instance;

  GtkStack *pages;
};

static guint pushed_signal;

G_DEFINE_FINAL_TYPE (TfNavigationView, tf_navigation_view, ADW_TYPE_BIN)

static void
tf_navigation_view_class_init (TfNavigationViewClass *klass)
{
  pushed_signal = g_signal_new ("pushed", TF_TYPE_NAVIGATION_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
}

static void
tf_navigation_view_init (TfNavigationView *self)
{
  self->pages = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->pages));
}

void
tf_navigation_view_push (TfNavigationView *self, GtkWidget *page)
{
  g_return_if_fail (TF_IS_NAVIGATION_VIEW (self));
  g_return_if_fail (GTK_IS_WIDGET (page));

  gtk_stack_add_child (self->pages, page);
  g_signal_emit (self, pushed_signal, 0, page);
  tf_stack_show (self->pages, page);
  gtk_widget_grab_focus (page);
}

gboolean
tf_navigation_view_pop (TfNavigationView *self)
{
  GtkWidget *top = NULL;
  GtkWidget *below = NULL;

  g_return_val_if_fail (TF_IS_NAVIGATION_VIEW (self), FALSE);

  top = gtk_stack_get_visible_child (self->pages);
  if ((below = gtk_widget_get_prev_sibling (top)) == NULL)
    return FALSE;

  tf_stack_show (self->pages, below);
  gtk_stack_remove (self->pages, top);
  gtk_widget_grab_focus (below);
  return TRUE;
}

void
tf_navigation_view_pop_to_first (TfNavigationView *self)
{
  g_return_if_fail (TF_IS_NAVIGATION_VIEW (self));

  while (tf_navigation_view_pop (self))
    continue;
}

GtkWidget *
tf_navigation_view_get_top (TfNavigationView *self)
{
  g_return_val_if_fail (TF_IS_NAVIGATION_VIEW (self), NULL);

  return gtk_stack_get_visible_child (self->pages);
}
