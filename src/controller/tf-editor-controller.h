#pragma once

#include "tf-controller.h"
#include "tf-draft-advisor.h"

/* The editor.* actions, on a draft:
 *
 *   move (a letter), choose (a cell), next      the cursor
 *   set (a rank), type (a digit), step (steps)  the cell at the cursor
 *   clear, turn, mirror, paste (text)           the board
 *   rules (an id), rows, columns                the same, with the present value as their state
 *   undo, redo, hint
 *   play, follow                                start a game from it
 *
 * It emits refused (const char *why) for a digit that begins no tile.
 */
#define TF_TYPE_EDITOR_CONTROLLER (tf_editor_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfEditorController, tf_editor_controller, TF, EDITOR_CONTROLLER, TfController)

TfEditorController *tf_editor_controller_new (TfSession *session, TfDraft *draft);

/* Call it once, when all are listening. It puts the current game's position in the draft, unless
 * that game allows no hints or is just as it was dealt. */
void tf_editor_controller_begin (TfEditorController *self);

TfDraft *tf_editor_controller_get_draft (TfEditorController *self);
TfDraftAdvisor *tf_editor_controller_get_advisor (TfEditorController *self);
