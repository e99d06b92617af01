#include "tf-clock.h"

/* Leaves room to run on, whatever times a file has given. */
#define LONGEST_MS (G_MAXINT64 / G_TIME_SPAN_MILLISECOND / 2)

typedef enum {
  PROP_SHOWN = 1,
  PROP_PAUSED,
  PROP_ON_SCREEN,
  PROP_RUNNING,
  N_PROPERTIES,
} TfClockProperty;

struct _TfClock {
  GObject parent_instance;

  gboolean flags[N_PROPERTIES];
  gboolean under_way;
  /* The reading at a monotonic time. */
  GTimeSpan elapsed;
  gint64 read_at;
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfClock, tf_clock, G_TYPE_OBJECT)

static void
catch_up (TfClock *self)
{
  const gint64 now = g_get_monotonic_time ();

  if (self->flags[PROP_RUNNING])
    self->elapsed += now - self->read_at;
  self->read_at = now;
}

static void
set_flag (TfClock *self, TfClockProperty id, gboolean flag)
{
  if (self->flags[id] == flag)
    return;

  self->flags[id] = flag;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
update_running (TfClock *self)
{
  catch_up (self);
  set_flag (self, PROP_RUNNING,
            self->under_way && self->flags[PROP_ON_SCREEN] && !self->flags[PROP_PAUSED]);
}

static void
tf_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, TF_CLOCK (object)->flags[id]);
}

static void
tf_clock_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfClock *self = TF_CLOCK (object);

  set_flag (self, (TfClockProperty) id, g_value_get_boolean (value));
  if (!self->flags[PROP_SHOWN])
    set_flag (self, PROP_PAUSED, FALSE);
  update_running (self);
}

static void
tf_clock_class_init (TfClockClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_clock_get_property;
  object_class->set_property = tf_clock_set_property;

  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE, flags);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  properties[PROP_ON_SCREEN] = g_param_spec_boolean ("on-screen", NULL, NULL, TRUE, flags);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
tf_clock_init (TfClock *self)
{
  self->flags[PROP_ON_SCREEN] = TRUE;
}

TfClock *
tf_clock_new (void)
{
  return g_object_new (TF_TYPE_CLOCK, NULL);
}

guint64
tf_clock_get_ms (TfClock *self)
{
  g_return_val_if_fail (TF_IS_CLOCK (self), 0);

  catch_up (self);
  return (guint64) (self->elapsed / G_TIME_SPAN_MILLISECOND);
}

gboolean
tf_clock_is_running (TfClock *self)
{
  g_return_val_if_fail (TF_IS_CLOCK (self), FALSE);

  return self->flags[PROP_RUNNING];
}

gboolean
tf_clock_is_shown (TfClock *self)
{
  g_return_val_if_fail (TF_IS_CLOCK (self), FALSE);

  return self->flags[PROP_SHOWN];
}

gboolean
tf_clock_is_paused (TfClock *self)
{
  g_return_val_if_fail (TF_IS_CLOCK (self), FALSE);

  return self->flags[PROP_PAUSED];
}

void
tf_clock_set_paused (TfClock *self, gboolean paused)
{
  g_return_if_fail (TF_IS_CLOCK (self));

  if (self->flags[PROP_PAUSED] != paused)
    g_object_set (self, "paused", paused, NULL);
}

void
tf_clock_stop_at (TfClock *self, guint64 ms)
{
  g_return_if_fail (TF_IS_CLOCK (self));

  g_object_freeze_notify (G_OBJECT (self));
  tf_clock_set_under_way (self, FALSE);
  self->elapsed = (GTimeSpan) MIN (ms, LONGEST_MS) * G_TIME_SPAN_MILLISECOND;
  g_object_thaw_notify (G_OBJECT (self));
}

void
tf_clock_set_under_way (TfClock *self, gboolean under_way)
{
  g_return_if_fail (TF_IS_CLOCK (self));

  self->under_way = under_way;
  update_running (self);
}
