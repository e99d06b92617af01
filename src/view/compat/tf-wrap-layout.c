#include "tf-wrap-layout.h"

#define SPACING 6

struct _TfWrapLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (TfWrapLayout, tf_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct {
  GtkWidget *first;
  GtkWidget *end;
  int count;
  int widest;
  /* With the spacing. */
  int natural_width;
} Row;

static int
natural_width (GtkWidget *child)
{
  return tf_children_measure (child, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
}

static Row
take_row (GtkWidget *first, int most)
{
  Row row = { .first = first, .end = first };

  for (; row.end != NULL && row.count < most; row.end = tf_children_next (row.end)) {
    row.widest = MAX (row.widest, natural_width (row.end));
    row.natural_width += natural_width (row.end) + (row.count++ > 0 ? SPACING : 0);
  }

  return row;
}

static gboolean
rows_fit (GtkWidget *box, int columns, int width)
{
  for (Row row = take_row (tf_children_first (box), columns); row.count > 0;
       row = take_row (row.end, columns))
    if (row.natural_width > width)
      return FALSE;

  return TRUE;
}

static int
count_columns (GtkWidget *box, int width)
{
  const int count = take_row (tf_children_first (box), G_MAXINT).count;
  int columns = count;

  for (int rows = 2; columns > 1 && !rows_fit (box, columns, width); rows++)
    columns = (count + rows - 1) / rows;

  return columns;
}

/* Equal widths where the widest allows, so that a row holds still while its numbers change. */
static int
child_width (const Row *row, GtkWidget *child, int width)
{
  const int share = (width - (row->count - 1) * SPACING) / row->count;

  return row->widest <= share ? share
                              : natural_width (child) + (width - row->natural_width) / row->count;
}

static int
row_height (const Row *row, int width)
{
  int height = 0;

  for (GtkWidget *child = row->first; child != row->end; child = tf_children_next (child))
    height = MAX (height, tf_children_measure (child, GTK_ORIENTATION_VERTICAL,
                                               child_width (row, child, width))
                              .natural_size);

  return height;
}

static int
total_height (GtkWidget *box, int width)
{
  const int columns = count_columns (box, width);
  int height = -SPACING;

  for (Row row = take_row (tf_children_first (box), columns); row.count > 0;
       row = take_row (row.end, columns))
    height += row_height (&row, width) + SPACING;

  return MAX (height, 0);
}

static void
tf_wrap_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                        int for_size, int *minimum, int *natural, int *minimum_baseline,
                        int *natural_baseline)
{
  const int one_row = take_row (tf_children_first (widget), G_MAXINT).natural_width;

  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = total_height (widget, for_size < 0 ? one_row : for_size);
    return;
  }

  *minimum = 0;
  *natural = one_row;
  for (GtkWidget *child = tf_children_first (widget); child != NULL;
       child = tf_children_next (child))
    *minimum = MAX (*minimum, tf_children_measure (child, orientation, -1).minimum_size);
}

static void
tf_wrap_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                         int baseline)
{
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const int columns = count_columns (widget, width);
  int y = 0;

  for (Row row = take_row (tf_children_first (widget), columns); row.count > 0;
       row = take_row (row.end, columns)) {
    GtkAllocation place = { .y = y, .height = row_height (&row, width) };
    int x = 0;

    for (GtkWidget *child = row.first; child != row.end; child = tf_children_next (child)) {
      /* The last child takes the pixels that the division left over. */
      place.width =
          tf_children_next (child) == row.end ? width - x : child_width (&row, child, width);
      place.x = mirrored ? width - x - place.width : x;
      gtk_widget_size_allocate (child, &place, -1);
      x += place.width + SPACING;
    }
    y += place.height + SPACING;
  }
}

static void
tf_wrap_layout_class_init (TfWrapLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = tf_children_trade_height_for_width;
  layout_class->measure = tf_wrap_layout_measure;
  layout_class->allocate = tf_wrap_layout_allocate;
}

static void
tf_wrap_layout_init (TfWrapLayout *self)
{
}
