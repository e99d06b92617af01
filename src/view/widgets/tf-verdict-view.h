#pragma once

#include "tf-verdict.h"

#include <gtk/gtk.h>

/* What a judge makes of a move: its grade, what it cost, and why. */
#define TF_TYPE_VERDICT_VIEW (tf_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (TfVerdictView, tf_verdict_view, TF, VERDICT_VIEW, GtkBox)

/* The verdict is NULL while the move is not yet judged. */
void tf_verdict_view_show (TfVerdictView *self, const TfVerdict *verdict, TfDirection played);

/* Says what is right with the move that is shown, if anything simple is. */
void tf_verdict_view_praise (TfVerdictView *self, const TfReason *merit, const TfAdvice *advice);

void tf_verdict_view_show_text (TfVerdictView *self, const char *title, const char *detail);

/* All that it shows, for a screen reader. */
const char *tf_verdict_view_get_speech (TfVerdictView *self);
