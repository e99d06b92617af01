#include "tf-progress-card.h"

struct _TfProgressCard {
  GtkBox parent_instance;

  GtkProgressBar *bar;
};

typedef enum {
  PROP_TEXT = 1,
  PROP_FRACTION,
} TfProgressCardProperty;

G_DEFINE_FINAL_TYPE (TfProgressCard, tf_progress_card, GTK_TYPE_BOX)

static void
tf_progress_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_object_get_property (G_OBJECT (TF_PROGRESS_CARD (object)->bar), spec->name, value);
}

static void
tf_progress_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GtkProgressBar *bar = TF_PROGRESS_CARD (object)->bar;

  g_object_set_property (G_OBJECT (bar), spec->name, value);
  if (id == PROP_TEXT)
    gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    g_value_get_string (value), -1);
}

static void
tf_progress_card_class_init (TfProgressCardClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_progress_card_get_property;
  object_class->set_property = tf_progress_card_set_property;

  g_object_class_install_property (object_class, PROP_TEXT,
                                   g_param_spec_string ("text", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_FRACTION,
                                   g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, flags));

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "progress-card");
}

static void
tf_progress_card_init (TfProgressCard *self)
{
  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "ellipsize",
                            PANGO_ELLIPSIZE_END, "width-request", 260, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->bar));
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "can-target", FALSE,
                "visible", FALSE, NULL);
}
