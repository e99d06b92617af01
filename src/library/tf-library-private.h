#pragma once

#include "tf-library.h"
#include "tf-small-tables.h"
#include "tf-store.h"

/* For the library's own queries. */

TfStore *tf_library_get_store (TfLibrary *self);
TfLibraryState *tf_library_get_state (TfLibrary *self);
