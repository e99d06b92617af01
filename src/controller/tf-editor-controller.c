#include "tf-editor-controller.h"

#include "tf-board-edit.h"
#include "tf-setup.h"

#include <glib/gi18n.h>

struct _TfEditorController {
  TfController parent_instance;

  TfSession *session;
  TfDraft *draft;
  TfDraftAdvisor *advisor;
};

static guint refused_signal;

G_DEFINE_FINAL_TYPE (TfEditorController, tf_editor_controller, TF_TYPE_CONTROLLER)

static TfSize
get_size (TfEditorController *self)
{
  return tf_draft_get_board (self->draft)->size;
}

static void
move (GSimpleAction *action, GVariant *letter, gpointer user_data)
{
  TfEditorController *self = user_data;
  TfDirection direction = TF_LEFT;

  if (tf_direction_from_letter (*g_variant_get_string (letter, NULL), &direction))
    tf_draft_choose (self->draft,
                     tf_size_step (get_size (self), tf_draft_get_cursor (self->draft), direction));
}

static void
choose (GSimpleAction *action, GVariant *cell, gpointer user_data)
{
  TfEditorController *self = user_data;

  tf_draft_choose (self->draft, g_variant_get_uint32 (cell));
}

static void
next (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfEditorController *self = user_data;

  tf_draft_choose (self->draft,
                   (tf_draft_get_cursor (self->draft) + 1) % tf_size_cells (get_size (self)));
}

static void
set (GSimpleAction *action, GVariant *rank, gpointer user_data)
{
  TfEditorController *self = user_data;

  tf_draft_set_tile (self->draft, (TfRank) MIN (g_variant_get_uint32 (rank), TF_MAX_TYPED_RANK));
}

static void
type (GSimpleAction *action, GVariant *digit, gpointer user_data)
{
  TfEditorController *self = user_data;

  if (!tf_draft_type (self->draft, g_variant_get_uint32 (digit) % 10))
    g_signal_emit (self, refused_signal, 0, _ ("A tile is 2, 4, 8, 16 and so on."));
}

static void
step (GSimpleAction *action, GVariant *steps, gpointer user_data)
{
  TfEditorController *self = user_data;

  tf_draft_step (self->draft, g_variant_get_int32 (steps) < 0 ? -1 : 1);
}

static void
paste (GSimpleAction *action, GVariant *text, gpointer user_data)
{
  TfEditorController *self = user_data;
  g_autoptr (GError) error = NULL;
  TfBoard board;
  const TfRules *rules =
      tf_setup_parse_board (g_variant_get_string (text, NULL), NULL, NULL, &board, &error);

  if (!tf_controller_report_error (TF_CONTROLLER (self), _ ("Could Not Paste the Position"), error))
    tf_draft_replace (self->draft, rules, &board);
}

static void
set_rules (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  TfEditorController *self = user_data;
  const TfRules *rules = tf_rules_find (g_variant_get_string (id, NULL), NULL);

  if (rules != NULL)
    tf_draft_replace (self->draft, rules, tf_draft_get_board (self->draft));
}

static void
set_side (GSimpleAction *action, GVariant *length, gpointer user_data)
{
  TfEditorController *self = user_data;
  TfSize size = get_size (self);
  guint8 *side =
      g_str_equal (g_action_get_name (G_ACTION (action)), "rows") ? &size.rows : &size.columns;
  TfBoard resized;

  *side = (guint8) CLAMP (g_variant_get_uint32 (length), TF_MIN_SIDE, TF_MAX_SIDE);
  resized = tf_board_resize (tf_draft_get_board (self->draft), size);
  tf_draft_replace (self->draft, tf_draft_get_rules (self->draft), &resized);
}

static void
hint (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfEditorController *self = user_data;

  tf_advisor_ask (tf_draft_advisor_get_advisor (self->advisor));
}

static void
start (TfEditorController *self, TfOrigin origin)
{
  tf_session_set_up (self->session, tf_draft_get_rules (self->draft),
                     tf_draft_get_board (self->draft), origin);
  tf_controller_report_game (TF_CONTROLLER (self));
}

static void
play (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  start (user_data, TF_ORIGIN_TRY);
}

static void
follow (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  start (user_data, TF_ORIGIN_FOLLOWED);
}

static GSimpleAction *
find_action (TfEditorController *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
update_actions (TfEditorController *self)
{
  TfController *controller = TF_CONTROLLER (self);
  const TfDraftState state = tf_draft_advisor_get_state (self->advisor);

  tf_controller_enable (controller, "undo", tf_draft_can_undo (self->draft));
  tf_controller_enable (controller, "redo", tf_draft_can_redo (self->draft));
  tf_controller_enable (controller, "play", state == TF_DRAFT_PLAYABLE);
  tf_controller_enable (controller, "follow", state == TF_DRAFT_PLAYABLE);

  g_simple_action_set_state (find_action (self, "rules"),
                             g_variant_new_string (tf_draft_get_rules (self->draft)->id));
  g_simple_action_set_state (find_action (self, "rows"),
                             g_variant_new_uint32 (get_size (self).rows));
  g_simple_action_set_state (find_action (self, "columns"),
                             g_variant_new_uint32 (get_size (self).columns));
}

static void
on_hint_counted (TfController *self)
{
  /* Translators: shown when the board editor gives a hint for the game that is being played. */
  tf_controller_report_success (self, _ ("This counts as a hint in your game"));
}

static void
tf_editor_controller_dispose (GObject *object)
{
  TfEditorController *self = TF_EDITOR_CONTROLLER (object);

  g_clear_object (&self->advisor);
  g_clear_object (&self->draft);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tf_editor_controller_parent_class)->dispose (object);
}

static void
tf_editor_controller_class_init (TfEditorControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_editor_controller_dispose;

  refused_signal = g_signal_new ("refused", TF_TYPE_EDITOR_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_editor_controller_init (TfEditorController *self)
{
  static const GActionEntry entries[] = {
    { "move", move, "s" },
    { "choose", choose, "u" },
    { "next", next },
    { "set", set, "u" },
    { "type", type, "u" },
    { "step", step, "i" },
    { "paste", paste, "s" },
    { "rules", set_rules, "s", "''" },
    { "rows", set_side, "u", "uint32 0" },
    { "columns", set_side, "u", "uint32 0" },
    { "hint", hint },
    { "play", play },
    { "follow", follow },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

static void
add_edit (TfEditorController *self, const char *name, void (*edit) (TfDraft *draft))
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", G_CALLBACK (edit), self->draft, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

TfEditorController *
tf_editor_controller_new (TfSession *session, TfDraft *draft)
{
  TfEditorController *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (TF_IS_DRAFT (draft), NULL);

  self = g_object_new (TF_TYPE_EDITOR_CONTROLLER, NULL);
  self->session = g_object_ref (session);
  self->draft = g_object_ref (draft);
  self->advisor = tf_draft_advisor_new (draft, session);

  add_edit (self, "clear", tf_draft_clear);
  add_edit (self, "turn", tf_draft_turn);
  add_edit (self, "mirror", tf_draft_mirror);
  add_edit (self, "undo", tf_draft_undo);
  add_edit (self, "redo", tf_draft_redo);

  g_signal_connect_object (self->advisor, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "hint-counted", G_CALLBACK (on_hint_counted), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
  return self;
}

void
tf_editor_controller_begin (TfEditorController *self)
{
  TfGame *game = NULL;
  const TfRecord *record = NULL;
  gboolean under_way = FALSE;

  g_return_if_fail (TF_IS_EDITOR_CONTROLLER (self));

  game = tf_session_get_game (self->session);
  record = tf_game_get_record (game);
  under_way = !tf_session_is_blank (self->session) && !tf_record_is_untouched (record);

  if (under_way && tf_game_allows (game, TF_HELP_HINTS)) {
    tf_draft_replace (self->draft, tf_record_get_rules (record),
                      &tf_game_get_position (game)->board);
    return;
  }

  tf_draft_replace (self->draft, tf_draft_get_rules (self->draft),
                    tf_draft_get_board (self->draft));
  if (under_way)
    /* Translators: shown when the board editor opens without the position of the current game. */
    tf_controller_report_success (TF_CONTROLLER (self),
                                  _ ("A strict game does not lend its position"));
}

TfDraft *
tf_editor_controller_get_draft (TfEditorController *self)
{
  g_return_val_if_fail (TF_IS_EDITOR_CONTROLLER (self), NULL);

  return self->draft;
}

TfDraftAdvisor *
tf_editor_controller_get_advisor (TfEditorController *self)
{
  g_return_val_if_fail (TF_IS_EDITOR_CONTROLLER (self), NULL);

  return self->advisor;
}
