#pragma once

#include "tf-evaluator.h"
#include "tf-rules.h"

/* Where an evaluator comes from. Games that share a source share the evaluator. */
typedef struct TfSource TfSource;

#define TF_N_SOURCES 1

/* Returns NULL for a game that has only the rule of thumb. Touches no file. */
const TfSource *tf_source_find (const TfRules *rules, TfSize size);

/* From 0 to TF_N_SOURCES - 1. */
guint tf_source_get_index (const TfSource *self);

/* Any thread may call it. The first call maps the installed file, or the one in $TWOFOLD_DATA_DIR,
 * and checks it whole; the evaluator then lasts as long as the program. The error is a translated
 * sentence that names the file. */
const TfEvaluator *tf_source_load (const TfSource *self, GError **error);
