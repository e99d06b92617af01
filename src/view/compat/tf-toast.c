#include "tf-toast.h"

#include "tf-announce.h"

#include <glib/gi18n.h>

#define MESSAGE_MS 2000
/* Long enough to reach the button by Tab. */
#define OFFER_MS 8000

struct _TfToast {
  GtkBox parent_instance;

  GtkLabel *text;
  GtkButton *button;

  guint timer;
};

G_DEFINE_FINAL_TYPE (TfToast, tf_toast, GTK_TYPE_BOX)

void
tf_toast_dismiss (TfToast *self)
{
  g_return_if_fail (TF_IS_TOAST (self));

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* It stays for a player who is about to use it. */
static gboolean
on_time_up (TfToast *self)
{
  const GtkStateFlags in_use = GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN;

  if ((gtk_widget_get_state_flags (GTK_WIDGET (self)) & in_use) == 0)
    tf_toast_dismiss (self);

  return G_SOURCE_CONTINUE;
}

static void
tf_toast_dispose (GObject *object)
{
  TfToast *self = TF_TOAST (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_TOAST);

  G_OBJECT_CLASS (tf_toast_parent_class)->dispose (object);
}

static void
tf_toast_class_init (TfToastClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tf_toast_dispose;

  gtk_widget_class_set_css_name (widget_class, "toast");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/compat/tf-toast.ui");
  gtk_widget_class_bind_template_child (widget_class, TfToast, text);
  gtk_widget_class_bind_template_child (widget_class, TfToast, button);
  gtk_widget_class_bind_template_callback (widget_class, tf_toast_dismiss);
}

static void
tf_toast_init (TfToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
present (TfToast *self, const char *text, gboolean with_button)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (with_button ? OFFER_MS : MESSAGE_MS, (GSourceFunc) on_time_up, self);

  gtk_label_set_label (self->text, text);
  gtk_label_set_xalign (self->text, with_button ? 0 : 0.5F);
  gtk_widget_set_visible (GTK_WIDGET (self->button), with_button);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
tf_toast_show (TfToast *self, const char *text)
{
  g_return_if_fail (TF_IS_TOAST (self));

  present (self, text, FALSE);
  tf_announce_when_settled (GTK_WIDGET (self), text);
}

void
tf_toast_offer (TfToast *self, const char *text, const char *button, const char *action,
                GVariant *target)
{
  g_autofree char *speech = NULL;

  g_return_if_fail (TF_IS_TOAST (self));

  gtk_button_set_label (self->button, button);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self->button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  present (self, text, TRUE);

  /* Translators: spoken. A message and the name of its button: "Game deleted. Undo button." */
  speech = g_strdup_printf (_ ("%s. %s button."), text, button);
  tf_announce_when_settled (GTK_WIDGET (self), speech);
}
