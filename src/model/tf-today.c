#include "tf-today.h"

#include "tf-challenge.h"

#include <glib-unix.h>
#include <glib/gstdio.h>
#include <sys/timerfd.h>

struct _TfToday {
  GObject parent_instance;

  guint64 seed;
  /* GLib's timeouts stand still while the machine sleeps. This one follows the wall clock. */
  int alarm;
  guint alarm_watch;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TfToday, tf_today, G_TYPE_OBJECT)

/* Setting it also silences it. */
static void
set_alarm (TfToday *self)
{
  g_autoptr (GDateTime) tomorrow = tf_challenge_date (tf_challenge_add_days (self->seed, 1));
  g_autoptr (GDateTime) midnight =
      g_date_time_new_local (g_date_time_get_year (tomorrow), g_date_time_get_month (tomorrow),
                             g_date_time_get_day_of_month (tomorrow), 0, 0, 0);
  const struct itimerspec when = { .it_value.tv_sec = g_date_time_to_unix (midnight) };

  timerfd_settime (self->alarm, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &when, NULL);
}

static gboolean
on_alarm (int alarm, GIOCondition condition, gpointer self)
{
  tf_today_check (self);
  return G_SOURCE_CONTINUE;
}

static void
tf_today_finalize (GObject *object)
{
  TfToday *self = TF_TODAY (object);

  g_source_remove (self->alarm_watch);
  g_close (self->alarm, NULL);

  G_OBJECT_CLASS (tf_today_parent_class)->finalize (object);
}

static void
tf_today_class_init (TfTodayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_today_finalize;

  changed_signal = g_signal_new ("changed", TF_TYPE_TODAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tf_today_init (TfToday *self)
{
  self->alarm = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC);
  self->alarm_watch = g_unix_fd_add (self->alarm, G_IO_IN, on_alarm, self);
  tf_today_check (self);
}

TfToday *
tf_today_new (void)
{
  return g_object_new (TF_TYPE_TODAY, NULL);
}

guint64
tf_today_get_seed (TfToday *self)
{
  g_return_val_if_fail (TF_IS_TODAY (self), 0);

  return self->seed;
}

void
tf_today_check (TfToday *self)
{
  guint64 before = 0;

  g_return_if_fail (TF_IS_TODAY (self));

  before = self->seed;
  self->seed = tf_challenge_seed_today ();
  set_alarm (self);
  if (self->seed != before)
    g_signal_emit (self, changed_signal, 0);
}
