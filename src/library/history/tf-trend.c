#include "tf-trend.h"

#include <math.h>

#define FEWEST_SAMPLES 5

/* The standard errors that a slope exceeds by chance once in twenty times: Student's t, to within
 * a tenth. */
static double
errors_of_chance (guint count)
{
  return 1.96 + 3.4 / (count - 2);
}

TfTrend
tf_trend_fit (const GArray *samples)
{
  const TfSample *all = (const TfSample *) samples->data;
  const guint count = samples->len;
  const double middle = (count - 1.0) / 2;
  const double spread = count * ((double) count * count - 1) / 12;
  double least = INFINITY;
  double most = -INFINITY;
  double mean = 0;
  double slope = 0;
  double residue = 0;

  if (count < FEWEST_SAMPLES)
    return (TfTrend){ TF_TREND_UNKNOWN };

  for (guint i = 0; i < count; i++) {
    least = MIN (least, all[i].value);
    most = MAX (most, all[i].value);
    mean += (all[i].value - mean) / (i + 1);
  }
  for (guint i = 0; i < count; i++)
    slope += (i - middle) * (all[i].value - mean) / spread;
  for (guint i = 0; i < count; i++)
    residue += pow (all[i].value - mean - slope * (i - middle), 2);

  if (fabs (slope) <= errors_of_chance (count) * sqrt (residue / (count - 2) / spread))
    return (TfTrend){ TF_TREND_STEADY, mean, mean };

  return (TfTrend){ slope > 0 ? TF_TREND_RISING : TF_TREND_FALLING,
                    CLAMP (mean - slope * middle, least, most),
                    CLAMP (mean + slope * middle, least, most) };
}
