#pragma once

#include <gio/gio.h>

GMenuModel *tf_main_menu_new (void);
