#include "tf-scoreboard.h"

#include "tf-figure.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

struct _TfScoreboard {
  AdwBin parent_instance;

  TfFigure *score;
  TfFigure *best;
  TfFigure *highest;
  TfFigure *moves;

  TfPosition position;
  guint64 gain;
  guint64 best_score;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (TfScoreboard, tf_scoreboard, ADW_TYPE_BIN)

static void
show_figures (TfScoreboard *self)
{
  g_autofree char *highest = tf_words_tile (tf_board_highest (&self->position.board));

  tf_figure_set_number (self->score, self->position.score);
  tf_figure_set_gain (self->score, self->gain);
  tf_figure_set_number (self->best, self->best_score);
  tf_figure_set_text (self->highest, highest);
  tf_figure_set_number (self->moves, self->position.turn);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  TfScoreboard *self = TF_SCOREBOARD (widget);

  self->tick_id = 0;
  show_figures (self);
  return G_SOURCE_REMOVE;
}

/* Autoplay makes many moves a frame. */
static void
show_next_frame (TfScoreboard *self)
{
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_board_changed (TfScoreboard *self, const TfChange *change, TfGame *game)
{
  const gboolean forwards = change->kind == TF_CHANGE_MOVE || change->kind == TF_CHANGE_REDO;

  self->position = *tf_game_get_position (game);
  self->gain = forwards ? self->position.score - change->before.score : 0;
  show_next_frame (self);
}

static void
on_best_score_changed (TfScoreboard *self, GParamSpec *spec, TfLibrary *library)
{
  self->best_score = tf_library_get_best_score (library);
  show_next_frame (self);
}

static void
tf_scoreboard_class_init (TfScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TF_TYPE_FIGURE);
  g_type_ensure (TF_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, TfScoreboard, score);
  gtk_widget_class_bind_template_child (widget_class, TfScoreboard, best);
  gtk_widget_class_bind_template_child (widget_class, TfScoreboard, highest);
  gtk_widget_class_bind_template_child (widget_class, TfScoreboard, moves);
}

static void
tf_scoreboard_init (TfScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tf_scoreboard_follow (TfScoreboard *self, TfLibrary *library)
{
  TfGame *game = tf_library_get_game (library);

  g_signal_connect_object (game, "board-changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::best-score", G_CALLBACK (on_best_score_changed), self,
                           G_CONNECT_SWAPPED);

  self->position = *tf_game_get_position (game);
  self->best_score = tf_library_get_best_score (library);
  show_figures (self);
}
