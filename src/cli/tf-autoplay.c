#include "tf-command.h"
#include "tf-error.h"
#include "tf-setup.h"
#include "tf-tournament.h"

#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>

#define MOST_GAMES 10000000
#define MOST_THREADS 256

/* As long a game as a file is sure to hold. Large boards would go on for ever. */
#define MOST_MOVES 10000000

typedef struct {
  guint games;
  guint64 moves;
  double cpu_ms;
  double mean_score;
  double squared_deviations;
  guint games_by_tile[TF_MAX_RANK + 1];
  TfResult *best;
} Totals;

static void
totals_clear (Totals *totals)
{
  g_clear_pointer (&totals->best, tf_result_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Totals, totals_clear)

/* Takes the result. */
static void
totals_add (Totals *totals, TfResult *taken)
{
  g_autoptr (TfResult) result = taken;
  const TfPosition *end = tf_record_get_position (result->record);
  const double deviation = (double) end->score - totals->mean_score;

  totals->games++;
  totals->moves += end->turn;
  totals->cpu_ms += result->cpu_ms;
  totals->games_by_tile[tf_board_highest (&end->board)]++;

  /* Welford's method, which stays precise where scores are large and alike. */
  totals->mean_score += deviation / totals->games;
  totals->squared_deviations += deviation * ((double) end->score - totals->mean_score);

  if (totals->best == NULL || end->score > tf_record_get_position (totals->best->record)->score) {
    totals_clear (totals);
    totals->best = g_steal_pointer (&result);
  }
}

static void
print_row (const TfResult *result)
{
  const TfPosition *end = tf_record_get_position (result->record);
  char cpu_ms[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("%" G_GUINT64_FORMAT "\t%u\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT "\t%s\n",
          tf_record_get_seed (result->record), end->turn, end->score,
          tf_rank_value (tf_board_highest (&end->board)),
          g_ascii_formatd (cpu_ms, sizeof cpu_ms, "%.1f", result->cpu_ms));
}

static void
print_summary (const Totals *totals)
{
  const double games = totals->games;
  guint reached = totals->games;

  g_printerr (_ ("Mean score: %.0f\n"), totals->mean_score);
  if (totals->games > 1)
    /* Translators: the statistical uncertainty of the mean score. */
    g_printerr (_ ("Standard error: %.0f\n"),
                sqrt (totals->squared_deviations / (games - 1) / games));

  for (TfRank rank = 1; rank <= TF_MAX_RANK; reached -= totals->games_by_tile[rank++]) {
    g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, tf_rank_value (rank));

    if (totals->games_by_tile[rank] > 0)
      /* Translators: a tile such as 2048, and the share of games that made it. */
      g_printerr (_ ("Reached %s: %.1f%%\n"), tile, 100 * reached / games);
  }

  g_printerr (_ ("Processor time a move: %.3f ms\n"),
              totals->cpu_ms / (double) MAX (totals->moves, 1));
}

/* If the output fails, goes on without rows where there is a game to save, and else stops. */
static gboolean
play (const TfSchedule *schedule, const TfSaveOption *save, Totals *totals, GError **error)
{
  g_autoptr (TfTournament) tournament = tf_tournament_start (schedule);
  gboolean written = TRUE;

  if (!save->replaces_rows) {
    puts ("seed\tmoves\tscore\ttile\tcpu_ms");
    written = tf_command_flush (error);
  }

  while (totals->games < schedule->n_games && (written || save->file != NULL)) {
    TfResult *result = NULL;

    /* Translators: progress, as games finished, games in all, and moves made. */
    tf_command_show_progress (_ ("Games: %u of %u, moves: %zu"), totals->games, schedule->n_games,
                              tf_tournament_count_moves (tournament));
    result = tf_tournament_take (tournament);
    tf_command_clear_progress ();

    if (result == NULL)
      continue;

    if (written && !save->replaces_rows) {
      print_row (result);
      written = tf_command_flush (error);
    }
    totals_add (totals, result);
  }

  return written;
}

/* Leaves the default in place if the option was not given. */
static gboolean
parse_count (const char *option, const char *text, guint most, guint *count, GError **error)
{
  guint64 number = *count;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, most, &number, NULL)) {
    g_autofree char *excerpt = tf_error_excerpt (text);

    g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                 /* Translators: an option such as --games, its limit, and what was typed. */
                 _ ("%s takes a whole number from 1 to %u, not “%s”"), option, most, excerpt);
    return FALSE;
  }

  *count = (guint) number;
  return TRUE;
}

static gboolean
autoplay (TfSchedule schedule, const TfSetup *setup, const TfSaveOption *save, GError **error)
{
  g_autoptr (TfRecord) first = tf_setup_start (setup, error);
  g_autoptr (TfSolver) solver = tf_solver_new ();
  g_autoptr (GError) warning = NULL;
  g_auto (Totals) totals = { 0 };
  g_autoptr (GError) unwritten = NULL;

  if (first == NULL)
    return FALSE;

  tf_command_await_table (tf_record_get_rules (first), tf_record_get_position (first)->board.size);
  if (!tf_solver_prepare (solver, tf_record_get_rules (first),
                          tf_record_get_position (first)->board.size, &warning))
    tf_command_complain (warning);

  schedule.first = first;

  /* A reader such as head may leave early. That is no fault, and must not cost the game. */
  if (save->file != NULL)
    signal (SIGPIPE, SIG_IGN);
  if (!play (&schedule, save, &totals, &unwritten) && save->file != NULL
      && g_error_matches (unwritten, G_FILE_ERROR, G_FILE_ERROR_PIPE))
    g_clear_error (&unwritten);

  if (unwritten == NULL)
    print_summary (&totals);
  if (save->file != NULL && totals.best != NULL
      && !tf_format_save (totals.best->record, save->file, NULL, error))
    return FALSE;
  if (unwritten == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&unwritten));
  return FALSE;
}

gboolean
tf_command_autoplay (GOptionContext *context, GStrv *arguments, GError **error)
{
  TfSchedule schedule = { .n_games = 1,
                          .most_moves = MOST_MOVES,
                          .n_threads = g_get_num_processors () };
  g_auto (TfSetup) setup = { 0 };
  g_auto (TfSaveOption) save = { 0 };
  g_autofree char *level = NULL;
  g_autofree char *games = NULL;
  g_autofree char *moves = NULL;
  g_autofree char *threads = NULL;
  g_autofree char *save_path = NULL;
  GOptionEntry setup_entries[TF_SETUP_N_ENTRIES];
  const GOptionEntry entries[] = {
    tf_command_level_option (&level),
    { "games", 0, 0, G_OPTION_ARG_STRING, &games,
      _ ("How many games to play, with seeds that count up; 1 by default"), "N" },
    { "stop-after", 0, 0, G_OPTION_ARG_STRING, &moves, _ ("End each game after so many moves"),
      "N" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads,
      _ ("How many games to play at once; one for each core by default"), "N" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, _ ("Write the best game to a file"),
      _ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  tf_setup_describe (&setup, setup_entries);
  g_option_context_add_main_entries (context, setup_entries, NULL);

  return tf_command_parse (context, entries, arguments, 0, error)
         && tf_command_parse_level (level, &schedule.level, error)
         && parse_count ("--games", games, MOST_GAMES, &schedule.n_games, error)
         && parse_count ("--stop-after", moves, MOST_MOVES, &schedule.most_moves, error)
         && parse_count ("--threads", threads, MOST_THREADS, &schedule.n_threads, error)
         && tf_command_parse_save (save_path, &save, error)
         && autoplay (schedule, &setup, &save, error);
}
