#include "tf-period.h"

gint64
tf_period_begin (gint64 time, guint days)
{
  g_autoptr (GDateTime) last = g_date_time_new_from_unix_local (time);
  g_autoptr (GDateTime) first = last != NULL ? g_date_time_add_days (last, 1 - (int) days) : NULL;
  g_autoptr (GDateTime) midnight = NULL;

  if (first == NULL)
    return time;

  midnight = g_date_time_new (g_date_time_get_timezone (first), g_date_time_get_year (first),
                              g_date_time_get_month (first), g_date_time_get_day_of_month (first),
                              0, 0, 0);
  /* Where the clocks go back at one in the morning, midnight comes twice. */
  return MIN (g_date_time_to_unix (midnight), time);
}
