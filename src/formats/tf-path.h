#pragma once

#include <gio/gio.h>

/* Returns the file's path if it is local, or NULL. */
const char *tf_path_peek_local (GFile *file);

/* Returns where a path's links lead, whether or not a file is there. If that is one of the files
 * that this process has open, as with /dev/stdout, sets its descriptor, and otherwise sets -1. */
char *tf_path_follow (const char *path, int *descriptor);
