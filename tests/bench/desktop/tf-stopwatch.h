#pragma once

#include <glib.h>

/* Times the window, from a launch or a key to the first changed pixel and to the last. */

typedef struct {
  /* NULL for a step that only leads to the next. */
  const char *name;
  /* NULL ends a list of steps. */
  const char *keys;
} TfStep;

/* A part of the window that the steps are not watched in. */
typedef struct {
  int top;
  int right;
} TfMargins;

void tf_stopwatch_print_headings (void);

/* Launches the game and takes the steps, several times over, and prints a row for each. */
void tf_stopwatch_run (const char *name, const TfStep *steps, TfMargins unwatched);
