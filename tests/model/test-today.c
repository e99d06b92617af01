#include "tf-challenge.h"
#include "tf-today.h"
#include "tf-zones.h"

static void
travel (guint64 seed, int seconds_left)
{
  g_autofree char *zone = tf_fixture_zone (seed, seconds_left);

  g_setenv ("TZ", zone, TRUE);
}

static void
count (guint *n_changes)
{
  (*n_changes)++;
}

static void
test_midnight (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  const guint64 seed = tf_challenge_seed (now);
  TfToday *today = NULL;
  guint n_changes = 0;

  travel (seed, TF_DAY_SECONDS / 2);
  today = tf_today_new ();
  g_signal_connect_swapped (today, "changed", G_CALLBACK (count), &n_changes);
  tf_today_check (today);
  g_assert_cmpuint (tf_today_get_seed (today), ==, seed);
  g_assert_cmpuint (n_changes, ==, 0);

  travel (seed, 1);
  tf_today_check (today);
  while (n_changes == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (tf_today_get_seed (today), ==, tf_challenge_add_days (seed, 1));

  /* It has gone back to sleep. */
  g_assert_false (g_main_context_pending (NULL));
  g_assert_finalize_object (today);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/today/midnight", test_midnight);
  return g_test_run ();
}
