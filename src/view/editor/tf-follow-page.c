#include "tf-follow-page.h"

#include "tf-board-layout.h"
#include "tf-cell-input.h"
#include "tf-hint-panel.h"
#include "tf-keys.h"
#include "tf-stat-card.h"
#include "tf-style.h"
#include "tf-swipes.h"
#include "tf-tile-button.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>

struct _TfFollowPage {
  TfPage parent_instance;

  GtkWidget *board_area;
  TfStatCard *score;
  TfStatCard *moves;
  TfBoardView *board;
  GtkLabel *prompt;
  GtkBox *tiles;
  GtkWidget *finish;
  GtkWidget *review;
  TfHintPanel *hint;

  TfFollower *follower;
  TfNarrator *narrator;
};

G_DEFINE_FINAL_TYPE (TfFollowPage, tf_follow_page, TF_TYPE_PAGE)

static const char *
choose_prompt (TfFollowPage *self)
{
  if (tf_follower_can_finish (self->follower))
    return _ ("Place the second tile, or press Enter if only one came.");
  if (tf_follower_get_turn (self->follower) != NULL)
    return _ ("Choose the cell of the new tile, and then 2 or 4.");
  if (tf_game_is_over (tf_follower_get_game (self->follower)))
    return _ ("Game over.");

  return _ ("Push as you did in the other game.");
}

static void
speak (TfFollowPage *self, TfFollowStep step)
{
  const TfChange *turn = tf_follower_get_turn (self->follower);

  tf_narrator_begin (self->narrator);
  if (step == TF_FOLLOW_PUSHED)
    tf_narrator_add_merges (self->narrator, turn);
  else if (step == TF_FOLLOW_UNDONE)
    tf_narrator_add (self->narrator, _ ("Undone."));
  else if (step == TF_FOLLOW_JUMPED)
    tf_narrator_add_board (self->narrator);

  if (turn != NULL || step == TF_FOLLOW_PLACED)
    tf_narrator_add_cell (self->narrator, tf_follower_get_cursor (self->follower));
  if (step != TF_FOLLOW_CURSOR_MOVED)
    tf_narrator_add (self->narrator, choose_prompt (self));
}

static void
on_stepped (TfFollowPage *self, TfFollowStep step)
{
  TfGame *game = tf_follower_get_game (self->follower);
  const TfVariant variant = tf_record_get_variant (tf_game_get_record (game));
  const TfChange *turn = tf_follower_get_turn (self->follower);
  const TfBoard board = tf_follower_get_board (self->follower);
  g_autofree char *subtitle = tf_words_variant (variant);

  tf_page_set_heading (TF_PAGE (self), _ ("Following a Game"), subtitle);
  tf_stat_card_set_number (self->score, tf_game_get_position (game)->score);
  tf_stat_card_set_number (self->moves, tf_game_get_position (game)->turn);

  tf_board_view_show (self->board, &board, step == TF_FOLLOW_PUSHED ? turn : NULL);
  tf_board_view_set_cursor (self->board,
                            turn != NULL ? tf_follower_get_cursor (self->follower) : TF_NO_CURSOR);

  gtk_label_set_label (self->prompt, choose_prompt (self));
  tf_style_toggle (GTK_WIDGET (self->prompt), "error", FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tiles), turn != NULL);
  gtk_widget_set_visible (self->finish, variant.rules->most_arrivals > 1);
  gtk_widget_set_visible (self->review, tf_game_is_over (game));
  tf_hint_panel_cover (self->hint, turn != NULL ? "" : NULL);
  speak (self, step);
}

static void
on_refused (TfFollowPage *self, const char *why)
{
  gtk_label_set_label (self->prompt, why);
  tf_style_toggle (GTK_WIDGET (self->prompt), "error", TRUE);
  tf_narrator_begin (self->narrator);
  tf_narrator_add (self->narrator, why);
}

static void
move (GtkWidget *widget, const char *action, GVariant *letter)
{
  gtk_widget_activate_action_variant (widget, "follow.move", letter);
}

static gboolean
tf_follow_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TF_FOLLOW_PAGE (widget)->board));
}

static void
tf_follow_page_dispose (GObject *object)
{
  g_clear_object (&TF_FOLLOW_PAGE (object)->follower);
  gtk_widget_dispose_template (GTK_WIDGET (object), TF_TYPE_FOLLOW_PAGE);

  G_OBJECT_CLASS (tf_follow_page_parent_class)->dispose (object);
}

static void
tf_follow_page_class_init (TfFollowPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_follow_page_dispose;
  widget_class->grab_focus = tf_follow_page_grab_focus;

  g_type_ensure (TF_TYPE_BOARD_LAYOUT);
  g_type_ensure (TF_TYPE_BOARD_VIEW);
  g_type_ensure (TF_TYPE_HINT_PANEL);
  g_type_ensure (TF_TYPE_STAT_CARD);
  g_type_ensure (TF_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/editor/tf-follow-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, board_area);
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, score);
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, moves);
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, board);
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, tiles);
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, finish);
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, review);
  gtk_widget_class_bind_template_child (widget_class, TfFollowPage, hint);

  /* Here a push waits for its tiles. */
  gtk_widget_class_install_action (widget_class, "game.move", "s", move);
}

static void
tf_follow_page_init (TfFollowPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  gtk_box_prepend (self->tiles, tf_tile_button_new (2, "follow.place", 4));
  gtk_box_prepend (self->tiles, tf_tile_button_new (1, "follow.place", 2));

  self->narrator = tf_narrator_attach (widget, self->board);
  tf_cell_input_bind (self->board, "follow.choose", "follow.finish");
  tf_keys_bind (widget, TF_COMMANDS_LISTENING);
  tf_keys_bind (widget, TF_COMMANDS_MOVING);
  tf_keys_bind (widget, TF_COMMANDS_COPYING);
  tf_keys_bind (widget, TF_COMMANDS_FOLLOWING);
  tf_swipes_bind (self->board_area);
}

GtkWidget *
tf_follow_page_new (TfFollowController *controller)
{
  TfFollowPage *self = NULL;

  g_return_val_if_fail (TF_IS_FOLLOW_CONTROLLER (controller), NULL);

  self = g_object_new (TF_TYPE_FOLLOW_PAGE, NULL);
  self->follower = g_object_ref (tf_follow_controller_get_follower (controller));
  tf_hint_panel_attach (self->hint, tf_follow_controller_get_advisor (controller), self->board,
                        self->narrator);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "follow", G_ACTION_GROUP (controller));
  g_signal_connect_object (controller, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->follower, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
  on_stepped (self, TF_FOLLOW_JUMPED);
  return GTK_WIDGET (self);
}
