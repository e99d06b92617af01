#pragma once

#include <gio/gio.h>

typedef void (*TfProgressFunc) (double fraction, gpointer user_data);

/* A part of a long job, and how to tell of it. */
typedef struct {
  GCancellable *cancellable;
  /* May be NULL. */
  TfProgressFunc func;
  gpointer user_data;
  double from;
  double to;
} TfProgress;

static inline double
tf_progress_at (const TfProgress *self, double share)
{
  return self->from + (self->to - self->from) * CLAMP (share, 0, 1);
}

static inline TfProgress
tf_progress_part (const TfProgress *self, double from, double to)
{
  return (TfProgress){ self->cancellable, self->func, self->user_data, tf_progress_at (self, from),
                       tf_progress_at (self, to) };
}

/* Returns whether to go on. */
static inline gboolean
tf_progress_report (const TfProgress *self, double share, GError **error)
{
  if (self->func != NULL)
    self->func (tf_progress_at (self, share), self->user_data);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
