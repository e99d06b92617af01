#pragma once

#include "tf-packed.h"
#include "tf-rules.h"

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
gboolean tf_people_have_turn (TfRank goal, TfChance *chance);

/* A style, ready to play 4x4 boards. It never changes, so threads may share one. */
typedef struct TfPerson TfPerson;

TfPerson *tf_person_new (const TfStyle *style);
void tf_person_free (TfPerson *self);

/* One of the eight ways to turn or mirror a board. */
typedef guint TfHome;

#define TF_N_HOMES 8

/* Returns the way that brings the board's large tiles to the bottom left, as this person likes. */
TfHome tf_person_find_home (const TfPerson *self, TfPacked board);
TfPacked tf_home_turn (TfHome home, TfPacked board);

/* Returns what the person's move leaves, turned to their home, or 0 if there is no move. They make
 * no slip. */
TfPacked tf_person_push (const TfPerson *self, TfPacked board, TfChance *chance);

/* Picks a move on a board that has one. */
TfDirection tf_person_choose (const TfPerson *self, TfPacked board, TfChance *chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfPerson, tf_person_free)
