#include "tf-figure.h"

#include "tf-container.h"
#include "tf-locale.h"

struct _TfFigure {
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkLabel *gain;
  GtkLabel *value;
};

typedef enum {
  PROP_CAPTION = 1,
} TfFigureProperty;

G_DEFINE_FINAL_TYPE (TfFigure, tf_figure, GTK_TYPE_BOX)

static void
tf_figure_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_label_set_label (TF_FIGURE (object)->caption, g_value_get_string (value));
}

static void
tf_figure_class_init (TfFigureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tf_figure_set_property;
  g_object_class_install_property (
      object_class, PROP_CAPTION,
      g_param_spec_string ("caption", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, TfFigure, caption);
  gtk_widget_class_bind_template_child (widget_class, TfFigure, gain);
  gtk_widget_class_bind_template_child (widget_class, TfFigure, value);
}

static void
tf_figure_init (TfFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tf_figure_set_text (TfFigure *self, const char *text)
{
  gtk_label_set_label (self->value, text);
}

void
tf_figure_set_number (TfFigure *self, guint64 number)
{
  g_autofree char *text = tf_locale_format_number (number);

  tf_figure_set_text (self, text);
}

void
tf_figure_set_gain (TfFigure *self, guint64 gain)
{
  g_autofree char *number = tf_locale_format_number (gain);
  g_autofree char *text = g_strconcat ("+", number, NULL);

  gtk_label_set_label (self->gain, text);
  gtk_widget_set_visible (GTK_WIDGET (self->gain), gain > 0);
}

void
tf_figure_name_row (GtkWidget *row)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (GtkWidget *child = tf_children_first (row); child != NULL; child = tf_children_next (child))
    g_string_append_printf (name, "%s: %s. ", gtk_label_get_label (TF_FIGURE (child)->caption),
                            gtk_label_get_label (TF_FIGURE (child)->value));

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
}
