#include "tf-controller.h"

#include "tf-exchange.h"
#include "tf-tell.h"

#include <glib/gi18n.h>

struct _TfController {
  GSimpleActionGroup parent_instance;

  GtkWidget *widget;
  GSettings *settings;
  TfLibrary *library;
  TfGame *game;
  TfAdvisor *advisor;
  TfSwitcher *switcher;
  TfExchange *exchange;
};

typedef struct {
  const char *name;
  void (*activate) (TfController *self, GVariant *parameter);
  const char *parameter_type;
} Action;

typedef enum {
  SIGNAL_PUSHED,
  SIGNAL_DELETED,
  SIGNAL_RESTORED,
  N_SIGNALS,
} TfControllerSignal;

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TfController, tf_controller, G_TYPE_SIMPLE_ACTION_GROUP)

static void
move (TfController *self, GVariant *letter)
{
  TfDirection direction = TF_LEFT;

  if (!tf_direction_from_letter (*g_variant_get_string (letter, NULL), &direction))
    return;

  /* Even a push that moves nothing takes over. */
  tf_advisor_set_autoplay (self->advisor, FALSE);
  g_signal_emit (self, signals[SIGNAL_PUSHED], 0, tf_game_move (self->game, direction));
}

static void
undo (TfController *self, GVariant *unused)
{
  tf_game_undo (self->game);
}

static void
redo (TfController *self, GVariant *unused)
{
  tf_game_redo (self->game);
}

static void
new_game (TfController *self, GVariant *unused)
{
  g_autofree char *rules = g_settings_get_string (self->settings, "rules");
  const TfSize size = { (guint8) g_settings_get_int (self->settings, "rows"),
                        (guint8) g_settings_get_int (self->settings, "columns") };

  tf_switcher_start (self->switcher, tf_record_new_dealt (tf_rules_find (rules, NULL), size,
                                                          tf_chance_fresh_seed ()));
}

static void
daily (TfController *self, GVariant *unused)
{
  tf_switcher_play_daily (self->switcher);
}

static void
resume (TfController *self, GVariant *id)
{
  tf_switcher_resume (self->switcher, tf_controller_resolve_id (self, id));
}

static void
branch (TfController *self, GVariant *id_and_turn)
{
  TfGameId id = 0;
  guint turn = 0;

  g_variant_get (id_and_turn, "(xu)", &id, &turn);
  tf_switcher_branch (self->switcher, id, turn);
}

static void
delete_game (TfController *self, GVariant *id)
{
  tf_library_delete (self->library, g_variant_get_int64 (id));
  g_signal_emit (self, signals[SIGNAL_DELETED], 0, g_variant_get_int64 (id));
  tf_tell_offer (self->widget, _ ("Game deleted"), _ ("Undo"), "game.restore",
                 g_variant_get_int64 (id));
}

static void
restore_game (TfController *self, GVariant *id)
{
  tf_library_restore (self->library, g_variant_get_int64 (id));
  g_signal_emit (self, signals[SIGNAL_RESTORED], 0, g_variant_get_int64 (id));
}

static void
import_gnome (TfController *self, GVariant *unused)
{
  tf_switcher_import_gnome (self->switcher);
}

static void
open_game (TfController *self, GVariant *unused)
{
  tf_exchange_choose_and_open (self->exchange);
}

static void
export_game (TfController *self, GVariant *id)
{
  tf_exchange_choose_and_export (self->exchange, tf_controller_resolve_id (self, id));
}

static void
copy (TfController *self, GVariant *unused)
{
  tf_exchange_copy_position (self->exchange);
}

static void
copy_result (TfController *self, GVariant *unused)
{
  tf_exchange_copy_daily_result (self->exchange);
}

static void
paste (TfController *self, GVariant *unused)
{
  tf_exchange_paste (self->exchange);
}

static void
hint (TfController *self, GVariant *unused)
{
  tf_advisor_ask (self->advisor);
}

static void
faster (TfController *self, GVariant *unused)
{
  tf_advisor_set_pace (self->advisor, tf_advisor_get_pace (self->advisor) + 1);
}

static void
slower (TfController *self, GVariant *unused)
{
  tf_advisor_set_pace (self->advisor, tf_advisor_get_pace (self->advisor) - 1);
}

static const Action actions[] = {
  { "move", move, "s" },
  { "undo", undo },
  { "redo", redo },
  { "new", new_game },
  { "daily", daily },
  { "resume", resume, "x" },
  { "branch", branch, "(xu)" },
  { "delete", delete_game, "x" },
  { "restore", restore_game, "x" },
  { "import-gnome", import_gnome },
  { "open", open_game },
  { "export", export_game, "x" },
  { "copy", copy },
  { "copy-result", copy_result },
  { "paste", paste },
  { "hint", hint },
  { "faster", faster },
  { "slower", slower },
};

static void
enable (TfController *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_actions (TfController *self)
{
  const TfNotes *notes = tf_record_get_notes (tf_game_get_record (self->game));
  const guint pace = tf_advisor_get_pace (self->advisor);

  enable (self, "undo", tf_game_can_undo (self->game));
  enable (self, "redo", tf_game_can_redo (self->game));
  enable (self, "hint", !tf_board_is_over (&tf_game_get_position (self->game)->board));
  enable (self, "copy-result", notes->origin == TF_ORIGIN_DAILY);
  enable (self, "faster", pace < TF_ADVISOR_TOP_PACE);
  enable (self, "slower", pace > 0);
}

static void
add_advisor_switch (TfController *self, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, self->advisor, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
tf_controller_finalize (GObject *object)
{
  TfController *self = TF_CONTROLLER (object);

  g_object_unref (self->exchange);
  g_object_unref (self->switcher);
  g_object_unref (self->advisor);
  g_object_unref (self->library);
  g_object_unref (self->settings);
  g_object_unref (self->widget);

  G_OBJECT_CLASS (tf_controller_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, TF_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, parameter);
}

static void
tf_controller_class_init (TfControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_controller_finalize;

  signals[SIGNAL_PUSHED] = add_signal ("pushed", G_TYPE_BOOLEAN);
  signals[SIGNAL_DELETED] = add_signal ("deleted", G_TYPE_INT64);
  signals[SIGNAL_RESTORED] = add_signal ("restored", G_TYPE_INT64);
}

static void
tf_controller_init (TfController *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GSimpleAction) action =
        g_simple_action_new (actions[i].name, (const GVariantType *) actions[i].parameter_type);

    g_signal_connect_object (action, "activate", G_CALLBACK (actions[i].activate), self,
                             G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }
}

TfController *
tf_controller_new (TfLibrary *library, GSettings *settings, GtkWidget *widget)
{
  TfController *self = g_object_new (TF_TYPE_CONTROLLER, NULL);

  self->widget = g_object_ref (widget);
  self->settings = g_object_ref (settings);
  self->library = g_object_ref (library);
  self->game = tf_library_get_game (library);
  self->advisor = tf_advisor_new (self->game);
  self->switcher = tf_switcher_new (library, widget);
  self->exchange = tf_exchange_new (library, self->switcher, widget);

  g_settings_bind (settings, "always-hint", self->advisor, "always-hint", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "autoplay-pace", self->advisor, "pace", G_SETTINGS_BIND_DEFAULT);
  add_advisor_switch (self, "always-hint");
  add_advisor_switch (self, "autoplay");

  g_signal_connect_object (self->game, "board-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "notify::pace", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  return self;
}

TfAdvisor *
tf_controller_get_advisor (TfController *self)
{
  return self->advisor;
}

TfGameId
tf_controller_resolve_id (TfController *self, GVariant *id)
{
  return g_variant_get_int64 (id) != 0 ? g_variant_get_int64 (id)
                                       : tf_library_get_current_id (self->library);
}

void
tf_controller_start (TfController *self, TfRecord *record)
{
  tf_switcher_start (self->switcher, record);
}

void
tf_controller_open (TfController *self, GFile *file)
{
  tf_exchange_open (self->exchange, file);
}
