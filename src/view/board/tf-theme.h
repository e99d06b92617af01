#pragma once

#include "tf-palette.h"

#include <gtk/gtk.h>

/* How boards look and move: the player's choices, met with the system's style. */
#define TF_TYPE_THEME (tf_theme_get_type ())
G_DECLARE_FINAL_TYPE (TfTheme, tf_theme, TF, THEME, GObject)

TfTheme *tf_theme_get_default (void);

void tf_theme_choose (TfTheme *self, TfPaletteId palette, guint animation_ms);
const TfPalette *tf_theme_get_palette (TfTheme *self);

/* Any palette, chosen or not, in the style of the moment. */
void tf_theme_fill_palette (TfPalette *palette, TfPaletteId id);

/* The time of a whole move; 0 where the player or the system wants no animation. */
GTimeSpan tf_theme_get_animation_time (TfTheme *self);

/* Redraws the widget whenever the colours change. */
void tf_theme_watch (GtkWidget *widget);
