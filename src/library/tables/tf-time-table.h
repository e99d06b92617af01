#pragma once

#include "tf-splits.h"
#include "tf-sql.h"

/* The best times, and the older games that are yet to be counted in them. */

/* Keeps the time if it is the best to its tile. */
TfEdit tf_time_table_offer (TfVariant variant, const TfSplit *split);

/* Fills in the times that there are for a variant's index, by the tile's rank. */
gboolean tf_time_table_read (sqlite3 *db, guint variant, guint64 ms[TF_MAX_RANK + 1],
                             GError **error);

gboolean tf_time_table_count_untimed (sqlite3 *db, gint64 *count, GError **error);

/* Counts in a few of the older games, and gives how many are left. */
gboolean tf_time_table_take_untimed (sqlite3 *db, gint64 *count, GError **error);
