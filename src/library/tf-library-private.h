#pragma once

#include "tf-keeper.h"
#include "tf-library.h"
#include "tf-recorder.h"
#include "tf-small-tables.h"
#include "tf-store.h"

/* For the library's own queries. */

TfStore *tf_library_get_store (TfLibrary *self);
TfKeeper *tf_library_get_keeper (TfLibrary *self);
TfRecorder *tf_library_get_recorder (TfLibrary *self);
TfLibraryState *tf_library_get_state (TfLibrary *self);

/* Brings the properties up to date with the threads, as the main loop soon would. */
void tf_library_take_news (TfLibrary *self);

/* Brings the properties up to date with an edit that is queued, and emits its signal. */
void tf_library_announce_edit (TfLibrary *self, const char *signal, TfGameId id);

/* Emits reviews-added. */
void tf_library_announce_reviews (TfLibrary *self);
