#include "tf-split-layout.h"

#define PANE_WIDTH 340

struct _TfSplitLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (TfSplitLayout, tf_split_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
least_width (GtkWidget *child)
{
  return tf_children_measure (child, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
}

static int
least_height (GtkWidget *child, int width)
{
  return tf_children_measure (child, GTK_ORIENTATION_VERTICAL, width).minimum_size;
}

/* Returns 0 if the panel goes below. */
static int
side_width (GtkWidget *split, int width)
{
  const int main_width = MAX (PANE_WIDTH, least_width (gtk_widget_get_first_child (split)));
  const int side = MAX (PANE_WIDTH, least_width (gtk_widget_get_last_child (split)));

  return main_width + side <= width ? side : 0;
}

static void
tf_split_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *main_child = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  const int side = side_width (widget, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (least_width (main_child), least_width (panel));
  else if (side > 0 || for_size < 0)
    *minimum = MAX (least_height (main_child, for_size - side),
                    least_height (panel, side > 0 ? side : -1));
  else
    *minimum = least_height (main_child, for_size) + least_height (panel, for_size);

  *natural = *minimum;
}

static void
tf_split_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const int side = side_width (widget, width);
  GtkAllocation main_place = { mirrored ? side : 0, 0, width - side, height };
  GtkAllocation panel_place = { mirrored ? 0 : width - side, 0, side, height };

  if (side == 0) {
    main_place.height -= least_height (panel, width);
    panel_place = (GtkAllocation){ 0, main_place.height, width, height - main_place.height };
  }

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &main_place, -1);
  gtk_widget_size_allocate (panel, &panel_place, -1);
}

static void
tf_split_layout_class_init (TfSplitLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = tf_children_trade_height_for_width;
  layout_class->measure = tf_split_layout_measure;
  layout_class->allocate = tf_split_layout_allocate;
}

static void
tf_split_layout_init (TfSplitLayout *self)
{
}
