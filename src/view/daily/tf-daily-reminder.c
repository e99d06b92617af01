#include "tf-daily-reminder.h"

#include "tf-daily.h"
#include "tf-today.h"

#include <glib/gi18n.h>

#define DISMISSED_KEY "daily-dismissed"

/* Someone who has played no challenge for this long is left in peace. */
#define LAPSE (14 * G_TIME_SPAN_DAY)

struct _TfDailyReminder {
  GObject parent_instance;

  /* Its owner. */
  TfBanners *banners;
  TfGame *game;
  TfLibrary *library;
  GSettings *settings;
  TfToday *today;
  guint start_idle;
  GCancellable *reading;

  /* What the library said last. */
  gboolean unplayed;
  gboolean regular;

  /* Weak. */
  GtkWidget *offer;
  const char *text;
};

G_DEFINE_FINAL_TYPE (TfDailyReminder, tf_daily_reminder, G_TYPE_OBJECT)

static const char *
choose_text (TfDailyReminder *self)
{
  const TfRecord *record = tf_game_get_record (self->game);
  const guint64 seed = tf_record_get_seed (record);
  const guint64 today = tf_today_get_seed (self->today);

  if (!self->unplayed || (tf_challenge_is (record) && seed >= today)
      || g_settings_get_uint64 (self->settings, DISMISSED_KEY) == today)
    return NULL;

  /* The player may not have noticed that the day is over. */
  if (tf_challenge_counts_for_streak (record))
    return _ ("This is an earlier day’s challenge.");

  return self->regular ? _ ("Today’s challenge is ready.") : NULL;
}

static void
update_offer (TfDailyReminder *self)
{
  const char *text = choose_text (self);

  if (self->offer != NULL && g_strcmp0 (text, self->text) == 0)
    return;

  tf_banners_withdraw (self->banners, self->offer);
  g_clear_weak_pointer (&self->offer);
  self->text = text;
  if (text != NULL)
    g_set_weak_pointer (
        &self->offer,
        /* Translators: a button that starts today's daily challenge. Keep it short. */
        tf_banners_offer (self->banners, text, _ ("Play Today’s"), "library.daily"));
}

static void
on_log_read (TfLibrary *library, GAsyncResult *result, TfDailyReminder *self)
{
  g_autoptr (TfDailyLog) log = tf_daily_log_finish (library, result, NULL);

  /* If it was cancelled, self may be gone. */
  if (log == NULL)
    return;

  self->unplayed = tf_daily_log_find (log, tf_today_get_seed (self->today)) == NULL;
  self->regular =
      tf_daily_log_add_up (log).last_played > (g_get_real_time () - LAPSE) / G_USEC_PER_SEC;
  update_offer (self);
}

static void
stop_reading (TfDailyReminder *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
read_log (TfDailyReminder *self)
{
  stop_reading (self);
  self->reading = g_cancellable_new ();
  tf_daily_log_async (self->library, self->reading, (GAsyncReadyCallback) on_log_read, self);
}

static void
on_board_changed (TfDailyReminder *self, const TfChange *change)
{
  if (change->kind == TF_CHANGE_LOAD)
    update_offer (self);
  else if (change->kind == TF_CHANGE_MOVE && change->before.turn == 0
           && tf_challenge_is (tf_game_get_record (self->game)))
    read_log (self);
}

static void
on_dismissed (TfDailyReminder *self, GtkWidget *banner)
{
  if (banner == self->offer)
    g_settings_set_uint64 (self->settings, DISMISSED_KEY, tf_today_get_seed (self->today));
}

static void
follow (TfDailyReminder *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
start (TfDailyReminder *self)
{
  self->start_idle = 0;
  self->today = tf_today_new ();

  follow (self, self->today, "changed", G_CALLBACK (read_log));
  follow (self, self->library, "games-merged", G_CALLBACK (read_log));
  follow (self, self->game, "board-changed", G_CALLBACK (on_board_changed));
  follow (self, self->banners, "dismissed", G_CALLBACK (on_dismissed));
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self->banners)), "notify::is-active",
                           G_CALLBACK (tf_today_check), self->today, G_CONNECT_SWAPPED);
  read_log (self);
}

static gboolean
start_after_frame (GtkWidget *banners, GdkFrameClock *clock, gpointer user_data)
{
  TfDailyReminder *self = user_data;

  self->start_idle = g_idle_add_once ((GSourceOnceFunc) start, self);
  return G_SOURCE_REMOVE;
}

static void
tf_daily_reminder_dispose (GObject *object)
{
  TfDailyReminder *self = TF_DAILY_REMINDER (object);

  stop_reading (self);
  g_clear_handle_id (&self->start_idle, g_source_remove);
  g_clear_weak_pointer (&self->offer);
  g_clear_object (&self->today);
  g_clear_object (&self->settings);
  g_clear_object (&self->library);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tf_daily_reminder_parent_class)->dispose (object);
}

static void
tf_daily_reminder_class_init (TfDailyReminderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_daily_reminder_dispose;
}

static void
tf_daily_reminder_init (TfDailyReminder *self)
{
}

void
tf_daily_reminder_attach (TfBanners *banners, TfGame *game, TfLibrary *library, GSettings *settings)
{
  TfDailyReminder *self = NULL;

  g_return_if_fail (TF_IS_BANNERS (banners));
  g_return_if_fail (TF_IS_GAME (game));
  g_return_if_fail (TF_IS_LIBRARY (library));
  g_return_if_fail (G_IS_SETTINGS (settings));

  self = g_object_new (TF_TYPE_DAILY_REMINDER, NULL);
  self->banners = banners;
  self->game = g_object_ref (game);
  self->library = g_object_ref (library);
  self->settings = g_object_ref (settings);

  g_object_set_data_full (G_OBJECT (banners), "daily-reminder", self, g_object_unref);
  gtk_widget_add_tick_callback (GTK_WIDGET (banners), start_after_frame, self, NULL);
}
