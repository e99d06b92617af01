#pragma once

#include "tf-controller.h"
#include "tf-library.h"

/* Games that come in and go out. The window brings the files and the pasted text. */
#define TF_TYPE_IMPORT_EXPORT (tf_import_export_get_type ())
G_DECLARE_FINAL_TYPE (TfImportExport, tf_import_export, TF, IMPORT_EXPORT, TfController)

TfImportExport *tf_import_export_new (TfSession *session, TfLibrary *library);

/* Takes the record of a game that the command line describes. */
void tf_import_export_start (TfImportExport *self, TfRecord *record);

/* Opens each GFile of the list in turn, so that the last good one ends on the board, unless another
 * game is chosen first. One error tells of all the bad ones, and is reported too. */
void tf_import_export_open_async (TfImportExport *self, const GSList *files,
                                  GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_import_export_open_finish (TfImportExport *self, GAsyncResult *result, GError **error);

void tf_import_export_open_text (TfImportExport *self, const char *text);

/* Once begun, an export is never cut short. An error is reported too. */
void tf_import_export_save_async (TfImportExport *self, TfGameId id, GFile *file,
                                  GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_import_export_save_finish (TfImportExport *self, GAsyncResult *result, GError **error);
