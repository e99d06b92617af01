/* Takes games from files and streams. */

#include "tf-format-private.h"
#include "tf-path.h"

#include <gio/gunixinputstream.h>

TfRecord *
tf_format_read (GInputStream *stream, const char *display_name, gboolean *has_seed,
                GCancellable *cancellable, GFileProgressCallback progress, gpointer user_data,
                GError **error)
{
  const TfSource source = { stream, display_name, 0, cancellable, progress, user_data };

  return tf_format_parse (&source, has_seed, error);
}

static char *
get_display_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);

  return base != NULL ? g_strdelimit (g_filename_display_name (base), "\n\r\033", ' ')
                      : g_file_get_parse_name (file);
}

static GInputStream *
open_file (GFile *file, GCancellable *cancellable, GError **error)
{
  const char *path = tf_path_peek_local (file);
  int descriptor = -1;

  if (path != NULL)
    g_free (tf_path_follow (path, &descriptor));

  /* Opening /dev/stdin afresh would fail for a socket, and start a file over. */
  if (descriptor >= 0)
    return g_unix_input_stream_new (descriptor, FALSE);

  return G_INPUT_STREAM (g_file_read (file, cancellable, error));
}

static goffset
find_size (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  return info != NULL
             ? (goffset) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE)
             : 0;
}

TfRecord *
tf_format_load (GFile *file, gboolean *has_seed, GCancellable *cancellable,
                GFileProgressCallback progress, gpointer user_data, GError **error)
{
  g_autofree char *name = get_display_name (file);
  g_autoptr (GInputStream) stream = open_file (file, cancellable, error);
  TfSource source = { stream, name, 0, cancellable, progress, user_data };

  if (stream == NULL) {
    /* GLib's message names a local file itself. */
    if (!g_file_is_native (file))
      g_prefix_error (error, "%s: ", name);
    return NULL;
  }

  source.size = find_size (file, cancellable);
  return tf_format_parse (&source, has_seed, error);
}
