#pragma once

#include <glib.h>

/* A larger file is an error. A game of a million moves takes about 12 MB. */
#define TF_FORMAT_MAX_BYTES 256000000

#define TF_FORMAT_ERROR (tf_format_error_quark ())

/* A bad board or an illegal turn is a TF_ERROR instead. */
typedef enum {
  TF_FORMAT_ERROR_UNKNOWN,
  TF_FORMAT_ERROR_MALFORMED,
  TF_FORMAT_ERROR_CUT_OFF,
  TF_FORMAT_ERROR_NEWER,
  TF_FORMAT_ERROR_TOO_LARGE,
  TF_FORMAT_ERROR_ENCODING,
  TF_FORMAT_ERROR_AMBIGUOUS,
} TfFormatError;

GQuark tf_format_error_quark (void);
