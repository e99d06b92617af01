#pragma once

#include "tf-setup.h"

#include <gio/gio.h>

/* The application action that carries a new game's options to the running instance. */
#define TF_LAUNCH_ACTION "start"
#define TF_LAUNCH_TYPE "(ssss)"

/* The command line of `twofold`. */
typedef struct {
  TfSetup setup;
  GStrv files;
  gboolean version;
} TfLaunch;

void tf_launch_add_options (TfLaunch *self, GApplication *application);

/* Checks the options where the terminal is, and hands them over. Returns the exit status, or -1 to
 * go on and show the window. */
int tf_launch_run (const TfLaunch *self, GApplication *application);

/* Starts the game that the action's parameter describes. */
TfRecord *tf_launch_start_packed (GVariant *packed, GError **error);

void tf_launch_clear (TfLaunch *self);
