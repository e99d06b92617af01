#pragma once

#include "tf-session.h"
#include "tf-small-tables.h"
#include "tf-write-queue.h"

/* Passes each change of a session's game to the queue, and keeps up the best scores and times. */
typedef struct {
  TfSession *session;
  TfWriteQueue *queue;
  TfLibraryState state;
  guint current_variant;
  gboolean worth_going_back;
} TfRecorder;

/* It borrows both. */
void tf_recorder_init (TfRecorder *self, TfSession *session, TfWriteQueue *queue);

/* Returns the id of a game that has left the board and is worth going back to, or 0. */
TfGameId tf_recorder_take_change (TfRecorder *self, const TfChange *change);

/* For a change that leaves the turns as they are. */
void tf_recorder_take_update (TfRecorder *self);

/* Deleting the game on the board deals a new one of its variant. */
void tf_recorder_delete (TfRecorder *self, TfGameId id);

/* Of the current game's variant. */
TfBest tf_recorder_get_best (const TfRecorder *self);
void tf_recorder_raise_bests (TfRecorder *self, const TfBest bests[TF_N_VARIANTS]);

/* Gives the current game the star that the queue has for it, or its next move would undo that. */
void tf_recorder_take_star (TfRecorder *self);
