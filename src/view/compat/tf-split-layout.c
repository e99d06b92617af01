#include "tf-split-layout.h"

#define PANE_WIDTH 340

/* What a window of the default height shows without scrolling. */
#define FIRST_SCREEN_HEIGHT 590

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

typedef struct {
  GtkWidget *lead;
  GtkWidget *main;
  GtkWidget *rest;
} Parts;

static Parts
get_parts (GtkWidget *split)
{
  GtkWidget *lead = gtk_widget_get_first_child (split);

  return (Parts){ lead, gtk_widget_get_next_sibling (lead), gtk_widget_get_last_child (split) };
}

static int
least_panel_width (const Parts *parts)
{
  return MAX (least_width (parts->lead), least_width (parts->rest));
}

/* Returns 0 if there is no room for a side panel. */
static int
side_width (const Parts *parts, int width)
{
  const int side = MAX (PANE_WIDTH, least_panel_width (parts));

  return MAX (PANE_WIDTH, least_width (parts->main)) + side <= width ? side : 0;
}

/* What it takes to show the rest without scrolling. */
static int
whole_height (GtkWidget *rest, int width)
{
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (rest));

  return MAX (least_height (gtk_viewport_get_child (GTK_VIEWPORT (viewport)), width),
              least_height (rest, -1));
}

static void
tf_split_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                         int for_size, int *minimum, int *natural, int *minimum_baseline,
                         int *natural_baseline)
{
  const Parts parts = get_parts (widget);
  const int side = side_width (&parts, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (least_width (parts.main), least_panel_width (&parts));
  else if (side > 0 || for_size < 0)
    *minimum =
        MAX (least_height (parts.main, for_size - side),
             least_height (parts.lead, side > 0 ? side : -1) + least_height (parts.rest, -1));
  else
    *minimum = MAX (least_height (parts.lead, for_size) + least_height (parts.main, for_size),
                    FIRST_SCREEN_HEIGHT)
               + whole_height (parts.rest, for_size);

  *natural = *minimum;
}

static void
tf_split_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                          int baseline)
{
  const Parts parts = get_parts (widget);
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const int side = side_width (&parts, width);
  const int panel = side > 0 ? side : width;
  const GtkAllocation lead = { mirrored ? 0 : width - panel, 0, panel,
                               least_height (parts.lead, panel) };
  GtkAllocation main_place = { mirrored ? side : 0, 0, width - side, height };
  GtkAllocation rest = { lead.x, lead.height, panel, height - lead.height };

  if (side == 0) {
    rest.height = whole_height (parts.rest, panel);
    main_place.y = lead.height;
    main_place.height -= lead.height + rest.height;
    rest.y += main_place.height;
  }

  gtk_widget_size_allocate (parts.lead, &lead, -1);
  gtk_widget_size_allocate (parts.main, &main_place, -1);
  gtk_widget_size_allocate (parts.rest, &rest, -1);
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
