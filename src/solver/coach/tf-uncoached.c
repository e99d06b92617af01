#include "tf-uncoached.h"

#include "tf-layout.h"

/* Moves that fall short of the best outlook by less than this share are as fine. */
#define FINE_SHORTFALL 1e-4

/* The rule of thumb is rougher, and its shares shrink as the board grows. Divide this by the number
 * of cells. */
#define ROUGH_SHORTFALL 0.03

/* Nobody minds where smaller tiles go. */
#define LEAST_SETTLED_RANK 4

/* A habit gives way where keeping it costs this share of the chance of survival. */
#define REAL_DANGER 0.01F

/* What a move does to a corner player's board, from the least harm to the most. */
typedef enum {
  UPSET_NONE,
  UPSET_HOME_ROW,
  UPSET_CORNER,
} Upset;

#define N_UPSETS 3

static gboolean
lifts_home_row (const TfBoard *board, const TfHomeRow *home, TfDirection direction)
{
  TfBoard slid = *board;
  TfSlide slide;

  if (direction != (home->wall + 2) % TF_N_DIRECTIONS)
    return FALSE;

  tf_slide_board (&slid, direction, &slide);
  for (const guint8 *cell = home->cells; cell < home->cells + home->length; cell++)
    if (board->cells[*cell] >= LEAST_SETTLED_RANK && slide.destinations[*cell] != *cell)
      return TRUE;

  return FALSE;
}

static Upset
find_upset (const TfBoard *board, const TfHomeRow *home, TfDirection direction)
{
  if (tf_layout_uproots (board, direction))
    return UPSET_CORNER;

  return lifts_home_row (board, home, direction) ? UPSET_HOME_ROW : UPSET_NONE;
}

/* The search supposes its own play, which recovers from an upset as no person does. So a move's
 * outlook goes below that of any gentler move, unless that is really more dangerous. */
static void
favour_habits (const TfBoard *board, TfAdvice *advice, double step)
{
  const TfHomeRow home = tf_layout_find_home_row (board);
  Upset upsets[TF_N_DIRECTIONS];
  double outlooks[TF_N_DIRECTIONS] = { 0 };

  for (guint i = 0; i < advice->count; i++)
    upsets[i] = find_upset (board, &home, advice->moves[i].direction);

  for (Upset upset = 0; upset < N_UPSETS; upset++) {
    for (guint i = 0; i < advice->count; i++) {
      TfRatedMove *move = &advice->moves[i];
      double ceiling = 0;

      if (upsets[i] != upset)
        continue;

      for (guint j = 0; j < advice->count; j++)
        if (upsets[j] < upset && advice->moves[j].survival > (1 - REAL_DANGER) * move->survival)
          ceiling = MAX (ceiling, advice->moves[j].outlook * (1 - step));

      if (ceiling > 0)
        move->outlook = MIN (move->outlook, ceiling);
      outlooks[move->direction] = move->outlook;
    }
  }

  tf_advice_reorder (advice, outlooks);
}

void
tf_uncoached_order (const TfRules *rules, const TfBoard *board, TfAdvice *advice)
{
  double fine_shortfall = FINE_SHORTFALL;

  if (advice->basis == TF_BASIS_ESTIMATE) {
    fine_shortfall = ROUGH_SHORTFALL / tf_size_cells (board->size);
    favour_habits (board, advice, 2 * fine_shortfall);
  }

  for (TfRatedMove *move = advice->moves; move < advice->moves + advice->count; move++)
    move->fine = 1 - move->outlook / advice->moves[0].outlook < fine_shortfall;
}
