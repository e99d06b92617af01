#include "tf-filter-bar.h"

#include "tf-filter-choices.h"
#include "tf-menu.h"
#include "tf-wrap-layout.h"

#include <glib/gi18n.h>

struct _TfFilterBar {
  TfContainer parent_instance;

  GtkMenuButton *buttons[TF_N_FILTER_PARTS];
  /* Their states are the filter. */
  GSimpleActionGroup *actions;
  TfCatalogue *catalogue;
  gboolean variant_required;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TfFilterBar, tf_filter_bar, TF_TYPE_CONTAINER)

static GSimpleAction *
find_action (TfFilterBar *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static char *
get_choice (TfFilterBar *self, TfFilterPartId part)
{
  g_autoptr (GVariant) state =
      g_action_get_state (G_ACTION (find_action (self, tf_filter_parts[part].action)));

  return g_variant_dup_string (state, NULL);
}

static void
set_choice (TfFilterBar *self, TfFilterPartId part, const char *choice)
{
  g_simple_action_set_state (find_action (self, tf_filter_parts[part].action),
                             g_variant_new_string (choice));
}

static gboolean
is_on (TfFilterBar *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (find_action (self, action)));

  return g_variant_get_boolean (state);
}

static gboolean
is_required (TfFilterBar *self, TfFilterPartId part)
{
  return self->variant_required && (part == TF_FILTER_RULES || part == TF_FILTER_SIZE);
}

static void
label_buttons (TfFilterBar *self)
{
  for (TfFilterPartId part = 0; part < TF_N_FILTER_PARTS; part++) {
    g_autofree char *choice = get_choice (self, part);
    g_autofree char *name = tf_filter_parts[part].name (choice);

    gtk_menu_button_set_label (self->buttons[part], name);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[part]),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  }
}

static void
announce_change (TfFilterBar *self)
{
  label_buttons (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
change_state (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  g_simple_action_set_state (action, state);
  announce_change (user_data);
}

static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  TfFilterBar *self = user_data;
  const TfGameFilter filter = tf_filter_bar_get_filter (self);
  g_autoptr (GPtrArray) choices = g_ptr_array_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  TfFilterPartId part = 0;

  while (self->buttons[part] != button)
    part++;

  if (self->catalogue != NULL)
    tf_filter_parts[part].list (self->catalogue, &filter, choices);
  if (!is_required (self, part))
    g_ptr_array_insert (choices, 0, (gpointer) "");

  for (guint i = 0; i < choices->len; i++) {
    const char *choice = choices->pdata[i];
    g_autofree char *name = tf_filter_parts[part].name (choice);
    g_autofree char *action =
        g_strconcat ("filter.", tf_filter_parts[part].action, "::", choice, NULL);

    g_menu_append (menu, name, action);
  }

  tf_menu_attach (button, G_MENU_MODEL (menu));
}

static void
add_part (TfFilterBar *self, TfFilterPartId part)
{
  const GActionEntry entry = { tf_filter_parts[part].action, NULL, "s", "''", change_state };
  const char *title = _ (tf_filter_parts[part].title);
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "tooltip-text", title, NULL);

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &entry, 1, self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  gtk_menu_button_set_create_popup_func (button, create_menu, self, NULL);
  gtk_widget_set_parent (GTK_WIDGET (button), GTK_WIDGET (self));
  self->buttons[part] = button;
}

static void
add_toggle (TfFilterBar *self, const char *action, const char *label, const char *name)
{
  const GActionEntry entry = { action, NULL, NULL, "false", change_state };
  g_autofree char *prefixed = g_strconcat ("filter.", action, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", name,
                                    "action-name", prefixed, NULL);

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &entry, 1, self);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
}

static gboolean
tf_filter_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (widget));
}

static void
tf_filter_bar_finalize (GObject *object)
{
  TfFilterBar *self = TF_FILTER_BAR (object);

  g_object_unref (self->actions);
  g_clear_pointer (&self->catalogue, tf_catalogue_unref);

  G_OBJECT_CLASS (tf_filter_bar_parent_class)->finalize (object);
}

static void
tf_filter_bar_class_init (TfFilterBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tf_filter_bar_finalize;
  widget_class->grab_focus = tf_filter_bar_grab_focus;

  changed_signal = g_signal_new ("changed", TF_TYPE_FILTER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "filters");
  gtk_widget_class_set_layout_manager_type (widget_class, TF_TYPE_WRAP_LAYOUT);
}

static void
tf_filter_bar_init (TfFilterBar *self)
{
  self->actions = g_simple_action_group_new ();
  for (TfFilterPartId part = 0; part < TF_N_FILTER_PARTS; part++)
    add_part (self, part);
  /* Translators: a filter for games. Three of them share a narrow row, so keep it short. */
  add_toggle (self, "unaided", _ ("Without Help"), _ ("Only Games Without Help"));
  /* Translators: a filter for games. Three of them share a narrow row, so keep it short. */
  add_toggle (self, "starred", _ ("Starred"), _ ("Only Starred Games"));

  label_buttons (self);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons[TF_FILTER_PERIOD]), FALSE);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "filter", G_ACTION_GROUP (self->actions));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Filters"), -1);
}

void
tf_filter_bar_set_catalogue (TfFilterBar *self, TfCatalogue *catalogue)
{
  g_return_if_fail (TF_IS_FILTER_BAR (self));

  tf_catalogue_ref (catalogue);
  g_clear_pointer (&self->catalogue, tf_catalogue_unref);
  self->catalogue = catalogue;
}

void
tf_filter_bar_add_period (TfFilterBar *self)
{
  g_return_if_fail (TF_IS_FILTER_BAR (self));

  gtk_widget_set_visible (GTK_WIDGET (self->buttons[TF_FILTER_PERIOD]), TRUE);
}

void
tf_filter_bar_require_variant (TfFilterBar *self, TfVariant variant)
{
  g_return_if_fail (TF_IS_FILTER_BAR (self));

  self->variant_required = TRUE;
  set_choice (self, TF_FILTER_RULES, variant.rules->id);
  set_choice (self, TF_FILTER_SIZE, tf_filter_choice_for_size (variant.size));
  label_buttons (self);
}

TfGameFilter
tf_filter_bar_get_filter (TfFilterBar *self)
{
  TfGameFilter filter = { 0 };

  g_return_val_if_fail (TF_IS_FILTER_BAR (self), filter);

  filter.unaided = is_on (self, "unaided");
  filter.starred = is_on (self, "starred");
  for (TfFilterPartId part = 0; part < TF_N_FILTER_PARTS; part++) {
    g_autofree char *choice = get_choice (self, part);

    if (*choice != '\0')
      tf_filter_parts[part].apply (choice, &filter);
  }

  return filter;
}

void
tf_filter_bar_clear (TfFilterBar *self)
{
  g_return_if_fail (TF_IS_FILTER_BAR (self));

  g_simple_action_set_state (find_action (self, "unaided"), g_variant_new_boolean (FALSE));
  g_simple_action_set_state (find_action (self, "starred"), g_variant_new_boolean (FALSE));
  for (TfFilterPartId part = 0; part < TF_N_FILTER_PARTS; part++)
    if (!is_required (self, part))
      set_choice (self, part, "");

  announce_change (self);
}
