#include "tf-column-layout.h"

#define LEAST_COLUMN 360
#define MOST_COLUMNS 3
#define SPACING 18

struct _TfColumnLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (TfColumnLayout, tf_column_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef void (*PlaceFunc) (GtkWidget *child, const GtkAllocation *place, int baseline);

static int
least_width (GtkWidget *box)
{
  int width = 0;

  for (GtkWidget *child = tf_children_first (box); child != NULL; child = tf_children_next (child))
    width = MAX (width, tf_children_measure (child, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size);

  return width;
}

static int
count_columns (GtkWidget *box, int width)
{
  const int fitting = (width + SPACING) / (MAX (LEAST_COLUMN, least_width (box)) + SPACING);
  int columns = 0;

  for (GtkWidget *child = tf_children_first (box); child != NULL; child = tf_children_next (child))
    columns++;

  return CLAMP (MIN (columns, fitting), 1, MOST_COLUMNS);
}

/* Returns the height. Without a function it only measures. */
static int
arrange (GtkWidget *box, int width, PlaceFunc put)
{
  const gboolean mirrored = gtk_widget_get_direction (box) == GTK_TEXT_DIR_RTL;
  const int columns = count_columns (box, width);
  const int pitch = (width + SPACING) / columns;
  int tops[MOST_COLUMNS] = { 0 };
  int height = 0;

  for (GtkWidget *child = tf_children_first (box); child != NULL;
       child = tf_children_next (child)) {
    GtkAllocation place = { .width = pitch - SPACING };
    int shortest = 0;

    for (int column = 1; column < columns; column++)
      if (tops[column] < tops[shortest])
        shortest = column;

    place.x = mirrored ? width - shortest * pitch - place.width : shortest * pitch;
    place.y = tops[shortest];
    place.height = tf_children_measure (child, GTK_ORIENTATION_VERTICAL, place.width).natural_size;
    if (put != NULL)
      put (child, &place, -1);

    tops[shortest] += place.height + SPACING;
    height = MAX (height, place.y + place.height);
  }

  return height;
}

static void
tf_column_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = least_width (widget);
  else
    /* With no width given, the most columns are the least height. */
    *minimum = arrange (widget, for_size < 0 ? G_MAXINT16 : for_size, NULL);

  *natural = *minimum;
}

static void
tf_column_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                           int baseline)
{
  arrange (widget, width, gtk_widget_size_allocate);
}

static void
tf_column_layout_class_init (TfColumnLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = tf_children_trade_height_for_width;
  layout_class->measure = tf_column_layout_measure;
  layout_class->allocate = tf_column_layout_allocate;
}

static void
tf_column_layout_init (TfColumnLayout *self)
{
}
