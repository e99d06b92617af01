#include "tf-daily-page.h"

#include "tf-board-picture.h"
#include "tf-calendar.h"
#include "tf-daily-words.h"
#include "tf-stat-card.h"
#include "tf-today.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>

struct _TfDailyPage {
  TfPage parent_instance;

  GtkWidget *content;
  TfBoardPicture *board;
  GtkLabel *date;
  GtkLabel *state;
  GtkButton *play;
  GtkWidget *figures;
  TfStatCard *streak;
  TfStatCard *longest;
  TfStatCard *played;
  TfStatCard *best;
  TfCalendar *calendar;

  TfLibrary *library;
  TfToday *today;
};

G_DEFINE_FINAL_TYPE (TfDailyPage, tf_daily_page, TF_TYPE_PAGE)

static const char *
name_action (const TfSummary *game)
{
  if (game == NULL)
    /* Translators: a button that starts today's challenge. */
    return C_ ("challenge", "Play");

  /* Translators: two buttons for today's challenge, once it is over and while it is not. */
  return tf_board_is_over (&game->position.board) ? _ ("Show Result") : _ ("Continue");
}

static void
show_today (TfDailyPage *self, const TfSummary *game, guint64 today)
{
  g_autoptr (TfRecord) dealt = tf_challenge_deal (today, today);
  g_autofree char *date = tf_daily_words_day (today);
  g_autofree char *result = game != NULL ? tf_daily_words_result (game) : NULL;
  g_autofree char *state = g_strjoin (
      "\n", game != NULL ? tf_daily_words_state (game) : _ ("The same tiles for everyone today."),
      result, NULL);
  g_autofree char *description = g_strjoin ("\n", date, state, NULL);

  tf_board_picture_set_board (self->board, game != NULL ? &game->position.board
                                                        : &tf_record_get_position (dealt)->board);
  gtk_label_set_label (self->date, date);
  gtk_label_set_label (self->state, state);
  gtk_button_set_label (self->play, name_action (game));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
show_figures (TfDailyPage *self, const TfDailyLog *log, guint64 today)
{
  const TfDailyTotals totals = tf_daily_log_add_up (log);

  tf_stat_card_set_number (self->streak, tf_daily_log_count_streak (log, today));
  tf_stat_card_set_number (self->longest, totals.longest_streak);
  tf_stat_card_set_number (self->played, totals.n_played);
  tf_stat_card_set_number (self->best, totals.best_score);
  tf_stat_card_name_row (self->figures);
}

static void
on_log_read (TfLibrary *library, GAsyncResult *result, TfDailyPage *self)
{
  g_autoptr (GError) error = NULL;
  TfDailyLog *log = tf_daily_log_finish (library, result, &error);
  guint64 today = 0;

  if (tf_page_report_error ((TfPage *) self, _ ("Could Not Read the Library"), error))
    return;

  today = tf_today_get_seed (self->today);
  show_today (self, tf_daily_log_find (log, today), today);
  show_figures (self, log, today);
  tf_calendar_show (self->calendar, log, today);

  if (!gtk_widget_get_visible (self->content)) {
    gtk_widget_set_visible (self->content, TRUE);
    gtk_widget_grab_focus (GTK_WIDGET (self->play));
  }
}

static void
reload (TfDailyPage *self)
{
  tf_daily_log_async (self->library, tf_page_begin_task (TF_PAGE (self)),
                      (GAsyncReadyCallback) on_log_read, self);
}

static void
tf_daily_page_dispose (GObject *object)
{
  TfDailyPage *self = TF_DAILY_PAGE (object);

  g_clear_object (&self->today);
  g_clear_object (&self->library);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_DAILY_PAGE);

  G_OBJECT_CLASS (tf_daily_page_parent_class)->dispose (object);
}

static void
tf_daily_page_class_init (TfDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_daily_page_dispose;

  g_type_ensure (TF_TYPE_BOARD_PICTURE);
  g_type_ensure (TF_TYPE_CALENDAR);
  g_type_ensure (TF_TYPE_STAT_CARD);
  g_type_ensure (TF_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/daily/tf-daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, content);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, board);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, date);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, state);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, play);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, figures);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, streak);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, longest);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, played);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, best);
  gtk_widget_class_bind_template_child (widget_class, TfDailyPage, calendar);
}

static void
tf_daily_page_init (TfDailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tf_daily_page_new (TfLibrary *library)
{
  TfDailyPage *self = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_DAILY_PAGE, NULL);
  self->library = g_object_ref (library);
  self->today = tf_today_new ();

  g_signal_connect_object (self->today, "changed", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "games-merged", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  reload (self);
  return GTK_WIDGET (self);
}
