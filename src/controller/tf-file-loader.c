#include "tf-file-loader.h"

#include "tf-format.h"

#include <glib/gi18n.h>

static TfRecord *
load_file (GFile *file, TfLoading *loading, GError **error)
{
  return tf_format_load (file, NULL, loading->cancellable, tf_loading_report, loading, error);
}

TfLoader
tf_file_loader_for_file (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), (TfLoader){ 0 });

  return (TfLoader){ (TfLoadFunc) load_file, g_object_ref (file), g_object_unref };
}

static TfRecord *
load_text (const char *text, TfLoading *loading, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  /* Translators: stands for a file name at the start of an error message. */
  return tf_format_read (stream, _ ("Pasted text"), NULL, loading->cancellable, tf_loading_report,
                         loading, error);
}

TfLoader
tf_file_loader_for_text (const char *text)
{
  g_return_val_if_fail (text != NULL, (TfLoader){ 0 });

  return (TfLoader){ (TfLoadFunc) load_text, g_strdup (text), g_free };
}
