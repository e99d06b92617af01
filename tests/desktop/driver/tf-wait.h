#pragma once

#include <glib.h>

/* Long enough for a sanitized build on a loaded machine. Only a failing test waits it out. */
#define TF_PATIENCE (60 * G_TIME_SPAN_SECOND)

/* Pauses briefly. Returns FALSE once patience has run out for a wait that began at `since`. */
static inline gboolean
tf_keep_waiting (gint64 since)
{
  g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  return g_get_monotonic_time () - since < TF_PATIENCE;
}

#define tf_wait_until(condition)                                                                   \
  for (const gint64 since = g_get_monotonic_time (); !(condition);)                                \
    if (!tf_keep_waiting (since))                                                                  \
  g_error ("%s: waited in vain until %s", G_STRLOC, #condition)
