#pragma once

#include "tf-rules.h"

/* A longer gap between two moves counts as this much play time. */
#define TF_LONGEST_PAUSE_MS 30000

/* A turn holds the tiles that arrived, so a game from elsewhere is a record like any other. */
typedef struct {
  TfDirection direction;
  TfArrivals arrivals;
  /* Since the move before; 0 where that is unknown. */
  guint32 gap_ms;
} TfTurn;

/* The direction, two tiles, and the gap, lowest byte first. Stored games hold these bytes. */
typedef struct {
  guint8 bytes[7];
} TfPackedTurn;

/* How a game stands after some number of turns. */
typedef struct {
  TfBoard board;
  guint turn;
  guint64 score;
  guint64 play_ms;
  /* Since the first move, with every gap in full. */
  guint64 elapsed_ms;
} TfPosition;

/* The turn must be legal. */
TfPackedTurn tf_turn_pack (const TfTurn *turn);

/* Any bytes give a turn, though perhaps not a legal one. */
TfTurn tf_turn_unpack (const TfPackedTurn *packed);

/* Plays a turn that is known to be legal, such as the next one in a record. */
void tf_position_advance (TfPosition *position, const TfRules *rules, const TfTurn *turn);

/* The same, on a position whose tiles have already slid. */
void tf_position_finish_turn (TfPosition *position, const TfRules *rules, const TfTurn *turn,
                              const TfSlide *slide);
