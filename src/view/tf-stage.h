#pragma once

#include "tf-container.h"

/* A centred column. Its one TfBoardView gets the largest square cells that fit, and the other
 * children keep close above and below it, at its width. */
#define TF_TYPE_STAGE (tf_stage_get_type ())
G_DECLARE_FINAL_TYPE (TfStage, tf_stage, TF, STAGE, TfContainer)
