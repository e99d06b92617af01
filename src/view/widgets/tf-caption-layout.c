#include "tf-caption-layout.h"

#define SPACING 4

/* The two may reach so far into the padding on each side. */
#define OVERHANG 7

struct _TfCaptionLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (TfCaptionLayout, tf_caption_layout, GTK_TYPE_LAYOUT_MANAGER)

static void
tf_caption_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                           int for_size, int *minimum, int *natural, int *minimum_baseline,
                           int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static GtkAllocation
measure_place (GtkWidget *child, int width)
{
  const int natural = tf_children_measure (child, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
  GtkAllocation place = { .width = MIN (natural, width) };

  place.height = tf_children_measure (child, GTK_ORIENTATION_VERTICAL, place.width).natural_size;
  return place;
}

static void
tf_caption_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                            int baseline)
{
  GtkWidget *caption = gtk_widget_get_first_child (widget);
  GtkWidget *extra = gtk_widget_get_last_child (widget);
  GtkAllocation first = measure_place (caption, width);
  GtkAllocation second = measure_place (extra, G_MAXINT);
  const int both = first.width + SPACING + second.width;
  const gboolean fits = both <= width + 2 * OVERHANG;

  gtk_widget_set_child_visible (extra, fits);
  first.x = (width - first.width) / 2;
  if (fits && gtk_widget_get_visible (extra)) {
    const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
    const int left = (width - both) / 2;

    first.x = mirrored ? left + both - first.width : left;
    second.x = mirrored ? left : left + both - second.width;
    gtk_widget_size_allocate (extra, &second, -1);
  }

  gtk_widget_size_allocate (caption, &first, -1);
}

static void
tf_caption_layout_class_init (TfCaptionLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->measure = tf_caption_layout_measure;
  layout_class->allocate = tf_caption_layout_allocate;
}

static void
tf_caption_layout_init (TfCaptionLayout *self)
{
}
