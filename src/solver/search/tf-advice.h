#pragma once

#include "tf-slide.h"

/* How hard to think. A level counts positions, not time, so it answers alike on every machine. */
typedef enum {
  TF_LEVEL_QUICK,
  TF_LEVEL_NORMAL,
  TF_LEVEL_DEEP,
} TfLevel;

#define TF_N_LEVELS 3

/* What a search is for. */
typedef enum {
  /* Tidiness pays over thousands of moves, so even a board on which nothing is at risk gets the
   * level's whole budget. Only this uses a book. */
  TF_PURPOSE_PLAY,
  /* One hint or verdict on such a board changes next to nothing, and gets a glance. */
  TF_PURPOSE_ASSESS,
} TfPurpose;

/* What the outlooks of a piece of advice rest on. */
typedef enum {
  TF_BASIS_NETWORK,
  /* A rule of thumb at the end of the search: good for picking a move, less so for grading one. */
  TF_BASIS_ESTIMATE,
  /* Every line of play was followed to the end of the game. */
  TF_BASIS_EXACT,
  /* The table of a small board. The outlooks are mean scores, which may be 0, and there is always a
   * goal. Both they and the chances are the true ones for perfect play. */
  TF_BASIS_TABLE,
} TfBasis;

typedef struct {
  TfDirection direction;
  /* For an estimate: the true chance of reaching the horizon, with the best play after the move. */
  float survival;
  /* Above 0: about how many more moves the game should last, with distant ones counting less.
   * Compare outlooks within one position only. */
  double outlook;
  /* If the advice has a goal: the chance that a sound human player makes it after this move. */
  float chance;
  /* In a hint: whether it is as good as the first move, to within what anyone could tell. */
  gboolean fine;
} TfRatedMove;

/* The legal moves, best first. */
typedef struct {
  guint count;
  TfBasis basis;
  /* The tile that the chances are for, or 0 where there are none. */
  TfRank goal;
  TfRatedMove moves[TF_N_DIRECTIONS];
  /* For an estimate: how many moves after the first the chances of survival cover. */
  guint horizon;
} TfAdvice;

/* Reads "quick", "normal" or "deep", in any letter case. */
gboolean tf_level_parse (const char *text, TfLevel *level, GError **error);

/* Puts a move in its place, after any that are as good. */
void tf_advice_add (TfAdvice *self, TfRatedMove move);

/* Puts the moves in the order of their directions' merits, keeping that of any with the same. */
void tf_advice_reorder (TfAdvice *self, const double merits[TF_N_DIRECTIONS]);

/* Returns NULL if the push is no move. */
const TfRatedMove *tf_advice_find (const TfAdvice *self, TfDirection direction);
