#pragma once

#include "tf-turning.h"

/* The order in which a person wants the tiles, from the largest down. */
typedef enum {
  /* No corner: only room and likeness count. */
  TF_ORDER_NONE,
  /* Along the home row, and back along the next. */
  TF_ORDER_SNAKE,
  /* Every row from the same side. */
  TF_ORDER_ROWS,
  /* Outwards from the corner. */
  TF_ORDER_SLOPE,
} TfOrder;

/* How a simulated person plays: by a taste in boards and a short look ahead. */
typedef struct {
  const char *name;
  TfOrder order;
  /* How much a place in the order counts beside the one before it. */
  float falloff;
  /* What a free cell is worth, and what it costs if neighbours differ or a line peaks inside. */
  float room;
  float step;
  float bend;
  /* Pushes that are thought through, and new tiles that are guessed after each. */
  guint8 depth;
  guint8 guesses;
  /* How much the board right after a push counts, beside what may follow. */
  float haste;
  /* Whether home is wherever the large tiles are. If not, it is the bottom row, from the left. */
  gboolean roams;
  /* Whether the push away from the home row is made only when forced. */
  gboolean shuns;
  /* One move in so many is random; 0 for none. */
  guint moves_per_slip;
} TfStyle;

/* Whom the coach learns from. Benchmarks test it on others. */
#define TF_N_TRAINING_STYLES 8
extern const TfStyle tf_training_styles[TF_N_TRAINING_STYLES];

/* One of those, with other habits and tastes. Beginners differ more than those who get further, so
 * the coach learns the first goal from a crowd of these. */
TfStyle tf_style_draw (TfChance *chance);

/* The coach describes a sound player: one of those people, with some of the moves made by the
 * network itself. Draws whether this move is the person's. */
gboolean tf_people_have_turn (TfRank goal, TfRank fair_goal, TfChance *chance);

/* A style, ready to play packed boards. It never changes, so threads may share one. */
typedef struct TfPerson TfPerson;

TfPerson *tf_person_new (const TfStyle *style);
void tf_person_free (TfPerson *self);

/* Returns the turning that brings the board's large tiles to the bottom left, as this person likes.
 */
TfTurning tf_person_find_home (const TfPerson *self, const TfArena *arena, TfPacked board);

/* Brings the tiles that follow a move, turns the board to the person's home, and makes that move
 * their answer, with no slip. Returns FALSE if there is none. */
gboolean tf_person_answer (const TfPerson *self, TfPackedMove *move, TfChance *chance);

/* Picks a move on a board that has one. */
TfDirection tf_person_choose (const TfPerson *self, const TfArena *arena, TfPacked board,
                              TfChance *chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfPerson, tf_person_free)
