#pragma once

#include <gio/gio.h>

/* The accessibility bus, on which programs describe their widgets to a screen reader. It is asked
 * directly, because libatspi answers from a cache that lags behind the window. */

#define TF_ATSPI_REGISTRY "org.a11y.atspi.Registry"

/* Calls "org.a11y.atspi.Accessible.GetRole", say. Returns NULL if the widget has gone. */
GVariant *tf_atspi_call (const char *program, const char *path, const char *method,
                         GVariant *arguments);

/* From now on, collects what a screen reader would be told to say. The focus is at first on the
 * widget with this path. */
void tf_atspi_listen (const char *focus);

/* Waits for the next such text. */
char *tf_atspi_hear (void);
