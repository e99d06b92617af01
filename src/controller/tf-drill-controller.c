#include "tf-drill-controller.h"

#include "tf-lesson-progress.h"
#include "tf-reviews.h"

struct _TfDrillController {
  TfController parent_instance;

  TfDrill *drill;
  const TfLesson *lesson;
  GSettings *settings;
};

static guint blocked_signal;

G_DEFINE_FINAL_TYPE (TfDrillController, tf_drill_controller, TF_TYPE_CONTROLLER)

static void
push (GSimpleAction *action, GVariant *letter, gpointer user_data)
{
  TfDrillController *self = user_data;
  TfDirection direction = TF_LEFT;

  if (tf_direction_from_letter (*g_variant_get_string (letter, NULL), &direction)
      && !tf_drill_push (self->drill, direction))
    g_signal_emit (self, blocked_signal, 0);
}

static void
rewind_puzzle (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfDrillController *self = user_data;

  tf_drill_rewind (self->drill);
}

static void
next (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfDrillController *self = user_data;

  tf_drill_go_on (self->drill);
}

static void
on_changed (TfDrillController *self)
{
  const TfDrillState state = tf_drill_get_state (self->drill);

  tf_controller_enable (TF_CONTROLLER (self), "push", state != TF_DRILL_FINISHED);
  tf_controller_enable (TF_CONTROLLER (self), "rewind", state == TF_DRILL_ANSWERED);
  tf_controller_enable (TF_CONTROLLER (self), "next", tf_drill_can_go_on (self->drill));

  if (state == TF_DRILL_FINISHED && self->lesson != NULL)
    tf_lesson_progress_mark_done (self->settings, self->lesson);
}

static void
tf_drill_controller_dispose (GObject *object)
{
  TfDrillController *self = TF_DRILL_CONTROLLER (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->drill);

  G_OBJECT_CLASS (tf_drill_controller_parent_class)->dispose (object);
}

static void
tf_drill_controller_class_init (TfDrillControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_drill_controller_dispose;

  blocked_signal = g_signal_new ("blocked", TF_TYPE_DRILL_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
tf_drill_controller_init (TfDrillController *self)
{
  static const GActionEntry entries[] = {
    { "push", push, "s" },
    { "rewind", rewind_puzzle },
    { "next", next },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

static TfDrillController *
create (TfDrill *drill)
{
  TfDrillController *self = g_object_new (TF_TYPE_DRILL_CONTROLLER, NULL);

  self->drill = drill;
  g_signal_connect_object (drill, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
  return self;
}

TfDrillController *
tf_drill_controller_new_for_lesson (TfSession *session, GSettings *settings, const TfLesson *lesson)
{
  TfDrillController *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = create (tf_drill_new_for_lesson (lesson, tf_session_get_worker (session)));
  self->lesson = lesson;
  self->settings = g_object_ref (settings);
  return self;
}

TfDrillController *
tf_drill_controller_new_for_mistakes (TfSession *session, TfLibrary *library, GArray *puzzles)
{
  TfDrillController *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = create (tf_drill_new (puzzles, tf_session_get_worker (session)));
  g_signal_connect_object (self->drill, "scored", G_CALLBACK (tf_reviews_note_answer), library,
                           G_CONNECT_SWAPPED);
  return self;
}

TfDrill *
tf_drill_controller_get_drill (TfDrillController *self)
{
  g_return_val_if_fail (TF_IS_DRILL_CONTROLLER (self), NULL);

  return self->drill;
}

const TfLesson *
tf_drill_controller_get_lesson (TfDrillController *self)
{
  g_return_val_if_fail (TF_IS_DRILL_CONTROLLER (self), NULL);

  return self->lesson;
}
