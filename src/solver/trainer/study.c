#include "tf-arrival.h"
#include "tf-book-writer.h"
#include "tf-network.h"
#include "tf-study.h"
#include "tf-weights.h"

/* From when the tiles from 512 to 16384 are all there, until well after they should have merged. */
#define FIRST_SUM (32768 - 512 + 32)
#define LAST_SUM (32768 + 144)

/* Far more, over all layers, than the book can take. */
#define SPOTS_PER_LAYER 4000

/* Each round finds better moves to try in the next, and the last goes over the best play again. */
static const struct {
  float share_of_width;
  float curiosity;
} rounds[] = { { 0.5F, 0.05F }, { 1, 0.02F }, { 0.33F, 0.003F } };

typedef struct {
  int n_games;
  int width;
} Options;

static void
fill_book (TfBook *book, const TfEvaluator *evaluator, const Options *options)
{
  const TfArena *arena = tf_arena_get (TF_CLASSIC, TF_DEFAULT_SIZE);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (TfSquare));
  g_autoptr (TfStudy) study = NULL;
  g_autoptr (GArray) spots = NULL;

  for (int game = 0; game < options->n_games; game++) {
    const TfSquare start = tf_arrival_find (arena, evaluator, FIRST_SUM, game);

    g_array_append_val (starts, start);
  }

  study = tf_study_new (arena, evaluator, starts, LAST_SUM);
  for (guint i = 0; i < G_N_ELEMENTS (rounds); i++) {
    const guint width = (guint) (rounds[i].share_of_width * (float) options->width);

    g_printerr ("Round %u: a risk of %.4f\n", i + 1,
                tf_study_run_round (study, width, rounds[i].curiosity));
  }

  spots = tf_study_list_play (study, SPOTS_PER_LAYER);
  g_printerr ("The book holds %u boards\n", tf_book_write (book, evaluator, spots));
}

static gboolean
rewrite_book (const char *path, const Options *options, GError **error)
{
  g_autoptr (TfNetwork) network = tf_network_open (&tf_solver_shape, NULL, path, error);
  g_autofree TfBook *book = g_new0 (TfBook, 1);
  g_autoptr (GBytes) file = NULL;

  if (network == NULL)
    return FALSE;

  fill_book (book, tf_network_as_evaluator (network), options);
  file = tf_weights_replace_book (&tf_solver_shape, tf_network_get_file (network), book);
  return g_file_set_contents (path, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                              error);
}

static gboolean
run (int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("WEIGHTS");
  Options options = { 200, 12000 };
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &options.n_games,
      "Start from the boards that so many games come to", "N" },
    { "width", 0, 0, G_OPTION_ARG_INT, &options.width,
      "Study up to so many boards of each sum in a round", "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, "Replaces the book in the 4x4 solver's weights file.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (argc != 2 || options.n_games < 1 || options.width < 1) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         "Give one weights file, and numbers that make sense");
    return FALSE;
  }

  return rewrite_book (argv[1], &options, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (run (argc, argv, &error))
    return EXIT_SUCCESS;

  g_printerr ("twofold-study: %s\n", error->message);
  return EXIT_FAILURE;
}
