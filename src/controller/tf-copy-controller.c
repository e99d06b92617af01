#include "tf-copy-controller.h"

#include "tf-daily.h"
#include "tf-format.h"
#include "tf-result-text.h"
#include "tf-retrieval.h"

#include <glib/gi18n.h>

struct _TfCopyController {
  TfController parent_instance;

  TfLibrary *library;
  TfGame *game;
  /* The game under review as it stands, of which the other is a replay; or NULL. */
  TfRecord *reviewed;
  /* The game whose result waits for its streak. */
  TfRecord *waiting;
};

static guint text_copied_signal;
static guint board_copied_signal;

G_DEFINE_FINAL_TYPE (TfCopyController, tf_copy_controller, TF_TYPE_CONTROLLER)

static void
copy_position (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfCopyController *self = user_data;
  g_autofree char *text = tf_format_print_position (tf_game_get_record (self->game));

  g_signal_emit (self, text_copied_signal, 0, text);
}

static void
copy_code (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfCopyController *self = user_data;
  g_autofree char *text = tf_format_print_code (tf_game_get_record (self->game));

  if (text != NULL)
    g_signal_emit (self, text_copied_signal, 0, text);
  else
    tf_controller_report_success (TF_CONTROLLER (self),
                                  _ ("A tile is too large for a position code"));
}

static void
copy_picture (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfCopyController *self = user_data;

  g_signal_emit (self, board_copied_signal, 0, &tf_game_get_position (self->game)->board);
}

static void
emit_result (TfCopyController *self, const TfRecord *record, guint streak)
{
  g_autofree char *text = tf_result_text_for_game (record, streak);

  g_signal_emit (self, text_copied_signal, 0, text);
}

static void
on_streak_counted (TfLibrary *library, GAsyncResult *result, TfCopyController *self)
{
  g_autoptr (GError) error = NULL;
  const guint streak = tf_daily_streak_finish (library, result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    emit_result (self, self->waiting, streak);
}

static void
give_result (TfCopyController *self, const TfRecord *record)
{
  const guint64 day = tf_record_get_seed (record);

  if (!tf_challenge_counts_for_streak (record)
      || !tf_challenge_is_due (day, tf_challenge_seed_today ())) {
    emit_result (self, record, 0);
    return;
  }

  g_clear_pointer (&self->waiting, tf_record_free);
  self->waiting = tf_record_copy (record);
  tf_daily_streak_async (self->library, day, tf_controller_get_cancellable (TF_CONTROLLER (self)),
                         (GAsyncReadyCallback) on_streak_counted, self);
}

static void
copy_result (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfCopyController *self = user_data;

  give_result (self, self->reviewed != NULL ? self->reviewed : tf_game_get_record (self->game));
}

static void
on_retrieved (TfLibrary *library, GAsyncResult *result, TfCopyController *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) record = tf_retrieval_copy_finish (library, result, &error);

  if (!tf_controller_report_error ((TfController *) self, _ ("Could Not Open the Game"), error))
    give_result (self, record);
}

static void
copy_result_of (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  TfCopyController *self = user_data;

  tf_retrieval_copy_async (self->library, g_variant_get_int64 (id),
                           tf_controller_get_cancellable (TF_CONTROLLER (self)),
                           (GAsyncReadyCallback) on_retrieved, self);
}

static const GActionEntry entries[] = {
  { "position", copy_position },        { "code", copy_code },
  { "picture", copy_picture },          { "result", copy_result },
  { "result-of", copy_result_of, "x" },
};

static void
set_game (TfCopyController *self, TfGame *game)
{
  g_set_object (&self->game, game);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    tf_controller_enable (TF_CONTROLLER (self), entries[i].name, game != NULL);
}

/* A position that is pasted would get the hint that a strict game forbids, and a board that is
 * copied in a pause could be studied while the clock stands still. */
static void
guard_live_board (TfCopyController *self)
{
  const gboolean hidden = tf_clock_is_paused (tf_game_get_clock (self->game));
  const gboolean lent =
      !hidden && (tf_game_allows (self->game, TF_HELP_HINTS) || tf_game_is_over (self->game));

  tf_controller_enable (TF_CONTROLLER (self), "position", lent);
  tf_controller_enable (TF_CONTROLLER (self), "code", lent);
  tf_controller_enable (TF_CONTROLLER (self), "picture", !hidden);
}

static void
on_reviewer_changed (TfCopyController *self, GParamSpec *spec, TfReviewController *review)
{
  /* Another judge has the same game. */
  if (self->reviewed != NULL)
    return;

  self->reviewed =
      tf_record_copy (tf_reviewer_get_record (tf_review_controller_get_reviewer (review)));
  set_game (self, tf_replay_get_game (tf_review_controller_get_replay (review)));
}

static void
tf_copy_controller_dispose (GObject *object)
{
  TfCopyController *self = TF_COPY_CONTROLLER (object);

  g_clear_pointer (&self->waiting, tf_record_free);
  g_clear_pointer (&self->reviewed, tf_record_free);
  g_clear_object (&self->game);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tf_copy_controller_parent_class)->dispose (object);
}

static void
tf_copy_controller_class_init (TfCopyControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_copy_controller_dispose;

  text_copied_signal = g_signal_new ("text-copied", TF_TYPE_COPY_CONTROLLER, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  board_copied_signal = g_signal_new ("board-copied", TF_TYPE_COPY_CONTROLLER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tf_copy_controller_init (TfCopyController *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  set_game (self, NULL);
}

static TfCopyController *
create (TfLibrary *library)
{
  TfCopyController *self = g_object_new (TF_TYPE_COPY_CONTROLLER, NULL);

  self->library = g_object_ref (library);
  return self;
}

TfCopyController *
tf_copy_controller_new (TfGame *game, TfLibrary *library)
{
  TfCopyController *self = NULL;

  g_return_val_if_fail (TF_IS_GAME (game), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = create (library);
  set_game (self, game);
  g_signal_connect_object (game, "record-changed", G_CALLBACK (guard_live_board), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tf_game_get_clock (game), "notify::paused",
                           G_CALLBACK (guard_live_board), self, G_CONNECT_SWAPPED);
  guard_live_board (self);
  return self;
}

TfCopyController *
tf_copy_controller_new_for_review (TfReviewController *review, TfLibrary *library)
{
  TfCopyController *self = NULL;

  g_return_val_if_fail (TF_IS_REVIEW_CONTROLLER (review), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = create (library);
  g_signal_connect_object (review, "notify::reviewer", G_CALLBACK (on_reviewer_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
