#pragma once

#include "tf-board.h"

#include <gdk/gdk.h>

/* The settings hold these numbers. */
typedef enum {
  TF_PALETTE_TWOFOLD,
  TF_PALETTE_AMBER,
  TF_PALETTE_WARM,
  TF_N_PALETTES,
} TfPaletteId;

typedef struct {
  GdkRGBA fill;
  GdkRGBA text;
} TfTileColors;

/* Every colour of a board, in one style. */
typedef struct {
  gboolean dark;
  GdkRGBA tray;
  /* Drawn round the tray and the tiles; clear except in high contrast. */
  GdkRGBA outline;
  /* By rank, so the first is an empty cell. */
  TfTileColors tiles[TF_MAX_RANK + 1];
} TfPalette;

void tf_palette_init (TfPalette *self, TfPaletteId id, gboolean dark, gboolean high_contrast);
