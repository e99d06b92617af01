#include "tf-speed-control.h"

#include <glib/gi18n.h>

struct _TfSpeedControl {
  GtkBox parent_instance;

  GtkActionable *slower;
  GtkLabel *rate;
  GtkActionable *faster;
};

typedef enum {
  PROP_RATE = 1,
  PROP_ACTIONS,
} TfSpeedControlProperty;

G_DEFINE_FINAL_TYPE (TfSpeedControl, tf_speed_control, GTK_TYPE_BOX)

static void
show_rate (TfSpeedControl *self, guint moves_a_second)
{
  /* Translators: there is little room for this. */
  g_autofree char *rate = g_strdup_printf (
      ngettext ("%u move a second", "%u moves a second", moves_a_second), moves_a_second);

  gtk_label_set_label (self->rate, moves_a_second > 0 ? rate : _ ("Full speed"));
}
static void
set_action (GtkActionable *button, const char *prefix, const char *name)
{
  g_autofree char *action = g_strconcat (prefix, ".", name, NULL);

  gtk_actionable_set_action_name (button, action);
}

static void
tf_speed_control_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfSpeedControl *self = TF_SPEED_CONTROL (object);

  switch ((TfSpeedControlProperty) id) {
  case PROP_RATE:
    show_rate (self, g_value_get_uint (value));
    break;
  case PROP_ACTIONS:
    set_action (self->slower, g_value_get_string (value), "slower");
    set_action (self->faster, g_value_get_string (value), "faster");
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_speed_control_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TF_TYPE_SPEED_CONTROL);

  G_OBJECT_CLASS (tf_speed_control_parent_class)->dispose (object);
}

static void
tf_speed_control_class_init (TfSpeedControlClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tf_speed_control_set_property;
  object_class->dispose = tf_speed_control_dispose;

  g_object_class_install_property (object_class, PROP_RATE,
                                   g_param_spec_uint ("rate", NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_ACTIONS,
      g_param_spec_string ("actions", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/twofold/widgets/tf-speed-control.ui");
  gtk_widget_class_bind_template_child (widget_class, TfSpeedControl, slower);
  gtk_widget_class_bind_template_child (widget_class, TfSpeedControl, rate);
  gtk_widget_class_bind_template_child (widget_class, TfSpeedControl, faster);
}

static void
tf_speed_control_init (TfSpeedControl *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_rate (self, 0);
}
