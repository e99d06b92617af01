/* Kills a player at random moments, launch included, and sees how old the lost moves were. */

#include "tf-library-fixtures.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define KILLS 250
#define KILLS_A_LIBRARY 25
#define LONGEST_LIFE_US 400000
#define PROMISE_US 100000
#define MAX_STEPS 100000

/* Every move, undo and new game makes this pair grow. */
typedef struct {
  TfGameId id;
  guint progress;
} Stage;

/* In memory that the killer shares. */
typedef struct {
  int count;
  struct {
    Stage stage;
    gint64 time;
  } steps[MAX_STEPS];
} Log;

static Stage
get_stage (TfRig *rig)
{
  const guint undos = tf_record_get_info (tf_game_get_record (rig->game))->undos;

  return (Stage){ tf_library_get_current_id (rig->library),
                  tf_game_get_position (rig->game)->turn + 2 * undos };
}

static gboolean
is_later (Stage a, Stage b)
{
  return a.id != b.id ? a.id > b.id : a.progress > b.progress;
}

G_GNUC_NORETURN static void
play_for_ever (TfRig *rig, gulong pause_us, Log *log)
{
  tf_rig_open (rig);

  for (int step = 0; step < MAX_STEPS; step++) {
    const guint roll = tf_chance_below (&rig->chance, 1000);

    if (step == 0 || roll == 0)
      tf_rig_deal (rig, TF_ROOMY_SIZE, 1);
    else if (roll > 100 || !tf_game_undo (rig->game))
      tf_rig_play (rig, 1);

    log->steps[step].stage = get_stage (rig);
    log->steps[step].time = g_get_monotonic_time ();
    g_atomic_int_set (&log->count, step + 1);
    g_usleep (pause_us);
  }

  abort ();
}

/* Returns the time of the kill. */
static gint64
play_and_kill (TfRig *rig, TfChance *chance, Log *log)
{
  static const gulong pauses_us[] = { 10, 1000, 30000 };
  const gulong pause_us = pauses_us[tf_chance_below (chance, G_N_ELEMENTS (pauses_us))];
  gint64 killed = 0;
  pid_t player = 0;
  int status = 0;

  log->count = 0;
  rig->chance = (TfChance){ tf_chance_next (chance) };
  player = fork ();
  g_assert_no_errno (player);
  if (player == 0)
    play_for_ever (rig, pause_us, log);

  g_usleep (tf_chance_below (chance, LONGEST_LIFE_US));
  killed = g_get_monotonic_time ();
  kill (player, SIGKILL);
  waitpid (player, &status, 0);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  return killed;
}

/* Returns the age at the kill of the oldest step that is missing, or 0. */
static gint64
find_loss (TfRig *rig, const Log *log, gint64 killed)
{
  const gint64 launched = g_get_real_time ();
  Stage resumed = { 0 };

  tf_rig_open (rig);
  g_assert_null (tf_library_get_notice (rig->library));

  /* Ids come from the clock. A later one is of a game just dealt, as nothing was stored. */
  if (tf_library_get_current_id (rig->library) < launched)
    resumed = get_stage (rig);

  tf_rig_close (rig);

  for (int step = 0; step < log->count; step++)
    if (is_later (log->steps[step].stage, resumed))
      return MAX (0, killed - log->steps[step].time);

  return 0;
}

int
main (void)
{
  Log *log = mmap (NULL, sizeof (Log), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  g_autoptr (TfRig) rig = NULL;
  TfChance chance = { 1 };
  gint64 oldest = 0;
  guint steps = 0;

  for (guint i = 0; i < KILLS; i++) {
    gint64 age = 0;

    if (i % KILLS_A_LIBRARY == 0) {
      g_clear_pointer (&rig, tf_rig_free);
      rig = tf_rig_new ();
    }

    age = find_loss (rig, log, play_and_kill (rig, &chance, log));
    oldest = MAX (oldest, age);
    steps += (guint) log->count;
  }

  g_print ("%u kills in %u steps: no damage, and the oldest lost step was %.1f ms old\n", KILLS,
           steps, (double) oldest / 1000);
  return oldest < PROMISE_US ? EXIT_SUCCESS : EXIT_FAILURE;
}
