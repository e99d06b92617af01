#pragma once

#include <gio/gio.h>

/* The rule sets, rows and columns, for the actions editor.rules, editor.rows and editor.columns. */
GMenuModel *tf_variant_menu_new (void);
