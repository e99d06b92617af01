#pragma once

#include "tf-assist-bar.h"
#include "tf-milestones.h"
#include "tf-narrator.h"

/* The places of a page in which it cheers. */
typedef struct {
  /* Holds the rest, and gets the confetti. */
  GtkOverlay *stage;
  GtkWidget *best_card;
  GtkWidget *tile_card;
  TfBoardView *board;
  TfAssistBar *assist_bar;
  TfNarrator *narrator;
} TfCelebrationPlaces;

/* Marks a win, each goal after it and each milestone for a few seconds, without taking any input.
 * The stage owns it. */
#define TF_TYPE_CELEBRATIONS (tf_celebrations_get_type ())
G_DECLARE_FINAL_TYPE (TfCelebrations, tf_celebrations, TF, CELEBRATIONS, GObject)

void tf_celebrations_attach (const TfCelebrationPlaces *places, TfGame *game,
                             TfMilestones *milestones);
