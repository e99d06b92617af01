#pragma once

#include "tf-progress.h"
#include "tf-sql.h"

/* All the rows that can be read from a library's file, however old or damaged it is. */
typedef struct {
  /* A temporary database of the latest version. Its games are not yet checked. */
  sqlite3 *db;
  /* Of TfGameId, in order: each game of which there is any trace. */
  GArray *ids;
  /* Whether those are known to be all that the file had. */
  gboolean complete;
} TfSalvage;

/* Leaves the file as it is. It fails as damaged only if that cannot be told for a library at all.
 */
gboolean tf_salvage_read (TfSalvage *self, const char *path, const TfProgress *progress,
                          GError **error);
void tf_salvage_clear (TfSalvage *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfSalvage, tf_salvage_clear)
