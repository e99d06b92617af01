#pragma once

#include "tf-board.h"

typedef enum {
  /* Stored games hold these numbers. */
  TF_ORIGIN_DEALT,
  TF_ORIGIN_DAILY,
  TF_ORIGIN_TYPED,
  TF_ORIGIN_IMPORTED,
  TF_ORIGIN_BRANCHED,
  /* A line of play that its game has left. That game holds the result. */
  TF_ORIGIN_CUT_OFF,
  /* A go at a position, from the editor or by Retry. */
  TF_ORIGIN_TRY,
  /* A game that is played elsewhere, and copied here move by move. */
  TF_ORIGIN_FOLLOWED,
  /* The empty board that is shown until there is a game. */
  TF_ORIGIN_BLANK,
} TfOrigin;

typedef enum {
  TF_HELP_NONE = 0,
  TF_HELP_UNDO = 1 << 0,
  TF_HELP_HINTS = 1 << 1,
  TF_HELP_AUTOPLAY = 1 << 2,
  TF_HELP_ANY = TF_HELP_UNDO | TF_HELP_HINTS | TF_HELP_AUTOPLAY,
} TfHelp;

typedef enum {
  TF_COUNTS_FOR_NOTHING = 0,
  /* The best score and the statistics. */
  TF_COUNTS_FOR_BEST = 1 << 0,
  /* A result to share, and the days in a row. Its seed is a date: see tf-challenge.h. */
  TF_COUNTS_FOR_STREAK = 1 << 1,
} TfCountsFor;

/* All that sets one kind of game apart from another. Ask this, and never test for an origin. */
typedef struct {
  /* Pass it through gettext. NULL for an ordinary game. */
  const char *name;
  TfRank goal;
  TfHelp help;
  TfCountsFor counts_for;
  /* Its first board comes from its seed. */
  gboolean dealt;
  /* Opening it again, after a move, is another try and not the same game. */
  gboolean retried;
  /* It is played for the tally of tries, so its goal is one that its first board has yet to make.
   */
  gboolean tallied;
  /* The player places its new tiles, and none is ever drawn. */
  gboolean followed;
} TfGameKind;

/* The goal is that of the size, whatever the first board. */
TfGameKind tf_game_kind (TfOrigin origin, TfSize size);

/* The goal of a game of this kind that starts from that board. */
TfRank tf_game_kind_get_goal (const TfGameKind *self, const TfBoard *first);
