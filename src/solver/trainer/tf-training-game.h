#pragma once

#include "tf-loader.h"
#include "tf-people.h"

/* How the games went that were played from a deal, with no slip and no restart. */
typedef struct {
  guint64 games;
  guint64 moves;
  /* Those that made the fair goal, if there is one. */
  guint64 wins;
} TfTally;

/* Which games are played, beside careful ones from the start. */
typedef struct {
  /* For each game played as well as it can be, so many have random moves in them. */
  guint careless_games;
  /* Each time that a careful game is lost, its last stretch is played again so many times. */
  guint drills;
  /* For each game that is dealt, so many start with large tiles laid out as people keep them. Left
   * to itself, a network learns only its own favourite order, and takes any other for poor. */
  guint laid_out_games;
} TfRegimen;

/* The game that a learner is playing. When one ends, the next begins. */
typedef struct {
  const TfNetworkSource *source;
  /* People play an oblong board lying or on end. */
  const TfArena *arena;
  TfChance chance;
  TfPacked board;
  TfRank goal;
  /* Who shares the moves with the network, if it has a goal. */
  const TfPerson *person;
  /* 0 in a careful game. */
  guint moves_per_slip;

  /* Private. */
  GPtrArray *people;
  /* The boards of this game, to restart from. */
  GArray *history;
  guint restart_turn;
  guint restarts;
  TfRegimen regimen;
  TfRank highest_reached;
  gboolean laid_out;
  guint drills_left;
  /* 0 unless this is a drill. */
  guint drill_moves_left;
} TfTrainingGame;

void tf_training_game_init (TfTrainingGame *self, const TfNetworkSource *source, guint64 seed,
                            TfRegimen regimen);
void tf_training_game_clear (TfTrainingGame *self);

gboolean tf_training_game_makes_goal (const TfTrainingGame *self, TfPacked slid);

/* Goes on from the board that a move left, to the next goal or game if it made this one. */
void tf_training_game_advance (TfTrainingGame *self, TfPacked slid, TfDirection direction,
                               TfTally *tally);
void tf_training_game_end (TfTrainingGame *self, TfTally *tally);

/* Lets the game give way to another, if it was only to be played this far. */
void tf_training_game_pause (TfTrainingGame *self);
