#include "tf-path.h"

#include "tf-error.h"
#include "tf-format.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* As many as Linux follows. After that, using the path gives the system's error. */
#define MOST_LINKS 40

const char *
tf_path_peek_local (GFile *file)
{
  return g_file_is_native (file) ? g_file_peek_path (file) : NULL;
}

static char *
resolve_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return realpath (folder, NULL);
}

char *
tf_path_follow (const char *path, int *descriptor)
{
  g_autofree char *descriptors = realpath ("/dev/fd", NULL);
  char *target = g_strdup (path);

  *descriptor = -1;

  for (guint i = 0; i < MOST_LINKS; i++) {
    g_autofree char *folder = resolve_folder (target);
    g_autofree char *name = g_path_get_basename (target);
    g_autofree char *link = g_file_read_link (target, NULL);
    guint64 number = 0;

    if (folder == NULL || link == NULL)
      break;

    if (g_strcmp0 (folder, descriptors) == 0
        && g_ascii_string_to_unsigned (name, 10, 0, G_MAXINT, &number, NULL)) {
      *descriptor = (int) number;
      break;
    }

    g_free (target);
    target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }

  return target;
}

/* GLib alone takes "best-12:30.2048" for a URI. */
static gboolean
is_uri (const char *argument, const char *folder)
{
  g_autofree char *first = g_strndup (argument, strcspn (argument, "/"));
  g_autofree char *local = g_build_filename (folder, first, NULL);
  const char *scheme = g_uri_peek_scheme (argument);

  return scheme != NULL && argument[strlen (scheme) + 1] == '/'
         && !g_file_test (local, G_FILE_TEST_IS_DIR);
}

GFile *
tf_format_file_for_argument (const char *argument, const char *folder, GError **error)
{
  g_autofree char *start = folder != NULL ? g_strdup (folder) : g_get_current_dir ();
  g_autofree char *path = NULL;
  g_autofree char *parent = NULL;
  g_autofree char *name = NULL;

  if (*argument == '\0' || g_str_has_suffix (argument, "/")) {
    name = tf_error_excerpt (argument);
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                 /* Translators: %s is empty, or the name of a folder. */
                 _ ("“%s” is not the name of a file"), name);
    return NULL;
  }

  if (is_uri (argument, start))
    return g_file_new_for_uri (argument);

  path = g_path_is_absolute (argument) ? g_strdup (argument)
                                       : g_build_filename (start, argument, NULL);

  /* GFile would strike out "link/..", which leads elsewhere for every other program. */
  if (strstr (path, "/../") == NULL || (parent = resolve_folder (path)) == NULL)
    return g_file_new_for_path (path);

  name = g_path_get_basename (path);
  return g_file_new_build_filename (parent, name, NULL);
}
