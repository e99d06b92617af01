#pragma once

#include "tf-controller.h"
#include "tf-library.h"

/* Backups of the library. The actions backup.save and backup.restore only emit save-wanted and
 * restore-wanted, since the window must ask for the file. It emits rescued once the unsaved games
 * are safe. */
#define TF_TYPE_BACKUP_CONTROLLER (tf_backup_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfBackupController, tf_backup_controller, TF, BACKUP_CONTROLLER, TfController)

TfBackupController *tf_backup_controller_new (TfLibrary *library);

void tf_backup_controller_save (TfBackupController *self, GFile *file);
void tf_backup_controller_restore (TfBackupController *self, GFile *file);

/* Saves the games that the library could not. */
void tf_backup_controller_rescue (TfBackupController *self, GFile *file);
