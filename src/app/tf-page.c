#include "tf-page.h"

#include "tf-menu.h"

typedef struct {
  AdwWindowTitle *title;
  GtkWidget *back;

  GCancellable *task;
} TfPagePrivate;

typedef enum {
  PROP_TITLE = 1,
} TfPageProperty;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TfPage, tf_page, GTK_TYPE_BOX);

static void
tf_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  const TfPagePrivate *priv = tf_page_get_instance_private (TF_PAGE (object));

  adw_window_title_set_title (priv->title, g_value_get_string (value));
  gtk_accessible_update_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_value_get_string (value), -1);
}

static gboolean
tf_page_grab_focus (GtkWidget *widget)
{
  const TfPagePrivate *priv = tf_page_get_instance_private (TF_PAGE (widget));

  return gtk_widget_get_focus_child (widget) != NULL || gtk_widget_grab_focus (priv->back);
}

static void
cancel_task (TfPage *self)
{
  TfPagePrivate *priv = tf_page_get_instance_private (self);

  g_cancellable_cancel (priv->task);
  g_clear_object (&priv->task);
}

static void
tf_page_unroot (GtkWidget *widget)
{
  cancel_task (TF_PAGE (widget));

  GTK_WIDGET_CLASS (tf_page_parent_class)->unroot (widget);
}

static void
tf_page_class_init (TfPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tf_page_set_property;
  widget_class->grab_focus = tf_page_grab_focus;
  widget_class->unroot = tf_page_unroot;

  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, TfPage, title);
  gtk_widget_class_bind_template_child_private (widget_class, TfPage, back);
}

static void
tf_page_init (TfPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tf_menu_close_with (GTK_WIDGET (self));
}

void
tf_page_set_heading (TfPage *self, const char *title, const char *subtitle)
{
  const TfPagePrivate *priv = tf_page_get_instance_private (self);

  adw_window_title_set_title (priv->title, title);
  adw_window_title_set_subtitle (priv->title, subtitle);
}

GCancellable *
tf_page_begin_task (TfPage *self)
{
  TfPagePrivate *priv = tf_page_get_instance_private (self);

  cancel_task (self);
  priv->task = g_cancellable_new ();
  return priv->task;
}
