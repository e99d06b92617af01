#pragma once

#include "tf-backup.h"
#include "tf-library-fixtures.h"

/* Plays games on 6x6, and returns a copy of each by its id. */
GHashTable *tf_rig_fill (TfRig *self, guint games, guint moves);

/* Counts those games that the library has just as they were. */
guint tf_rig_count_whole (TfRig *self, GHashTable *games);

/* Returns the path of the library with an ending. */
char *tf_rig_get_path (TfRig *self, const char *ending);

/* Stores what is queued, and waits for any recovery and any load that it starts. */
void tf_rig_settle (TfRig *self);

/* Reads those games, so that any damage is met, and counts them once it is dealt with. */
guint tf_rig_recover (TfRig *self, GHashTable *games);

void tf_rig_renew_backup (TfRig *self);

/* Copies another library over the open one, and waits for the recovery. */
void tf_rig_overwrite (TfRig *self);

/* Makes so many moves, and gives a closed rig the files that a crash would then leave. */
void tf_rig_crash_into (TfRig *self, guint moves, TfRig *other);

gboolean tf_rig_back_up (TfRig *self, const char *path, GError **error);
TfRestored tf_rig_restore (TfRig *self, const char *path, GError **error);

/* Fills a page, counted from 1, with zeros, or with noise if there is a source of it. */
void tf_fixture_spoil_page (const char *path, gint64 page, TfChance *noise);

/* Writes in place, as cp does. */
void tf_fixture_copy_file (const char *from, const char *to);
