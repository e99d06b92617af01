#pragma once

#include "tf-solver.h"

#include <gio/gio.h>

/* The solver on a worker thread. It loads the network when a question first needs it, and emits
 * warning (const char *why) if it has to do without. */
#define TF_TYPE_CONSULTANT (tf_consultant_get_type ())
G_DECLARE_FINAL_TYPE (TfConsultant, tf_consultant, TF, CONSULTANT, GObject)

TfConsultant *tf_consultant_new (void);

/* Takes the place of any earlier question, whose answer is then never given. The answer comes as
 * the signal answered (const TfAdvice *). */
void tf_consultant_ask (TfConsultant *self, const TfRules *rules, const TfBoard *board);
void tf_consultant_withdraw (TfConsultant *self);
