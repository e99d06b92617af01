#include "tf-game.h"

struct _TfGame {
  GObject parent_instance;

  TfRecord *record;
  gint64 last_change_us;
};

typedef enum {
  SIGNAL_BOARD_CHANGED,
  SIGNAL_WON,
  SIGNAL_GAME_OVER,
  SIGNAL_NOTES_CHANGED,
  N_SIGNALS,
} TfGameSignal;

static guint signals[N_SIGNALS];

static TfChange *
tf_change_copy (const TfChange *change)
{
  return g_memdup2 (change, sizeof *change);
}

static void
tf_change_free (TfChange *change)
{
  g_free (change);
}

G_DEFINE_BOXED_TYPE (TfChange, tf_change, tf_change_copy, tf_change_free)
G_DEFINE_FINAL_TYPE (TfGame, tf_game, G_TYPE_OBJECT)

guint
tf_change_list_merges (const TfChange *change, TfTile merges[TF_MAX_CELLS])
{
  const TfBoard *before = &change->before.board;
  guint8 landed[TF_MAX_CELLS] = { 0 };
  guint count = 0;

  for (guint cell = 0; cell < tf_size_cells (before->size); cell++)
    if (before->cells[cell] != 0 && ++landed[change->slide.destinations[cell]] == 2)
      merges[count++] = (TfTile){ change->slide.destinations[cell], before->cells[cell] + 1 };

  return count;
}

static void
tf_game_finalize (GObject *object)
{
  tf_record_free (TF_GAME (object)->record);

  G_OBJECT_CLASS (tf_game_parent_class)->finalize (object);
}

static guint
add_plain_signal (const char *name)
{
  return g_signal_new (name, TF_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tf_game_class_init (TfGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_game_finalize;

  signals[SIGNAL_BOARD_CHANGED] =
      g_signal_new ("board-changed", TF_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, TF_TYPE_CHANGE | G_SIGNAL_TYPE_STATIC_SCOPE);
  signals[SIGNAL_WON] = add_plain_signal ("won");
  signals[SIGNAL_GAME_OVER] = add_plain_signal ("game-over");
  signals[SIGNAL_NOTES_CHANGED] = add_plain_signal ("notes-changed");
}

static void
tf_game_init (TfGame *self)
{
  self->last_change_us = g_get_monotonic_time ();
}

TfGame *
tf_game_new (TfRecord *record)
{
  TfGame *self = g_object_new (TF_TYPE_GAME, NULL);

  self->record = record;
  return self;
}

static void
emit_change (TfGame *self, const TfChange *change)
{
  const TfBoard *board = &tf_game_get_position (self)->board;
  TfNotes *notes = tf_record_edit_notes (self->record);
  const gboolean over = tf_board_is_over (board);
  const gboolean first_win = change->kind == TF_CHANGE_MOVE && !notes->celebrated
                             && tf_board_is_won (board) && !tf_board_is_won (&change->before.board);

  notes->celebrated |= first_win;
  self->last_change_us = g_get_monotonic_time ();

  g_signal_emit (self, signals[SIGNAL_BOARD_CHANGED], 0, change);
  if (first_win)
    g_signal_emit (self, signals[SIGNAL_WON], 0);
  if (over)
    g_signal_emit (self, signals[SIGNAL_GAME_OVER], 0);
}

static void
emit_turn (TfGame *self, TfChangeKind kind, TfPosition before)
{
  TfChange change = { kind, before, *tf_record_get_turn (self->record, before.turn) };

  tf_slide_board (&before.board, change.turn.direction, &change.slide);
  emit_change (self, &change);
}

void
tf_game_load (TfGame *self, TfRecord *record)
{
  g_return_if_fail (TF_IS_GAME (self));
  g_return_if_fail (record != NULL && record != self->record);

  tf_record_free (self->record);
  self->record = record;
  emit_change (self, &(TfChange){ .kind = TF_CHANGE_LOAD });
}

const TfRecord *
tf_game_get_record (TfGame *self)
{
  return self->record;
}

const TfPosition *
tf_game_get_position (TfGame *self)
{
  return tf_record_get_position (self->record);
}

gboolean
tf_game_can_undo (TfGame *self)
{
  return tf_game_get_position (self)->turn > 0;
}

gboolean
tf_game_can_redo (TfGame *self)
{
  return tf_game_get_position (self)->turn < tf_record_get_length (self->record);
}

gboolean
tf_game_move (TfGame *self, TfDirection direction)
{
  const TfPosition before = *tf_game_get_position (self);
  const gint64 gap_ms = (g_get_monotonic_time () - self->last_change_us) / G_TIME_SPAN_MILLISECOND;

  if (!tf_record_push (self->record, direction, (guint32) MIN (gap_ms, G_MAXUINT32)))
    return FALSE;

  emit_turn (self, TF_CHANGE_MOVE, before);
  return TRUE;
}

gboolean
tf_game_undo (TfGame *self)
{
  if (!tf_game_can_undo (self))
    return FALSE;

  tf_record_edit_notes (self->record)->undos++;
  tf_game_seek (self, tf_game_get_position (self)->turn - 1);
  return TRUE;
}

gboolean
tf_game_redo (TfGame *self)
{
  if (!tf_game_can_redo (self))
    return FALSE;

  tf_game_seek (self, tf_game_get_position (self)->turn + 1);
  return TRUE;
}

void
tf_game_seek (TfGame *self, guint turn)
{
  const TfPosition left = *tf_game_get_position (self);

  g_return_if_fail (turn <= tf_record_get_length (self->record));

  if (turn == left.turn)
    return;

  tf_record_seek (self->record, turn);
  if (turn == left.turn + 1)
    emit_turn (self, TF_CHANGE_REDO, left);
  else if (turn + 1 == left.turn)
    emit_turn (self, TF_CHANGE_UNDO, *tf_game_get_position (self));
  else
    emit_change (self, &(TfChange){ .kind = TF_CHANGE_JUMP });
}

void
tf_game_note_hint (TfGame *self)
{
  tf_record_edit_notes (self->record)->hints++;
  g_signal_emit (self, signals[SIGNAL_NOTES_CHANGED], 0);
}

void
tf_game_note_autoplay (TfGame *self)
{
  TfNotes *notes = tf_record_edit_notes (self->record);

  if (notes->autoplayed)
    return;

  notes->autoplayed = TRUE;
  g_signal_emit (self, signals[SIGNAL_NOTES_CHANGED], 0);
}
