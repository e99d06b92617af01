#pragma once

#include "tf-widget.h"

/* What a player finds in the window. Each expectation lets the game handle all input so far, waits
 * until it holds, and fails the test with a list of what is on show if it never does. */

/* Names are matched by glob patterns. */
TfWidget *tf_expect_widget (TfRole role, const char *pattern);
void tf_expect_shown (const char *pattern);
void tf_expect_gone (const char *pattern);

/* Unlike the others, this must hold at once. */
void tf_expect_absent (const char *pattern);

void tf_expect_state (TfRole role, const char *pattern, TfState state, gboolean set);

/* The board in its text form, from the names of its cells. */
char *tf_read_board (void);
void tf_expect_board (const char *board);

/* The number under a caption like "Score". */
guint64 tf_read_figure (const char *caption);
void tf_expect_figure (const char *caption, guint64 number);

typedef struct {
  guint64 moves;
  char *board;
  guint64 score;
  gboolean over;
} TfOutcome;

/* Where `twofold-cli play` ends, given these options and moves. */
TfOutcome tf_outcome_of (const char *options, const char *moves);
void tf_outcome_clear (TfOutcome *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfOutcome, tf_outcome_clear)

/* The window shows the board, score and number of moves of that outcome. */
void tf_expect_game (const char *options, const char *moves);

/* A screen reader is told this next. Call tf_player_listen() first. */
void tf_expect_speech (const char *pattern);
