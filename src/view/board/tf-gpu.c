#include "tf-gpu.h"

#include <fcntl.h>
#include <glob.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* The kernel's DRM_IOCTL_VMW_GET_PARAM, spelt out to spare a dependency on libdrm. */
typedef struct {
  guint64 value;
  guint32 param;
  guint32 padding;
} VmwParam;

#define VMW_GET_PARAM _IOWR ('d', 0x40, VmwParam)
#define VMW_PARAM_3D 2

static GStrv
find (const char *folder, const char *pattern)
{
  g_autofree char *path = g_build_filename (folder, pattern, NULL);
  glob_t found;
  GStrv paths = glob (path, GLOB_BRACE, NULL, &found) == 0 ? g_strdupv (found.gl_pathv) : NULL;

  globfree (&found);
  return paths;
}

static gboolean
links_to (const char *path, const char *pattern)
{
  g_autofree char *target = g_file_read_link (path, NULL);

  return target != NULL && g_pattern_match_simple (pattern, target);
}

/* The features are a row of digits, and the first is virgl. The node belongs to the virtio device
 * on older kernels, and to its parent on newer ones. */
static gboolean
virtio_has_3d (const char *device)
{
  g_auto (GStrv) paths = find (device, "{,virtio*/}features");
  g_autofree char *features = NULL;

  return paths == NULL || !g_file_get_contents (paths[0], &features, NULL, NULL)
         || features[0] != '0';
}

/* Sysfs does not tell, so this asks the driver what Mesa asks it. */
static gboolean
vmwgfx_has_3d (const char *node)
{
  VmwParam query = { .param = VMW_PARAM_3D };
  const int fd = open (node, O_RDWR | O_CLOEXEC);
  gboolean has_3d = TRUE;

  if (fd >= 0) {
    has_3d = ioctl (fd, VMW_GET_PARAM, &query) != 0 || query.value != 0;
    close (fd);
  }

  return has_3d;
}

/* Plain framebuffers (bochs, qxl, vboxvideo, hyperv_drm) have no render node. These three have one
 * whether or not they can render. */
static gboolean
node_has_3d (const char *root, const char *node)
{
  g_autofree char *name = g_path_get_basename (node);
  g_autofree char *device = g_build_filename (root, "sys/class/drm", name, "device", NULL);
  g_autofree char *driver = g_build_filename (device, "driver", NULL);

  if (links_to (driver, "*/drivers/virtio*"))
    return virtio_has_3d (device);
  if (links_to (driver, "*/drivers/vmwgfx"))
    return vmwgfx_has_3d (node);

  return !links_to (device, "*/vgem");
}

gboolean
tf_gpu_is_present (const char *root)
{
  g_auto (GStrv) nodes = find (root, "dev/dri/renderD*");
  g_auto (GStrv) others = NULL;

  for (guint i = 0; nodes != NULL && nodes[i] != NULL; i++)
    if (node_has_3d (root, nodes[i]))
      return TRUE;

  /* NVIDIA's own driver, and the GPU that WSL passes through. */
  others = find (root, "dev/{nvidia[0-9]*,dxg}");
  return others != NULL;
}
