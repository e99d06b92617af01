#include "tf-lessons.h"

#include <glib/gi18n.h>

const TfLesson tf_lessons[TF_N_LESSONS] = {
  {
      "corner",
      N_ ("Pick a Corner"),
      N_ ("Keep your largest tile in one corner, where it is out of the way. These lessons use "
          "the bottom left. Left and Down never move a tile out of it."),
      {
          { "0 0 0 0/0 0 0 2/4 16 4 2/0 256 32 16", "L",
            N_ ("Put the largest tile in the corner.") },
          { "2 0 0 0/2 0 2 0/8 0 0 0/512 128 0 0", "LD",
            N_ ("Keep the largest tile in its corner.") },
          { "0 0 0 0/0 0 0 2/2 4 2 4/256 64 64 4", "LD",
            N_ ("Keep the largest tile in its corner.") },
      },
  },
  {
      "direction",
      N_ ("Avoid One Direction"),
      N_ ("Up lifts your large tiles, and a new tile can land under them. Use the other three "
          "directions, and avoid a move after which Up may be the only one left."),
      {
          { "2 0 0 0/0 0 0 0/0 0 0 4/256 128 32 16", "LRD",
            N_ ("Leave the bottom row where it is.") },
          { "0 0 0 0/2 0 0 0/2 0 4 8/1024 512 256 32", "LR",
            N_ ("Make sure that Up cannot be forced.") },
          { "0 0 0 2/4 0 8 0/8 16 64 8/1024 512 128 32", "LR",
            N_ ("Make sure that Up cannot be forced.") },
      },
  },
  {
      "home-row",
      N_ ("Keep the Home Row Full"),
      N_ ("The row with your corner is the home row. While it is full and has nothing to merge, "
          "it cannot slide, so Right is safe too. Fill any gap as soon as you can."),
      {
          { "0 0 0 2/4 0 0 0/2 8 0 0/1024 512 256 0", "D", N_ ("Fill the home row.") },
          { "4 0 0 0/4 2 0 0/2 4 8 4/1024 512 0 2", "D", N_ ("Fill the home row.") },
          { "0 0 0 0/0 0 0 0/4 2 2 0/256 128 32 16", "LR",
            N_ ("The home row is full. Merge the 2s.") },
      },
  },
  {
      "chain",
      N_ ("Build the Chain"),
      N_ ("Keep the tiles in order of size: from the corner along the home row, then back along "
          "the row above. Each tile then lies next to the one that it will merge with."),
      {
          { "0 0 0 2/0 0 0 8/0 4 0 64/1024 512 256 128", "R", N_ ("Keep the 64 next to the 128.") },
          { "0 0 0 2/0 0 8 2/0 0 16 64/1024 512 256 128", "D",
            N_ ("Keep the 64 next to the 128.") },
          { "0 0 0 2/0 0 4 8/0 0 32 32/1024 512 256 128", "R", N_ ("Make a 64 next to the 128.") },
      },
  },
  {
      "merge",
      N_ ("Merge in Order"),
      N_ ("Merge towards the corner, and think one move ahead. Choose the move that lets you "
          "grow the tile nearest to the start of the chain, now or next."),
      {
          { "2 0 0 0/4 8 16 2/0 32 64 4/512 256 128 128", "L", N_ ("Merge towards the corner.") },
          { "2 2 0 0/32 16 4 4/8 32 64 32/512 256 128 64", "R",
            N_ ("Line up two equal tiles for the next move.") },
          { "2 2 0 0/32 16 4 4/2 4 16 64/512 256 128 4", "R",
            N_ ("Line up two equal tiles for the next move.") },
      },
  },
  {
      "trapped",
      N_ ("Free a Trapped Tile"),
      N_ ("A small tile between large ones blocks the chain. Do not push Up to get it out. Feed "
          "it: bring an equal tile above it and merge down, until it has caught up."),
      {
          { "0 0 0 4/0 2 4 2/0 0 4 32/1024 256 4 64", "D", N_ ("Feed the trapped 4.") },
          { "0 0 0 0/0 0 0 2/0 2 16 4/1024 512 4 64", "L", N_ ("Bring a 4 above the trapped 4.") },
          { "2 0 0 0/4 0 0 0/8 4 2 0/512 128 4 32", "R", N_ ("Bring a 4 above the trapped 4.") },
      },
  },
  {
      "recover",
      N_ ("Recover a Lost Corner"),
      N_ ("If your largest tile leaves its corner, push it back at once. If a small tile has "
          "taken its place, keep the home row still and feed that tile."),
      {
          { "0 0 0 0/0 0 2 8/2 0 8 4/0 1024 512 2", "L",
            N_ ("Put the largest tile in the corner.") },
          { "0 0 0 2/0 0 8 2/0 0 2 4/2 256 8 4", "L", N_ ("Bring a 2 above the 2 in the corner.") },
          { "0 0 0 0/2 0 2 0/32 32 8 4/32 1024 512 64", "D", N_ ("Feed the tile in the corner.") },
      },
  },
  {
      "finish",
      /* Translators: a lesson's title, about the last moves before 2048. */
      N_ ("Finish"),
      N_ ("The board is fullest just before 2048, so take your time. Once the end of the chain "
          "has its match, the whole chain merges, one tile after another."),
      {
          { "0 0 2 4/0 0 4 8/0 0 0 128/1024 512 256 128", "D",
            N_ ("Start the run of merges that makes 2048.") },
          { "4 0 0 0/8 4 0 2/128 128 64 0/1024 512 256 128", "R",
            N_ ("Make a 256 above the 256.") },
          { "4 0 0 0/32 2 0 0/32 64 128 16/1024 512 256 128", "D",
            N_ ("Start the run of merges that makes 2048.") },
      },
  },
};

TfBoard
tf_exercise_get_board (const TfExercise *self)
{
  TfBoard board = { 0 };

  tf_board_parse (self->board, &board, NULL);
  return board;
}

gboolean
tf_exercise_accepts (const TfExercise *self, TfDirection direction)
{
  return strchr (self->answers, tf_direction_letter (direction)) != NULL;
}
