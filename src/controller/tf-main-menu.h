#pragma once

#include <gio/gio.h>

GMenuModel *tf_main_menu_new (void);

/* Just the part that copies, for a page that has a board but no main menu. */
GMenuModel *tf_main_menu_new_for_copying (void);
