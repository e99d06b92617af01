#pragma once

#include "tf-record.h"

#include <gio/gio.h>

/* Names a game to whoever stores it. Never 0. */
typedef gint64 TfGameId;

/* Which stored game a record is, and how that stood when it was read. All 0 for a new game. */
typedef struct {
  TfGameId id;
  gint64 revision;
  /* Unix time of the last move, in seconds. */
  gint64 played;
} TfIdentity;

/* One load, as its worker sees it. */
typedef struct {
  GCancellable *cancellable;
  TfIdentity identity;
  /* Atomic. */
  int permille;
} TfLoading;

/* Runs on a worker. With no record the game on the board stays; an error may come with either. */
typedef TfRecord *(*TfLoadFunc) (gpointer source, TfLoading *loading, GError **error);

/* Where a game comes from: a file, a stored game, a day's challenge. */
typedef struct {
  TfLoadFunc load;
  gpointer source;
  GDestroyNotify free_source;
} TfLoader;

/* A GFileProgressCallback. */
static inline void
tf_loading_report (goffset done, goffset total, gpointer loading)
{
  if (total > 0)
    g_atomic_int_set (&((TfLoading *) loading)->permille, (int) (1000 * MIN (done, total) / total));
}
