#include "tf-preferences.h"

#include "tf-board-picture.h"
#include "tf-theme.h"

#include <adwaita.h>

/* Each choice is a number in the schema, which indexes these tables and the dialog's lists. */
static const AdwColorScheme color_schemes[] = { ADW_COLOR_SCHEME_DEFAULT,
                                                ADW_COLOR_SCHEME_FORCE_LIGHT,
                                                ADW_COLOR_SCHEME_FORCE_DARK };
static const guint animation_ms[] = { 0, 100, 150, 300 };

static void
apply (GSettings *settings)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      color_schemes[g_settings_get_enum (settings, "style")]);
  tf_theme_choose (tf_theme_get_default (), (TfPaletteId) g_settings_get_enum (settings, "palette"),
                   animation_ms[g_settings_get_enum (settings, "animation")]);
}

void
tf_preferences_apply (GSettings *settings)
{
  g_signal_connect (settings, "changed", G_CALLBACK (apply), NULL);
  apply (settings);
}

static void
on_chosen (AdwComboRow *row, GParamSpec *spec, GSettings *settings)
{
  g_settings_set_enum (settings, gtk_buildable_get_buildable_id (GTK_BUILDABLE (row)),
                       (int) adw_combo_row_get_selected (row));
}

GtkWindow *
tf_preferences_new (GSettings *settings)
{
  static const char *const keys[] = { "style", "palette", "animation" };
  static const TfBoard sample = { { 2, 6 }, { 0, 1, 2, 3, 4, 5, 11, 10, 9, 8, 7, 6 } };
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (TF_TYPE_BOARD_PICTURE);
  builder = gtk_builder_new_from_resource ("/twofold/tf-preferences.ui");
  tf_board_picture_set_board (TF_BOARD_PICTURE (gtk_builder_get_object (builder, "preview")),
                              &sample);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    AdwComboRow *row = ADW_COMBO_ROW (gtk_builder_get_object (builder, keys[i]));

    adw_combo_row_set_selected (row, (guint) g_settings_get_enum (settings, keys[i]));
    g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_chosen), settings,
                             G_CONNECT_DEFAULT);
  }

  return GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
}
