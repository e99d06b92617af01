#include "tf-error.h"

#define EXCERPT_LENGTH 40

G_DEFINE_QUARK (tf_error, tf_error)

char *
tf_error_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_strdelimit (valid, "\t\n\v\f\r\033", ' ');
  if (g_utf8_strlen (valid, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&valid);

  *g_utf8_offset_to_pointer (valid, EXCERPT_LENGTH) = '\0';
  return g_strconcat (valid, "…", NULL);
}
