#include "tf-table-maker.h"

#include "tf-exact.h"

#define POLL_MS 100
#define PROGRESS_STEPS 1000

typedef struct {
  TfVariant variant;
  /* Atomic. */
  int steps;
  GError *warning;
} Job;

struct _TfTableMaker {
  GObject parent_instance;

  /* The latest that was started. */
  TfVariant variant;
  gboolean declined;

  GTask *task;
  guint poll_timer;
  int steps;
};

typedef enum {
  PROP_BUSY = 1,
  PROP_PROGRESS,
  N_PROPERTIES,
} TfTableMakerProperty;

static GParamSpec *properties[N_PROPERTIES];
static guint made_signal;
static guint warning_signal;

G_DEFINE_FINAL_TYPE (TfTableMaker, tf_table_maker, G_TYPE_OBJECT)

static void
set_steps (TfTableMaker *self, int steps)
{
  const gboolean was_busy = tf_table_maker_is_busy (self);

  if (self->steps == steps)
    return;

  self->steps = steps;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  if (tf_table_maker_is_busy (self) != was_busy)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static gboolean
poll_job (TfTableMaker *self)
{
  Job *job = g_task_get_task_data (self->task);

  set_steps (self, g_atomic_int_get (&job->steps));
  return G_SOURCE_CONTINUE;
}

static void
stop (TfTableMaker *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));

  g_clear_object (&self->task);
  g_clear_handle_id (&self->poll_timer, g_source_remove);
  set_steps (self, 0);
}

static void
job_free (Job *job)
{
  g_clear_error (&job->warning);
  g_free (job);
}

static gboolean
note_progress (double fraction, GTask *task)
{
  Job *job = g_task_get_task_data (task);

  g_atomic_int_set (&job->steps, (int) (fraction * PROGRESS_STEPS));
  return !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
work (GTask *task, TfTableMaker *self, Job *job, GCancellable *cancellable)
{
  tf_exact_await (job->variant.rules, job->variant.size, (TfPatienceFunc) note_progress, task,
                  &job->warning);
  g_task_return_boolean (task, TRUE);
}

static void
on_made (TfTableMaker *self, GTask *task, gpointer unused)
{
  const Job *job = g_task_get_task_data (task);

  if (!g_task_propagate_boolean (task, NULL))
    return;

  stop (self);
  if (job->warning != NULL)
    g_signal_emit (self, warning_signal, 0, job->warning->message);
  g_signal_emit (self, made_signal, 0);
}

static void
tf_table_maker_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfTableMaker *self = TF_TABLE_MAKER (object);

  switch ((TfTableMakerProperty) id) {
  case PROP_BUSY:
    g_value_set_boolean (value, tf_table_maker_is_busy (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, tf_table_maker_get_progress (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_table_maker_class_init (TfTableMakerClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_table_maker_get_property;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  made_signal = g_signal_new ("made", TF_TYPE_TABLE_MAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  warning_signal = g_signal_new ("warning", TF_TYPE_TABLE_MAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tf_table_maker_init (TfTableMaker *self)
{
}

TfTableMaker *
tf_table_maker_new (void)
{
  return g_object_new (TF_TYPE_TABLE_MAKER, NULL);
}

void
tf_table_maker_need (TfTableMaker *self, TfVariant variant)
{
  g_autoptr (GCancellable) cancellable = NULL;
  Job *job = NULL;

  g_return_if_fail (TF_IS_TABLE_MAKER (self));

  if (((self->task != NULL || self->declined) && tf_variant_equal (variant, self->variant))
      || !tf_exact_is_awaited (variant.rules, variant.size))
    return;

  stop (self);
  self->variant = variant;
  self->declined = FALSE;

  job = g_new (Job, 1);
  *job = (Job){ variant };
  cancellable = g_cancellable_new ();
  self->task = g_task_new (self, cancellable, (GAsyncReadyCallback) on_made, NULL);
  g_task_set_source_tag (self->task, tf_table_maker_need);
  g_task_set_task_data (self->task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (self->task, (GTaskThreadFunc) work);
  self->poll_timer = g_timeout_add (POLL_MS, (GSourceFunc) poll_job, self);
}

void
tf_table_maker_stop_unless (TfTableMaker *self, const TfVariant *variant)
{
  g_return_if_fail (TF_IS_TABLE_MAKER (self));

  if (self->task != NULL && (variant == NULL || !tf_variant_equal (*variant, self->variant)))
    stop (self);
}

void
tf_table_maker_decline (TfTableMaker *self)
{
  g_return_if_fail (TF_IS_TABLE_MAKER (self));

  self->declined = self->task != NULL || self->declined;
  stop (self);
}

void
tf_table_maker_insist (TfTableMaker *self, TfVariant variant)
{
  g_return_if_fail (TF_IS_TABLE_MAKER (self));

  self->declined = FALSE;
  tf_table_maker_need (self, variant);
}

gboolean
tf_table_maker_is_busy (TfTableMaker *self)
{
  g_return_val_if_fail (TF_IS_TABLE_MAKER (self), FALSE);

  return self->steps > 0;
}

double
tf_table_maker_get_progress (TfTableMaker *self)
{
  g_return_val_if_fail (TF_IS_TABLE_MAKER (self), 0);

  return (double) self->steps / PROGRESS_STEPS;
}
