#include "tf-game-caption.h"

#include "tf-daily.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfGameCaption {
  AdwBin parent_instance;

  AdwWindowTitle *lines;
  TfLibrary *library;
  GCancellable *counting;
};

G_DEFINE_FINAL_TYPE (TfGameCaption, tf_game_caption, ADW_TYPE_BIN)

static void
on_streak_counted (TfLibrary *library, GAsyncResult *result, TfGameCaption *self)
{
  const guint streak = tf_daily_streak_finish (library, result, NULL);
  g_autofree char *text = tf_daily_describe_streak (streak);

  /* A count that was cancelled is 0, and self may be gone. */
  if (streak > 0)
    adw_window_title_set_subtitle (self->lines, text);
}

static void
stop_counting (TfGameCaption *self)
{
  g_cancellable_cancel (self->counting);
  g_clear_object (&self->counting);
}

static void
update (TfGameCaption *self)
{
  const TfRecord *record = tf_game_get_record (tf_library_get_game (self->library));
  const TfBoard *board = &tf_record_get_position (record)->board;
  const gboolean daily = tf_record_get_notes (record)->origin == TF_ORIGIN_DAILY;
  g_autofree char *kind = tf_words_kind (tf_record_get_rules (record), board->size);
  g_autofree char *tile = tf_words_tile (tf_size_goal (board->size));
  /* Translators: %s is the winning tile, like 2048. */
  g_autofree char *goal = g_strdup_printf (_ ("Goal: %s"), tile);

  adw_window_title_set_title (self->lines, daily ? _ ("Daily Challenge") : kind);
  adw_window_title_set_subtitle (self->lines, goal);

  stop_counting (self);
  if (daily) {
    g_autoptr (GDateTime) today = g_date_time_new_now_local ();

    self->counting = g_cancellable_new ();
    tf_daily_streak_async (self->library, today, self->counting,
                           (GAsyncReadyCallback) on_streak_counted, self);
  }
}

static void
on_board_changed (TfGameCaption *self, const TfChange *change)
{
  /* The first move of a daily challenge adds to the streak. */
  if (change->kind == TF_CHANGE_LOAD
      || (change->kind == TF_CHANGE_MOVE && change->before.turn == 0))
    update (self);
}

static void
tf_game_caption_dispose (GObject *object)
{
  TfGameCaption *self = TF_GAME_CAPTION (object);

  stop_counting (self);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tf_game_caption_parent_class)->dispose (object);
}

static void
tf_game_caption_class_init (TfGameCaptionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_game_caption_dispose;
}

static void
tf_game_caption_init (TfGameCaption *self)
{
  self->lines = ADW_WINDOW_TITLE (adw_window_title_new ("", ""));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->lines));
}

void
tf_game_caption_follow (TfGameCaption *self, TfLibrary *library)
{
  self->library = g_object_ref (library);
  g_signal_connect_object (tf_library_get_game (library), "board-changed",
                           G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  update (self);
}
