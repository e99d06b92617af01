/* Times the history and the statistics in the real window, on the library of someone who has played
 * for years. Arguments are numbers of games; the default is 10,000 and 100,000. */

#include "tf-player.h"
#include "tf-stopwatch.h"

#include <stdlib.h>

/* The buttons and the scroll bar go on fading after the answer is there. */
#define UNWATCHED ((TfMargins){ .top = 140, .right = 16 })

static const TfStep steps[] = {
  { "open the history", "Ctrl+l" },
  { "jump to the end", "End" },
  { "jump to the start", "Home" },
  { "star a game", "Ctrl+s" },
  { NULL, "Ctrl+f space" },
  { NULL, "Down" },
  { "filter by rules", "Return" },
  { NULL, "Tab Tab Tab" },
  { "filter by help", "space" },
  { NULL, "Tab Tab Tab" },
  { "rank", "space" },
  { NULL, "Escape" },
  { "open the statistics", "Ctrl+i" },
  { NULL, "Tab Tab Tab Tab Tab" },
  { "filter them by help", "space" },
  { NULL },
};

static void
measure (const char *games, const char *width, const char *height)
{
  g_autofree char *name = g_strdup_printf ("%s games, %sx%s", games, width, height);

  tf_player_set_setting ("window-width", width);
  tf_player_set_setting ("window-height", height);
  tf_stopwatch_run (name, steps, UNWATCHED);
}

int
main (int argc, char **argv)
{
  static const char *const defaults[] = { "10000", "100000", NULL };

  tf_stopwatch_print_headings ();
  for (const char *const *games = argc > 1 ? (const char *const *) argv + 1 : defaults;
       *games != NULL; games++) {
    tf_player_start_afresh ();
    tf_process_run ("make-library twofold %s", *games);
    /* So that Tab meets no buttons of the window. */
    tf_player_set_desktop_setting ("gtk-decoration-layout=:");

    /* The first launch makes the automatic backup. */
    tf_player_launch ("");
    tf_player_await_idle ();
    tf_player_signal (SIGTERM);

    measure (*games, "460", "656");
    measure (*games, "1400", "1000");
  }

  return EXIT_SUCCESS;
}
