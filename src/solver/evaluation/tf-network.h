#pragma once

#include "tf-evaluator.h"
#include "tf-shape.h"

/* A learnt judgement of packed boards. */
typedef struct TfNetwork TfNetwork;

/* Returns NULL unless the file is whole and was made for this shape. */
TfNetwork *tf_network_new (const TfShape *shape, GBytes *file);

/* The same for a file that it maps. The error is a translated sentence that names the file. */
TfNetwork *tf_network_open (const TfShape *shape, const char *path, GError **error);
void tf_network_free (TfNetwork *self);

GBytes *tf_network_get_file (const TfNetwork *self);
const TfEvaluator *tf_network_as_evaluator (const TfNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfNetwork, tf_network_free)
