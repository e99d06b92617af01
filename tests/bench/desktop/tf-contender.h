#pragma once

#include "tf-screen.h"

/* Any 2048 that plays by the arrow keys, measured from outside: by its pixels and its process. */

typedef enum {
  TF_FIGURE_LAUNCH,
  TF_FIGURE_FIRST_PIXEL,
  TF_FIGURE_REST,
  TF_FIGURE_FRAMES,
  TF_FIGURE_MOVE_CPU,
  TF_FIGURE_TOTAL_CPU,
  TF_FIGURE_IDLE_CPU,
  TF_FIGURE_MEMORY,
  TF_N_FIGURES,
} TfStatCard;

typedef struct {
  const char *command;
  TfArea board;
  GArray *samples[TF_N_FIGURES];
} TfContender;

/* Plays the game once, which finds its board on the screen and warms the system's caches. */
TfContender *tf_contender_new (const char *command);
void tf_contender_free (TfContender *self);

/* Launches the game, plays, leaves it alone and ends it, adding samples of every figure. */
void tf_contender_measure (TfContender *self);
