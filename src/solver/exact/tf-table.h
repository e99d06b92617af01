#pragma once

#include "tf-small-game.h"

/* To be small, a table keeps only bands of layers, each too wide for a move to cross. From those it
 * leaves out positions that are so nearly lost that a search expands no more than this many. */
#define TF_TABLE_MOST_EFFORT 5000

gboolean tf_table_keeps_layer (const TfSmallGame *game, guint layer);

typedef struct {
  TfKey key;
  TfWorth worth;
} TfTableEntry;

/* The worths of the positions that a dealt game can reach. It never changes, so threads may share
 * it. The game must outlive it. */
typedef struct TfTable TfTable;

/* A table in the making. Add every layer of the game, from the highest down; that sorts the
 * entries. Finishing frees the draft. */
typedef GByteArray TfTableDraft;

TfTableDraft *tf_table_draft_new (const TfSmallGame *game);
void tf_table_draft_add (TfTableDraft *draft, guint layer, GArray *entries);
TfTable *tf_table_draft_finish (TfTableDraft *draft, const TfSmallGame *game);

/* Maps a file and checks it whole. Returns NULL unless it is this game's table, undamaged. */
TfTable *tf_table_open (const TfSmallGame *game, const char *path);

/* Makes the folder, and replaces the file in one step: a reader never sees a part of it, and one
 * that has mapped the old file keeps that. */
gboolean tf_table_save (const TfTable *self, const char *path, GError **error);
void tf_table_free (TfTable *self);

const TfSmallGame *tf_table_get_game (const TfTable *self);

/* Returns NULL for a position that is left out. */
const TfWorth *tf_table_find (const TfTable *self, guint layer, TfKey key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfTable, tf_table_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfTableDraft, g_byte_array_unref)
