#pragma once

#include "tf-people.h"

#define TF_N_STRANGERS 8

#define TF_CLASSIC_ARENA (tf_arena_get (TF_CLASSIC, TF_DEFAULT_SIZE))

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
TfDirection tf_stranger_choose (const TfStranger *self, const TfArena *arena, TfPacked board,
                                TfChance *chance);

/* Plays on from a board, and returns whether that makes the tile. */
gboolean tf_stranger_makes (const TfStranger *self, const TfArena *arena, TfPacked board,
                            TfRank goal, TfChance *chance);

/* The plain way to turn a board, to check the quick ones against. */
TfBoard tf_fixture_turn (const TfBoard *board, TfTurning turning);

/* Games on packed boards, which are many times quicker than records. */
TfPacked tf_fixture_pack (const TfBoard *board);
TfBoard tf_fixture_unpack (TfPacked packed, TfSize size);
TfPackedMove tf_fixture_slide (const TfArena *arena, TfPacked board, TfDirection direction);
TfPacked tf_fixture_push_packed (const TfArena *arena, TfPacked board, TfDirection direction,
                                 TfChance *chance);
gboolean tf_fixture_goes_on (const TfArena *arena, TfPacked board, TfRank goal);
guint tf_fixture_count_free (const TfArena *arena, TfPacked board);

/* Reads a benchmark's rules and size. Returns NULL unless there is a coach for them. */
const TfArena *tf_fixture_parse_arena (const char *rules_id, const char *size_text);
TfRank tf_fixture_fair_goal (const TfArena *arena);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfStranger, tf_stranger_clear)
