#include "tf-samples.h"

GArray *
tf_samples_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

static int
compare (const double *a, const double *b)
{
  return (*a > *b) - (*a < *b);
}

void
tf_samples_add (GArray *samples, double value)
{
  g_array_append_val (samples, value);
  g_array_sort (samples, (GCompareFunc) compare);
}

void
tf_samples_add_span (GArray *samples, gint64 start, gint64 end)
{
  tf_samples_add (samples, (double) (end - start) / G_TIME_SPAN_MILLISECOND);
}

double
tf_samples_get_median (GArray *samples)
{
  g_assert_cmpuint (samples->len, >, 0);

  return (g_array_index (samples, double, (samples->len - 1) / 2)
          + g_array_index (samples, double, samples->len / 2))
         / 2;
}

void
tf_samples_print (GArray *samples)
{
  const double median = tf_samples_get_median (samples);
  g_autofree char *range = g_strdup_printf ("(%.1f to %.1f)", g_array_index (samples, double, 0),
                                            g_array_index (samples, double, samples->len - 1));

  g_print ("%8.1f %-18s", median, range);
}
