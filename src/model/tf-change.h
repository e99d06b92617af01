#pragma once

#include "tf-record.h"

#include <glib-object.h>

typedef enum {
  /* Another record has taken the place of the last. */
  TF_CHANGE_LOAD,
  TF_CHANGE_MOVE,
  TF_CHANGE_UNDO,
  TF_CHANGE_REDO,
  /* The cursor has gone further than one turn. */
  TF_CHANGE_JUMP,
} TfChangeKind;

typedef enum {
  /* No push was made, though a turn may have been redone. */
  TF_MOVER_NOBODY,
  TF_MOVER_PLAYER,
  TF_MOVER_COMPUTER,
} TfMover;

/* For a move, undo or redo, the rest describes the turn as it is played forwards. */
typedef struct {
  TfChangeKind kind;
  TfPosition before;
  TfTurn turn;
  TfSlide slide;
  TfMover mover;
} TfChange;

#define TF_TYPE_CHANGE (tf_change_get_type ())
GType tf_change_get_type (void);

/* Lists the tiles that the turn made by merging, and counts them. */
guint tf_change_list_merges (const TfChange *change, TfTile merges[TF_MAX_CELLS]);
