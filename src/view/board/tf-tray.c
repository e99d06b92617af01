#include "tf-tray.h"

#include "tf-paint.h"
#include "tf-theme.h"

struct _TfTray {
  GObject parent_instance;

  GskRenderNode *picture;
  TfSize size;
  int pitch;
};

G_DEFINE_FINAL_TYPE (TfTray, tf_tray, G_TYPE_OBJECT)

static void
forget_picture (TfTray *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
}

static void
tf_tray_finalize (GObject *object)
{
  forget_picture (TF_TRAY (object));

  G_OBJECT_CLASS (tf_tray_parent_class)->finalize (object);
}

static void
tf_tray_class_init (TfTrayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_tray_finalize;
}

static void
tf_tray_init (TfTray *self)
{
  g_signal_connect_object (tf_theme_get_default (), "changed", G_CALLBACK (forget_picture), self,
                           G_CONNECT_SWAPPED);
}

TfTray *
tf_tray_new (void)
{
  return g_object_new (TF_TYPE_TRAY, NULL);
}

static void
paint_picture (TfTray *self, TfSize size, int pitch)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  tf_paint_tray (snapshot, size, pitch);
  forget_picture (self);
  self->picture = gtk_snapshot_free_to_node (snapshot);
  self->size = size;
  self->pitch = pitch;
}

void
tf_tray_snapshot (TfTray *self, GtkSnapshot *snapshot, TfSize size, int pitch)
{
  g_return_if_fail (TF_IS_TRAY (self));

  if (self->picture == NULL || self->pitch != pitch || !tf_size_equal (self->size, size))
    paint_picture (self, size, pitch);

  gtk_snapshot_append_node (snapshot, self->picture);
}
