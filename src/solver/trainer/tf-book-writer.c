#include "tf-book-writer.h"

#include "tf-shape.h"

/* The evaluator knows its own play, which is worse than a study's. The book keeps only this much of
 * the difference. With much less, the evaluator's errors lure play out of the book; with much more,
 * a poor move in the book beats a good one that leaves it. */
#define HEAD_START 0.07

/* Each tile of this rank or more about doubles what hangs on a move. */
#define LEAST_BULKY_RANK 6

/* Weighted sums of the risks of the boards in one layer. */
typedef struct {
  double weight;
  double evaluated;
  double studied;
} Totals;

static float
find_worth (const TfSpot *spot)
{
  float worth = spot->traffic;

  for (guint cell = 0; cell < TF_SQUARE_CELLS; cell++)
    worth *= tf_square_rank (spot->slid, cell) >= LEAST_BULKY_RANK ? 2 : 1;

  return worth;
}

static int
compare_worth (const TfSpot *a, const TfSpot *b)
{
  const float first = find_worth (a);
  const float second = find_worth (b);

  return (first < second) - (first > second);
}

static float
evaluate (const TfEvaluator *evaluator, const TfSpot *spot)
{
  return evaluator->risk (evaluator, (TfPacked){ spot->slid });
}

/* Boards that have gone wrong count little, since the evaluator is further off about them. */
static void
add_to_totals (Totals *totals, const TfEvaluator *evaluator, const TfSpot *spot)
{
  const double weight = spot->traffic * pow (1 - spot->risk, 4);

  totals->weight += weight;
  totals->evaluated += weight * evaluate (evaluator, spot);
  totals->studied += weight * spot->risk;
}

/* Puts a studied risk on the evaluator's scale, by two straight lines that leave 0 and 1 alone. */
static float
rescale (float risk, const Totals *totals)
{
  const double from = totals->studied / totals->weight;
  const double to = MAX (from, totals->evaluated / totals->weight - HEAD_START);

  return (float) (risk < from ? risk * to / from : 1 - (1 - risk) * (1 - to) / (1 - from));
}

guint
tf_book_write (TfBook *book, const TfEvaluator *evaluator, GArray *spots)
{
  const guint most_sum = TF_SQUARE_CELLS << TF_SQUARE_MAX_RANK;
  g_autofree Totals *totals_by_sum = g_new0 (Totals, most_sum + 1);
  guint count = 0;

  g_array_sort (spots, (GCompareFunc) compare_worth);

  for (guint i = 0; i < spots->len; i++) {
    const TfSpot *spot = &g_array_index (spots, TfSpot, i);

    add_to_totals (&totals_by_sum[tf_square_sum (spot->slid)], evaluator, spot);
  }

  for (guint i = 0; i < spots->len; i++) {
    const TfSpot *spot = &g_array_index (spots, TfSpot, i);
    const float risk = rescale (spot->risk, &totals_by_sum[tf_square_sum (spot->slid)]);

    count +=
        tf_book_add (book, spot->slid,
                     tf_safety_from_risk (risk) - tf_safety_from_risk (evaluate (evaluator, spot)));
  }

  return count;
}
