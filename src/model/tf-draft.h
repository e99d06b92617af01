#pragma once

#include "tf-slide.h"
#include "tf-variant.h"

#include <glib-object.h>

typedef enum {
  /* Only the cursor, if anything. */
  TF_DRAFT_CURSOR_MOVED,
  /* The cell at the cursor. */
  TF_DRAFT_CELL_SET,
  TF_DRAFT_CLEARED,
  TF_DRAFT_TURNED,
  TF_DRAFT_MIRRORED,
  TF_DRAFT_UNDONE,
  /* The rules, the size or any of the tiles. */
  TF_DRAFT_REPLACED,
} TfDraftChange;

/* The position in the board editor, with a cursor. Its board may be empty, and every edit can be
 * undone. It emits changed (TfDraftChange) after each call, also one that left all as it was. */
#define TF_TYPE_DRAFT (tf_draft_get_type ())
G_DECLARE_FINAL_TYPE (TfDraft, tf_draft, TF, DRAFT, GObject)

/* An empty board. */
TfDraft *tf_draft_new (TfVariant variant);

const TfRules *tf_draft_get_rules (TfDraft *self);
const TfBoard *tf_draft_get_board (TfDraft *self);
guint tf_draft_get_cursor (TfDraft *self);

void tf_draft_choose (TfDraft *self, guint cell);

/* These set the cell at the cursor. Digits that follow one another are one number and one edit, and
 * one that begins no tile gives FALSE. Steps stop at no tile, and at the largest. */
void tf_draft_set_tile (TfDraft *self, TfRank rank);
gboolean tf_draft_type (TfDraft *self, guint digit);
void tf_draft_step (TfDraft *self, int steps);

void tf_draft_clear (TfDraft *self);
void tf_draft_turn (TfDraft *self);
void tf_draft_mirror (TfDraft *self);
void tf_draft_replace (TfDraft *self, const TfRules *rules, const TfBoard *board);

gboolean tf_draft_can_undo (TfDraft *self);
gboolean tf_draft_can_redo (TfDraft *self);
void tf_draft_undo (TfDraft *self);
void tf_draft_redo (TfDraft *self);
