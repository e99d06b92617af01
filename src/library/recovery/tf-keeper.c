#include "tf-keeper.h"

#include "tf-aside.h"
#include "tf-recovery.h"
#include "tf-snapshot.h"

#include <glib/gi18n.h>

#define NEVER G_MAXINT64

/* A launch has the disk to itself for this long. */
#define BACKUP_PAUSE (3 * G_TIME_SPAN_SECOND)

/* A job that failed waits twice as long each time. */
#define FIRST_RETRY G_TIME_SPAN_SECOND
#define LONGEST_RETRY (5 * G_TIME_SPAN_MINUTE)

struct TfKeeper {
  TfStore *store;
  GThread *thread;
  GCancellable *stopping;
  /* Held through a job. */
  GMutex job_lock;
  /* It is looked at again before each backup, and at the end. */
  TfPending last_damaged;

  GMutex lock;
  GCond changed;
  /* Monotonic times. */
  gint64 recover_at;
  gint64 back_up_at;
  /* A recovery is wanted at once. */
  gboolean urgent;
  guint jobs;
  int percent;
};

#define LOCK_UNTIL_RETURN(self)                                                                    \
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&(self)->lock)

static void
schedule (TfKeeper *self, gint64 *at, GTimeSpan wait)
{
  LOCK_UNTIL_RETURN (self);
  const gint64 time = g_get_monotonic_time () + wait;

  if (time < *at) {
    *at = time;
    g_cond_signal (&self->changed);
  }
}

static void
set_progress (double fraction, TfKeeper *self)
{
  const int percent = (int) (100 * fraction);

  if (g_atomic_int_exchange (&self->percent, percent) != percent)
    tf_news_wake (tf_store_get_news (self->store));
}

static void
count_job (TfKeeper *self, int change)
{
  LOCK_UNTIL_RETURN (self);

  self->jobs += change;
  tf_news_wake (tf_store_get_news (self->store));
}

static TfProgress
begin_job (TfKeeper *self, GCancellable *cancellable)
{
  g_mutex_lock (&self->job_lock);
  return (TfProgress){ cancellable, (TfProgressFunc) set_progress, self, 0, 1 };
}

static void
end_job (TfKeeper *self)
{
  set_progress (0, self);
  g_mutex_unlock (&self->job_lock);
}

static gboolean
recover (TfKeeper *self, gboolean first_try)
{
  const TfProgress progress = begin_job (self, self->stopping);
  g_autoptr (GError) error = NULL;
  const gboolean recovered = tf_recovery_run (self->store, &self->last_damaged, &progress, &error);

  if (!recovered && first_try) {
    /* Translators: %s is the reason, such as "No space left on device". */
    g_autofree char *notice =
        g_strdup_printf (_ ("Some games are waiting to be recovered: %s"), error->message);

    tf_news_post_notice (tf_store_get_news (self->store), notice);
  }

  end_job (self);
  count_job (self, -1);
  return recovered;
}

static gboolean
renew_backup (TfKeeper *self)
{
  const GTimeSpan wait = tf_snapshot_get_wait (self->store);
  gboolean renewed = TRUE;

  begin_job (self, NULL);
  if (tf_pending_renew (&self->last_damaged))
    schedule (self, &self->recover_at, 0);
  else if (wait > 0)
    schedule (self, &self->back_up_at, wait);
  else if (wait == 0 && !tf_aside_find_pending (tf_store_get_path (self->store), NULL))
    renewed = tf_snapshot_renew_backup (self->store, self->stopping, NULL);
  end_job (self);

  return renewed;
}

/* Returns the time that has come, or NULL when stopped. A recovery counts as a job from here. */
static const gint64 *
await_job (TfKeeper *self)
{
  LOCK_UNTIL_RETURN (self);

  while (!g_cancellable_is_cancelled (self->stopping)) {
    gint64 *first = self->recover_at <= self->back_up_at ? &self->recover_at : &self->back_up_at;

    if (self->urgent || *first <= g_get_monotonic_time ()) {
      first = self->urgent ? &self->recover_at : first;
      *first = NEVER;
      self->jobs += first == &self->recover_at;
      self->urgent = FALSE;
      return first;
    }

    if (*first == NEVER)
      g_cond_wait (&self->changed, &self->lock);
    else
      g_cond_wait_until (&self->changed, &self->lock, *first);
  }

  return NULL;
}

static gpointer
run (TfKeeper *self)
{
  GTimeSpan retry = FIRST_RETRY;

  for (const gint64 *due; (due = await_job (self)) != NULL;) {
    if (due == &self->back_up_at) {
      if (!renew_backup (self))
        schedule (self, &self->back_up_at, LONGEST_RETRY);
    } else if (recover (self, retry == FIRST_RETRY)) {
      retry = FIRST_RETRY;
      schedule (self, &self->back_up_at, BACKUP_PAUSE);
    } else {
      schedule (self, &self->recover_at, retry);
      retry = MIN (2 * retry, LONGEST_RETRY);
    }
  }

  return NULL;
}

TfKeeper *
tf_keeper_new (TfStore *store)
{
  TfKeeper *self = g_new (TfKeeper, 1);

  *self = (TfKeeper){
    .store = store,
    .stopping = g_cancellable_new (),
    .recover_at = NEVER,
    .back_up_at = g_get_monotonic_time () + BACKUP_PAUSE,
    .urgent = tf_aside_find_pending (tf_store_get_path (store), NULL),
  };
  g_mutex_init (&self->job_lock);
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  self->thread = g_thread_new ("keeper", (GThreadFunc) run, self);
  return self;
}

void
tf_keeper_stop (TfKeeper *self)
{
  g_cancellable_cancel (self->stopping);
  g_mutex_lock (&self->lock);
  g_cond_signal (&self->changed);
  g_mutex_unlock (&self->lock);

  g_clear_pointer (&self->thread, g_thread_join);
  begin_job (self, NULL);
  tf_pending_renew (&self->last_damaged);
  end_job (self);
}

void
tf_keeper_free (TfKeeper *self)
{
  tf_pending_clear (&self->last_damaged);
  g_object_unref (self->stopping);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
  g_mutex_clear (&self->job_lock);
  g_free (self);
}

void
tf_keeper_recover_soon (TfKeeper *self)
{
  LOCK_UNTIL_RETURN (self);

  self->urgent = TRUE;
  g_cond_signal (&self->changed);
}

void
tf_keeper_note_change (TfKeeper *self)
{
  LOCK_UNTIL_RETURN (self);

  if (self->back_up_at == NEVER) {
    self->back_up_at = g_get_monotonic_time () + BACKUP_PAUSE;
    g_cond_signal (&self->changed);
  }
}

gboolean
tf_keeper_is_busy (TfKeeper *self, double *progress)
{
  LOCK_UNTIL_RETURN (self);

  *progress = g_atomic_int_get (&self->percent) / 100.0;
  return self->urgent || self->jobs > 0;
}

static void
pass_on_cancel (GCancellable *cause, GCancellable *job)
{
  g_cancellable_cancel (job);
}

/* With a tally it restores, and without one it backs up. */
static gboolean
run_for_player (TfKeeper *self, GFile *file, TfMergeTally *tally, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GCancellable) job = g_cancellable_new ();
  GCancellable *const causes[] = { self->stopping, cancellable };
  gulong handlers[G_N_ELEMENTS (causes)] = { 0 };
  gboolean done = FALSE;
  TfProgress progress;

  for (guint i = 0; i < G_N_ELEMENTS (causes) && causes[i] != NULL; i++)
    handlers[i] = g_cancellable_connect (causes[i], G_CALLBACK (pass_on_cancel), job, NULL);

  count_job (self, 1);
  progress = begin_job (self, job);
  /* A backup would lack the games that wait to be recovered. */
  done = tf_progress_report (&progress, 0, error)
         && (tally != NULL ? tf_recovery_restore (self->store, file, tally, &progress, error)
                           : tf_recovery_run (self->store, &self->last_damaged, &progress, error)
                                 && tf_snapshot_save_all (self->store, file, &progress, error));
  end_job (self);
  count_job (self, -1);

  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    g_cancellable_disconnect (causes[i], handlers[i]);
  return done;
}

gboolean
tf_keeper_back_up (TfKeeper *self, GFile *file, GCancellable *cancellable, GError **error)
{
  return run_for_player (self, file, NULL, cancellable, error);
}

gboolean
tf_keeper_restore (TfKeeper *self, GFile *file, TfMergeTally *tally, GCancellable *cancellable,
                   GError **error)
{
  return run_for_player (self, file, tally, cancellable, error);
}
