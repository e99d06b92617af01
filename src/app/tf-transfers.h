#pragma once

#include "tf-import-export.h"

#include <gtk/gtk.h>

/* The side of import and export that needs a display: file dialogs, pasting and drops. */

/* From now on the window takes drops. */
void tf_transfers_attach (GtkWindow *window, TfImportExport *import_export);

void tf_transfers_open (GtkWindow *window, TfImportExport *import_export);
void tf_transfers_export (GtkWindow *window, TfImportExport *import_export, TfGameId id);
void tf_transfers_paste (GtkWindow *window, TfImportExport *import_export);
