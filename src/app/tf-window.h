#pragma once

#include "tf-import-export.h"

#include <adwaita.h>

/* Joins the controllers to the pages, and has the win.* actions that open pages and dialogs. */
#define TF_TYPE_WINDOW (tf_window_get_type ())
G_DECLARE_FINAL_TYPE (TfWindow, tf_window, TF, WINDOW, AdwApplicationWindow)

TfWindow *tf_window_new (GtkApplication *application, TfSession *session, TfLibrary *library,
                         GSettings *settings);

TfImportExport *tf_window_get_import_export (TfWindow *self);
