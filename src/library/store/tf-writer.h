#pragma once

#include "tf-write-queue.h"

typedef struct {
  TfBatch batch;
  /* NULL for an export, which keeps only the later state of a game. */
  TfWriteQueue *queue;
} TfWrite;

/* Stores a batch, in the caller's transaction. */
gboolean tf_writer_write (sqlite3 *db, TfWrite *all, GError **error);
