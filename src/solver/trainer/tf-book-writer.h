#pragma once

#include "tf-book.h"
#include "tf-evaluator.h"
#include "tf-layer.h"

/* Writes those of an array of studied TfSpots that matter most into the book, as corrections to the
 * evaluator that they were studied with. Reorders the array, and returns how many found room. */
guint tf_book_write (TfBook *book, const TfEvaluator *evaluator, GArray *spots);
