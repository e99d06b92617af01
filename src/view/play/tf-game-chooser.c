#include "tf-game-chooser.h"

#include "tf-keys.h"
#include "tf-rules.h"

#include <glib/gi18n.h>

#define SUMMARY_WIDTH_CHARS 34

static GtkWidget *
create_rules_button (const TfRules *rules)
{
  GtkWidget *button = gtk_check_button_new ();
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", _ (rules->name), "xalign", 0.0, NULL);
  GtkWidget *summary = g_object_new (GTK_TYPE_LABEL, "label", _ (rules->summary), "xalign", 0.0,
                                     "wrap", TRUE, "max-width-chars", SUMMARY_WIDTH_CHARS, NULL);

  gtk_widget_add_css_class (name, "heading");
  gtk_widget_add_css_class (summary, "caption");
  gtk_box_append (GTK_BOX (lines), name);
  gtk_box_append (GTK_BOX (lines), summary);
  gtk_check_button_set_child (GTK_CHECK_BUTTON (button), lines);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (rules->name), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (rules->summary), -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "chooser.rules");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", rules->id);
  return button;
}

static void
add_rules_buttons (GtkBox *box)
{
  GtkCheckButton *first = NULL;

  for (guint i = 0; i < TF_N_RULES; i++) {
    GtkCheckButton *button = GTK_CHECK_BUTTON (create_rules_button (&tf_rule_sets[i]));

    /* The arrow keys go through a group. */
    gtk_check_button_set_group (button, first);
    gtk_box_append (box, GTK_WIDGET (button));
    if (first == NULL)
      first = button;
  }
}

static void
bind_side (GtkBuilder *builder, GSettings *settings, const char *side)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, side));

  gtk_spin_button_set_range (spin, TF_MIN_SIDE, TF_MAX_SIDE);
  gtk_spin_button_set_increments (spin, 1, 1);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  g_settings_bind (settings, side, spin, "value", G_SETTINGS_BIND_DEFAULT);
}

/* A switch leaves Space to its window, which in GTK 4.8 gets no keys from a popover. */
static void
let_space_flip (GtkBuilder *builder, const char *name)
{
  GtkWidget *toggle = GTK_WIDGET (gtk_builder_get_object (builder, name));

  tf_keys_bind_space (toggle, gtk_actionable_get_action_name (GTK_ACTIONABLE (toggle)));
}

GtkWidget *
tf_game_chooser_new (GSettings *settings)
{
  GtkPopover *popover = GTK_POPOVER (gtk_popover_new ());
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/twofold/play/tf-game-chooser.ui");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) rules = g_settings_create_action (settings, "rules");
  g_autoptr (GAction) strict = g_settings_create_action (settings, "strict");

  g_action_map_add_action (G_ACTION_MAP (actions), rules);
  g_action_map_add_action (G_ACTION_MAP (actions), strict);
  gtk_widget_insert_action_group (GTK_WIDGET (popover), "chooser", G_ACTION_GROUP (actions));

  add_rules_buttons (GTK_BOX (gtk_builder_get_object (builder, "rule_sets")));
  bind_side (builder, settings, "rows");
  bind_side (builder, settings, "columns");
  let_space_flip (builder, "strict");
  let_space_flip (builder, "clock");
  g_signal_connect_swapped (gtk_builder_get_object (builder, "start"), "clicked",
                            G_CALLBACK (gtk_popover_popdown), popover);

  gtk_popover_set_child (popover, GTK_WIDGET (gtk_builder_get_object (builder, "content")));
  gtk_popover_set_default_widget (popover, GTK_WIDGET (gtk_builder_get_object (builder, "start")));
  return GTK_WIDGET (popover);
}
