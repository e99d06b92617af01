#pragma once

#include <adwaita.h>

/* The parts of a dialog that is only read. */

GtkWindow *tf_text_dialog_new (const char *title, AdwPreferencesPage *page);
AdwPreferencesGroup *tf_text_dialog_add_group (AdwPreferencesPage *page, const char *title);
AdwActionRow *tf_text_dialog_add_row (AdwPreferencesGroup *group, const char *title,
                                      const char *subtitle);
