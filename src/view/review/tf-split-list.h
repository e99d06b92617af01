#pragma once

#include "tf-record.h"

#include <adwaita.h>

/* Gives the group a row for each new top tile of the whole record, which activates review.seek, and
 * shows it if there is any. */
void tf_split_list_fill (AdwPreferencesGroup *group, const TfRecord *record);
