#include "tf-game-controller.h"

struct _TfGameController {
  TfController parent_instance;

  GSettings *settings;
  TfSession *session;
  TfGame *game;
  TfClock *clock;
  TfAdvisor *advisor;
};

static guint pushed_signal;
static guint tiles_wanted_signal;

G_DEFINE_FINAL_TYPE (TfGameController, tf_game_controller, TF_TYPE_CONTROLLER)

static void
move (GSimpleAction *action, GVariant *letter, gpointer user_data)
{
  TfGameController *self = user_data;
  TfDirection direction = TF_LEFT;

  if (!tf_direction_from_letter (*g_variant_get_string (letter, NULL), &direction)
      || tf_session_hold_push (self->session, direction))
    return;

  /* Nobody means to move on a board that they cannot see. */
  if (tf_clock_is_paused (self->clock)) {
    tf_clock_set_paused (self->clock, FALSE);
    return;
  }

  if (tf_record_get_kind (tf_game_get_record (self->game)).followed) {
    g_signal_emit (self, tiles_wanted_signal, 0, letter);
    return;
  }

  /* Even a push that moves nothing takes over. */
  tf_advisor_set_autoplay (self->advisor, FALSE);
  g_signal_emit (self, pushed_signal, 0, tf_game_move (self->game, direction));
}

static void
undo (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfGameController *self = user_data;

  tf_game_undo (self->game);
}

static void
redo (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfGameController *self = user_data;

  tf_game_redo (self->game);
}

static void
new_game (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfGameController *self = user_data;
  g_autofree char *rules = g_settings_get_string (self->settings, "rules");
  const TfSize size = { (guint8) g_settings_get_int (self->settings, "rows"),
                        (guint8) g_settings_get_int (self->settings, "columns") };

  tf_session_deal_full (self->session, (TfVariant){ tf_rules_find (rules, NULL), size },
                        g_settings_get_boolean (self->settings, "strict"));
  tf_controller_report_game (TF_CONTROLLER (self));
}

static void
retry (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfGameController *self = user_data;

  tf_session_retry (self->session);
  tf_controller_report_game (TF_CONTROLLER (self));
}

static void
hint (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfGameController *self = user_data;

  tf_advisor_ask (self->advisor);
}

static void
stop_solving (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfGameController *self = user_data;

  tf_advisor_stop_solving (self->advisor);
}

static void
faster (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfGameController *self = user_data;

  tf_advisor_set_pace (self->advisor, tf_advisor_get_pace (self->advisor) + 1);
}

static void
slower (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfGameController *self = user_data;

  tf_advisor_set_pace (self->advisor, tf_advisor_get_pace (self->advisor) - 1);
}

static void
update_actions (TfGameController *self)
{
  TfController *controller = TF_CONTROLLER (self);
  const guint pace = tf_advisor_get_pace (self->advisor);
  const gboolean over = tf_game_is_over (self->game);
  const gboolean paused = tf_clock_is_paused (self->clock);
  const gboolean hints = !paused && tf_game_allows (self->game, TF_HELP_HINTS);

  tf_controller_enable (controller, "hint", hints && !over);
  tf_controller_enable (controller, "always-hint", hints);
  tf_controller_enable (controller, "autoplay",
                        !paused && tf_game_allows (self->game, TF_HELP_AUTOPLAY));
  tf_controller_enable (controller, "pause", tf_clock_is_shown (self->clock) && !over);
  tf_controller_enable (controller, "retry", tf_session_can_retry (self->session));
  tf_controller_enable (controller, "faster", pace < TF_ADVISOR_TOP_PACE);
  tf_controller_enable (controller, "slower", pace > 0);
}

static void
on_clock_changed (TfGameController *self)
{
  if (tf_clock_is_paused (self->clock))
    tf_advisor_set_autoplay (self->advisor, FALSE);
  update_actions (self);
}

static void
add_switches (TfGameController *self)
{
  TfController *controller = TF_CONTROLLER (self);

  tf_controller_add_switch (controller, "always-hint", G_OBJECT (self->advisor), "always-hint");
  tf_controller_add_switch (controller, "autoplay", G_OBJECT (self->advisor), "autoplay");
  tf_controller_add_switch (controller, "show-clock", G_OBJECT (self->clock), "shown");
  tf_controller_add_switch (controller, "pause", G_OBJECT (self->clock), "paused");
}

static void
tf_game_controller_dispose (GObject *object)
{
  TfGameController *self = TF_GAME_CONTROLLER (object);

  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tf_game_controller_parent_class)->dispose (object);
}

static void
tf_game_controller_class_init (TfGameControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_game_controller_dispose;

  pushed_signal = g_signal_new ("pushed", TF_TYPE_GAME_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  tiles_wanted_signal = g_signal_new ("tiles-wanted", TF_TYPE_GAME_CONTROLLER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_VARIANT);
}

static void
tf_game_controller_init (TfGameController *self)
{
  static const GActionEntry entries[] = {
    { "move", move, "s" }, { "undo", undo },
    { "redo", redo },      { "new", new_game },
    { "hint", hint },      { "faster", faster },
    { "slower", slower },  { "stop-solving", stop_solving },
    { "retry", retry },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

TfGameController *
tf_game_controller_new (TfSession *session, GSettings *settings)
{
  TfGameController *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (TF_TYPE_GAME_CONTROLLER, NULL);
  self->settings = g_object_ref (settings);
  self->session = g_object_ref (session);
  self->game = tf_session_get_game (session);
  self->clock = tf_game_get_clock (self->game);
  self->advisor = tf_session_get_advisor (session);

  g_settings_bind (settings, "always-hint", self->advisor, "always-hint", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "autoplay-pace", self->advisor, "pace", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "warn-of-mistakes", tf_session_get_lookout (session), "enabled",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-clock", self->clock, "shown", G_SETTINGS_BIND_DEFAULT);
  add_switches (self);

  tf_controller_enable_while (TF_CONTROLLER (self), "undo", G_OBJECT (self->game), "can-undo");
  tf_controller_enable_while (TF_CONTROLLER (self), "redo", G_OBJECT (self->game), "can-redo");
  tf_controller_enable_while (TF_CONTROLLER (self), "stop-solving",
                              G_OBJECT (tf_advisor_get_table_maker (self->advisor)), "busy");
  g_signal_connect_object (self->game, "record-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "notify::pace", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->clock, "notify", G_CALLBACK (on_clock_changed), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  return self;
}
