#pragma once

#include "tf-loader.h"

/* Games from outside, for tf_session_load_async(). */

TfLoader tf_file_loader_for_file (GFile *file);
TfLoader tf_file_loader_for_text (const char *text);
