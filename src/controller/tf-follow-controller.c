#include "tf-follow-controller.h"

#include "tf-board-edit.h"

struct _TfFollowController {
  TfController parent_instance;

  TfGame *game;
  TfFollower *follower;
  TfAdvisor *advisor;
};

static guint refused_signal;

G_DEFINE_FINAL_TYPE (TfFollowController, tf_follow_controller, TF_TYPE_CONTROLLER)

static void
move (GSimpleAction *action, GVariant *letter, gpointer user_data)
{
  TfFollowController *self = user_data;
  const TfSize size = tf_game_get_position (self->game)->board.size;
  g_autoptr (GError) error = NULL;
  TfDirection direction = TF_LEFT;

  if (!tf_direction_from_letter (*g_variant_get_string (letter, NULL), &direction))
    return;

  if (tf_follower_get_turn (self->follower) != NULL)
    tf_follower_choose (self->follower,
                        tf_size_step (size, tf_follower_get_cursor (self->follower), direction));
  else if (!tf_follower_push (self->follower, direction, &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

static void
choose (GSimpleAction *action, GVariant *cell, gpointer user_data)
{
  TfFollowController *self = user_data;

  tf_follower_choose (self->follower, g_variant_get_uint32 (cell));
}

static void
place (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  TfFollowController *self = user_data;
  g_autoptr (GError) error = NULL;

  if (!tf_follower_place (self->follower, g_variant_get_uint32 (value), &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

static void
finish (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfFollowController *self = user_data;

  tf_follower_finish (self->follower);
}

static void
undo (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfFollowController *self = user_data;

  tf_follower_undo (self->follower);
}

static void
redo (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfFollowController *self = user_data;

  tf_game_redo (self->game);
}

static void
hint (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfFollowController *self = user_data;

  tf_advisor_ask (self->advisor);
}

static void
update_actions (TfFollowController *self)
{
  TfController *controller = TF_CONTROLLER (self);

  tf_controller_enable (controller, "finish", tf_follower_can_finish (self->follower));
  tf_controller_enable (controller, "undo", tf_follower_can_undo (self->follower));
  tf_controller_enable (controller, "redo", tf_game_can_redo (self->game));
  tf_controller_enable (controller, "hint", tf_follower_get_turn (self->follower) == NULL);
}

static void
tf_follow_controller_dispose (GObject *object)
{
  TfFollowController *self = TF_FOLLOW_CONTROLLER (object);

  g_clear_object (&self->advisor);
  g_clear_object (&self->follower);

  G_OBJECT_CLASS (tf_follow_controller_parent_class)->dispose (object);
}

static void
tf_follow_controller_class_init (TfFollowControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_follow_controller_dispose;

  refused_signal = g_signal_new ("refused", TF_TYPE_FOLLOW_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_follow_controller_init (TfFollowController *self)
{
  static const GActionEntry entries[] = {
    { "move", move, "s" }, { "choose", choose, "u" }, { "place", place, "u" }, { "finish", finish },
    { "undo", undo },      { "redo", redo },          { "hint", hint },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

TfFollowController *
tf_follow_controller_new (TfSession *session)
{
  TfFollowController *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);

  self = g_object_new (TF_TYPE_FOLLOW_CONTROLLER, NULL);
  self->game = tf_session_get_game (session);
  self->follower = tf_follower_new (self->game);
  self->advisor = tf_advisor_new (self->game, tf_session_get_worker (session));
  g_object_set (self->advisor, "always-hint", TRUE, NULL);

  g_signal_connect_object (self->follower, "stepped", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  return self;
}

TfFollower *
tf_follow_controller_get_follower (TfFollowController *self)
{
  g_return_val_if_fail (TF_IS_FOLLOW_CONTROLLER (self), NULL);

  return self->follower;
}

TfAdvisor *
tf_follow_controller_get_advisor (TfFollowController *self)
{
  g_return_val_if_fail (TF_IS_FOLLOW_CONTROLLER (self), NULL);

  return self->advisor;
}
