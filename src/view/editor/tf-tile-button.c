#include "tf-tile-button.h"

#include "tf-paint.h"
#include "tf-theme.h"
#include "tf-words.h"

struct _TfTileButton {
  GtkButton parent_instance;

  TfRank rank;
};

G_DEFINE_FINAL_TYPE (TfTileButton, tf_tile_button, GTK_TYPE_BUTTON)

static void
tf_tile_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const int pitch = MIN (width, height);
  const int x = (width - pitch) / 2;
  const int y = (height - pitch) / 2;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  tf_paint_tile (snapshot, widget, TF_TILE_BUTTON (widget)->rank, pitch);
  gtk_snapshot_restore (snapshot);
}

static void
tf_tile_button_class_init (TfTileButtonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = tf_tile_button_snapshot;
}

static void
tf_tile_button_init (TfTileButton *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "flat");
  gtk_widget_add_css_class (GTK_WIDGET (self), "tile-button");
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  tf_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
tf_tile_button_new (TfRank rank, const char *action, guint target)
{
  TfTileButton *self =
      g_object_new (TF_TYPE_TILE_BUTTON, "action-target", g_variant_new_uint32 (target),
                    "action-name", action, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = tf_words_tile (rank);

  self->rank = rank;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return GTK_WIDGET (self);
}
