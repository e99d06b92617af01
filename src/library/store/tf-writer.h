#pragma once

#include "tf-write-queue.h"

/* Stores all that is queued in one transaction; after an error, all is still to do. One thread at a
 * time. */
gboolean tf_writer_write (sqlite3 *db, TfWriteQueue *queue, GError **error);
