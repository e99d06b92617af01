#include "tf-renderer.h"

#include "tf-gpu.h"

#include <gtk/gtk.h>

void
tf_renderer_choose (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || tf_gpu_is_present ("/"))
    return;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  /* GDK would still load the emulator, only to look at it. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}
