#pragma once

#include <glib.h>

/* Whether 3D is drawn by hardware, going by the dev and sys folders in the root. It loads no
 * graphics library. A driver that it does not know counts as a GPU. */
gboolean tf_gpu_is_present (const char *root);
