#include "tf-banners.h"

#include <glib/gi18n.h>

struct _TfBanners {
  GtkBox parent_instance;

  /* Both are weak. */
  GtkWidget *problem;
  GtkWidget *notice;
};

static guint added_signal;
static guint dismissed_signal;

G_DEFINE_FINAL_TYPE (TfBanners, tf_banners, GTK_TYPE_BOX)

static void
tf_banners_dispose (GObject *object)
{
  g_clear_weak_pointer (&TF_BANNERS (object)->problem);
  g_clear_weak_pointer (&TF_BANNERS (object)->notice);

  G_OBJECT_CLASS (tf_banners_parent_class)->dispose (object);
}

static void
tf_banners_class_init (TfBannersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_banners_dispose;

  added_signal = g_signal_new ("added", TF_TYPE_BANNERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
  dismissed_signal = g_signal_new ("dismissed", TF_TYPE_BANNERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
}

static void
tf_banners_init (TfBanners *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  /* Banners fill any height that they are given, but ask for no more than they need. */
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
}

static void
remove_banner (GtkWidget *banner)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (banner)), banner);
}

static GtkWidget *
add_banner (TfBanners *self, const char *text, const char *css_class)
{
  GtkWidget *banner = g_object_new (GTK_TYPE_BOX, "css-name", "message", "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_ALERT, "spacing", 6, "vexpand", TRUE, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (banner, css_class);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (banner), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  label, NULL, -1);
  gtk_box_append (GTK_BOX (banner), label);
  gtk_box_append (GTK_BOX (self), banner);

  g_signal_emit (self, added_signal, 0, text);
  return banner;
}

/* Any button closes its banner, once its action has run. */
static void
add_button (GtkWidget *banner, GtkWidget *button)
{
  /* A column has no baseline. GTK 4.8 counts baselines in only one of a row's two measures of its
   * height, and complains when they differ. */
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (column, GTK_ALIGN_CENTER);
  g_signal_connect_object (button, "clicked", G_CALLBACK (remove_banner), banner,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append (GTK_BOX (column), button);
  gtk_box_append (GTK_BOX (banner), column);
}

static void
tell_of_dismissal (GtkWidget *banner)
{
  TfBanners *self = TF_BANNERS (gtk_widget_get_parent (banner));

  if (banner != self->problem)
    g_signal_emit (self, dismissed_signal, 0, banner);
}

static void
add_close_button (GtkWidget *banner)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("window-close-symbolic");

  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  /* Translators: the button that closes a message. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Dismiss"), -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (tell_of_dismissal), banner);
  add_button (banner, button);
}

void
tf_banners_warn (TfBanners *self, const char *text)
{
  g_return_if_fail (TF_IS_BANNERS (self));

  add_close_button (add_banner (self, text, "trouble"));
}

GtkWidget *
tf_banners_offer (TfBanners *self, const char *text, const char *button, const char *action)
{
  GtkWidget *banner = NULL;

  g_return_val_if_fail (TF_IS_BANNERS (self), NULL);

  banner = add_banner (self, text, "offer");
  add_button (banner, g_object_new (GTK_TYPE_BUTTON, "label", button, "action-name", action, NULL));
  add_close_button (banner);
  return banner;
}

void
tf_banners_withdraw (TfBanners *self, GtkWidget *banner)
{
  g_return_if_fail (TF_IS_BANNERS (self));

  if (banner != NULL && gtk_widget_get_parent (banner) == GTK_WIDGET (self))
    remove_banner (banner);
}

void
tf_banners_show_offers (TfBanners *self, gboolean shown)
{
  g_return_if_fail (TF_IS_BANNERS (self));

  for (GtkWidget *banner = gtk_widget_get_first_child (GTK_WIDGET (self)); banner != NULL;
       banner = gtk_widget_get_next_sibling (banner))
    if (gtk_widget_has_css_class (banner, "offer"))
      gtk_widget_set_visible (banner, shown);
}

static void
replace_warning (TfBanners *self, GtkWidget **warning, const char *text)
{
  tf_banners_withdraw (self, *warning);
  g_clear_weak_pointer (warning);
  if (text != NULL) {
    g_set_weak_pointer (warning, add_banner (self, text, "trouble"));
    add_close_button (*warning);
  }
}

void
tf_banners_set_notice (TfBanners *self, const char *text)
{
  g_return_if_fail (TF_IS_BANNERS (self));

  replace_warning (self, &self->notice, text);
}

void
tf_banners_set_problem (TfBanners *self, const char *text)
{
  g_return_if_fail (TF_IS_BANNERS (self));

  replace_warning (self, &self->problem, text);
}
