#pragma once

#include "tf-board.h"

/* Position codes, such as "edc1ba9187611111": a board as one character a cell, perhaps after its
 * size. The size that was asked for elsewhere may be NULL; one in the text comes first. */

/* Whether the text is a code, good or bad. No board of rows is one, since a code is one word. */
gboolean tf_board_code_is_meant (const char *text, const TfSize *asked);

/* The text must be meant as a code. */
gboolean tf_board_code_parse (const char *text, const TfSize *asked, TfBoard *board,
                              GError **error);

/* Names the size only if the code might otherwise read as something else. Returns NULL for a board
 * with a tile that has no character. */
char *tf_board_code_print (const TfBoard *board);
