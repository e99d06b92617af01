#pragma once

#include <adwaita.h>

/* The one running instance: its settings, its session, its library and its window. */
#define TF_TYPE_APPLICATION (tf_application_get_type ())
G_DECLARE_FINAL_TYPE (TfApplication, tf_application, TF, APPLICATION, AdwApplication)

TfApplication *tf_application_new (void);

/* Returns the exit status. */
int tf_application_run (TfApplication *self, int argc, char **argv);
