#include "tf-replay-controls.h"

#include "tf-clock-words.h"
#include "tf-speed-control.h"
#include "tf-stack.h"
#include "tf-style.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfReplayControls {
  GtkBox parent_instance;

  GtkButton *play;
  GtkStack *modes;
  GtkWidget *steps;
  TfSpeedControl *speed;
  GtkInscription *time;

  TfReplay *replay;
  GSignalGroup *replay_signals;
  GSignalGroup *game_signals;
};

typedef enum {
  PROP_REPLAY = 1,
  N_PROPERTIES,
} TfReplayControlsProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfReplayControls, tf_replay_controls, GTK_TYPE_BOX)

static void
show_time (TfReplayControls *self)
{
  const TfPosition *position = tf_game_get_position (tf_replay_get_game (self->replay));
  g_autofree char *time = tf_clock_words_exact_time (position->elapsed_ms);
  g_autofree char *text = tf_words_join (_ ("Recorded Pace"), time);

  gtk_inscription_set_text (self->time, text);
}

static void
update (TfReplayControls *self)
{
  const gboolean playing = tf_replay_is_playing (self->replay);
  const char *name = playing ? _ ("Pause Replay") : _ ("Play Replay");
  GtkWidget *pace = tf_replay_get_recorded_pace (self->replay) ? GTK_WIDGET (self->time)
                                                               : GTK_WIDGET (self->speed);

  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);

  show_time (self);
  tf_stack_show (self->modes, playing ? pace : self->steps);
}

static void
set_replay (TfReplayControls *self, TfReplay *replay)
{
  if (!g_set_object (&self->replay, replay))
    return;

  g_signal_group_set_target (self->replay_signals, replay);
  g_signal_group_set_target (self->game_signals,
                             replay != NULL ? tf_replay_get_game (replay) : NULL);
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

  g_clear_object (&self->game_signals);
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
  gtk_widget_class_bind_template_child (widget_class, TfReplayControls, time);
}

static void
tf_replay_controls_init (TfReplayControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* They go the way of the chart and the arrow keys. */
  tf_style_keep_left_to_right (self->steps);

  self->replay_signals = g_signal_group_new (TF_TYPE_REPLAY);
  g_signal_group_connect_swapped (self->replay_signals, "notify", G_CALLBACK (update), self);
  self->game_signals = g_signal_group_new (TF_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "board-changed", G_CALLBACK (show_time),
                                  self);
}
