#pragma once

#include "tf-deletions.h"
#include "tf-sql.h"

/* The stars that this run has given or taken, which the database may not know yet. */
typedef struct TfStars TfStars;

TfStars *tf_stars_new (void);
void tf_stars_free (TfStars *self);

/* Returns the edit that stores it. */
TfEdit tf_stars_set (TfStars *self, TfGameId id, gboolean starred, gint64 stamp);

/* Leaves the info alone for a game that this run has not touched. */
void tf_stars_apply (const TfStars *self, TfGameId id, TfGameInfo *info);

/* Appends the edit of each to an array from tf_edits_new(). */
void tf_stars_list_edits (const TfStars *self, GArray *edits);

/* Returns the TfGameId of each game of the history that was starred after that stamp. */
GArray *tf_stars_list_given (const TfStars *self, gint64 stamp, const TfDeletions *deletions);
