#pragma once

#include <gtk/gtk.h>

/* The base of widgets that lay out their own children, trading height for width. */
#define TF_TYPE_CONTAINER (tf_container_get_type ())
G_DECLARE_DERIVABLE_TYPE (TfContainer, tf_container, TF, CONTAINER, GtkWidget)

struct _TfContainerClass {
  GtkWidgetClass parent_class;
};

/* These go through the children that take up room, and end with NULL. */
GtkWidget *tf_children_first (GtkWidget *parent);
GtkWidget *tf_children_next (GtkWidget *child);

GtkRequestedSize tf_children_measure (GtkWidget *child, GtkOrientation orientation, int for_size);
