#pragma once

#include <gio/gio.h>

/* Commands are split into words as a shell would, and found on the PATH. */

/* Sets a variable, or with NULL unsets it, for the programs that are started from now on. */
void tf_process_setenv (const char *name, const char *value);
const char *tf_process_getenv (const char *name);

/* Forgets such changes, and gives the programs an empty folder to run in and keep their files. */
void tf_process_start_afresh (void);

/* Starts a program that ends when this one does, so that a failed test leaves nothing running. */
GSubprocess *tf_process_start (GSubprocessFlags flags, const char *command, ...)
    G_GNUC_PRINTF (2, 3);

/* Runs a program that must succeed, and returns what it printed. */
char *tf_process_read (const char *command, ...) G_GNUC_PRINTF (1, 2);
#define tf_process_run(...) g_free (tf_process_read (__VA_ARGS__))

GPid tf_process_get_pid (GSubprocess *process);

/* The CPU time of all its threads so far, in milliseconds. */
double tf_process_get_cpu (GPid pid);

/* Whether it sleeps through the next quarter of a second. One that waits for a core does not. */
gboolean tf_process_is_idle (GPid pid);

/* Its resident memory, in megabytes. */
double tf_process_get_memory (GPid pid);
