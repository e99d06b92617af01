#include "tf-game-kind.h"

#include <glib/gi18n.h>

static const TfGameKind kinds[] = {
  [TF_ORIGIN_DEALT] = { .help = TF_HELP_ANY, .counts_for = TF_COUNTS_FOR_BEST, .dealt = TRUE },
  [TF_ORIGIN_DAILY] = { N_ ("Daily Challenge"), .help = TF_HELP_ANY,
                        .counts_for = TF_COUNTS_FOR_BEST | TF_COUNTS_FOR_STREAK, .dealt = TRUE },
  /* Translators: a game that began from a board that the player typed or pasted. */
  [TF_ORIGIN_TYPED] = { N_ ("Custom board"), .help = TF_HELP_ANY, .retried = TRUE },
  /* Translators: a game that came from a file. */
  [TF_ORIGIN_IMPORTED] = { N_ ("Imported"), .help = TF_HELP_ANY },
  /* Translators: a game that was begun from the middle of another. */
  [TF_ORIGIN_BRANCHED] = { N_ ("Second try"), .help = TF_HELP_ANY },
  /* Translators: moves that were undone and replaced by others, kept as a game of their own. */
  [TF_ORIGIN_CUT_OFF] = { N_ ("Earlier line"), .help = TF_HELP_ANY },
  /* Translators: a game that began from a position set in the board editor. */
  [TF_ORIGIN_TRY] = { N_ ("Set position"), .help = TF_HELP_ANY, .retried = TRUE, .tallied = TRUE },
  /* Translators: a game that was played in another program, and copied here move by move. */
  [TF_ORIGIN_FOLLOWED] = { N_ ("Played elsewhere"), .help = TF_HELP_UNDO | TF_HELP_HINTS,
                           .followed = TRUE },
  [TF_ORIGIN_BLANK] = { .help = TF_HELP_NONE },
};

TfGameKind
tf_game_kind (TfOrigin origin, TfSize size)
{
  TfGameKind kind = kinds[origin];

  kind.goal = tf_size_goal (size);
  return kind;
}

TfRank
tf_game_kind_get_goal (const TfGameKind *self, const TfBoard *first)
{
  return self->tallied ? (TfRank) MAX (self->goal, tf_board_highest (first) + 1) : self->goal;
}
