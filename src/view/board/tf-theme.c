#include "tf-theme.h"

#include <adwaita.h>

#define REDUCED_MOTION "gtk-interface-reduced-motion"

struct _TfTheme {
  GObject parent_instance;

  TfPaletteId palette_id;
  TfPalette palette;
  guint animation_ms;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TfTheme, tf_theme, G_TYPE_OBJECT)

void
tf_theme_fill_palette (TfPalette *palette, TfPaletteId id)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  tf_palette_init (palette, id, adw_style_manager_get_dark (style),
                   adw_style_manager_get_high_contrast (style));
}

static void
update_palette (TfTheme *self)
{
  tf_theme_fill_palette (&self->palette, self->palette_id);
  g_signal_emit (self, changed_signal, 0);
}

static void
tf_theme_class_init (TfThemeClass *klass)
{
  changed_signal = g_signal_new ("changed", TF_TYPE_THEME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tf_theme_init (TfTheme *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (update_palette), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (update_palette), self,
                           G_CONNECT_SWAPPED);
  update_palette (self);
}

TfTheme *
tf_theme_get_default (void)
{
  static TfTheme *theme;

  if (theme == NULL)
    theme = g_object_new (TF_TYPE_THEME, NULL);

  return theme;
}

void
tf_theme_choose (TfTheme *self, TfPaletteId palette, guint animation_ms)
{
  g_return_if_fail (TF_IS_THEME (self));

  self->animation_ms = animation_ms;
  if (self->palette_id == palette)
    return;

  self->palette_id = palette;
  update_palette (self);
}

const TfPalette *
tf_theme_get_palette (TfTheme *self)
{
  g_return_val_if_fail (TF_IS_THEME (self), NULL);

  return &self->palette;
}

GTimeSpan
tf_theme_get_animation_time (TfTheme *self)
{
  GtkSettings *settings = gtk_settings_get_default ();
  gboolean enabled = FALSE;
  int reduced = 0;

  g_return_val_if_fail (TF_IS_THEME (self), 0);

  g_object_get (settings, "gtk-enable-animations", &enabled, NULL);
  /* GTK 4.22 gave the wish for less motion a setting of its own. */
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), REDUCED_MOTION) != NULL)
    g_object_get (settings, REDUCED_MOTION, &reduced, NULL);

  return enabled && !reduced ? self->animation_ms * G_TIME_SPAN_MILLISECOND : 0;
}

void
tf_theme_watch (GtkWidget *widget)
{
  g_signal_connect_object (tf_theme_get_default (), "changed", G_CALLBACK (gtk_widget_queue_draw),
                           widget, G_CONNECT_SWAPPED);
}
