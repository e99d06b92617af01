#pragma once

#include "tf-people.h"

#define TF_N_STRANGERS 8

/* The one who follows only the lessons. */
#define TF_PUPIL (TF_N_STRANGERS - 1)

/* A simulated corner player of a style that the coach never learnt from. */
typedef struct {
  const char *name;
  /* NULL for the pupil. */
  TfPerson *person;
} TfStranger;

TfStranger tf_stranger_new (guint index);
void tf_stranger_clear (TfStranger *self);

/* Picks a move on a board that has one. */
TfDirection tf_stranger_choose (const TfStranger *self, TfPacked board, TfChance *chance);

/* Plays on from a board, and returns whether that makes the tile. */
gboolean tf_stranger_makes (const TfStranger *self, const TfRules *rules, TfPacked board,
                            TfRank goal, TfChance *chance);

/* Games on packed boards, which are many times quicker than records. */
TfPacked tf_fixture_deal_packed (const TfRules *rules, TfChance *chance);
TfPacked tf_fixture_push_packed (const TfRules *rules, TfPacked board, TfDirection direction,
                                 TfChance *chance);
gboolean tf_fixture_goes_on (TfPacked board, TfRank goal);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfStranger, tf_stranger_clear)
