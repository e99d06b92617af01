#include "tf-draft-advisor.h"

#include "tf-board-edit.h"
#include "tf-game-private.h"

struct _TfDraftAdvisor {
  GObject parent_instance;

  TfDraft *draft;
  TfGame *current;
  /* For the position that the current game has now. */
  gboolean counted;

  TfDraftState state;
  TfGame *game;
  TfAdvisor *advisor;
};

static guint changed_signal;
static guint hint_counted_signal;

G_DEFINE_FINAL_TYPE (TfDraftAdvisor, tf_draft_advisor, G_TYPE_OBJECT)

static gboolean
is_current_position (TfDraftAdvisor *self)
{
  const TfBoard *drafted = tf_draft_get_board (self->draft);
  const TfBoard *current = &tf_game_get_position (self->current)->board;

  /* A tile or two would too often be like a fresh deal by chance. */
  return tf_record_is_untouched (tf_game_get_record (self->current))
             ? tf_board_equal (drafted, current)
             : tf_board_is_like (drafted, current);
}

static TfDraftState
find_state (TfDraftAdvisor *self)
{
  const TfBoard *board = tf_draft_get_board (self->draft);

  if (tf_board_highest (board) == 0)
    return TF_DRAFT_EMPTY;
  if (tf_board_is_over (board))
    return TF_DRAFT_OVER;

  return is_current_position (self) && !tf_game_allows (self->current, TF_HELP_HINTS)
             ? TF_DRAFT_FORBIDDEN
             : TF_DRAFT_PLAYABLE;
}

static void
count_hint (TfDraftAdvisor *self)
{
  const gboolean was_unaided = tf_game_get_standing (self->current) == TF_STANDING_UNAIDED;

  self->counted = TRUE;
  tf_game_note_hint (self->current);
  if (was_unaided)
    g_signal_emit (self, hint_counted_signal, 0);
}

/* A blank game allows no hint. */
static TfRecord *
create_record (TfDraftAdvisor *self)
{
  return tf_record_new (tf_draft_get_rules (self->draft), TF_NO_SEED,
                        tf_draft_get_board (self->draft), 0,
                        self->state == TF_DRAFT_PLAYABLE ? TF_ORIGIN_TYPED : TF_ORIGIN_BLANK);
}

static void
update (TfDraftAdvisor *self)
{
  self->state = find_state (self);
  tf_game_replace (self->game, create_record (self));
  g_signal_emit (self, changed_signal, 0);

  if (self->state == TF_DRAFT_PLAYABLE && !self->counted && is_current_position (self))
    count_hint (self);
}

static void
on_draft_changed (TfDraftAdvisor *self, TfDraftChange change)
{
  if (change != TF_DRAFT_CURSOR_MOVED)
    update (self);
}

/* A game that starts from the draft has had no hint, so this waits for the next edit. */
static void
on_current_changed (TfDraftAdvisor *self)
{
  self->counted = FALSE;
}

static void
tf_draft_advisor_dispose (GObject *object)
{
  TfDraftAdvisor *self = TF_DRAFT_ADVISOR (object);

  g_clear_object (&self->advisor);
  g_clear_object (&self->game);
  g_clear_object (&self->current);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (tf_draft_advisor_parent_class)->dispose (object);
}

static void
tf_draft_advisor_class_init (TfDraftAdvisorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_draft_advisor_dispose;

  changed_signal = g_signal_new ("changed", TF_TYPE_DRAFT_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  hint_counted_signal = g_signal_new ("hint-counted", TF_TYPE_DRAFT_ADVISOR, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tf_draft_advisor_init (TfDraftAdvisor *self)
{
  self->state = TF_DRAFT_EMPTY;
}

TfDraftAdvisor *
tf_draft_advisor_new (TfDraft *draft, TfSession *session)
{
  TfDraftAdvisor *self = NULL;

  g_return_val_if_fail (TF_IS_DRAFT (draft), NULL);
  g_return_val_if_fail (TF_IS_SESSION (session), NULL);

  self = g_object_new (TF_TYPE_DRAFT_ADVISOR, NULL);
  self->draft = g_object_ref (draft);
  self->current = g_object_ref (tf_session_get_game (session));
  self->game = tf_game_new (create_record (self));
  self->advisor = tf_advisor_new (self->game, tf_session_get_worker (session));
  g_object_set (self->advisor, "always-hint", TRUE, NULL);

  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->current, "record-changed", G_CALLBACK (on_current_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

TfDraftState
tf_draft_advisor_get_state (TfDraftAdvisor *self)
{
  g_return_val_if_fail (TF_IS_DRAFT_ADVISOR (self), TF_DRAFT_EMPTY);

  return self->state;
}

TfGame *
tf_draft_advisor_get_game (TfDraftAdvisor *self)
{
  g_return_val_if_fail (TF_IS_DRAFT_ADVISOR (self), NULL);

  return self->game;
}

TfAdvisor *
tf_draft_advisor_get_advisor (TfDraftAdvisor *self)
{
  g_return_val_if_fail (TF_IS_DRAFT_ADVISOR (self), NULL);

  return self->advisor;
}
