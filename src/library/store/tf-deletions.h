#pragma once

#include "tf-summary.h"

/* The games that this run has deleted or restored, which the database may not know yet. */
typedef struct TfDeletions TfDeletions;

typedef enum {
  TF_FATE_KEPT,
  /* An untouched game that another took the place of. */
  TF_FATE_DROPPED,
  TF_FATE_DELETED,
} TfFate;

typedef void (*TfFateFunc) (TfGameId id, gboolean gone, gpointer user_data);

TfDeletions *tf_deletions_new (void);
void tf_deletions_free (TfDeletions *self);

void tf_deletions_set (TfDeletions *self, TfGameId id, TfFate fate);

/* Gives what the database says for a game that this run has not touched. */
gboolean tf_deletions_is_gone (const TfDeletions *self, TfGameId id, gboolean stored);

/* The last game that the player deleted and has not restored, or 0. */
TfGameId tf_deletions_get_latest (const TfDeletions *self);

void tf_deletions_foreach (const TfDeletions *self, TfFateFunc func, gpointer user_data);
