#pragma once

#include <glib.h>

/* Long enough for a sanitized build on a loaded machine. Only a failing test waits it out. */
#define TF_PATIENCE (60 * G_TIME_SPAN_SECOND)

/* Pauses, longer as the wait goes on. Returns FALSE once patience has run out. */
static inline gboolean
tf_keep_waiting (gint64 since)
{
  const GTimeSpan waited = g_get_monotonic_time () - since;

  g_usleep (CLAMP (waited / 2, 200, 20 * G_TIME_SPAN_MILLISECOND));
  return waited < TF_PATIENCE;
}

#define tf_wait_until(condition)                                                                   \
  for (const gint64 since = g_get_monotonic_time (); !(condition);)                                \
    if (!tf_keep_waiting (since))                                                                  \
  g_error ("%s: waited in vain until %s", G_STRLOC, #condition)
