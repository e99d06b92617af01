#include "tf-draft.h"

#include "tf-board-edit.h"

typedef struct {
  const TfRules *rules;
  TfBoard board;
} Version;

struct _TfDraft {
  GObject parent_instance;

  /* Those after the one that is shown were undone. */
  GArray *versions;
  guint shown;
  guint cursor;

  GString *digits;
  /* The version that was shown before the first of them. */
  guint before_digits;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TfDraft, tf_draft, G_TYPE_OBJECT)

static void
tf_draft_finalize (GObject *object)
{
  TfDraft *self = TF_DRAFT (object);

  g_array_unref (self->versions);
  g_string_free (self->digits, TRUE);

  G_OBJECT_CLASS (tf_draft_parent_class)->finalize (object);
}

static void
tf_draft_class_init (TfDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_draft_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
tf_draft_init (TfDraft *self)
{
  self->versions = g_array_new (FALSE, FALSE, sizeof (Version));
  self->digits = g_string_new (NULL);
}

TfDraft *
tf_draft_new (TfVariant variant)
{
  TfDraft *self = g_object_new (TF_TYPE_DRAFT, NULL);
  const Version empty = { variant.rules, { .size = variant.size } };

  g_array_append_val (self->versions, empty);
  return self;
}

const TfRules *
tf_draft_get_rules (TfDraft *self)
{
  g_return_val_if_fail (TF_IS_DRAFT (self), NULL);

  return g_array_index (self->versions, Version, self->shown).rules;
}

const TfBoard *
tf_draft_get_board (TfDraft *self)
{
  g_return_val_if_fail (TF_IS_DRAFT (self), NULL);

  return &g_array_index (self->versions, Version, self->shown).board;
}

guint
tf_draft_get_cursor (TfDraft *self)
{
  g_return_val_if_fail (TF_IS_DRAFT (self), 0);

  return self->cursor;
}

static void
add_version (TfDraft *self, Version version)
{
  if (version.rules == tf_draft_get_rules (self)
      && tf_board_equal (&version.board, tf_draft_get_board (self)))
    return;

  g_array_set_size (self->versions, ++self->shown);
  g_array_append_val (self->versions, version);
}

/* Whatever is not a digit ends the number. */
static void
finish (TfDraft *self, TfDraftChange change)
{
  self->cursor = MIN (self->cursor, tf_size_cells (tf_draft_get_board (self)->size) - 1);
  g_string_truncate (self->digits, 0);
  g_signal_emit (self, changed_signal, 0, change);
}

static void
edit (TfDraft *self, TfBoard board, TfDraftChange change)
{
  add_version (self, (Version){ tf_draft_get_rules (self), board });
  finish (self, change);
}

static TfBoard
with_tile (TfDraft *self, TfRank rank)
{
  TfBoard board = *tf_draft_get_board (self);

  board.cells[self->cursor] = rank;
  return board;
}

void
tf_draft_choose (TfDraft *self, guint cell)
{
  g_return_if_fail (TF_IS_DRAFT (self));

  self->cursor = cell;
  finish (self, TF_DRAFT_CURSOR_MOVED);
}

void
tf_draft_set_tile (TfDraft *self, TfRank rank)
{
  g_return_if_fail (TF_IS_DRAFT (self));
  g_return_if_fail (rank <= TF_MAX_TYPED_RANK);

  edit (self, with_tile (self, rank), TF_DRAFT_CELL_SET);
}

gboolean
tf_draft_type (TfDraft *self, guint digit)
{
  TfRank rank = 0;

  g_return_val_if_fail (TF_IS_DRAFT (self), FALSE);
  g_return_val_if_fail (digit <= 9, FALSE);

  if (self->digits->len == 0)
    self->before_digits = self->shown;

  g_string_append_c (self->digits, (char) ('0' + digit));
  if (!tf_rank_from_digits (self->digits->str, &rank))
    return FALSE;

  if (self->shown != self->before_digits) {
    self->shown = self->before_digits;
    g_array_set_size (self->versions, self->shown + 1);
  }

  add_version (self, (Version){ tf_draft_get_rules (self), with_tile (self, rank) });
  g_signal_emit (self, changed_signal, 0, TF_DRAFT_CELL_SET);
  return TRUE;
}

void
tf_draft_step (TfDraft *self, int steps)
{
  int rank = 0;

  g_return_if_fail (TF_IS_DRAFT (self));

  rank = tf_draft_get_board (self)->cells[self->cursor] + steps;
  tf_draft_set_tile (self, (TfRank) CLAMP (rank, 0, TF_MAX_TYPED_RANK));
}

void
tf_draft_clear (TfDraft *self)
{
  g_return_if_fail (TF_IS_DRAFT (self));

  self->cursor = 0;
  edit (self, (TfBoard){ .size = tf_draft_get_board (self)->size }, TF_DRAFT_CLEARED);
}

void
tf_draft_turn (TfDraft *self)
{
  g_return_if_fail (TF_IS_DRAFT (self));

  edit (self, tf_board_turn (tf_draft_get_board (self)), TF_DRAFT_TURNED);
}

void
tf_draft_mirror (TfDraft *self)
{
  g_return_if_fail (TF_IS_DRAFT (self));

  edit (self, tf_board_mirror (tf_draft_get_board (self)), TF_DRAFT_MIRRORED);
}

void
tf_draft_replace (TfDraft *self, const TfRules *rules, const TfBoard *board)
{
  Version version = { rules, *board };

  g_return_if_fail (TF_IS_DRAFT (self));

  /* Play can make tiles that no game may start with. */
  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    version.board.cells[cell] = MIN (board->cells[cell], TF_MAX_TYPED_RANK);

  add_version (self, version);
  finish (self, TF_DRAFT_REPLACED);
}

gboolean
tf_draft_can_undo (TfDraft *self)
{
  g_return_val_if_fail (TF_IS_DRAFT (self), FALSE);

  return self->shown > 0;
}

gboolean
tf_draft_can_redo (TfDraft *self)
{
  g_return_val_if_fail (TF_IS_DRAFT (self), FALSE);

  return self->shown + 1 < self->versions->len;
}

void
tf_draft_undo (TfDraft *self)
{
  g_return_if_fail (tf_draft_can_undo (self));

  self->shown--;
  finish (self, TF_DRAFT_UNDONE);
}

void
tf_draft_redo (TfDraft *self)
{
  g_return_if_fail (tf_draft_can_redo (self));

  self->shown++;
  finish (self, TF_DRAFT_REPLACED);
}
