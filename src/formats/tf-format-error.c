#include "tf-format-error.h"

G_DEFINE_QUARK (tf_format_error, tf_format_error)
