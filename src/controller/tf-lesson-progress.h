#pragma once

#include "tf-lessons.h"

#include <gio/gio.h>

/* The key of the settings that lists the lessons which the player has finished. */
#define TF_LESSON_PROGRESS_KEY "lessons-done"

gboolean tf_lesson_progress_is_done (GSettings *settings, const TfLesson *lesson);
void tf_lesson_progress_mark_done (GSettings *settings, const TfLesson *lesson);
