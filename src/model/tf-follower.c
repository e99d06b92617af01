#include "tf-follower.h"

#include "tf-error.h"

#include <glib/gi18n.h>

struct _TfFollower {
  GObject parent_instance;

  TfGame *game;
  gulong game_handler;

  gboolean placing;
  TfChange turn;
  TfBoard slid;
  guint cursor;
};

static guint stepped_signal;

G_DEFINE_FINAL_TYPE (TfFollower, tf_follower, G_TYPE_OBJECT)

static void
tf_follower_dispose (GObject *object)
{
  g_clear_object (&TF_FOLLOWER (object)->game);

  G_OBJECT_CLASS (tf_follower_parent_class)->dispose (object);
}

static void
tf_follower_class_init (TfFollowerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_follower_dispose;

  stepped_signal = g_signal_new ("stepped", TF_TYPE_FOLLOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
tf_follower_init (TfFollower *self)
{
}

static void
on_board_changed (TfFollower *self)
{
  self->placing = FALSE;
  g_signal_emit (self, stepped_signal, 0, TF_FOLLOW_JUMPED);
}

TfFollower *
tf_follower_new (TfGame *game)
{
  TfFollower *self = NULL;

  g_return_val_if_fail (TF_IS_GAME (game), NULL);

  self = g_object_new (TF_TYPE_FOLLOWER, NULL);
  self->game = g_object_ref (game);
  self->game_handler = g_signal_connect_object (
      game, "board-changed", G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  return self;
}

TfGame *
tf_follower_get_game (TfFollower *self)
{
  g_return_val_if_fail (TF_IS_FOLLOWER (self), NULL);

  return self->game;
}

const TfChange *
tf_follower_get_turn (TfFollower *self)
{
  g_return_val_if_fail (TF_IS_FOLLOWER (self), NULL);

  return self->placing ? &self->turn : NULL;
}

TfBoard
tf_follower_get_board (TfFollower *self)
{
  TfBoard board = self->slid;

  if (!self->placing)
    return tf_game_get_position (self->game)->board;

  tf_arrivals_place (&self->turn.turn.arrivals, &board);
  return board;
}

guint
tf_follower_get_cursor (TfFollower *self)
{
  g_return_val_if_fail (TF_IS_FOLLOWER (self), 0);

  return self->cursor;
}

void
tf_follower_choose (TfFollower *self, guint cell)
{
  g_return_if_fail (TF_IS_FOLLOWER (self));

  if (!self->placing || cell >= tf_size_cells (self->slid.size))
    return;

  self->cursor = cell;
  g_signal_emit (self, stepped_signal, 0, TF_FOLLOW_CURSOR_MOVED);
}

static const TfRules *
get_rules (TfFollower *self)
{
  return tf_record_get_rules (tf_game_get_record (self->game));
}

static guint
list_entries (TfFollower *self, guint8 cells[TF_MAX_CELLS])
{
  const TfBoard board = tf_follower_get_board (self);

  return tf_rules_list_entries (get_rules (self), &board, self->turn.turn.direction, cells);
}

static gboolean
begin_turn (TfFollower *self, TfTurn turn)
{
  self->turn = (TfChange){ TF_CHANGE_MOVE, *tf_game_get_position (self->game), turn };
  self->slid = self->turn.before.board;
  self->placing = tf_rules_push (get_rules (self), &self->slid, turn.direction, &self->turn.slide);
  return self->placing;
}

static void
end_turn (TfFollower *self)
{
  self->placing = FALSE;
  g_signal_handler_block (self->game, self->game_handler);
  tf_game_append (self->game, &self->turn.turn);
  g_signal_handler_unblock (self->game, self->game_handler);
}

static gboolean
refuse (const char *why, GError **error)
{
  g_set_error_literal (error, TF_ERROR, TF_ERROR_ILLEGAL_TURN, why);
  return FALSE;
}

gboolean
tf_follower_push (TfFollower *self, TfDirection direction, GError **error)
{
  guint8 entries[TF_MAX_CELLS] = { 0 };

  g_return_val_if_fail (TF_IS_FOLLOWER (self), FALSE);
  g_return_val_if_fail (!self->placing, FALSE);

  /* Another game may have taken the board, and chosen tiles must never count. */
  if (!tf_record_get_kind (tf_game_get_record (self->game)).followed)
    return refuse (_ ("This game draws its own tiles."), error);
  if (tf_game_is_over (self->game))
    return refuse (_ ("Game over."), error);
  if (!begin_turn (self, (TfTurn){ direction }))
    /* Translators: "there" is the other program, whose game the player is copying. */
    return refuse (_ ("Nothing moves that way. If it did there, a tile here is wrong."), error);

  list_entries (self, entries);
  self->cursor = entries[0];
  g_signal_emit (self, stepped_signal, 0, TF_FOLLOW_PUSHED);
  return TRUE;
}

gboolean
tf_follower_place (TfFollower *self, guint value, GError **error)
{
  TfArrivals *arrivals = NULL;
  guint8 entries[TF_MAX_CELLS] = { 0 };
  guint n_entries = 0;

  g_return_val_if_fail (TF_IS_FOLLOWER (self), FALSE);

  if (!self->placing)
    return refuse (_ ("Push first, and then place the new tile."), error);
  if (value != 2 && value != 4)
    return refuse (_ ("A new tile is a 2 or a 4."), error);
  if (tf_follower_get_board (self).cells[self->cursor] != 0)
    return refuse (_ ("That cell is taken. A new tile needs a free one."), error);

  n_entries = list_entries (self, entries);
  if (memchr (entries, (int) self->cursor, n_entries) == NULL)
    return refuse (_ ("New tiles come in only at the edge that you pushed away from."), error);

  arrivals = &self->turn.turn.arrivals;
  arrivals->tiles[arrivals->count++] = (TfTile){ (guint8) self->cursor, (TfRank) (value / 2) };
  if (arrivals->count == get_rules (self)->most_arrivals || n_entries == 1)
    end_turn (self);

  g_signal_emit (self, stepped_signal, 0, TF_FOLLOW_PLACED);
  return TRUE;
}

gboolean
tf_follower_can_finish (TfFollower *self)
{
  g_return_val_if_fail (TF_IS_FOLLOWER (self), FALSE);

  return self->placing && self->turn.turn.arrivals.count > 0;
}

void
tf_follower_finish (TfFollower *self)
{
  g_return_if_fail (tf_follower_can_finish (self));

  end_turn (self);
  g_signal_emit (self, stepped_signal, 0, TF_FOLLOW_FINISHED);
}

gboolean
tf_follower_can_undo (TfFollower *self)
{
  g_return_val_if_fail (TF_IS_FOLLOWER (self), FALSE);

  return self->placing
         || (tf_game_can_undo (self->game)
             && tf_record_get_kind (tf_game_get_record (self->game)).followed);
}

static void
reopen_last_turn (TfFollower *self)
{
  g_signal_handler_block (self->game, self->game_handler);
  tf_game_undo (self->game);
  g_signal_handler_unblock (self->game, self->game_handler);

  begin_turn (self, tf_record_get_turn (tf_game_get_record (self->game),
                                        tf_game_get_position (self->game)->turn));
}

void
tf_follower_undo (TfFollower *self)
{
  TfArrivals *arrivals = NULL;

  g_return_if_fail (tf_follower_can_undo (self));

  if (!self->placing)
    reopen_last_turn (self);

  arrivals = &self->turn.turn.arrivals;
  if (arrivals->count > 0)
    self->cursor = arrivals->tiles[--arrivals->count].cell;
  else
    self->placing = FALSE;

  g_signal_emit (self, stepped_signal, 0, TF_FOLLOW_UNDONE);
}
