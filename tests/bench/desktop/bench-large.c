/* Times the window on small and large inputs, from a launch or a key to the first changed pixel
 * and to the last. An argument picks the inputs whose names contain it. */

#include "tf-player.h"
#include "tf-stopwatch.h"

#include <stdlib.h>

#define MOST_STEPS 12

#define SOLVED "twofold-cli autoplay --seed 3 --level quick --save game.2048 "

/* The clock is above this, and its seconds would pass for the end of a move. */
#define CLOCK_BOTTOM 200

typedef struct {
  const char *name;
  /* Makes a library, or a game in the file game.2048. */
  const char *preparation;
  TfStep steps[MOST_STEPS];
  TfMargins unwatched;
} Input;

static const Input inputs[] = {
  { "4x4, 40 moves",
    "make-library twofold 1 40 4x4",
    {
        { "first hint", "Ctrl+h" },
        { NULL, "Ctrl+z" },
        { "move", "Ctrl+y" },
        { "history", "Ctrl+l" },
        { "statistics", "Ctrl+i" },
        { "daily page", "Ctrl+g" },
        { "editor", "Ctrl+b" },
        { "edit and its hint", "plus" },
        { NULL, "Escape F11 Ctrl+z" },
        { "move, full screen", "Ctrl+y" },
    } },
  { "9x9, 1,000,000 moves",
    "make-library twofold 1 1000000 9x9",
    {
        { "first hint", "Ctrl+h" },
        { NULL, "Ctrl+z" },
        { "move", "Ctrl+y" },
        { "editor", "Ctrl+b" },
        { "edit and its hint", "plus" },
        { NULL, "Escape F11 Ctrl+z" },
        { "move, full screen", "Ctrl+y" },
    } },
  { "4x4, 40 moves, clock on",
    "make-library twofold 1 40 4x4",
    { { NULL, "Ctrl+k Ctrl+z" }, { "move", "Ctrl+y" }, { NULL, "Ctrl+k" } },
    { .top = CLOCK_BOTTOM } },
  { "9x9, 1,000,000 moves, clock on",
    "make-library twofold 1 1000000 9x9",
    { { NULL, "Ctrl+k Ctrl+z" }, { "move", "Ctrl+y" }, { NULL, "Ctrl+k" } },
    { .top = CLOCK_BOTTOM } },
  { "10,000 games of 1,000 moves",
    "make-library twofold 10000 1000 6x6",
    { { "daily page", "Ctrl+g" }, { "history", "Ctrl+l" }, { "statistics", "Ctrl+i" } } },
  { "4x4, 1,000 moves",
    SOLVED "--stop-after 1000",
    { { "review and splits", "Ctrl+r" }, { "seek to the start", "Home" } } },
  { "5x5, 30,000 moves",
    SOLVED "--stop-after 30000 --size 5x5",
    { { "review and splits", "Ctrl+r" }, { "seek to the start", "Home" } } },
};

static void
prepare (const Input *input)
{
  g_autofree char *game = NULL;

  tf_player_start_afresh ();
  tf_process_run ("sh -c '%s 2>/dev/null'", input->preparation);

  game = tf_player_build_path ("game.2048");
  tf_player_launch (g_file_test (game, G_FILE_TEST_EXISTS) ? "game.2048" : "");
  tf_player_await_idle ();
  tf_player_signal (SIGTERM);
}

int
main (int argc, char **argv)
{
  tf_stopwatch_print_headings ();

  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++) {
    if (argc < 2 || strstr (inputs[i].name, argv[1]) != NULL) {
      prepare (&inputs[i]);
      tf_stopwatch_run (inputs[i].name, inputs[i].steps, inputs[i].unwatched);
    }
  }

  return EXIT_SUCCESS;
}
