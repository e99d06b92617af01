#pragma once

#include "tf-backup-controller.h"

#include <gtk/gtk.h>

/* Asks for the files that a backup controller needs, and before the window closes on games that are
 * not saved. */
#define TF_TYPE_BACKUP_DIALOGS (tf_backup_dialogs_get_type ())
G_DECLARE_FINAL_TYPE (TfBackupDialogs, tf_backup_dialogs, TF, BACKUP_DIALOGS, GObject)

/* The window must outlive it. */
TfBackupDialogs *tf_backup_dialogs_new (GtkWindow *window, TfLibrary *library,
                                        TfBackupController *controller);
