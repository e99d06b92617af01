#pragma once

#include <glib.h>

#define TF_ERROR (tf_error_quark ())

/* Every message in this domain is one translated line that names the cause. */
typedef enum {
  TF_ERROR_BAD_VALUE,
  TF_ERROR_ILLEGAL_TURN,
} TfError;

GQuark tf_error_quark (void);

/* Returns the start of a person's text, as valid UTF-8 on one line, to quote in a message. */
char *tf_error_excerpt (const char *text);
