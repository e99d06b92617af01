#include "tf-challenge.h"

/* No clock shows an earlier day than this, in any zone. */
#define EARLIEST_SEED 19691231

guint64
tf_challenge_seed (GDateTime *day)
{
  int year = 0;
  int month = 0;
  int day_of_month = 0;

  g_date_time_get_ymd (day, &year, &month, &day_of_month);
  return ((guint64) year * 100 + month) * 100 + day_of_month;
}

guint64
tf_challenge_seed_today (void)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  return tf_challenge_seed (today);
}

GDateTime *
tf_challenge_date (guint64 seed)
{
  return g_date_time_new_utc ((int) MIN (seed / 10000, G_MAXINT), (int) (seed / 100 % 100),
                              (int) (seed % 100), 0, 0, 0);
}

guint64
tf_challenge_add_days (guint64 seed, int days)
{
  g_autoptr (GDateTime) day = tf_challenge_date (seed);
  g_autoptr (GDateTime) other = g_date_time_add_days (day, days);

  return tf_challenge_seed (other);
}

guint64
tf_challenge_add_months (guint64 seed, int months)
{
  g_autoptr (GDateTime) day = tf_challenge_date (seed);
  g_autoptr (GDateTime) other = g_date_time_add_months (day, months);

  return tf_challenge_seed (other);
}

gboolean
tf_challenge_is_due (guint64 seed, guint64 today)
{
  g_autoptr (GDateTime) day = tf_challenge_date (seed);

  return day != NULL && seed >= EARLIEST_SEED && seed <= today;
}

TfRecord *
tf_challenge_deal (guint64 seed, guint64 today)
{
  TfRecord *record = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, seed);

  tf_record_edit_info (record)->origin = TF_ORIGIN_DAILY;
  tf_record_edit_info (record)->late = seed < today;
  return record;
}

gboolean
tf_challenge_is (const TfRecord *record)
{
  return (tf_record_get_kind (record).counts_for & TF_COUNTS_FOR_STREAK) != 0;
}

void
tf_challenge_note_first_move (TfRecord *record)
{
  TfGameInfo *info = tf_record_edit_info (record);
  g_autoptr (GDateTime) dealt = g_date_time_new_from_unix_local (info->started);

  if (tf_challenge_is (record) && dealt != NULL)
    info->late |= tf_challenge_seed (dealt) < tf_challenge_seed_today ();
}

gboolean
tf_challenge_counts_for_streak (const TfRecord *record)
{
  return tf_challenge_is (record) && !tf_record_get_info (record)->late;
}
