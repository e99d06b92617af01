#pragma once

#include <gio/gio.h>

/* The id of its first item, which the view fills with a button for each page. */
#define TF_MAIN_MENU_PAGES "pages"

/* It leaves out what has a button on the play page. */
GMenuModel *tf_main_menu_new (void);

/* Just the part that copies, for a page that has a board but no main menu. */
GMenuModel *tf_main_menu_new_for_copying (void);
