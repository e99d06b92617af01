#include "tf-clock-words.h"

#include "tf-words.h"

#include <glib/gi18n.h>

#define MINUTE_MS 60000
#define HOUR_MS 3600000

/* As a number, so that the locale gives the decimal sign. */
static double
count_seconds (guint64 ms)
{
  const guint64 tenths = ms % MINUTE_MS / 100;

  return (double) tenths / 10;
}

static char *
add_minutes (guint64 ms, const char *seconds)
{
  const guint minutes = ms % HOUR_MS / MINUTE_MS;

  return ms < HOUR_MS
             ? g_strdup_printf ("%u:%s", minutes, seconds)
             : g_strdup_printf ("%" G_GUINT64_FORMAT ":%02u:%s", ms / HOUR_MS, minutes, seconds);
}

char *
tf_clock_words_time (guint64 ms)
{
  g_autofree char *seconds = g_strdup_printf ("%02u", (guint) count_seconds (ms));

  return add_minutes (ms, seconds);
}

char *
tf_clock_words_exact_time (guint64 ms)
{
  g_autofree char *seconds = g_strdup_printf ("%04.1f", count_seconds (ms));

  return add_minutes (ms, seconds);
}

char *
tf_clock_words_rate (guint moves, guint64 ms)
{
  /* Translators: the number always has one decimal, like 2.4. There is little room for this. */
  return g_strdup_printf (_ ("%.1f moves a second"), moves * 1000.0 / (double) MAX (ms, 1000));
}

char *
tf_clock_words_split (const TfSplit *split)
{
  g_autofree char *tile = tf_words_tile (split->tile);
  g_autofree char *time = tf_clock_words_exact_time (split->ms);

  /* Translators: a tile, and how long it took to make it: "512 in 1:23.4". Keep it short. */
  return g_strdup_printf (C_ ("tile and time", "%s in %s"), tile, time);
}

char *
tf_clock_words_lead (guint64 ms, guint64 best_ms)
{
  const guint64 lead = MAX (ms, best_ms) - MIN (ms, best_ms);
  g_autofree char *span = lead >= MINUTE_MS
                              ? tf_clock_words_exact_time (lead)
                              /* Translators: a number of seconds, with the unit's symbol. */
                              : g_strdup_printf (_ ("%.1f s"), count_seconds (lead));

  if (ms <= best_ms)
    /* Translators: so much sooner than the player's best time: "3.2 s ahead". Keep it short. */
    return g_strdup_printf (_ ("%s ahead"), span);

  /* Translators: so much later than the player's best time: "3.2 s behind". Keep it short. */
  return g_strdup_printf (_ ("%s behind"), span);
}

char *
tf_clock_words_spoken (guint moves, guint64 ms)
{
  g_autofree char *time = tf_clock_words_time (ms);
  g_autofree char *rate = tf_clock_words_rate (moves, ms);

  /* Translators: spoken. A time like "1:23", and then "2.4 moves a second". */
  return g_strdup_printf (_ ("Time %s, %s."), time, rate);
}
