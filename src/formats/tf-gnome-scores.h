#pragma once

#include <gio/gio.h>

/* A finished game of GNOME 2048, whose boards are square. */
typedef struct {
  guint side;
  guint64 score;
  /* Unix time, in seconds. */
  gint64 time;
  /* Valid UTF-8, perhaps empty. It is the player's text, not markup. */
  char *name;
} TfGnomeScore;

/* Returns an empty array of TfGnomeScore that owns the names. */
GArray *tf_gnome_scores_new (void);

/* Both add every good line of a score file to the array, and report the first bad one. */
gboolean tf_gnome_scores_read (GArray *scores, guint side, GInputStream *stream,
                               const char *display_name, GCancellable *cancellable, GError **error);
gboolean tf_gnome_scores_load (GArray *scores, guint side, GFile *file, GCancellable *cancellable,
                               GError **error);
