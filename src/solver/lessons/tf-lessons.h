#pragma once

#include "tf-slide.h"

#define TF_N_LESSONS 8
#define TF_EXERCISES_PER_LESSON 3

/* A Classic 4x4 board, with home at the bottom left, and one push to find. */
typedef struct {
  const char *board;
  /* The letters of the right pushes. */
  const char *answers;
  /* Pass it through gettext. */
  const char *prompt;
} TfExercise;

typedef struct {
  /* For storing progress; it never changes. */
  const char *id;
  /* Pass these two through gettext. */
  const char *title;
  const char *text;
  TfExercise exercises[TF_EXERCISES_PER_LESSON];
} TfLesson;

/* In the order to take them. */
extern const TfLesson tf_lessons[TF_N_LESSONS];

TfBoard tf_exercise_get_board (const TfExercise *self);

/* The coach grades each of these best or good, and every other move an inaccuracy or worse, with a
 * reason. */
gboolean tf_exercise_accepts (const TfExercise *self, TfDirection direction);
