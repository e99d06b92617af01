#include "tf-page.h"

#include "tf-menu.h"

#include <glib/gi18n.h>

#define WIDEST_ROOM 520
#define ROOM_MARGIN 4

typedef struct {
  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkWidget *back;

  GCancellable *task;
} TfPagePrivate;

typedef enum {
  PROP_TITLE = 1,
} TfPageProperty;

static guint failed_signal;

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

  failed_signal = g_signal_new ("failed", TF_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
create_button (const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "action-name", action, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

/* GTK 4.8 cannot dispose the template of a base class, so there is none. */
static void
tf_page_init (TfPage *self)
{
  TfPagePrivate *priv = tf_page_get_instance_private (self);

  priv->header = ADW_HEADER_BAR (adw_header_bar_new ());
  priv->title = ADW_WINDOW_TITLE (adw_window_title_new ("", ""));
  priv->back = create_button ("go-previous-symbolic", _ ("Back"), "win.back");
  adw_header_bar_set_title_widget (priv->header, GTK_WIDGET (priv->title));
  adw_header_bar_pack_start (priv->header, priv->back);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (priv->header));
  tf_menu_close_with (GTK_WIDGET (self));
}

void
tf_page_set_heading (TfPage *self, const char *title, const char *subtitle)
{
  const TfPagePrivate *priv = tf_page_get_instance_private (self);

  g_return_if_fail (TF_IS_PAGE (self));

  adw_window_title_set_title (priv->title, title);
  adw_window_title_set_subtitle (priv->title, subtitle);
}

void
tf_page_add_button (TfPage *self, const char *icon, const char *name, const char *action)
{
  const TfPagePrivate *priv = tf_page_get_instance_private (self);
  GtkWidget *button = NULL;

  g_return_if_fail (TF_IS_PAGE (self));

  button = create_button (icon, name, action);
  g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  adw_header_bar_pack_end (priv->header, button);
}

void
tf_page_add_menu (TfPage *self, const char *icon, const char *name, GMenuModel *menu)
{
  const TfPagePrivate *priv = tf_page_get_instance_private (self);
  GtkWidget *button = NULL;

  g_return_if_fail (TF_IS_PAGE (self));

  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", icon, "tooltip-text", name, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  tf_menu_attach (GTK_MENU_BUTTON (button), menu);
  adw_header_bar_pack_end (priv->header, button);
}

graphene_rect_t
tf_page_get_spare_room (TfPage *self)
{
  const TfPagePrivate *priv = tf_page_get_instance_private (self);
  GtkCenterBox *bar = NULL;
  graphene_rect_t start;
  graphene_rect_t end;
  graphene_rect_t room = { 0 };

  g_return_val_if_fail (TF_IS_PAGE (self), room);

  bar = GTK_CENTER_BOX (gtk_widget_get_ancestor (priv->back, GTK_TYPE_CENTER_BOX));
  if (!gtk_widget_compute_bounds (gtk_center_box_get_start_widget (bar), GTK_WIDGET (self), &start)
      || !gtk_widget_compute_bounds (gtk_center_box_get_end_widget (bar), GTK_WIDGET (self), &end))
    return room;

  room.origin.x = MIN (start.origin.x + start.size.width, end.origin.x + end.size.width);
  room.size.width = MAX (start.origin.x, end.origin.x) - room.origin.x;
  room.size.height = (float) gtk_widget_get_height (GTK_WIDGET (priv->header));
  graphene_rect_inset (&room, MAX (ROOM_MARGIN, (room.size.width - WIDEST_ROOM) / 2), ROOM_MARGIN);
  return room;
}

GCancellable *
tf_page_begin_task (TfPage *self)
{
  TfPagePrivate *priv = tf_page_get_instance_private (self);

  g_return_val_if_fail (TF_IS_PAGE (self), NULL);

  cancel_task (self);
  priv->task = g_cancellable_new ();
  return priv->task;
}

gboolean
tf_page_report_error (TfPage *self, const char *heading, const GError *error)
{
  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return error != NULL;

  g_return_val_if_fail (TF_IS_PAGE (self), TRUE);

  g_signal_emit (self, failed_signal, 0, heading, error);
  return TRUE;
}
