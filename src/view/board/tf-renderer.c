#include "tf-renderer.h"

#include <glob.h>
#include <gtk/gtk.h>

static gboolean
has_gpu (void)
{
  /* Mesa's drivers, NVIDIA's own, and the one that WSL passes through. */
  glob_t devices;
  const gboolean found =
      glob ("/dev/{dri/renderD*,nvidia[0-9]*,dxg}", GLOB_BRACE, NULL, &devices) == 0;

  globfree (&devices);
  return found;
}

void
tf_renderer_choose (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || has_gpu ())
    return;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  /* GDK would still load the emulator, only to look at it. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}
