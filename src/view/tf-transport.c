#include "tf-transport.h"

#include "tf-pacer.h"
#include "tf-stack.h"
#include "tf-style.h"

#include <glib/gi18n.h>

struct _TfTransport {
  GtkBox parent_instance;

  GtkButton *play;
  GtkStack *modes;
  GtkWidget *steps;
  TfPacer *pacer;
};

G_DEFINE_FINAL_TYPE (TfTransport, tf_transport, GTK_TYPE_BOX)

static void
tf_transport_class_init (TfTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TF_TYPE_PACER);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, TfTransport, play);
  gtk_widget_class_bind_template_child (widget_class, TfTransport, modes);
  gtk_widget_class_bind_template_child (widget_class, TfTransport, steps);
  gtk_widget_class_bind_template_child (widget_class, TfTransport, pacer);
}

static void
tf_transport_init (TfTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* They go the way of the chart and the arrow keys. */
  tf_style_keep_left_to_right (self->steps);
}

static void
update (TfTransport *self, TfReplay *replay)
{
  const gboolean playing = tf_replay_is_playing (replay);
  const char *name = playing ? _ ("Pause Replay") : _ ("Play Replay");

  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);

  tf_pacer_set_rate (self->pacer, tf_replay_get_rate (replay));
  tf_stack_show (self->modes, playing ? GTK_WIDGET (self->pacer) : self->steps);
}

void
tf_transport_follow (TfTransport *self, TfReplay *replay)
{
  g_signal_connect_object (replay, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, replay);
}
