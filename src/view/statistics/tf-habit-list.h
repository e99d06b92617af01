#pragma once

#include "tf-statistics.h"

#include <adwaita.h>

/* Each kind of fault in the reviewed games, commonest first, with a chart of it over time. It hides
 * while there are none. */
#define TF_TYPE_HABIT_LIST (tf_habit_list_get_type ())
G_DECLARE_FINAL_TYPE (TfHabitList, tf_habit_list, TF, HABIT_LIST, AdwPreferencesGroup)

/* The statistics may be NULL. */
void tf_habit_list_show (TfHabitList *self, const TfStatistics *statistics);
