#pragma once

#include "tf-library.h"

/* Notices what a player has never done before under the current game's rules and size. Only their
 * own results count. Each signal follows the game's board-changed:
 *
 *   best-beaten  once in a game, on passing the best score of an earlier one
 *   first-tile   on making a large tile that no other game has; it may come a moment later
 */
#define TF_TYPE_MILESTONES (tf_milestones_get_type ())
G_DECLARE_FINAL_TYPE (TfMilestones, tf_milestones, TF, MILESTONES, GObject)

TfMilestones *tf_milestones_new (TfGame *game, TfLibrary *library);

/* Whether the game has raised the best score since it came to the board. */
gboolean tf_milestones_has_best (TfMilestones *self);

/* The tile of the game's latest first-tile, or 0. */
TfRank tf_milestones_get_first_tile (TfMilestones *self);
