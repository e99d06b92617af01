#pragma once

#include <adwaita.h>

/* Both texts are plain. The heading goes in the body, since libadwaita 1.7 warns as it measures one
 * of its own. */
void tf_message_dialog_set_text (AdwMessageDialog *dialog, const char *heading, const char *body);
