#pragma once

#include "tf-evaluator.h"
#include "tf-shape.h"

/* A learnt judgement of packed boards. */
typedef struct TfNetwork TfNetwork;

/* Returns NULL unless the file is whole and was made for this shape. With a base, which must
 * outlive it, a network starts from that one's judgement and holds only corrections. */
TfNetwork *tf_network_new (const TfShape *shape, const TfNetwork *base, GBytes *file);

/* The same for a file that it maps. The error is a translated sentence that names the file. */
TfNetwork *tf_network_open (const TfShape *shape, const TfNetwork *base, const char *path,
                            GError **error);
void tf_network_free (TfNetwork *self);

/* The safety that a network with this base starts from: 0 if the base is NULL. */
float tf_network_lend_safety (const TfNetwork *base, TfPacked slid);

GBytes *tf_network_get_file (const TfNetwork *self);
const TfEvaluator *tf_network_as_evaluator (const TfNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfNetwork, tf_network_free)
