#include "tf-cell.h"

#include "tf-paint.h"
#include "tf-theme.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfCell {
  GtkWidget parent_instance;

  guint row;
  guint column;
  TfRank held;
  TfRank shown;
};

G_DEFINE_FINAL_TYPE (TfCell, tf_cell, GTK_TYPE_WIDGET)

static void
tf_cell_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  tf_paint_tile (snapshot, widget, TF_CELL (widget)->shown, gtk_widget_get_width (widget));
}

static void
tf_cell_class_init (TfCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = tf_cell_snapshot;

  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
tf_cell_init (TfCell *self)
{
  tf_theme_watch (GTK_WIDGET (self));
}

char *
tf_cell_describe (TfRank rank, guint row, guint column)
{
  g_autofree char *tile = tf_words_tile (rank);

  /* Translators: a screen reader's name for a cell. %s is a tile's number, or "Empty". */
  return g_strdup_printf (_ ("%s, row %u, column %u"), tile, row + 1, column + 1);
}

static void
update_label (TfCell *self)
{
  g_autofree char *label = tf_cell_describe (self->held, self->row, self->column);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

TfCell *
tf_cell_new (guint row, guint column)
{
  TfCell *self = g_object_new (TF_TYPE_CELL, NULL);

  self->row = row;
  self->column = column;
  update_label (self);
  return self;
}

void
tf_cell_hold (TfCell *self, TfRank rank)
{
  g_return_if_fail (TF_IS_CELL (self));

  if (self->held == rank)
    return;

  self->held = rank;
  update_label (self);
}

void
tf_cell_show (TfCell *self, TfRank rank)
{
  g_return_if_fail (TF_IS_CELL (self));

  if (self->shown == rank)
    return;

  self->shown = rank;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

TfRank
tf_cell_get_shown (TfCell *self)
{
  g_return_val_if_fail (TF_IS_CELL (self), 0);

  return self->shown;
}
