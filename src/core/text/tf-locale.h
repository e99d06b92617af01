#pragma once

#include <glib.h>

/* Takes up the user's locale and our translations. Each program calls it first. */
void tf_locale_init (void);

/* Returns the number with its digits grouped as the locale likes, for a person to read. */
char *tf_locale_format_number (guint64 number);

GDateWeekday tf_locale_get_first_weekday (void);
