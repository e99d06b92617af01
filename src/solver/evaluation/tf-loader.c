#include "tf-loader.h"

#include "tf-config.h"
#include "tf-network.h"

struct TfSource {
  const char *file;
  TfSize size;
  TfEntry entry;
};

static const TfSource sources[TF_N_SOURCES] = {
  { "4x4.weights", { 4, 4 }, TF_ENTRY_ANYWHERE },
};

const TfSource *
tf_source_find (const TfRules *rules, TfSize size)
{
  for (const TfSource *source = sources; source < sources + TF_N_SOURCES; source++)
    if (tf_size_equal (source->size, size) && source->entry == rules->entry)
      return source;

  return NULL;
}

guint
tf_source_get_index (const TfSource *self)
{
  return self - sources;
}

const TfEvaluator *
tf_source_load (const TfSource *self, GError **error)
{
  static GMutex lock;
  static GHashTable *networks_by_path;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  const char *uninstalled = g_getenv ("TWOFOLD_DATA_DIR");
  g_autofree char *path = g_build_filename (uninstalled != NULL ? uninstalled : TF_DATA_DIR,
                                            "weights", self->file, NULL);
  TfNetwork *network = NULL;

  if (networks_by_path == NULL)
    networks_by_path = g_hash_table_new (g_str_hash, g_str_equal);

  network = g_hash_table_lookup (networks_by_path, path);
  if (network == NULL) {
    network = tf_network_open (path, error);
    if (network == NULL)
      return NULL;

    g_hash_table_insert (networks_by_path, g_steal_pointer (&path), network);
  }

  return tf_network_as_evaluator (network);
}
