#include "tf-board-layout.h"

#include "tf-board-view.h"

#define SPACING 12
#define SMALLEST_BOARD 168
#define NATURAL_BOARD 420

/* The room in the narrowest window. */
#define NARROW_WIDTH 336

#define NORMAL_DPI (96 * PANGO_SCALE)

struct _TfBoardLayout {
  GtkLayoutManager parent_instance;

  int least_column;
};

typedef enum {
  PROP_LEAST_COLUMN = 1,
} TfBoardLayoutProperty;

G_DEFINE_FINAL_TYPE (TfBoardLayout, tf_board_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
least_width (GtkWidget *area)
{
  int width = SMALLEST_BOARD;

  for (GtkWidget *child = tf_children_first (area); child != NULL; child = tf_children_next (child))
    width = MAX (width, tf_children_measure (child, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size);

  return width;
}

static int
child_height (GtkWidget *child, int width)
{
  return tf_children_measure (child, GTK_ORIENTATION_VERTICAL, width).natural_size;
}

static int
height_beside_board (GtkWidget *area, int width)
{
  int height = 0;

  for (GtkWidget *child = tf_children_first (area); child != NULL; child = tf_children_next (child))
    if (!TF_IS_BOARD_VIEW (child))
      height += child_height (child, width) + SPACING;

  return height;
}

static TfSize
board_size (GtkWidget *area)
{
  GtkWidget *child = tf_children_first (area);

  while (!TF_IS_BOARD_VIEW (child))
    child = tf_children_next (child);

  return tf_board_view_get_size (TF_BOARD_VIEW (child));
}

static int
narrowest_column (GtkLayoutManager *layout, GtkWidget *area, int width)
{
  int dpi = 0;
  int column = 0;

  g_object_get (gtk_widget_get_settings (area), "gtk-xft-dpi", &dpi, NULL);
  column = TF_BOARD_LAYOUT (layout)->least_column * MAX (dpi, NORMAL_DPI) / NORMAL_DPI;
  return MAX (least_width (area), MIN (width, column));
}

static void
tf_board_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                         int for_size, int *minimum, int *natural, int *minimum_baseline,
                         int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = least_width (widget);
    *natural = MAX (*minimum, NATURAL_BOARD);
  } else {
    /* The minimum for no width must not exceed that for any width. */
    const int roomy = narrowest_column (layout, widget, for_size < 0 ? G_MAXINT : for_size);
    const int usual = for_size < 0 ? narrowest_column (layout, widget, NARROW_WIDTH) : roomy;

    *minimum = height_beside_board (widget, roomy) + SMALLEST_BOARD;
    *natural = height_beside_board (widget, usual) + NATURAL_BOARD;
  }
}

static int
tray_length (int cells, int pitch)
{
  return cells * pitch + 2 * tf_paint_rim (pitch);
}

static void
tf_board_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                          int baseline)
{
  const TfSize size = board_size (widget);
  /* The others may wrap in a narrower column, which leaves the board less: so fit it twice. */
  const int most_pitch =
      tf_paint_fit_pitch (size, width, height - height_beside_board (widget, width));
  const int column =
      MAX (tray_length (size.columns, most_pitch), narrowest_column (layout, widget, width));
  const int others = height_beside_board (widget, column);
  const int pitch = tf_paint_fit_pitch (size, width, height - others);
  int y = (height - others - tray_length (size.rows, pitch)) / 2;

  for (GtkWidget *child = tf_children_first (widget); child != NULL;
       child = tf_children_next (child)) {
    const gboolean is_board = TF_IS_BOARD_VIEW (child);
    const int rim = is_board ? tf_paint_rim (pitch) : 0;
    GtkAllocation place = {
      .y = y + rim,
      .width = is_board ? size.columns * pitch : column,
      .height = is_board ? size.rows * pitch : child_height (child, column),
    };

    place.x = (width - place.width) / 2;
    gtk_widget_size_allocate (child, &place, -1);
    y += place.height + 2 * rim + SPACING;
  }
}

static void
tf_board_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TF_BOARD_LAYOUT (object)->least_column = g_value_get_int (value);
}

static void
tf_board_layout_class_init (TfBoardLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = tf_board_layout_set_property;
  layout_class->get_request_mode = tf_children_trade_height_for_width;
  layout_class->measure = tf_board_layout_measure;
  layout_class->allocate = tf_board_layout_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_LEAST_COLUMN,
      g_param_spec_int ("least-column", NULL, NULL, 0, G_MAXINT, NARROW_WIDTH,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
tf_board_layout_init (TfBoardLayout *self)
{
}
