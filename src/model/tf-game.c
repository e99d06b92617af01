#include "tf-game-private.h"

#include "tf-challenge.h"

typedef enum {
  PROP_SCORE = 1,
  PROP_GAIN,
  PROP_MOVES,
  PROP_TOP_TILE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_OVER,
  PROP_STANDING,
  N_PROPERTIES,
} TfGameProperty;

typedef enum {
  SIGNAL_RECORD_CHANGED,
  SIGNAL_BOARD_CHANGED,
  SIGNAL_WON,
  SIGNAL_GAME_OVER,
  SIGNAL_INFO_CHANGED,
  N_SIGNALS,
} TfGameSignal;

struct _TfGame {
  GObject parent_instance;

  TfRecord *record;
  TfClock *clock;
  /* Both last until the position changes. */
  gboolean hinted_unasked;
  gboolean computer_to_move;
  /* Each property's value as it was last told. */
  guint64 values[N_PROPERTIES];
};

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TfGame, tf_game, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (TfStanding, tf_standing, G_DEFINE_ENUM_VALUE (TF_STANDING_UNAIDED, "unaided"),
                    G_DEFINE_ENUM_VALUE (TF_STANDING_HELPED, "helped"),
                    G_DEFINE_ENUM_VALUE (TF_STANDING_COMPUTER, "computer"),
                    G_DEFINE_ENUM_VALUE (TF_STANDING_NEVER, "never"))

static void
update_properties (TfGame *self, guint64 gain)
{
  const TfPosition *position = tf_game_get_position (self);
  const guint64 values[N_PROPERTIES] = {
    [PROP_SCORE] = position->score,
    [PROP_GAIN] = gain,
    [PROP_MOVES] = position->turn,
    [PROP_TOP_TILE] = tf_rank_value (tf_board_highest (&position->board)),
    [PROP_CAN_UNDO] = tf_game_can_undo (self),
    [PROP_CAN_REDO] = tf_game_can_redo (self),
    [PROP_OVER] = tf_board_is_over (&position->board),
    [PROP_STANDING] = tf_game_get_standing (self),
  };

  g_object_freeze_notify (G_OBJECT (self));
  for (guint id = PROP_SCORE; id < N_PROPERTIES; id++) {
    if (self->values[id] != values[id])
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
    self->values[id] = values[id];
  }
  g_object_thaw_notify (G_OBJECT (self));
}

static void
emit_info_changed (TfGame *self)
{
  update_properties (self, self->values[PROP_GAIN]);
  g_signal_emit (self, signals[SIGNAL_INFO_CHANGED], 0);
}

/* Without the clock on show, only looking at a game does not count as changing it. */
static void
keep_time (TfGame *self)
{
  const guint64 ms = tf_clock_get_ms (self->clock);

  if (!tf_clock_is_shown (self->clock) || ms <= tf_record_get_clock_ms (self->record))
    return;

  tf_record_edit_info (self->record)->clock_ms = ms;
  emit_info_changed (self);
}

static void
on_running_changed (TfGame *self)
{
  if (!tf_clock_is_running (self->clock))
    keep_time (self);
}

static void
update_clock (TfGame *self)
{
  tf_clock_set_under_way (self->clock, tf_record_get_length (self->record) > 0
                                           && !tf_game_is_over (self)
                                           && !tf_record_get_kind (self->record).followed);
  tf_clock_set_paused (self->clock, FALSE);
}

static void
take_record (TfGame *self, TfRecord *record)
{
  self->record = record;
  tf_clock_stop_at (self->clock, tf_record_get_clock_ms (record));
}

static void
tf_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, TF_GAME (object)->values[id] != 0);
  else if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, (int) TF_GAME (object)->values[id]);
  else
    g_value_set_uint64 (value, TF_GAME (object)->values[id]);
}

static void
tf_game_finalize (GObject *object)
{
  g_object_unref (TF_GAME (object)->clock);
  tf_record_free (TF_GAME (object)->record);

  G_OBJECT_CLASS (tf_game_parent_class)->finalize (object);
}

static GParamSpec *
describe_number (const char *name)
{
  return g_param_spec_uint64 (name, NULL, NULL, 0, G_MAXUINT64, 0,
                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static GParamSpec *
describe_flag (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static guint
add_plain_signal (const char *name)
{
  return g_signal_new (name, TF_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static guint
add_change_signal (const char *name)
{
  return g_signal_new (name, TF_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                       TF_TYPE_CHANGE | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
tf_game_class_init (TfGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_game_get_property;
  object_class->finalize = tf_game_finalize;

  properties[PROP_SCORE] = describe_number ("score");
  properties[PROP_GAIN] = describe_number ("gain");
  properties[PROP_MOVES] = describe_number ("moves");
  properties[PROP_TOP_TILE] = describe_number ("top-tile");
  properties[PROP_CAN_UNDO] = describe_flag ("can-undo");
  properties[PROP_CAN_REDO] = describe_flag ("can-redo");
  properties[PROP_OVER] = describe_flag ("over");
  properties[PROP_STANDING] =
      g_param_spec_enum ("standing", NULL, NULL, TF_TYPE_STANDING, TF_STANDING_NEVER,
                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[SIGNAL_RECORD_CHANGED] = add_change_signal ("record-changed");
  signals[SIGNAL_BOARD_CHANGED] = add_change_signal ("board-changed");
  signals[SIGNAL_WON] = add_plain_signal ("won");
  signals[SIGNAL_GAME_OVER] = add_plain_signal ("game-over");
  signals[SIGNAL_INFO_CHANGED] = add_plain_signal ("info-changed");
}

static void
tf_game_init (TfGame *self)
{
  self->clock = tf_clock_new ();
  g_signal_connect_object (self->clock, "notify::running", G_CALLBACK (on_running_changed), self,
                           G_CONNECT_SWAPPED);
}

TfGame *
tf_game_new (TfRecord *record)
{
  TfGame *self = NULL;

  g_return_val_if_fail (record != NULL, NULL);

  self = g_object_new (TF_TYPE_GAME, NULL);
  take_record (self, record);
  update_clock (self);
  update_properties (self, 0);
  return self;
}

static void
emit_change (TfGame *self, const TfChange *change)
{
  const TfPosition *position = tf_game_get_position (self);
  const TfRank goal = tf_record_get_kind (self->record).goal;
  TfGameInfo *info = tf_record_edit_info (self->record);
  const gboolean forwards = change->kind == TF_CHANGE_MOVE || change->kind == TF_CHANGE_REDO;
  const gboolean over = tf_game_is_over (self);
  const gboolean first_win = change->mover != TF_MOVER_NOBODY && !info->celebrated
                             && tf_board_highest (&position->board) >= goal
                             && tf_board_highest (&change->before.board) < goal;

  info->celebrated |= first_win;
  tf_game_info_note_position (info, position);
  self->hinted_unasked = self->computer_to_move = FALSE;

  g_signal_emit (self, signals[SIGNAL_RECORD_CHANGED], 0, change);
  update_properties (self, forwards ? position->score - change->before.score : 0);
  update_clock (self);
  g_signal_emit (self, signals[SIGNAL_BOARD_CHANGED], 0, change);
  if (first_win)
    g_signal_emit (self, signals[SIGNAL_WON], 0);
  if (over)
    g_signal_emit (self, signals[SIGNAL_GAME_OVER], 0);
}

static void
emit_turn (TfGame *self, TfChangeKind kind, TfPosition before, TfMover mover)
{
  TfChange change = { kind, before, tf_record_get_turn (self->record, before.turn),
                      .mover = mover };

  tf_slide_board (&before.board, change.turn.direction, &change.slide);
  emit_change (self, &change);
}

void
tf_game_replace (TfGame *self, TfRecord *record)
{
  g_return_if_fail (TF_IS_GAME (self));

  tf_clock_set_under_way (self->clock, FALSE);
  tf_record_free (self->record);
  take_record (self, record);
  emit_change (self, &(TfChange){ .kind = TF_CHANGE_LOAD });
}

const TfRecord *
tf_game_get_record (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), NULL);

  return self->record;
}

const TfPosition *
tf_game_get_position (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), NULL);

  return tf_record_get_position (self->record);
}

TfClock *
tf_game_get_clock (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), NULL);

  return self->clock;
}

gboolean
tf_game_allows (TfGame *self, TfHelp help)
{
  g_return_val_if_fail (TF_IS_GAME (self), FALSE);

  return (tf_record_get_kind (self->record).help & help) == help;
}

gboolean
tf_game_can_undo (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), FALSE);

  return tf_game_get_position (self)->turn > 0 && tf_game_allows (self, TF_HELP_UNDO);
}

gboolean
tf_game_can_redo (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), FALSE);

  return tf_game_get_position (self)->turn < tf_record_get_length (self->record);
}

gboolean
tf_game_is_over (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), FALSE);

  return tf_board_is_over (&tf_game_get_position (self)->board);
}

TfStanding
tf_game_get_standing (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), TF_STANDING_NEVER);

  return tf_game_info_get_standing (tf_record_get_info (self->record), tf_game_get_position (self));
}

/* The gap includes any time that went on undone moves, so the gaps add up to the clock. */
static gboolean
push (TfGame *self, TfDirection direction)
{
  const TfPosition *position = tf_game_get_position (self);
  const gboolean first = tf_record_get_length (self->record) == 0;
  const guint64 ms = tf_clock_get_ms (self->clock);
  const guint64 gap_ms = position->turn > 0 ? ms - position->elapsed_ms : 0;

  if (!tf_record_push (self->record, direction, (guint32) MIN (gap_ms, G_MAXUINT32)))
    return FALSE;

  if (first)
    tf_challenge_note_first_move (self->record);

  /* So the final time is that of the last move, to the millisecond. */
  if (tf_game_is_over (self) && position->elapsed_ms == ms)
    tf_clock_stop_at (self->clock, ms);
  return TRUE;
}

gboolean
tf_game_move (TfGame *self, TfDirection direction)
{
  TfGameInfo *info = NULL;
  TfPosition before;
  gboolean redo = FALSE;

  g_return_val_if_fail (TF_IS_GAME (self), FALSE);
  g_return_val_if_fail (direction < TF_N_DIRECTIONS, FALSE);

  before = *tf_game_get_position (self);
  redo = tf_game_can_redo (self)
         && tf_record_get_turn (self->record, before.turn).direction == direction;
  if (redo)
    tf_record_seek (self->record, before.turn + 1);
  else if (!push (self, direction))
    return FALSE;

  info = tf_record_edit_info (self->record);
  info->hints += self->hinted_unasked && !self->computer_to_move;
  tf_game_info_note_mover (info, self->computer_to_move, before.turn + 1,
                           tf_record_get_length (self->record));
  emit_turn (self, redo ? TF_CHANGE_REDO : TF_CHANGE_MOVE, before,
             self->computer_to_move ? TF_MOVER_COMPUTER : TF_MOVER_PLAYER);
  return TRUE;
}

void
tf_game_append (TfGame *self, const TfTurn *turn)
{
  TfPosition before;

  g_return_if_fail (TF_IS_GAME (self));

  before = *tf_game_get_position (self);
  if (!tf_record_append (self->record, turn, NULL))
    g_return_if_reached ();

  tf_record_edit_info (self->record)->hints += self->hinted_unasked;
  emit_turn (self, TF_CHANGE_MOVE, before, TF_MOVER_PLAYER);
}

gboolean
tf_game_undo (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), FALSE);

  if (!tf_game_can_undo (self))
    return FALSE;

  tf_record_edit_info (self->record)->undos++;
  tf_game_seek (self, tf_game_get_position (self)->turn - 1);
  return TRUE;
}

gboolean
tf_game_redo (TfGame *self)
{
  g_return_val_if_fail (TF_IS_GAME (self), FALSE);

  if (!tf_game_can_redo (self))
    return FALSE;

  tf_game_seek (self, tf_game_get_position (self)->turn + 1);
  return TRUE;
}

void
tf_game_seek (TfGame *self, guint turn)
{
  TfPosition left;

  g_return_if_fail (TF_IS_GAME (self));
  g_return_if_fail (turn <= tf_record_get_length (self->record));

  left = *tf_game_get_position (self);
  if (turn == left.turn)
    return;

  tf_record_seek (self->record, turn);
  if (turn == left.turn + 1)
    emit_turn (self, TF_CHANGE_REDO, left, TF_MOVER_NOBODY);
  else if (turn + 1 == left.turn)
    emit_turn (self, TF_CHANGE_UNDO, *tf_game_get_position (self), TF_MOVER_NOBODY);
  else
    emit_change (self, &(TfChange){ .kind = TF_CHANGE_JUMP });
}

void
tf_game_note_hint (TfGame *self)
{
  g_return_if_fail (TF_IS_GAME (self));

  self->hinted_unasked = FALSE;
  tf_record_edit_info (self->record)->hints++;
  emit_info_changed (self);
}

void
tf_game_note_unasked_hint (TfGame *self)
{
  g_return_if_fail (TF_IS_GAME (self));

  self->hinted_unasked = TRUE;
}

void
tf_game_set_starred (TfGame *self, gboolean starred)
{
  g_return_if_fail (TF_IS_GAME (self));

  if (tf_record_get_info (self->record)->starred == starred)
    return;

  tf_record_edit_info (self->record)->starred = starred;
  emit_info_changed (self);
}

void
tf_game_note_autoplay (TfGame *self)
{
  g_return_if_fail (TF_IS_GAME (self));

  self->computer_to_move = TRUE;
  if (tf_record_get_info (self->record)->autoplayed)
    return;

  tf_record_edit_info (self->record)->autoplayed = TRUE;
  emit_info_changed (self);
}
