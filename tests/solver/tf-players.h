#pragma once

#include "tf-coach.h"
#include "tf-record.h"
#include "tf-strangers.h"
#include "tf-variant.h"

#define TF_N_COACHED_GAMES 6
extern const TfVariant tf_coached_games[TF_N_COACHED_GAMES];

/* A simulated player. */
typedef struct {
  const char *name;
  /* With neither this nor a stranger, the player keeps to a corner: left if it can, or else up,
   * right or down. */
  TfSolver *solver;
  /* So many of the moves are made at random instead. */
  guint slip_percent;
  /* For the sizes of packed boards only. */
  const TfStranger *stranger;
  /* In place of the fixed order of pushes, on any board. */
  TfDirection (*choose) (const TfRules *rules, const TfBoard *board);
} TfPlayer;

/* Plays on to that turn, or to the end of the game if that comes first. */
void tf_player_play_until (const TfPlayer *player, TfRecord *record, guint turn);
TfRecord *tf_player_play_game (const TfPlayer *player, const TfRules *rules, TfSize size,
                               guint64 seed);

/* Returns a solver with the shipped networks, which must be there. */
TfSolver *tf_fixture_solver (void);

/* Returns a coach that is ready for every game that has one. */
TfCoach *tf_fixture_coach (void);
