#pragma once

#include "tf-keeper.h"
#include "tf-library.h"
#include "tf-small-tables.h"
#include "tf-store.h"

/* For the library's own queries. */

TfStore *tf_library_get_store (TfLibrary *self);
TfKeeper *tf_library_get_keeper (TfLibrary *self);
TfLibraryState *tf_library_get_state (TfLibrary *self);

/* Brings the properties up to date with the threads, as the main loop soon would. */
void tf_library_take_news (TfLibrary *self);

/* Emits reviews-added. */
void tf_library_announce_reviews (TfLibrary *self);
