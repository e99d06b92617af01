#include "tf-pacer.h"

#include <glib/gi18n.h>

struct _TfPacer {
  GtkBox parent_instance;

  GtkLabel *rate;
};

G_DEFINE_FINAL_TYPE (TfPacer, tf_pacer, GTK_TYPE_BOX)

static void
tf_pacer_class_init (TfPacerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-pacer.ui");
  gtk_widget_class_bind_template_child (widget_class, TfPacer, rate);
}

static void
tf_pacer_init (TfPacer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tf_pacer_set_rate (TfPacer *self, guint moves_a_second)
{
  /* Translators: there is little room for this. */
  g_autofree char *rate = g_strdup_printf (
      ngettext ("%u move a second", "%u moves a second", moves_a_second), moves_a_second);

  gtk_label_set_label (self->rate, moves_a_second > 0 ? rate : _ ("Full speed"));
}
