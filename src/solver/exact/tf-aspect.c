#include "tf-aspect.h"

#include "tf-checksum.h"
#include "tf-odds.h"

guint64
tf_aspect_pack_line (const TfBoard *board, TfDirection direction, guint index)
{
  const TfLine line = tf_line_get (board->size, direction, index);
  guint64 cells = 0;

  for (guint place = 0; place < line.length; place++)
    cells |= (guint64) (board->cells[tf_line_cell (line, place)] & TF_CELL_MASK)
             << place * TF_CELL_BITS;

  return cells;
}

guint64
tf_aspect_pack (const TfBoard *board, TfDirection direction)
{
  const guint n_lines = tf_line_count (board->size, direction);
  const guint line_bits = tf_size_cells (board->size) / n_lines * TF_CELL_BITS;
  guint64 packed = 0;

  for (guint index = 0; index < n_lines; index++)
    packed |= tf_aspect_pack_line (board, direction, index) << index * line_bits;

  return packed;
}

guint
tf_aspect_count_points (const TfRules *rules, const TfSlide *slide)
{
  static const TfBoard nothing = { { 1, 1 } };

  return (guint) tf_rules_score (rules, &nothing, slide->merged_sum);
}

/* A push is a move on a board if it is one on any of its lines. */
static TfSlidLine
slide_line (const TfRules *rules, guint length, guint cells, TfDirection direction)
{
  TfBoard line = { { 1, (guint8) length } };
  TfSlide slide;
  TfSlidLine slid = { 0 };

  for (guint place = 0; place < length; place++)
    line.cells[place] = cells >> place * TF_CELL_BITS & TF_CELL_MASK;

  slid.ranks = tf_rules_push (rules, &line, direction, &slide) ? TF_IS_MOVE : 0;
  slid.points = tf_aspect_count_points (rules, &slide);
  slid.cells = (guint16) tf_aspect_pack_line (&line, direction, 0);
  for (guint place = 0; place < length; place++)
    slid.ranks |= (guint16) tf_rank_value (line.cells[place]);

  return slid;
}

static void
list_falls (TfAspect *aspect, const TfRules *rules, guint taken)
{
  const TfSize size = { (guint8) aspect->n_lines, (guint8) aspect->length };
  TfBoard board = { size };
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  guint count = 0;
  double total = 0;

  for (guint cell = 0; cell < tf_size_cells (size); cell++)
    board.cells[cell] = taken >> cell & 1;

  /* The odds add up to 1 only as nearly as floats do, which would tell over a whole game. */
  count = tf_odds_list (rules, &board, TF_LEFT, outcomes);
  for (guint i = 0; i < count; i++)
    total += outcomes[i].chance;

  g_assert (count <= TF_MAX_FORKS);
  for (guint i = 0; i < count; i++) {
    TfBoard tiles = { size };
    guint64 sum = 0;
    TfFall fall;

    tf_arrivals_place (&outcomes[i].arrivals, &tiles);
    for (guint tile = 0; tile < outcomes[i].arrivals.count; tile++)
      sum += tf_rank_value (outcomes[i].arrivals.tiles[tile].rank);

    fall = (TfFall){ outcomes[i].chance / total, tf_aspect_pack (&tiles, TF_LEFT),
                     tf_aspect_pack (&tiles, TF_UP), sum / 2 };
    g_array_append_val (aspect->falls, fall);
  }

  aspect->first_falls[taken + 1] = aspect->falls->len;
}

void
tf_aspect_init (TfAspect *aspect, const TfRules *rules, guint n_lines, guint length)
{
  const guint n_cells = n_lines * length;

  aspect->n_lines = n_lines;
  aspect->length = length;
  aspect->flag = (guint64) (length < n_lines) << n_cells * TF_CELL_BITS;
  aspect->slides = g_malloc_n (1U << length * TF_CELL_BITS, sizeof *aspect->slides);
  aspect->falls = g_array_new (FALSE, FALSE, sizeof (TfFall));

  for (guint cells = 0; cells < 1U << length * TF_CELL_BITS; cells++) {
    aspect->slides[cells][0] = slide_line (rules, length, cells, TF_LEFT);
    aspect->slides[cells][1] = slide_line (rules, length, cells, TF_RIGHT);
  }

  for (guint taken = 0; taken < 1U << n_cells; taken++)
    list_falls (aspect, rules, taken);
}

void
tf_aspect_clear (TfAspect *aspect)
{
  g_free (aspect->slides);
  g_array_unref (aspect->falls);
}

guint64
tf_aspect_add_to_checksum (const TfAspect *aspect, guint64 checksum)
{
  checksum = tf_checksum_add (checksum, aspect->slides,
                              sizeof *aspect->slides << aspect->length * TF_CELL_BITS);
  return tf_checksum_add (checksum, aspect->falls->data, aspect->falls->len * sizeof (TfFall));
}
