#include "tf-keys.h"
#include "tf-main-menu.h"

static void
assert_key_does (TfCommandGroupId group, const char *accelerator, const char *action)
{
  TfPress press = { 0 };
  g_autofree char *found = NULL;

  g_assert_true (gtk_accelerator_parse (accelerator, &press.keyval, &press.state));
  found = tf_keys_look_up (group, &press);
  g_assert_cmpstr (found, ==, action);
}

/* So none is misspelt, or hidden by an earlier one or by the keys that stand for arrows. */
static void
test_every_key_reaches_its_action (void)
{
  for (TfCommandGroupId group = 0; group < TF_N_COMMAND_GROUPS; group++) {
    for (const TfCommand *command = tf_command_groups[group].commands;
         command->accelerators != NULL; command++) {
      g_auto (GStrv) accelerators = g_strsplit (command->accelerators, " ", -1);

      for (guint i = 0; command->action != NULL && accelerators[i] != NULL; i++)
        assert_key_does (group, accelerators[i], command->action);
    }
  }
}

/* Wherever the command does not apply, as in a dialog, the key would open GTK's inspector. */
static void
test_inspector_keys_are_free (void)
{
  for (TfCommandGroupId group = 0; group < TF_N_COMMAND_GROUPS; group++) {
    assert_key_does (group, "<Control><Shift>d", NULL);
    assert_key_does (group, "<Control><Shift>i", NULL);
  }
}

static void
list_items (GMenuModel *menu, GString *text)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
    g_autoptr (GMenuModel) part = NULL;
    g_autofree char *label = NULL;
    g_autofree char *accelerator = NULL;

    g_menu_model_get_item_attribute (menu, i, "accel", "s", &accelerator);
    if (g_menu_model_get_item_attribute (menu, i, "label", "s", &label))
      g_string_append_printf (text, "[%s|%s]", label, accelerator != NULL ? accelerator : "");
    if (g_menu_link_iter_get_next (links, NULL, &part))
      list_items (part, text);
  }
}

static void
test_menu_shows_the_keys (void)
{
  g_autoptr (GMenuModel) menu = tf_main_menu_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  list_items (menu, text);
  g_assert_true (g_pattern_match_simple ("*[Always Show Hints|<Control><Shift>h][Open and "
                                         "Share|][Open…|<Control>o]*[About Twofold 2048|]",
                                         text->str));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/commands/every-key-reaches-its-action", test_every_key_reaches_its_action);
  g_test_add_func ("/commands/inspector-keys-are-free", test_inspector_keys_are_free);
  g_test_add_func ("/commands/menu-shows-the-keys", test_menu_shows_the_keys);

  return g_test_run ();
}
