#pragma once

#include "tf-variant.h"

#include <gio/gio.h>

/* Has a small board solved in the background, however often the position changes meanwhile.
 *
 * Properties, both read-only:
 *
 *   busy      a table is being built, rather than read from the cache
 *   progress  from 0 to 1
 *
 * Signals:
 *
 *   made                       answers are exact from now on
 *   warning (const char *why)  the table could not be cached
 */
#define TF_TYPE_TABLE_MAKER (tf_table_maker_get_type ())
G_DECLARE_FINAL_TYPE (TfTableMaker, tf_table_maker, TF, TABLE_MAKER, GObject)

TfTableMaker *tf_table_maker_new (void);

/* Starts on such a game, if it has a table to wait for and the player has not declined that. */
void tf_table_maker_need (TfTableMaker *self, TfVariant variant);

/* Stops, unless the work is for that game. The variant may be NULL. */
void tf_table_maker_stop_unless (TfTableMaker *self, const TfVariant *variant);

/* Stops, and does not start on that table again until the player insists. */
void tf_table_maker_decline (TfTableMaker *self);
void tf_table_maker_insist (TfTableMaker *self, TfVariant variant);

gboolean tf_table_maker_is_busy (TfTableMaker *self);
double tf_table_maker_get_progress (TfTableMaker *self);
