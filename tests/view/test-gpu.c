/* Machines are mocked by their /dev and /sys, laid out as the kernel does. */

#include "tf-gpu.h"
#include "tf-renderer.h"

#include <sys/ioctl.h>
#include <unistd.h>

#define VIRGL "1100000000000000000000000000110010000000000000000000000000000000\n"
#define NO_VIRGL "0100000000000000000000000000110010000000000000000000000000000000\n"

typedef struct {
  const char *node;
  const char *device;
  const char *driver;
  /* Where the device has its features, and what they are. */
  const char *file;
  const char *features;
  /* The node's answer to whether it has 3D. */
  const char *answer;
} Card;

typedef struct {
  const char *name;
  gboolean has_gpu;
  Card cards[2];
} Machine;

#define VIRTIO(features)                                                                           \
  {                                                                                                \
    "dri/renderD128", "0000:00:01.0", "virtio-pci", "virtio0/features", features                   \
  }
#define OLD_VIRTIO(features)                                                                       \
  {                                                                                                \
    "dri/renderD128", "virtio0", "virtio_gpu", "features", features                                \
  }
#define VMWGFX(has_3d)                                                                             \
  {                                                                                                \
    "dri/renderD128", "0000:00:0f.0", "vmwgfx", .answer = (has_3d)                                 \
  }

static const Machine machines[] = {
  { "headless", FALSE },
  { "bochs", FALSE, { { "dri/card0", "0000:00:02.0", "bochs-drm" } } },
  { "vgem", FALSE, { { "dri/renderD128", "vgem" } } },
  { "intel", TRUE, { { "dri/renderD128", "0000:00:02.0", "i915" } } },
  { "nvidia", TRUE, { { "nvidia0" } } },
  { "wsl", TRUE, { { "dri/renderD128", "vgem" }, { "dxg" } } },
  { "no-sysfs", TRUE, { { "dri/renderD128" } } },
  { "virtio/plain", FALSE, { VIRTIO (NO_VIRGL) } },
  { "virtio/virgl", TRUE, { VIRTIO (VIRGL) } },
  { "virtio/no-features", TRUE, { VIRTIO (NULL) } },
  { "virtio/empty-features", TRUE, { VIRTIO ("") } },
  { "virtio/old-plain", FALSE, { OLD_VIRTIO (NO_VIRGL) } },
  { "virtio/old-virgl", TRUE, { OLD_VIRTIO (VIRGL) } },
  { "virtio/mmio",
    FALSE,
    { { "dri/renderD128", "a003e00.virtio_mmio", "virtio-mmio", "virtio3/features", NO_VIRGL } } },
  { "virtio/passthrough",
    TRUE,
    { VIRTIO (NO_VIRGL), { "dri/renderD129", "0000:05:00.0", "amdgpu" } } },
  { "vmwgfx/plain", FALSE, { VMWGFX ("0") } },
  { "vmwgfx/3d", TRUE, { VMWGFX ("1") } },
  { "vmwgfx/no-answer", TRUE, { VMWGFX (NULL) } },
};

/* Stands in for vmwgfx, with the answer that is in the node's file. */
int
ioctl (int fd, unsigned long request, ...)
{
  struct {
    guint64 value;
    guint32 param;
  } *query = NULL;
  va_list arguments;
  char answer = 0;

  va_start (arguments, request);
  query = va_arg (arguments, gpointer);
  va_end (arguments);

  g_assert_cmphex (request, ==, 0xc0106440);
  g_assert_cmpuint (query->param, ==, 2);
  if (read (fd, &answer, 1) != 1)
    return -1;

  query->value = answer == '1';
  return 0;
}

static char *
make_way (const char *folder, const char *name)
{
  char *path = g_build_filename (g_get_user_cache_dir (), folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  return path;
}

static void
add_file (const char *folder, const char *name, const char *contents)
{
  g_autofree char *path = make_way (folder, name);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static void
add_link (const char *folder, const char *name, const char *way, const char *end)
{
  g_autofree char *path = make_way (folder, name);
  g_autofree char *target = g_build_filename (way, end, NULL);

  g_assert_no_errno (symlink (target, path));
}

static void
add_card (const Card *card)
{
  g_autofree char *name = g_path_get_basename (card->node);
  g_autofree char *device = g_build_filename ("sys/devices", card->device, NULL);
  g_autofree char *minor = g_build_filename (device, "drm", name, NULL);

  add_file ("dev", card->node, card->answer != NULL ? card->answer : "");
  if (card->device == NULL)
    return;

  add_link ("sys/class/drm", name, "../../..", minor);
  add_link (minor, "device", "../../..", card->device);
  if (card->driver != NULL)
    add_link (device, "driver", "../../bus/any/drivers", card->driver);
  if (card->features != NULL)
    add_file (device, card->file, card->features);
}

static void
test_machine (gconstpointer data)
{
  const Machine *machine = data;

  for (guint i = 0; i < G_N_ELEMENTS (machine->cards) && machine->cards[i].node != NULL; i++)
    add_card (&machine->cards[i]);

  g_assert_cmpint (tf_gpu_is_present (g_get_user_cache_dir ()), ==, machine->has_gpu);
}

static void
test_own_choice (void)
{
  g_setenv ("GSK_RENDERER", "gl", TRUE);
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");

  tf_renderer_choose ();
  g_assert_cmpstr (g_getenv ("GSK_RENDERER"), ==, "gl");
  g_assert_null (g_getenv ("GDK_DEBUG"));
  g_assert_null (g_getenv ("GDK_DISABLE"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/gpu/own-choice", test_own_choice);
  for (guint i = 0; i < G_N_ELEMENTS (machines); i++) {
    g_autofree char *path = g_strconcat ("/gpu/", machines[i].name, NULL);

    g_test_add_data_func (path, &machines[i], test_machine);
  }

  return g_test_run ();
}
