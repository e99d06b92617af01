#pragma once

#include "tf-rules.h"

/* A longer gap between two moves counts as this much play time. */
#define TF_LONGEST_PAUSE_MS 30000

/* A turn holds the tiles that arrived, so a game from elsewhere is a record like any other. */
typedef struct {
  TfDirection direction;
  TfArrivals arrivals;
  /* Since the move before; 0 where that is unknown. */
  guint32 gap_ms;
} TfTurn;

/* How a game stands after some number of turns. */
typedef struct {
  TfBoard board;
  guint turn;
  guint64 score;
  guint64 play_ms;
} TfPosition;

/* Stored games hold these numbers. */
typedef enum {
  TF_ORIGIN_DEALT,
  TF_ORIGIN_DAILY,
  TF_ORIGIN_TYPED,
  TF_ORIGIN_IMPORTED,
  TF_ORIGIN_BRANCHED,
} TfOrigin;

/* What is known about a game beside its turns. */
typedef struct {
  TfOrigin origin;
  /* Unix time, in seconds. */
  gint64 started;
  guint undos;
  guint hints;
  gboolean autoplayed;
  gboolean celebrated;
} TfNotes;

/* A whole game: rules, seed, first board, turns, and a cursor that undo and redo move.
 * Pushing and seeking take the same time however long the game is. */
typedef struct TfRecord TfRecord;

TfRecord *tf_record_new (const TfRules *rules, guint64 seed, const TfBoard *first,
                         guint64 first_score, TfOrigin origin);
TfRecord *tf_record_new_dealt (const TfRules *rules, TfSize size, guint64 seed);
TfRecord *tf_record_copy (const TfRecord *self);

/* Returns a new game that has the first turns of this one, and none after them. */
TfRecord *tf_record_branch (const TfRecord *self, guint turn);
void tf_record_free (TfRecord *self);

const TfRules *tf_record_get_rules (const TfRecord *self);
guint64 tf_record_get_seed (const TfRecord *self);
const TfNotes *tf_record_get_notes (const TfRecord *self);
TfNotes *tf_record_edit_notes (TfRecord *self);

/* Turns that were undone count too. Index 0 leads from position 0 to position 1. */
guint tf_record_get_length (const TfRecord *self);
const TfTurn *tf_record_get_turn (const TfRecord *self, guint index);

/* The position at the cursor; its turn is the cursor. */
const TfPosition *tf_record_get_position (const TfRecord *self);
TfPosition tf_record_position_at (const TfRecord *self, guint turn);
void tf_record_seek (TfRecord *self, guint turn);

/* Both add a turn at the cursor in place of any that were undone, or return FALSE and change
 * nothing. The first draws the new tiles from the seed; the second checks those that it is given.
 */
gboolean tf_record_push (TfRecord *self, TfDirection direction, guint32 gap_ms);
gboolean tf_record_append (TfRecord *self, const TfTurn *turn, GError **error);

/* Plays a turn that is known to be legal, such as the next one in a record. */
void tf_position_advance (TfPosition *position, const TfRules *rules, const TfTurn *turn);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfRecord, tf_record_free)
