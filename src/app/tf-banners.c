#include "tf-banners.h"

#include "tf-gnome-import.h"

#include <glib/gi18n.h>

struct _TfBanners {
  GtkBox parent_instance;

  GtkWidget *problem;
};

static guint added_signal;

G_DEFINE_FINAL_TYPE (TfBanners, tf_banners, GTK_TYPE_BOX)

static void
tf_banners_class_init (TfBannersClass *klass)
{
  added_signal = g_signal_new ("added", TF_TYPE_BANNERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_banners_init (TfBanners *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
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
                                    GTK_ACCESSIBLE_ROLE_ALERT, "spacing", 6, NULL);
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
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect_object (button, "clicked", G_CALLBACK (remove_banner), banner,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append (GTK_BOX (banner), button);
}

static void
add_close_button (GtkWidget *banner)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("window-close-symbolic");

  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  /* Translators: the button that closes a message. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Dismiss"), -1);
  add_button (banner, button);
}

void
tf_banners_warn (TfBanners *self, const char *text)
{
  add_close_button (add_banner (self, text, "trouble"));
}

static void
offer_gnome_import (TfBanners *self)
{
  GtkWidget *banner =
      add_banner (self, _ ("Bring over your game and scores from GNOME 2048?"), "offer");
  /* Translators: a button. */
  GtkWidget *button = gtk_button_new_with_label (_ ("Import"));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "game.import-gnome");
  add_button (banner, button);
  add_close_button (banner);
}

static void
show_problem (TfBanners *self, GParamSpec *spec, TfLibrary *library)
{
  g_clear_pointer (&self->problem, remove_banner);
  if (tf_library_get_problem (library) != NULL)
    self->problem = add_banner (self, tf_library_get_problem (library), "trouble");
}

static void
show_notice (TfBanners *self, GParamSpec *spec, TfLibrary *library)
{
  if (tf_library_get_notice (library) != NULL)
    tf_banners_warn (self, tf_library_get_notice (library));
}

void
tf_banners_follow (TfBanners *self, TfLibrary *library, TfAdvisor *advisor)
{
  g_signal_connect_object (library, "notify::problem", G_CALLBACK (show_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::notice", G_CALLBACK (show_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "warning", G_CALLBACK (tf_banners_warn), self,
                           G_CONNECT_SWAPPED);

  show_problem (self, NULL, library);
  show_notice (self, NULL, library);
  if (tf_gnome_import_take_offer (library))
    offer_gnome_import (self);
}
