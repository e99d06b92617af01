#pragma once

#include <gtk/gtk.h>

/* A widget that only holds children, for any layout manager. */
#define TF_TYPE_CONTAINER (tf_container_get_type ())
G_DECLARE_DERIVABLE_TYPE (TfContainer, tf_container, TF, CONTAINER, GtkWidget)

struct _TfContainerClass {
  GtkWidgetClass parent_class;
};

/* For layout managers. The first two go through the children that take up room, and end with NULL.
 */
GtkWidget *tf_children_first (GtkWidget *parent);
GtkWidget *tf_children_next (GtkWidget *child);

GtkRequestedSize tf_children_measure (GtkWidget *child, GtkOrientation orientation, int for_size);

/* The place of a child that covers the room, and reaches past its end if it needs more. */
GtkAllocation tf_children_cover (GtkWidget *child, const graphene_rect_t *room);

GtkSizeRequestMode tf_children_trade_height_for_width (GtkLayoutManager *layout, GtkWidget *widget);
