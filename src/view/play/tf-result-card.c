#include "tf-result-card.h"

#include "tf-daily.h"
#include "tf-result-text.h"
#include "tf-result-words.h"
#include "tf-style.h"

#include <glib/gi18n.h>

/* A quick player has pressed the next key before seeing the win, so it stays at least this long. */
#define LEAST_CELEBRATION (1200 * G_TIME_SPAN_MILLISECOND)

typedef enum {
  NEWS_NONE,
  NEWS_WON,
  NEWS_OVER,
} News;

struct _TfResultCard {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *streak;
  GtkWidget *keep_playing;
  GtkWidget *review;
  GtkWidget *undo;

  TfGame *game;
  GSignalGroup *game_signals;
  TfLibrary *library;
  TfMilestones *milestones;
  GCancellable *counting;
  News news;
  gint64 shown_at;
  guint hide_timer;
};

typedef enum {
  PROP_GAME = 1,
  PROP_LIBRARY,
  N_PROPERTIES,
} TfResultCardProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfResultCard, tf_result_card, GTK_TYPE_BOX)

/* It takes one of the detail's two lines. */
static void
show_streak (TfResultCard *self, gboolean shown)
{
  gtk_label_set_wrap (self->detail, !shown);
  gtk_widget_set_visible (GTK_WIDGET (self->streak), shown);
}

static void
on_streak_counted (TfLibrary *library, GAsyncResult *result, TfResultCard *self)
{
  const guint streak = tf_daily_streak_finish (library, result, NULL);
  g_autofree char *text = tf_result_text_for_streak (streak);

  /* A count that was cancelled is 0, and self may be gone. */
  if (streak == 0)
    return;

  gtk_label_set_label (self->streak, text);
  show_streak (self, TRUE);
}

static void
stop_counting (TfResultCard *self)
{
  g_cancellable_cancel (self->counting);
  g_clear_object (&self->counting);
}

static void
update_streak (TfResultCard *self)
{
  stop_counting (self);
  show_streak (self, FALSE);

  if (self->news != NEWS_NONE && self->library != NULL
      && tf_challenge_counts_for_streak (tf_game_get_record (self->game))) {
    self->counting = g_cancellable_new ();
    tf_daily_streak_async (self->library, tf_challenge_seed_today (), self->counting,
                           (GAsyncReadyCallback) on_streak_counted, self);
  }
}

static void
set_news (TfResultCard *self, News news)
{
  g_clear_handle_id (&self->hide_timer, g_source_remove);
  self->news = news;
  update_streak (self);
  gtk_widget_set_visible (GTK_WIDGET (self), news != NEWS_NONE);
}

static void
show_news (TfResultCard *self, News news, TfGame *game, const char *detail)
{
  /* The winning move can also be the last. */
  const gboolean won = news == NEWS_WON || self->news == NEWS_WON;

  gtk_label_set_label (self->title, news == NEWS_WON ? _ ("You win!") : _ ("Game Over"));
  gtk_label_set_label (self->detail, detail);
  gtk_widget_set_visible (self->keep_playing, news == NEWS_WON);
  gtk_widget_set_visible (self->review, news == NEWS_OVER);
  gtk_widget_set_visible (self->undo, news == NEWS_OVER && tf_game_can_undo (game));
  tf_style_toggle (GTK_WIDGET (self), "golden", won);

  self->shown_at = g_get_monotonic_time ();
  set_news (self, news);
}

static void
on_won (TfResultCard *self, TfGame *game)
{
  const TfRecord *record = tf_game_get_record (game);
  const TfRank goal = tf_record_get_kind (record).goal;
  g_autofree char *detail =
      self->milestones != NULL && tf_milestones_get_first_tile (self->milestones) == goal
          ? tf_result_words_first_tile (record, goal)
          : tf_result_words_reached (goal);

  show_news (self, NEWS_WON, game, detail);
}

static void
on_game_over (TfResultCard *self, TfGame *game)
{
  const TfPosition *position = tf_game_get_position (game);
  const gboolean new_best = self->milestones != NULL && tf_milestones_has_best (self->milestones)
                            && position->score == tf_library_get_best_score (self->library);
  g_autofree char *detail = tf_result_words_end (position, new_best);

  show_news (self, NEWS_OVER, game, detail);
  if (new_best) {
    gtk_widget_add_css_class (GTK_WIDGET (self), "golden");
    gtk_widget_activate_action (GTK_WIDGET (self), "narrator.add", "s", detail);
  }
}

static void
on_celebration_ended (TfResultCard *self)
{
  self->hide_timer = 0;
  set_news (self, NEWS_NONE);
}

static void
on_board_changed (TfResultCard *self, const TfChange *change)
{
  const GTimeSpan owed = self->shown_at + LEAST_CELEBRATION - g_get_monotonic_time ();

  if (self->news != NEWS_WON || change->kind != TF_CHANGE_MOVE || owed <= 0)
    set_news (self, NEWS_NONE);
  else if (self->hide_timer == 0)
    self->hide_timer = g_timeout_add_once ((guint) (owed / G_TIME_SPAN_MILLISECOND),
                                           (GSourceOnceFunc) on_celebration_ended, self);
}

static void
set_game (TfResultCard *self, TfGame *game)
{
  if (!g_set_object (&self->game, game))
    return;

  g_signal_group_set_target (self->game_signals, game);
  set_news (self, NEWS_NONE);
  if (game != NULL && tf_game_is_over (game))
    on_game_over (self, game);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

static void
set_library (TfResultCard *self, TfLibrary *library)
{
  if (!g_set_object (&self->library, library))
    return;

  update_streak (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LIBRARY]);
}

static void
tf_result_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfResultCard *self = TF_RESULT_CARD (object);

  switch ((TfResultCardProperty) id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  case PROP_LIBRARY:
    g_value_set_object (value, self->library);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_result_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfResultCard *self = TF_RESULT_CARD (object);

  switch ((TfResultCardProperty) id) {
  case PROP_GAME:
    set_game (self, g_value_get_object (value));
    break;
  case PROP_LIBRARY:
    set_library (self, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_result_card_dispose (GObject *object)
{
  TfResultCard *self = TF_RESULT_CARD (object);

  g_clear_handle_id (&self->hide_timer, g_source_remove);
  stop_counting (self);
  g_clear_object (&self->milestones);
  g_clear_object (&self->library);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_RESULT_CARD);

  G_OBJECT_CLASS (tf_result_card_parent_class)->dispose (object);
}

static void
tf_result_card_class_init (TfResultCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_result_card_get_property;
  object_class->set_property = tf_result_card_set_property;
  object_class->dispose = tf_result_card_dispose;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, TF_TYPE_GAME,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_LIBRARY] =
      g_param_spec_object ("library", NULL, NULL, TF_TYPE_LIBRARY,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  gtk_widget_class_set_css_name (widget_class, "result-card");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/play/tf-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TfResultCard, title);
  gtk_widget_class_bind_template_child (widget_class, TfResultCard, detail);
  gtk_widget_class_bind_template_child (widget_class, TfResultCard, streak);
  gtk_widget_class_bind_template_child (widget_class, TfResultCard, keep_playing);
  gtk_widget_class_bind_template_child (widget_class, TfResultCard, review);
  gtk_widget_class_bind_template_child (widget_class, TfResultCard, undo);
  gtk_widget_class_bind_template_callback (widget_class, tf_result_card_keep_playing);
}

static void
tf_result_card_init (TfResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (TF_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "board-changed",
                                  G_CALLBACK (on_board_changed), self);
  g_signal_group_connect_swapped (self->game_signals, "won", G_CALLBACK (on_won), self);
  g_signal_group_connect_swapped (self->game_signals, "game-over", G_CALLBACK (on_game_over), self);
}

void
tf_result_card_set_milestones (TfResultCard *self, TfMilestones *milestones)
{
  g_return_if_fail (TF_IS_RESULT_CARD (self));

  g_set_object (&self->milestones, milestones);
}

void
tf_result_card_keep_playing (TfResultCard *self)
{
  g_return_if_fail (TF_IS_RESULT_CARD (self));

  if (self->news == NEWS_WON)
    set_news (self, NEWS_NONE);
}
