#pragma once

#include "tf-advisor.h"
#include "tf-narrator.h"

/* A hint that is always on show: under the board, on it, and spoken. If its property "clickable"
 * is set, each move is a button for the action game.move. */
#define TF_TYPE_HINT_PANEL (tf_hint_panel_get_type ())
G_DECLARE_FINAL_TYPE (TfHintPanel, tf_hint_panel, TF, HINT_PANEL, GtkBox)

/* The board and the narrator belong to the panel's page. */
void tf_hint_panel_attach (TfHintPanel *self, TfAdvisor *advisor, TfBoardView *board,
                           TfNarrator *narrator);

/* Shows a message, which may be empty, in place of the hint. NULL brings the hint back. */
void tf_hint_panel_cover (TfHintPanel *self, const char *message);
