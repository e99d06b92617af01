#include "tf-preferences.h"

#include "tf-board-picture.h"
#include "tf-theme.h"
#include "tf-wrap-box.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Three fit side by side in the narrowest window. */
#define SAMPLE_SIDE 96

/* Each choice is a number in the schema, which indexes these tables and the dialog's lists. */
static const AdwColorScheme color_schemes[] = { ADW_COLOR_SCHEME_DEFAULT,
                                                ADW_COLOR_SCHEME_FORCE_LIGHT,
                                                ADW_COLOR_SCHEME_FORCE_DARK };
static const guint animation_ms[] = { 0, 100, 150, 300 };

static const struct {
  const char *nick;
  const char *name;
  const char *description;
} palettes[TF_N_PALETTES] = {
  [TF_PALETTE_TWOFOLD] = { "twofold", NC_ ("palette", "Twofold"),
                           /* Translators: describes a palette to a screen reader. */
                           N_ ("Every colour of the rainbow on a grey board") },
  [TF_PALETTE_AMBER] = { "amber", NC_ ("palette", "Amber"),
                         /* Translators: describes a palette to a screen reader. */
                         N_ ("Turquoise, blue and violet on an amber board") },
  /* Translators: a palette of warm colours. Three names share a narrow row, so keep this short. */
  [TF_PALETTE_WARM] = { "warm", NC_ ("palette", "Warm"),
                        /* Translators: describes a palette to a screen reader. */
                        N_ ("Orange, red and gold on a brown board") },
};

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

static GtkWidget *
create_palette_button (TfPaletteId id)
{
  static const TfBoard sample = { { 3, 3 }, { 0, 1, 2, 5, 4, 3, 6, 8, 11 } };
  const char *name = g_dpgettext2 (NULL, "palette", palettes[id].name);
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  TfBoardPicture *picture =
      g_object_new (TF_TYPE_BOARD_PICTURE, "width-request", SAMPLE_SIDE, "height-request",
                    SAMPLE_SIDE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  tf_board_picture_set_board (picture, &sample);
  tf_board_picture_set_palette (picture, id);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box), gtk_label_new (name));
  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_add_css_class (button, "flat");

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (palettes[id].description),
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", palettes[id].nick);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "preferences.palette");
  return button;
}

static void
add_palette_buttons (GtkWindow *dialog, GtkWidget *box, GSettings *settings)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) palette = g_settings_create_action (settings, "palette");

  g_action_map_add_action (G_ACTION_MAP (actions), palette);
  gtk_widget_insert_action_group (box, "preferences", G_ACTION_GROUP (actions));

  for (TfPaletteId id = 0; id < TF_N_PALETTES; id++) {
    GtkWidget *button = create_palette_button (id);

    gtk_widget_set_parent (button, box);
    if (id == (TfPaletteId) g_settings_get_enum (settings, "palette"))
      gtk_window_set_focus (dialog, button);
  }
}

GtkWindow *
tf_preferences_new (GSettings *settings)
{
  static const char *const keys[] = { "style", "animation" };
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWindow *dialog = NULL;

  g_type_ensure (TF_TYPE_WRAP_BOX);
  builder = gtk_builder_new_from_resource ("/twofold/tf-preferences.ui");
  dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  add_palette_buttons (dialog, GTK_WIDGET (gtk_builder_get_object (builder, "palettes")), settings);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    AdwComboRow *row = ADW_COMBO_ROW (gtk_builder_get_object (builder, keys[i]));

    adw_combo_row_set_selected (row, (guint) g_settings_get_enum (settings, keys[i]));
    g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_chosen), settings,
                             G_CONNECT_DEFAULT);
  }

  return dialog;
}
