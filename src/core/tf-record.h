#pragma once

#include "tf-game-kind.h"
#include "tf-turn.h"
#include "tf-variant.h"

/* What is known about a game beside its turns. */
typedef struct {
  TfOrigin origin;
  /* Unix time, in seconds. */
  gint64 started;
  guint undos;
  guint hints;
  gboolean autoplayed;
  gboolean celebrated;
} TfGameInfo;

/* A whole game: rules, seed, first board, turns, and a cursor that undo and redo move.
 * Pushing and seeking take the same time however long the game is. */
typedef struct TfRecord TfRecord;

TfRecord *tf_record_new (const TfRules *rules, guint64 seed, const TfBoard *first,
                         guint64 first_score, TfOrigin origin);
TfRecord *tf_record_new_dealt (const TfRules *rules, TfSize size, guint64 seed);

/* The two share their turns, so a copy costs little however long the game is. Each may then be
 * changed, on any thread, without the other changing. */
TfRecord *tf_record_copy (const TfRecord *self);

/* Returns a new game that has the first turns of this one, and none after them. */
TfRecord *tf_record_branch (const TfRecord *self, guint turn);
void tf_record_free (TfRecord *self);

const TfRules *tf_record_get_rules (const TfRecord *self);
TfVariant tf_record_get_variant (const TfRecord *self);
TfGameKind tf_record_get_kind (const TfRecord *self);
guint64 tf_record_get_seed (const TfRecord *self);
const TfGameInfo *tf_record_get_info (const TfRecord *self);
TfGameInfo *tf_record_edit_info (TfRecord *self);

/* Turns that were undone count too. Index 0 leads from position 0 to position 1. */
guint tf_record_get_length (const TfRecord *self);
TfTurn tf_record_get_turn (const TfRecord *self, guint index);

/* The position at the cursor; its turn is the cursor. */
const TfPosition *tf_record_get_position (const TfRecord *self);
TfPosition tf_record_position_at (const TfRecord *self, guint turn);
void tf_record_seek (TfRecord *self, guint turn);

/* Both add a turn at the cursor in place of any that were undone, or return FALSE and change
 * nothing. The first draws the new tiles from the seed; the second checks those that it is given.
 */
gboolean tf_record_push (TfRecord *self, TfDirection direction, guint32 gap_ms);
gboolean tf_record_append (TfRecord *self, const TfTurn *turn, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfRecord, tf_record_free)
