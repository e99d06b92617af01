#pragma once

#include "tf-controller.h"
#include "tf-library.h"

/* The library.* actions: daily, import-gnome, dismiss-notice and restore-latest, and for a game's
 * id resume, delete and restore. star takes an id and a boolean, and the state of starred is the
 * current game's. */
#define TF_TYPE_LIBRARY_CONTROLLER (tf_library_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfLibraryController, tf_library_controller, TF, LIBRARY_CONTROLLER,
                      TfController)

TfLibraryController *tf_library_controller_new (TfSession *session, TfLibrary *library);
