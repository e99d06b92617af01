#include "tf-loader.h"

#include "tf-config.h"
#include "tf-error.h"
#include "tf-network.h"

#include <glib/gi18n.h>

const TfNetworkSource tf_network_sources[TF_N_NETWORKS] = {
  { "4x4.weights", &tf_solver_shape, TF_CLASSIC, .playing_effort = 1, .assessing_effort = 1,
    .doubt = 0.2, .starts_over = TRUE },
  { "4x4-even.weights", &tf_even_solver_shape, TF_EVEN_ODDS, .playing_effort = 0.5F,
    .assessing_effort = 0.2F, .bias = 0.2F, .doubt = 0.08, .starts_over = TRUE,
    .base = &tf_network_sources[0] },
  { "3x4.weights", &tf_3x4_solver_shape, TF_CLASSIC, .playing_effort = 1, .assessing_effort = 0.25F,
    .bias = 0.25F, .doubt = 0.2, .other_rules = TF_EVEN_ODDS },
  { "4x4-edge.weights", &tf_edge_solver_shape, TF_EDGE_FEED, .playing_effort = 0.25F,
    .assessing_effort = 0.06F, .bias = 0.1F, .doubt = 0.2 },
  /* The coach's, each game's in the order of their goals. */
  { "4x4-classic-2048.weights", &tf_first_goal_shape, TF_CLASSIC, 11, 11, 11 },
  { "4x4-classic-beyond.weights", &tf_later_goals_shape, TF_CLASSIC, 12, 13, 11 },
  { "4x4-even-2048.weights", &tf_first_goal_shape, TF_EVEN_ODDS, 11, 11, 11 },
  { "4x4-even-beyond.weights", &tf_later_goals_shape, TF_EVEN_ODDS, 12, 13, 11 },
  { "4x4-edge-coach.weights", &tf_edge_coach_shape, TF_EDGE_FEED, 10, 12, 10 },
  { "3x4-classic-coach.weights", &tf_3x4_coach_shape, TF_CLASSIC, 9, 11, 9 },
  { "5x5-classic-coach.weights", &tf_5x5_coach_shape, TF_CLASSIC, 11, 15, 14 },
};

static gboolean
serves (const TfNetworkSource *self, const TfRules *rules, TfSize size)
{
  const TfSize own = self->shape->set->size;

  return (tf_size_equal (own, size) || tf_size_equal (own, (TfSize){ size.columns, size.rows }))
         && (self->rules == rules || self->other_rules == rules);
}

TfRank
tf_goal_after (const TfRules *rules, TfSize size, TfRank highest)
{
  for (const TfNetworkSource *source = tf_network_sources;
       source < tf_network_sources + TF_N_NETWORKS; source++)
    if (source->first_goal != TF_NO_GOAL && serves (source, rules, size))
      return MAX (source->first_goal, highest + 1);

  return MAX (tf_size_goal (size), highest + 1);
}

const TfNetworkSource *
tf_network_source_find (const TfRules *rules, TfSize size, TfRank goal)
{
  for (const TfNetworkSource *source = tf_network_sources;
       source < tf_network_sources + TF_N_NETWORKS; source++)
    if (goal >= source->first_goal && goal <= source->last_goal && serves (source, rules, size))
      return source;

  return NULL;
}

static TfNetwork *
open_network (const TfNetworkSource *self, const TfNetwork *base, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  TfNetwork *network =
      tf_network_open (self->shape, base, path, self->first_goal == TF_NO_GOAL ? error : NULL);

  if (network == NULL && self->first_goal != TF_NO_GOAL)
    g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                 /* Translators: %s is a file name. The coach gives hints and reviews games. */
                 _ ("The coach cannot help because “%s” is missing or damaged"), name);

  return network;
}

static const TfNetwork *
load (const TfNetworkSource *self, const TfNetwork *base, GError **error)
{
  static GMutex lock;
  static GHashTable *networks_by_path;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  const char *uninstalled = g_getenv ("TWOFOLD_DATA_DIR");
  g_autofree char *path = g_build_filename (uninstalled != NULL ? uninstalled : TF_DATA_DIR,
                                            "weights", self->name, NULL);
  TfNetwork *network = NULL;

  if (networks_by_path == NULL)
    networks_by_path = g_hash_table_new (g_str_hash, g_str_equal);

  network = g_hash_table_lookup (networks_by_path, path);
  if (network == NULL) {
    network = open_network (self, base, path, error);
    if (network == NULL)
      return NULL;

    g_hash_table_insert (networks_by_path, g_steal_pointer (&path), network);
  }

  return network;
}

const TfEvaluator *
tf_network_source_load (const TfNetworkSource *self, GError **error)
{
  const TfNetwork *base = NULL;
  const TfNetwork *network = NULL;

  if (self->base != NULL) {
    base = load (self->base, NULL, error);
    if (base == NULL)
      return NULL;
  }

  network = load (self, base, error);
  return network != NULL ? tf_network_as_evaluator (network) : NULL;
}
