#pragma once

#include "tf-draft.h"
#include "tf-session.h"

typedef enum {
  TF_DRAFT_PLAYABLE,
  TF_DRAFT_EMPTY,
  TF_DRAFT_OVER,
  /* It is the position of a current game that allows no hints. */
  TF_DRAFT_FORBIDDEN,
} TfDraftState;

/* Keeps up a hint for a draft. A draft that is the current game's position, however it came to be
 * and whichever way round, is a hint in that game, or gets none if the game allows none. Signals:
 *
 *   changed        the position is another, and perhaps the state
 *   hint-counted   the current game had had no help, and now has
 */
#define TF_TYPE_DRAFT_ADVISOR (tf_draft_advisor_get_type ())
G_DECLARE_FINAL_TYPE (TfDraftAdvisor, tf_draft_advisor, TF, DRAFT_ADVISOR, GObject)

/* It does nothing until the draft's next change. */
TfDraftAdvisor *tf_draft_advisor_new (TfDraft *draft, TfSession *session);

TfDraftState tf_draft_advisor_get_state (TfDraftAdvisor *self);

/* The draft as a game with no moves, and the advisor of that game. */
TfGame *tf_draft_advisor_get_game (TfDraftAdvisor *self);
TfAdvisor *tf_draft_advisor_get_advisor (TfDraftAdvisor *self);
