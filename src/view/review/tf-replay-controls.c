#include "tf-replay-controls.h"

#include "tf-speed-control.h"
#include "tf-stack.h"
#include "tf-style.h"

#include <glib/gi18n.h>

struct _TfReplayControls {
  GtkBox parent_instance;

  GtkButton *play;
  GtkStack *modes;
  GtkWidget *steps;
  TfSpeedControl *speed;

  TfReplay *replay;
  GSignalGroup *replay_signals;
};

typedef enum {
  PROP_REPLAY = 1,
  N_PROPERTIES,
} TfReplayControlsProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfReplayControls, tf_replay_controls, GTK_TYPE_BOX)

static void
update (TfReplayControls *self)
{
  const gboolean playing = tf_replay_is_playing (self->replay);
  const char *name = playing ? _ ("Pause Replay") : _ ("Play Replay");

  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);

  tf_stack_show (self->modes, playing ? GTK_WIDGET (self->speed) : self->steps);
}

static void
set_replay (TfReplayControls *self, TfReplay *replay)
{
  if (!g_set_object (&self->replay, replay))
    return;

  g_signal_group_set_target (self->replay_signals, replay);
  if (replay != NULL)
    update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REPLAY]);
}

static void
tf_replay_controls_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfReplayControls *self = TF_REPLAY_CONTROLS (object);

  switch ((TfReplayControlsProperty) id) {
  case PROP_REPLAY:
    g_value_set_object (value, self->replay);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_replay_controls_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfReplayControls *self = TF_REPLAY_CONTROLS (object);

  switch ((TfReplayControlsProperty) id) {
  case PROP_REPLAY:
    set_replay (self, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_replay_controls_dispose (GObject *object)
{
  TfReplayControls *self = TF_REPLAY_CONTROLS (object);

  g_clear_object (&self->replay_signals);
  g_clear_object (&self->replay);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_REPLAY_CONTROLS);

  G_OBJECT_CLASS (tf_replay_controls_parent_class)->dispose (object);
}

static void
tf_replay_controls_class_init (TfReplayControlsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_replay_controls_get_property;
  object_class->set_property = tf_replay_controls_set_property;
  object_class->dispose = tf_replay_controls_dispose;

  properties[PROP_REPLAY] =
      g_param_spec_object ("replay", NULL, NULL, TF_TYPE_REPLAY,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  g_type_ensure (TF_TYPE_SPEED_CONTROL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/twofold/review/tf-replay-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, TfReplayControls, play);
  gtk_widget_class_bind_template_child (widget_class, TfReplayControls, modes);
  gtk_widget_class_bind_template_child (widget_class, TfReplayControls, steps);
  gtk_widget_class_bind_template_child (widget_class, TfReplayControls, speed);
}

static void
tf_replay_controls_init (TfReplayControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* They go the way of the chart and the arrow keys. */
  tf_style_keep_left_to_right (self->steps);

  self->replay_signals = g_signal_group_new (TF_TYPE_REPLAY);
  g_signal_group_connect_swapped (self->replay_signals, "notify::playing", G_CALLBACK (update),
                                  self);
}
