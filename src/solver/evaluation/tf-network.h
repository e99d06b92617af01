#pragma once

#include "tf-packed.h"

/* The learnt judgement of 4x4 boards. It never changes, so threads may share one. */
typedef struct TfNetwork TfNetwork;

/* Both map the file and check it whole. The error is a translated sentence that names the file.
 * The default is the installed file, or the one in $TWOFOLD_DATA_DIR. */
TfNetwork *tf_network_open (const char *path, GError **error);
TfNetwork *tf_network_open_default (GError **error);

TfNetwork *tf_network_ref (TfNetwork *self);
void tf_network_unref (TfNetwork *self);

/* Returns the safety of a board that waits for its new tile: the log odds against losing soon. */
float tf_network_evaluate (const TfNetwork *self, TfPacked slid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfNetwork, tf_network_unref)
