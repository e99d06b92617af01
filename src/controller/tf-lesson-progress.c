#include "tf-lesson-progress.h"

gboolean
tf_lesson_progress_is_done (GSettings *settings, const TfLesson *lesson)
{
  g_auto (GStrv) done = g_settings_get_strv (settings, TF_LESSON_PROGRESS_KEY);

  g_return_val_if_fail (lesson != NULL, FALSE);

  return g_strv_contains ((const char *const *) done, lesson->id);
}

void
tf_lesson_progress_mark_done (GSettings *settings, const TfLesson *lesson)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (settings, TF_LESSON_PROGRESS_KEY);
  g_auto (GStrv) after = NULL;

  if (tf_lesson_progress_is_done (settings, lesson))
    return;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, lesson->id);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, TF_LESSON_PROGRESS_KEY, (const char *const *) after);
}
