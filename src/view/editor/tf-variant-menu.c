#include "tf-variant-menu.h"

#include "tf-locale.h"
#include "tf-rules.h"

#include <glib/gi18n.h>

static void
add_choice (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
add_side (GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenu) lengths = g_menu_new ();

  for (guint length = TF_MIN_SIDE; length <= TF_MAX_SIDE; length++) {
    g_autofree char *number = tf_locale_format_number (length);

    add_choice (lengths, number, action, g_variant_new_uint32 (length));
  }

  g_menu_append_submenu (menu, label, G_MENU_MODEL (lengths));
}

GMenuModel *
tf_variant_menu_new (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) sides = g_menu_new ();

  for (guint i = 0; i < TF_N_RULES; i++)
    add_choice (menu, _ (tf_rule_sets[i].name), "editor.rules",
                g_variant_new_string (tf_rule_sets[i].id));

  add_side (sides, _ ("Rows"), "editor.rows");
  add_side (sides, _ ("Columns"), "editor.columns");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (sides));
  return G_MENU_MODEL (menu);
}
