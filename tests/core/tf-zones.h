#pragma once

#include "tf-challenge.h"

#define TF_DAY_SECONDS 86400

/* A value for TZ under which the day of that seed, today in UTC, now has so many seconds left. */
static inline char *
tf_fixture_zone (guint64 seed, int seconds_left)
{
  g_autoptr (GDateTime) day = tf_challenge_date (seed);
  const gint64 offset = g_date_time_to_unix (day) + TF_DAY_SECONDS - seconds_left
                        - g_get_real_time () / G_USEC_PER_SEC;
  const int size = (int) ABS (offset);

  return g_strdup_printf ("HERE%c%d:%02d:%02d", offset > 0 ? '-' : '+', size / 3600, size / 60 % 60,
                          size % 60);
}
