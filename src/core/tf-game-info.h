#pragma once

#include "tf-game-kind.h"
#include "tf-turn.h"

/* A start or a line of play of no more moves than this is not worth counting or keeping. */
#define TF_FEW_MOVES 10

/* The most that a game has achieved, on any line of play. No part of it ever falls. */
typedef struct {
  guint64 score;
  guint moves;
  TfRank tile;
  gboolean over;
} TfGameResult;

/* What is known about a game beside its turns. A file holds nothing after "clock_ms". */
typedef struct {
  TfOrigin origin;
  /* Unix time, in seconds. */
  gint64 started;
  guint undos;
  guint hints;
  /* The computer has moved, even if that was undone. */
  gboolean autoplayed;
  gboolean celebrated;
  /* It allows no help of any kind. */
  gboolean strict;
  gboolean starred;
  /* The clock as the player last saw it, which may be later than the last move; or 0. */
  guint64 clock_ms;
  /* A daily challenge that was begun after its day, and so is no part of a streak. */
  gboolean late;
  /* The number of the computer's first move on the present line, from 1; or 0. */
  guint computer_turn;
  /* Before any undo, hint or autoplay. */
  TfGameResult unaided;
  /* On lines where the player made every move. */
  TfGameResult own;
  /* Of the game as it was opened, if it came from outside; or 0. */
  guint64 fingerprint;
} TfGameInfo;

/* What the next moves of a game count for. */
typedef enum {
  TF_STANDING_UNAIDED,
  TF_STANDING_HELPED,
  /* Nothing, until the computer's moves are undone. */
  TF_STANDING_COMPUTER,
  /* Nothing, in a game of this kind. */
  TF_STANDING_NEVER,
} TfStanding;

/* Makes each part of a result the greater of the two. */
void tf_game_result_raise (TfGameResult *self, const TfGameResult *other);

TfGameKind tf_game_info_get_kind (const TfGameInfo *self, TfSize size);
gboolean tf_game_info_had_help (const TfGameInfo *self);
TfStanding tf_game_info_get_standing (const TfGameInfo *self, const TfPosition *position);

/* Whether a game of so many turns is just as it was dealt, so that dropping it loses nothing. */
gboolean tf_game_info_is_untouched (const TfGameInfo *self, TfSize size, guint length);

/* Notes who made the move that is numbered turn, on a line that now has so many turns. */
void tf_game_info_note_mover (TfGameInfo *self, gboolean computer, guint turn, guint length);

/* Adds a position that the game has reached to the results that it counts for. */
void tf_game_info_note_position (TfGameInfo *self, const TfPosition *position);
