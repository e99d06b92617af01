#pragma once

#include "tf-board.h"

#include <adwaita.h>

/* A bar for each tile, as long as the number of games that ended with it as the highest. */
#define TF_TYPE_TILE_CHART (tf_tile_chart_get_type ())
G_DECLARE_FINAL_TYPE (TfTileChart, tf_tile_chart, TF, TILE_CHART, AdwBin)

void tf_tile_chart_show (TfTileChart *self, const guint games[TF_MAX_RANK + 1]);
