#pragma once

#include "tf-game-info.h"
#include "tf-variant.h"

/* The seed of a game from a source that has none. */
#define TF_NO_SEED 0

/* A whole game: rules, seed, first board, turns, and a cursor that undo and redo move.
 * Pushing and seeking take the same time however long the game is. */
typedef struct TfRecord TfRecord;

TfRecord *tf_record_new (const TfRules *rules, guint64 seed, const TfBoard *first,
                         guint64 first_score, TfOrigin origin);
TfRecord *tf_record_new_dealt (const TfRules *rules, TfSize size, guint64 seed);

/* The two share their turns, so a copy costs little however long the game is. Each may then be
 * changed, on any thread, without the other changing. */
TfRecord *tf_record_copy (const TfRecord *self);

/* Returns a new game that has the first turns of this one, and none after them. It has a fresh
 * seed, so it gives away no tile of the original. */
TfRecord *tf_record_branch (const TfRecord *self, guint turn);

/* Returns the whole line of play, undone turns too, as a game that counts for nothing. */
TfRecord *tf_record_copy_line (const TfRecord *self);
void tf_record_free (TfRecord *self);

/* Gives a game that came without a seed, such as a pasted board, one that nobody chose. */
void tf_record_ensure_seed (TfRecord *self);

/* Records with the same rules, seed, first position and turns share this number. Never 0. */
guint64 tf_record_compute_fingerprint (const TfRecord *self);

const TfRules *tf_record_get_rules (const TfRecord *self);
TfVariant tf_record_get_variant (const TfRecord *self);
TfGameKind tf_record_get_kind (const TfRecord *self);
guint64 tf_record_get_seed (const TfRecord *self);
const TfGameInfo *tf_record_get_info (const TfRecord *self);
TfGameInfo *tf_record_edit_info (TfRecord *self);
gboolean tf_record_is_untouched (const TfRecord *self);

/* The latest time that the record knows of, which undo does not turn back. */
guint64 tf_record_get_clock_ms (const TfRecord *self);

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
