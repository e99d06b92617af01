#pragma once

/* The columns of the table of games, in the order in which they are written and read. */
#define COLUMNS                                                                                    \
  "rules, height, width, score, seed, origin, started, undos, hints, autoplayed, celebrated, "     \
  "board, moves, play_ms, length, played, first_board, first_score, revision, computer_turn, "     \
  "fingerprint, own_score, own_moves, own_tile, own_over, unaided_score, unaided_moves, "          \
  "unaided_tile, unaided_over, strict, starred, clock_ms, late, deleted"

/* The table of best scores has the first four, and then the score without help. */
typedef enum {
  COLUMN_RULES,
  COLUMN_HEIGHT,
  COLUMN_WIDTH,
  COLUMN_SCORE,
  COLUMN_SEED,
  COLUMN_ORIGIN,
  COLUMN_STARTED,
  COLUMN_UNDOS,
  COLUMN_HINTS,
  COLUMN_AUTOPLAYED,
  COLUMN_CELEBRATED,
  COLUMN_BOARD,
  COLUMN_MOVES,
  COLUMN_PLAY_MS,
  COLUMN_LENGTH,
  COLUMN_PLAYED,
  COLUMN_FIRST_BOARD,
  COLUMN_FIRST_SCORE,
  COLUMN_REVISION,
  COLUMN_COMPUTER_TURN,
  COLUMN_FINGERPRINT,
  /* Each result has four columns. */
  COLUMN_OWN,
  COLUMN_UNAIDED = COLUMN_OWN + 4,
  COLUMN_STRICT = COLUMN_UNAIDED + 4,
  COLUMN_STARRED,
  COLUMN_CLOCK_MS,
  COLUMN_LATE,
  COLUMN_DELETED,
  COLUMN_ID,
  COLUMN_REVIEW,
} Column;
