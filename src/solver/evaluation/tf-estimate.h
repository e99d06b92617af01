#pragma once

#include "tf-evaluator.h"

/* Judges a board of any size by its clutter. It needs no file, so it is always there. */
extern const TfEvaluator tf_rule_of_thumb;
