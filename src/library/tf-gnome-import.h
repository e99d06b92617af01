#pragma once

#include "tf-gnome-scores.h"
#include "tf-library.h"

/* Whether GNOME 2048 has left any files. */
gboolean tf_gnome_import_is_possible (void);

/* Whether GNOME 2048 has left files and the player was never asked about them. It counts as asking,
 * so it is true once. */
gboolean tf_gnome_import_take_offer (TfLibrary *library);

/* Keeps GNOME 2048's scores, apart from our records, and gives its saved game, if any. Its files
 * are only read. If one is bad, the rest still come over and the error names it. */
TfLoader tf_gnome_import_loader (TfLibrary *library);

/* Gives the TfGnomeScore of each game brought over, by board size and then best first. */
void tf_gnome_import_query_async (TfLibrary *library, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer user_data);
GArray *tf_gnome_import_query_finish (TfLibrary *library, GAsyncResult *result, GError **error);
