#pragma once

#include <gio/gio.h>

#define TF_STRV(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Starts a program that ends when this one does, so that a failed test leaves nothing running. */
GSubprocess *tf_process_start (const char *const *argv, GSubprocessFlags flags);

/* Runs a program that must succeed, and returns what it printed. */
char *tf_process_run (const char *const *argv);

/* The CPU time of all its threads so far, in milliseconds. */
double tf_process_get_cpu (GPid pid);

/* Its resident memory, in megabytes. */
double tf_process_get_memory (GPid pid);
