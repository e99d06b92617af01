#include "tf-corner-player.h"

/* How much a place in the snake counts beside the one before it. */
#define FALLOFF 0.6

/* How much the board after the first push counts beside that after the second. */
#define HASTE 0.4

static double
weigh (const TfBoard *board)
{
  const guint columns = board->size.columns;
  double weight = 1;
  double worth = 0;

  for (guint row = 0; row < board->size.rows; row++) {
    for (guint place = 0; place < columns; place++) {
      const guint column = row % 2 == 0 ? place : columns - 1 - place;

      worth += weight * (double) tf_rank_value (board->cells[row * columns + column]);
      weight *= FALLOFF;
    }
  }

  return worth;
}

static double
weigh_plan (const TfBoard *slid)
{
  const double now = weigh (slid);
  double later = now;

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    TfBoard next = *slid;
    TfSlide slide;
    double worth = 0;

    tf_slide_board (&next, direction, &slide);
    worth = weigh (&next);
    later = MAX (later, worth);
  }

  return HASTE * now + (1 - HASTE) * later;
}

TfDirection
tf_corner_player_choose (const TfRules *rules, const TfBoard *board)
{
  TfDirection choice = TF_LEFT;
  double best = 0;

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    TfBoard slid = *board;
    TfSlide slide;
    double worth = 0;

    /* In Edge Feed such a person lets tiles in only by a push that does something. */
    if (tf_rules_push (rules, &slid, direction, &slide))
      worth = slide.moved ? weigh_plan (&slid) : weigh (&slid) * FALLOFF;

    if (worth > best) {
      choice = direction;
      best = worth;
    }
  }

  return choice;
}
