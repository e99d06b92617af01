#include "tf-celebrations.h"

#include "tf-confetti.h"
#include "tf-result-words.h"

#include <glib/gi18n.h>

#define CHEER_MS 4000
#define WIN_PIECES 80
#define MILESTONE_PIECES 24

struct _TfCelebrations {
  GObject parent_instance;

  TfCelebrationPlaces places;
  TfGame *game;
  TfMilestones *milestones;
  TfMover mover;
  guint timer;
};

G_DEFINE_FINAL_TYPE (TfCelebrations, tf_celebrations, G_TYPE_OBJECT)

static void
stop_cheering (TfCelebrations *self)
{
  if (self->timer == 0)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_remove_css_class (self->places.best_card, "golden");
  gtk_widget_remove_css_class (self->places.tile_card, "golden");
  tf_assist_bar_set_note (self->places.assist_bar, TF_NOTE_CHEER, NULL);
}

static void
cheer (TfCelebrations *self, GtkWidget *card, const char *text)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (CHEER_MS, (GSourceOnceFunc) stop_cheering, self);

  gtk_widget_add_css_class (card, "golden");
  tf_assist_bar_set_note (self->places.assist_bar, TF_NOTE_CHEER, text);
  tf_narrator_add (self->places.narrator, text);
  tf_confetti_throw (self->places.stage, card, MILESTONE_PIECES);
}

static void
on_best_beaten (TfCelebrations *self)
{
  /* Translators: shown and spoken as the player passes their best score. */
  cheer (self, self->places.best_card, _ ("New best score!"));
}

static void
on_first_tile (TfCelebrations *self)
{
  g_autofree char *text = tf_result_words_first_tile (
      tf_game_get_record (self->game), tf_milestones_get_first_tile (self->milestones));

  cheer (self, self->places.tile_card, text);
}

static void
on_won (TfCelebrations *self)
{
  if (self->mover == TF_MOVER_PLAYER)
    tf_confetti_throw (self->places.stage, GTK_WIDGET (self->places.board), WIN_PIECES);
}

static void
on_board_changed (TfCelebrations *self, const TfChange *change)
{
  const TfRank tile = tf_board_highest (&tf_game_get_position (self->game)->board);

  self->mover = change->mover;
  if (change->mover != TF_MOVER_PLAYER) {
    stop_cheering (self);
  } else if (change->kind == TF_CHANGE_MOVE && tile > tf_board_highest (&change->before.board)
             && tile > tf_record_get_kind (tf_game_get_record (self->game)).goal
             && tile != tf_milestones_get_first_tile (self->milestones)) {
    g_autofree char *text = tf_result_words_reached (tile);

    cheer (self, self->places.tile_card, text);
  }
}

static void
tf_celebrations_dispose (GObject *object)
{
  TfCelebrations *self = TF_CELEBRATIONS (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->milestones);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tf_celebrations_parent_class)->dispose (object);
}

static void
tf_celebrations_class_init (TfCelebrationsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_celebrations_dispose;
}

static void
tf_celebrations_init (TfCelebrations *self)
{
}

void
tf_celebrations_attach (const TfCelebrationPlaces *places, TfGame *game, TfMilestones *milestones)
{
  TfCelebrations *self = NULL;

  g_return_if_fail (TF_IS_GAME (game));
  g_return_if_fail (TF_IS_MILESTONES (milestones));

  self = g_object_new (TF_TYPE_CELEBRATIONS, NULL);
  self->places = *places;
  self->game = g_object_ref (game);
  self->milestones = g_object_ref (milestones);
  g_object_set_data_full (G_OBJECT (places->stage), "tf-celebrations", self, g_object_unref);

  /* After the milestones, whose news of the same tile is better. */
  g_signal_connect_object (game, "board-changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (game, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (milestones, "best-beaten", G_CALLBACK (on_best_beaten), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (milestones, "first-tile", G_CALLBACK (on_first_tile), self,
                           G_CONNECT_SWAPPED);
}
