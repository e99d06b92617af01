#include "tf-clock-bar.h"

#include "tf-best-time-list.h"
#include "tf-best-times.h"
#include "tf-clock-words.h"
#include "tf-style.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfClockBar {
  GtkBox parent_instance;

  /* Unlike a label's, their text changes without a new layout. */
  GtkInscription *time;
  GtkInscription *rate;
  GtkInscription *split;
  GtkInscription *lead;
  GtkMenuButton *best_button;

  TfGame *game;
  TfLibrary *library;
  guint timer;
  TfRank top_tile;
  /* As they were when the game came on the board, so that a new best still shows its lead. */
  TfBestTimes *bests;
  GCancellable *query;
};

static guint split_signal;

G_DEFINE_FINAL_TYPE (TfClockBar, tf_clock_bar, GTK_TYPE_BOX)

static void tick (TfClockBar *self);

static void
show_time (TfClockBar *self)
{
  TfClock *clock = tf_game_get_clock (self->game);
  const gboolean running = tf_clock_is_running (clock);
  const guint64 ms = tf_clock_get_ms (clock);
  g_autofree char *time =
      running || ms == 0 ? tf_clock_words_time (ms) : tf_clock_words_exact_time (ms);
  g_autofree char *rate = tf_clock_words_rate (tf_game_get_position (self->game)->turn, ms);

  gtk_inscription_set_text (self->time, time);
  gtk_inscription_set_text (self->rate, rate);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (running)
    self->timer = g_timeout_add_once (1000 - ms % 1000, (GSourceOnceFunc) tick, self);
}

static void
tick (TfClockBar *self)
{
  self->timer = 0;
  show_time (self);
}

static char *
describe_lead (TfClockBar *self, const TfSplit *split, guint64 best_ms)
{
  if (best_ms != 0 && best_ms != split->ms)
    return tf_clock_words_lead (split->ms, best_ms);
  if (best_ms != 0
      || split->turn <= tf_record_get_info (tf_game_get_record (self->game))->unaided.moves)
    /* Translators: under the time to a tile, which the player has never made sooner. */
    return g_strdup (_ ("Best time"));

  return NULL;
}

static void
show_split (TfClockBar *self)
{
  const TfRecord *record = tf_game_get_record (self->game);
  const TfPosition *position = tf_record_get_position (record);
  const TfSplits splits = tf_splits_find (record, position->turn);
  const TfSplit *last = &splits.list[MAX (splits.count, 1) - 1];
  const gboolean compared =
      last->ms > 0 && self->bests != NULL && tf_splits_are_comparable (record);
  const guint64 best_ms = compared ? self->bests->ms[last->tile] : 0;
  g_autofree char *split = last->ms > 0 ? tf_clock_words_split (last) : NULL;
  g_autofree char *lead = compared ? describe_lead (self, last, best_ms) : NULL;

  self->top_tile = tf_board_highest (&position->board);
  gtk_inscription_set_text (self->split, split != NULL ? split : "");
  gtk_inscription_set_text (self->lead, lead != NULL ? lead : "");
  tf_style_toggle (GTK_WIDGET (self->lead), "success", best_ms == 0 || last->ms <= best_ms);
}

static void
on_bests_found (TfLibrary *library, GAsyncResult *result, TfClockBar *self)
{
  TfBestTimes *bests = tf_best_times_query_finish (library, result, NULL);

  /* If the query was cancelled, the bar may be gone. */
  if (bests == NULL)
    return;

  self->bests = bests;
  show_split (self);
}

static void
forget_bests (TfClockBar *self)
{
  g_cancellable_cancel (self->query);
  g_clear_object (&self->query);
  g_clear_pointer (&self->bests, g_free);
}

static void
find_bests (TfClockBar *self)
{
  forget_bests (self);
  self->query = g_cancellable_new ();
  tf_best_times_query_async (self->library, tf_record_get_variant (tf_game_get_record (self->game)),
                             self->query, (GAsyncReadyCallback) on_bests_found, self);
  show_split (self);
}

static void
tell_split (TfClockBar *self)
{
  const char *split = gtk_inscription_get_text (self->split);
  const char *lead = gtk_inscription_get_text (self->lead);
  g_autofree char *speech =
      tf_words_list ((const char *[]){ split, *lead != '\0' ? lead : NULL, NULL });

  if (*split != '\0')
    g_signal_emit (self, split_signal, 0, speech);
}

static void
on_board_changed (TfClockBar *self, const TfChange *change)
{
  /* Otherwise the next tick is soon enough for the rate. */
  if (self->timer == 0)
    show_time (self);

  if (change->kind == TF_CHANGE_LOAD) {
    find_bests (self);
  } else if (self->top_tile != tf_board_highest (&tf_game_get_position (self->game)->board)) {
    show_split (self);
    if (change->mover == TF_MOVER_PLAYER)
      tell_split (self);
  }
}

static void
fill_popover (GtkMenuButton *button, TfClockBar *self)
{
  const TfRecord *record = tf_game_get_record (self->game);

  gtk_popover_set_child (
      gtk_menu_button_get_popover (button),
      tf_best_time_list_new (self->library, tf_record_get_variant (record), record));
}

static void
tf_clock_bar_dispose (GObject *object)
{
  TfClockBar *self = TF_CLOCK_BAR (object);

  forget_bests (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->library);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_CLOCK_BAR);

  G_OBJECT_CLASS (tf_clock_bar_parent_class)->dispose (object);
}

static void
tf_clock_bar_class_init (TfClockBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_clock_bar_dispose;

  split_signal = g_signal_new ("split", TF_TYPE_CLOCK_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/clock/tf-clock-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TfClockBar, time);
  gtk_widget_class_bind_template_child (widget_class, TfClockBar, rate);
  gtk_widget_class_bind_template_child (widget_class, TfClockBar, split);
  gtk_widget_class_bind_template_child (widget_class, TfClockBar, lead);
  gtk_widget_class_bind_template_child (widget_class, TfClockBar, best_button);
}

static void
tf_clock_bar_init (TfClockBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->best_button,
                                         (GtkMenuButtonCreatePopupFunc) fill_popover, self, NULL);
}

GtkWidget *
tf_clock_bar_new (TfGame *game, TfLibrary *library)
{
  TfClockBar *self = NULL;

  g_return_val_if_fail (TF_IS_GAME (game), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_CLOCK_BAR, NULL);
  self->game = g_object_ref (game);
  self->library = g_object_ref (library);

  /* After the narrator, so that a split is heard after the move that made it. */
  g_signal_connect_object (game, "board-changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (tf_game_get_clock (game), "notify::running", G_CALLBACK (show_time),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "games-merged", G_CALLBACK (find_bests), self,
                           G_CONNECT_SWAPPED);

  show_time (self);
  find_bests (self);
  return GTK_WIDGET (self);
}
