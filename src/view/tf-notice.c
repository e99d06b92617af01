#include "tf-notice.h"

#include "tf-locale.h"
#include "tf-style.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>

/* A quick player has pressed the next key before seeing the win, so it stays at least this long. */
#define LEAST_CELEBRATION (1200 * G_TIME_SPAN_MILLISECOND)

typedef enum {
  NEWS_NONE,
  NEWS_WON,
  NEWS_OVER,
} News;

struct _TfNotice {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *keep_playing;
  GtkWidget *review;
  GtkWidget *share;

  News news;
  gint64 shown_at;
  guint hide_timer;
};

G_DEFINE_FINAL_TYPE (TfNotice, tf_notice, GTK_TYPE_BOX)

static void
set_news (TfNotice *self, News news)
{
  g_clear_handle_id (&self->hide_timer, g_source_remove);
  self->news = news;
  gtk_widget_set_visible (GTK_WIDGET (self), news != NEWS_NONE);
}

static void
show_news (TfNotice *self, News news, TfGame *game, const char *detail)
{
  const gboolean daily = tf_record_get_notes (tf_game_get_record (game))->origin == TF_ORIGIN_DAILY;
  /* The winning move can also be the last. */
  const gboolean won = news == NEWS_WON || self->news == NEWS_WON;

  gtk_label_set_label (self->title, news == NEWS_WON ? _ ("You win!") : _ ("Game Over"));
  gtk_label_set_label (self->detail, detail);
  gtk_widget_set_visible (self->keep_playing, news == NEWS_WON);
  gtk_widget_set_visible (self->review, news == NEWS_OVER);
  gtk_widget_set_visible (self->share, news == NEWS_OVER && daily);
  tf_style_toggle (GTK_WIDGET (self), "won", won);

  self->shown_at = g_get_monotonic_time ();
  set_news (self, news);
}

static void
on_won (TfNotice *self, TfGame *game)
{
  g_autofree char *goal = tf_words_tile (tf_size_goal (tf_game_get_position (game)->board.size));
  /* Translators: %s is the winning tile, like 2048. */
  g_autofree char *detail = g_strdup_printf (_ ("You reached %s."), goal);

  show_news (self, NEWS_WON, game, detail);
}

static void
on_game_over (TfNotice *self, TfGame *game)
{
  const TfPosition *position = tf_game_get_position (game);
  g_autofree char *tile = tf_words_tile (tf_board_highest (&position->board));
  g_autofree char *score = tf_locale_format_number (position->score);
  /* Translators: the highest tile, then the score. */
  g_autofree char *detail = g_strdup_printf (_ ("You reached %s and scored %s."), tile, score);

  show_news (self, NEWS_OVER, game, detail);
}

static void
on_celebration_ended (TfNotice *self)
{
  self->hide_timer = 0;
  set_news (self, NEWS_NONE);
}

static void
on_board_changed (TfNotice *self, const TfChange *change)
{
  const GTimeSpan owed = self->shown_at + LEAST_CELEBRATION - g_get_monotonic_time ();

  if (self->news != NEWS_WON || change->kind != TF_CHANGE_MOVE || owed <= 0)
    set_news (self, NEWS_NONE);
  else if (self->hide_timer == 0)
    self->hide_timer = g_timeout_add_once ((guint) (owed / G_TIME_SPAN_MILLISECOND),
                                           (GSourceOnceFunc) on_celebration_ended, self);
}

static void
tf_notice_dispose (GObject *object)
{
  g_clear_handle_id (&TF_NOTICE (object)->hide_timer, g_source_remove);

  G_OBJECT_CLASS (tf_notice_parent_class)->dispose (object);
}

static void
tf_notice_class_init (TfNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_notice_dispose;

  g_type_ensure (TF_TYPE_WRAP_BOX);

  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, TfNotice, title);
  gtk_widget_class_bind_template_child (widget_class, TfNotice, detail);
  gtk_widget_class_bind_template_child (widget_class, TfNotice, keep_playing);
  gtk_widget_class_bind_template_child (widget_class, TfNotice, review);
  gtk_widget_class_bind_template_child (widget_class, TfNotice, share);
  gtk_widget_class_bind_template_callback (widget_class, tf_notice_keep_playing);
}

static void
tf_notice_init (TfNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tf_notice_follow (TfNotice *self, TfGame *game)
{
  g_signal_connect_object (game, "board-changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "game-over", G_CALLBACK (on_game_over), self, G_CONNECT_SWAPPED);

  if (tf_board_is_over (&tf_game_get_position (game)->board))
    on_game_over (self, game);
}

void
tf_notice_keep_playing (TfNotice *self)
{
  if (self->news == NEWS_WON)
    set_news (self, NEWS_NONE);
}
