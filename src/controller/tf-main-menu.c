#include "tf-main-menu.h"

#include "tf-commands.h"

#include <glib/gi18n.h>

/* Each lists the actions of its commands. */
static const char *const playing[] = { "game.retry", "library.starred", "game.always-hint", NULL };
static const char *const sharing[] = { "win.open", "win.export(int64 0)", "win.paste", NULL };
static const char *const copying[] = { "copy.position", "copy.code", "copy.picture", "copy.result",
                                       NULL };
static const char *const library[] = { "backup.save", "backup.restore", "library.import-gnome",
                                       NULL };
static const char *const program[] = { "win.preferences", "win.help", "win.shortcuts", "win.about",
                                       NULL };

static void
add_command (GMenu *menu, const TfCommand *command)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (command->title), command->action);
  g_auto (GStrv) accelerators = g_strsplit (command->accelerators, " ", -1);

  if (accelerators[0] != NULL)
    g_menu_item_set_attribute (item, "accel", "s", accelerators[0]);
  if (command->occasional)
    g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");

  g_menu_append_item (menu, item);
}

/* Returns the new part, which the menu owns. With no label it is a section, and else a submenu. */
static GMenu *
add_part (GMenu *menu, const char *label, const char *const *actions)
{
  g_autoptr (GMenu) part = g_menu_new ();

  for (; *actions != NULL; actions++)
    add_command (part, tf_commands_find (*actions));

  if (label != NULL)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (part));
  else
    g_menu_append_section (menu, NULL, G_MENU_MODEL (part));

  return part;
}

static void
add_place_for_pages (GMenu *menu)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  g_menu_item_set_attribute (item, "custom", "s", TF_MAIN_MENU_PAGES);
  g_menu_append_item (menu, item);
}

GMenuModel *
tf_main_menu_new (void)
{
  GMenu *menu = g_menu_new ();
  GMenu *submenu = NULL;

  add_place_for_pages (menu);
  submenu = add_part (add_part (menu, NULL, playing), _ ("Open and Share"), sharing);
  add_part (submenu, NULL, copying);
  add_part (submenu, NULL, library);
  add_part (menu, NULL, program);
  return G_MENU_MODEL (menu);
}

GMenuModel *
tf_main_menu_new_for_copying (void)
{
  GMenu *menu = g_menu_new ();

  add_part (menu, NULL, copying);
  return G_MENU_MODEL (menu);
}
