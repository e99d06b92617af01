/* Measures games in turn, and gives the first one's figures as ratios to the last one's. */

#include "tf-contender.h"
#include "tf-samples.h"

#include <stdlib.h>

static const char *const figure_names[TF_N_FIGURES] = {
  [TF_FIGURE_LAUNCH] = "launch to picture, ms",
  [TF_FIGURE_FIRST_PIXEL] = "key to first pixel, ms",
  [TF_FIGURE_REST] = "key to rest, ms",
  [TF_FIGURE_FRAMES] = "pictures a move",
  [TF_FIGURE_MOVE_CPU] = "CPU a move, ms",
  [TF_FIGURE_TOTAL_CPU] = "  with the X server, ms",
  [TF_FIGURE_IDLE_CPU] = "idle CPU, ms a second",
  [TF_FIGURE_MEMORY] = "resident memory, MB",
};

static void
print_heading (const GPtrArray *games)
{
  g_print ("%-24s", "median (range)");
  for (guint i = 0; i < games->len; i++) {
    const TfContender *game = games->pdata[i];
    g_autofree char *name = g_path_get_basename (game->command);

    g_print ("%-12s %4dx%-4d px  ", name, game->board.width, game->board.height);
  }
  g_print ("%s\n", games->len > 1 ? "ratio" : "");
}

static void
print_figure (const GPtrArray *games, TfStatCard figure)
{
  const TfContender *first = games->pdata[0];
  const TfContender *last = games->pdata[games->len - 1];

  g_print ("%-24s", figure_names[figure]);
  for (guint i = 0; i < games->len; i++)
    tf_samples_print (((const TfContender *) games->pdata[i])->samples[figure]);

  /* Idle CPU should be nothing on both sides, which has no ratio. */
  if (first != last && figure != TF_FIGURE_IDLE_CPU)
    g_print ("%.2f", tf_samples_get_median (first->samples[figure])
                         / tf_samples_get_median (last->samples[figure]));
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  int n_rounds = 5;
  const GOptionEntry entries[] = {
    { "rounds", 0, 0, G_OPTION_ARG_INT, &n_rounds, "Launches of each game (5)", "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("COMMAND...");
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) tf_contender_free);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc < 2 || n_rounds < 1) {
    g_printerr ("%s\n", error != NULL ? error->message : "Give a game, and at least one round");
    return EXIT_FAILURE;
  }

  for (int i = 1; i < argc; i++)
    g_ptr_array_add (games, tf_contender_new (argv[i]));

  for (int round = 0; round < n_rounds; round++)
    for (guint i = 0; i < games->len; i++)
      tf_contender_measure (games->pdata[i]);

  print_heading (games);
  for (TfStatCard figure = 0; figure < TF_N_FIGURES; figure++)
    print_figure (games, figure);

  return EXIT_SUCCESS;
}
