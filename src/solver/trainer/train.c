#include "tf-learner.h"
#include "tf-weights.h"

#include <sys/mman.h>

#define MILLION 1000000
#define HUGE_PAGE_SIZE (2 << 20)

/* A checkpoint is a copy of this memory, for the machine that wrote it. */
typedef struct {
  gint64 millions_done;
  /* The weights, and then their coherences. */
  float numbers[];
} State;

typedef struct {
  int millions;
  int millions_a_round;
  int n_threads;
  int careless_games;
  int drills;
  int laid_out_games;
  char *checkpoint;
} Options;

typedef struct {
  TfLearner *learner;
  int *millions_left;
  TfTally tally;
  GThread *thread;
} Worker;

static gsize
state_size (const TfNetworkSource *source)
{
  return sizeof (State)
         + tf_shape_count_weights (source->shape) * (sizeof (float) + sizeof (TfCoherence));
}

static State *
state_new (const TfNetworkSource *source)
{
  State *state = g_aligned_alloc (1, state_size (source), HUGE_PAGE_SIZE);

  /* Training is a long series of cache misses, which large pages make shorter. */
  madvise (state, state_size (source), MADV_HUGEPAGE);
  return memset (state, 0, state_size (source));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (State, g_aligned_free)

static gboolean
resume (const TfNetworkSource *source, State *state, const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = NULL;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  file = g_mapped_file_new (path, FALSE, error);
  if (file == NULL)
    return FALSE;

  if (g_mapped_file_get_length (file) != state_size (source)) {
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s is no checkpoint of this network",
                 path);
    return FALSE;
  }

  memcpy (state, g_mapped_file_get_contents (file), state_size (source));
  return TRUE;
}

static gboolean
save (const TfNetworkSource *source, const State *state, const char *checkpoint, const char *output,
      GError **error)
{
  g_autoptr (GBytes) file = tf_weights_encode (source->shape, state->numbers);

  return g_file_set_contents (output, g_bytes_get_data (file, NULL),
                              (gssize) g_bytes_get_size (file), error)
         && (checkpoint == NULL
             || g_file_set_contents (checkpoint, (const char *) state, (gssize) state_size (source),
                                     error));
}

static Worker *
work (Worker *worker)
{
  while (g_atomic_int_add (worker->millions_left, -1) > 0)
    tf_learner_practise (worker->learner, MILLION, &worker->tally);

  return worker;
}

static TfTally
train_round (TfModel model, State *state, int millions, const Options *options)
{
  const int n_threads = options->n_threads;
  g_autofree Worker *workers = g_new0 (Worker, n_threads);
  int millions_left = millions;
  TfTally tally = { 0 };

  for (int i = 0; i < n_threads; i++) {
    workers[i].learner = tf_learner_new (
        model, state->millions_done * MILLION + i,
        (TfRegimen){ options->careless_games, options->drills, options->laid_out_games });
    workers[i].millions_left = &millions_left;
    workers[i].thread = g_thread_new ("learner", (GThreadFunc) work, &workers[i]);
  }

  for (int i = 0; i < n_threads; i++) {
    g_thread_join (workers[i].thread);
    tf_learner_free (workers[i].learner);
    tally.games += workers[i].tally.games;
    tally.wins += workers[i].tally.wins;
    tally.moves += workers[i].tally.moves;
  }

  state->millions_done += millions;
  return tally;
}

static gboolean
train (const TfNetworkSource *source, const TfNetwork *base, const Options *options,
       const char *output, GError **error)
{
  g_autoptr (State) state = state_new (source);
  const TfModel model = { source, state->numbers,
                          (TfCoherence *) (state->numbers + tf_shape_count_weights (source->shape)),
                          base };

  if (!resume (source, state, options->checkpoint, error))
    return FALSE;

  do {
    const int millions =
        (int) CLAMP (options->millions - state->millions_done, 0, options->millions_a_round);
    const gint64 start = g_get_monotonic_time ();
    const TfTally tally = train_round (model, state, millions, options);

    g_printerr ("%" G_GINT64_FORMAT " of %d million moves, %.2f million a second; "
                "%" G_GUINT64_FORMAT " games lasted %" G_GUINT64_FORMAT " moves on average",
                state->millions_done, options->millions,
                (double) millions * G_USEC_PER_SEC / (double) (g_get_monotonic_time () - start),
                tally.games, tally.moves / MAX (tally.games, 1));
    if (source->first_goal != TF_NO_GOAL)
      g_printerr ("; %.1f%% made the goal",
                  100.0 * (double) tally.wins / (double) MAX (tally.games, 1));
    g_printerr ("\n");

    if (!save (source, state, options->checkpoint, output, error))
      return FALSE;
  } while (state->millions_done < options->millions);

  return TRUE;
}

static const TfNetworkSource *
find_source (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GString) names = g_string_new (NULL);

  for (const TfNetworkSource *source = tf_network_sources;
       source < tf_network_sources + TF_N_NETWORKS; source++) {
    if (g_str_equal (name, source->name))
      return source;

    g_string_append_printf (names, " %s", source->name);
  }

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               "The output must be named one of:%s", names->str);
  return NULL;
}

static TfNetwork *
open_beside (const TfNetworkSource *source, const char *output, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (output);
  g_autofree char *path = g_build_filename (folder, source->name, NULL);
  TfNetwork *network = tf_network_open (source->shape, NULL, path, NULL);

  if (network == NULL)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                 "This network builds on %s, which is missing or damaged", path);

  return network;
}

static gboolean
run (int argc, char **argv, Options *options, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("OUTPUT");
  const TfNetworkSource *source = NULL;
  g_autoptr (TfNetwork) base = NULL;
  const GOptionEntry entries[] = {
    { "millions", 0, 0, G_OPTION_ARG_INT, &options->millions,
      "Stop after so many million moves in all", "N" },
    { "round", 0, 0, G_OPTION_ARG_INT, &options->millions_a_round,
      "Report and save after so many million moves", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options->n_threads, "One for each core by default", "N" },
    { "careless", 0, 0, G_OPTION_ARG_INT, &options->careless_games,
      "Play so many games with random moves in them for each without; 1 by default", "N" },
    { "drills", 0, 0, G_OPTION_ARG_INT, &options->drills,
      "Play the last stretch of each lost game again so many times", "N" },
    { "laid-out", 0, 0, G_OPTION_ARG_INT, &options->laid_out_games,
      "Start so many games from a chain of large tiles for each that is dealt", "N" },
    { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &options->checkpoint,
      "Resume from this file if it exists, and keep it up to date", "FILE" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, "Trains the network that belongs in a file of that name.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (argc != 2 || options->millions < 1 || options->millions_a_round < 1 || options->n_threads < 1
      || options->careless_games < 0 || options->drills < 0 || options->laid_out_games < 0) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         "Give one output file, and numbers that make sense");
    return FALSE;
  }

  source = find_source (argv[1], error);
  if (source == NULL)
    return FALSE;

  if (source->base != NULL) {
    base = open_beside (source->base, argv[1], error);
    if (base == NULL)
      return FALSE;
  }

  return train (source, base, options, argv[1], error);
}

int
main (int argc, char **argv)
{
  Options options = { 1900, 50, (int) g_get_num_processors (), 1 };
  g_autoptr (GError) error = NULL;
  const gboolean trained = run (argc, argv, &options, &error);

  if (!trained)
    g_printerr ("twofold-train: %s\n", error->message);

  g_free (options.checkpoint);
  return trained ? EXIT_SUCCESS : EXIT_FAILURE;
}
