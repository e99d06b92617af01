#pragma once

#include "tf-game-table.h"

/* What the library's threads have to tell the main loop, which never waits for the disk to hear it.
 */
typedef struct TfNews TfNews;

typedef struct {
  /* Translated sentences, or NULL. The problem stands until it is changed; all else is told once.
   */
  char *problem;
  char *notice;
  gboolean recovery_due;
  gboolean merged;
  /* After a merge: the records, and if it was a recovery, the game that was being played. */
  TfBest bests[TF_N_VARIANTS];
  TfGameId last_game;
} TfBulletin;

/* The callback runs in the caller's main context when there is something to take. */
TfNews *tf_news_new (GSourceFunc callback, gpointer user_data);
void tf_news_stop (TfNews *self);
void tf_news_free (TfNews *self);

void tf_news_post_problem (TfNews *self, const char *problem);
void tf_news_post_notice (TfNews *self, const char *notice);
void tf_news_post_recovery_due (TfNews *self);
void tf_news_post_merged (TfNews *self, const TfBest bests[TF_N_VARIANTS], TfGameId last_game);

/* Runs the callback, for a change that is kept elsewhere. */
void tf_news_wake (TfNews *self);

void tf_news_take (TfNews *self, TfBulletin *bulletin);
void tf_bulletin_clear (TfBulletin *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfBulletin, tf_bulletin_clear)
