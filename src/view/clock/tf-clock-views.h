#pragma once

#include "tf-library.h"
#include "tf-narrator.h"

#include <adwaita.h>

/* The places of a page that its game's clock uses. The two bins are empty and hidden, and cost
 * nothing, until the clock is shown or paused. */
typedef struct {
  GtkWidget *page;
  AdwBin *bar_holder;
  /* It takes the place of the board's area. */
  AdwBin *pause_holder;
  GtkWidget *board_area;
  GtkWidget *board;
  TfNarrator *narrator;
} TfClockPlaces;

/* Fills them as the clock changes, and has the clock run only while the page is on the screen. The
 * page holds the game and the library. */
void tf_clock_views_attach (const TfClockPlaces *places, TfGame *game, TfLibrary *library);
