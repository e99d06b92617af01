#include "tf-container.h"

G_DEFINE_TYPE (TfContainer, tf_container, GTK_TYPE_WIDGET);

static void
tf_container_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (tf_container_parent_class)->dispose (object);
}

static void
tf_container_class_init (TfContainerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_container_dispose;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tf_container_init (TfContainer *self)
{
}

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

GtkWidget *
tf_children_first (GtkWidget *parent)
{
  return skip_hidden (gtk_widget_get_first_child (parent));
}

GtkWidget *
tf_children_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

GtkRequestedSize
tf_children_measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { child };

  gtk_widget_measure (child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                      NULL);
  return size;
}

GtkAllocation
tf_children_cover (GtkWidget *child, const graphene_rect_t *room)
{
  const int least_width = tf_children_measure (child, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
  const int width = MAX ((int) room->size.width, least_width);
  const int least_height =
      tf_children_measure (child, GTK_ORIENTATION_VERTICAL, width).minimum_size;

  return (GtkAllocation){ (int) room->origin.x, (int) room->origin.y, width,
                          MAX ((int) room->size.height, least_height) };
}

GtkSizeRequestMode
tf_children_trade_height_for_width (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}
