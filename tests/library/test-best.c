#include "tf-library-fixtures.h"

static guint64
get_best (TfRig *rig)
{
  guint64 best = 0;

  g_object_get (rig->library, "best-score", &best, NULL);
  return best;
}

static guint64
set_record (TfRig *rig)
{
  tf_rig_deal (rig, TF_ROOMY_SIZE, 100);
  g_assert_cmpuint (get_best (rig), >, 0);
  return tf_game_get_position (rig->game)->score;
}

static void
assert_best_lasts (TfRig *rig, guint64 best)
{
  g_assert_cmpuint (get_best (rig), ==, best);
  tf_rig_reopen (rig);
  g_assert_cmpuint (get_best (rig), ==, best);
}

static void
test_never_falls (TfRig *rig)
{
  const guint64 best = set_record (rig);

  tf_game_seek (rig->game, 10);
  tf_rig_play (rig, 1);
  assert_best_lasts (rig, best);

  tf_game_note_autoplay (rig->game);
  tf_rig_play (rig, 500);
  assert_best_lasts (rig, best);

  tf_library_delete (rig->library, tf_library_get_current_id (rig->library));
  tf_rig_play (rig, 10);
  assert_best_lasts (rig, best);
}

static void
test_each_kind_has_its_own (TfRig *rig)
{
  const guint64 best = set_record (rig);

  tf_rig_deal (rig, (TfSize){ 8, 7 }, 0);
  assert_best_lasts (rig, 0);
  tf_rig_play (rig, 500);
  tf_rig_start (rig, tf_record_new_dealt (TF_EDGE_FEED, TF_ROOMY_SIZE, 1), 0);
  assert_best_lasts (rig, 0);
  tf_rig_play (rig, 500);

  tf_rig_deal (rig, TF_ROOMY_SIZE, 0);
  assert_best_lasts (rig, best);
}

static void
test_only_own_games_set_one (TfRig *rig)
{
  static const TfOrigin origins[] = { TF_ORIGIN_TYPED, TF_ORIGIN_IMPORTED, TF_ORIGIN_BRANCHED };
  const guint64 best = set_record (rig);

  for (guint i = 0; i < G_N_ELEMENTS (origins); i++) {
    TfRecord *record = tf_record_new_dealt (TF_CLASSIC, TF_ROOMY_SIZE, i);

    tf_record_edit_info (record)->origin = origins[i];
    tf_rig_start (rig, record, 500);
    assert_best_lasts (rig, best);
  }
}

static void
keep_best (TfLibrary *library, GParamSpec *pspec, guint64 *heard)
{
  g_assert_cmpuint (tf_library_get_best_score (library), !=, *heard);
  *heard = tf_library_get_best_score (library);
}

static void
test_notifies_each_change (TfRig *rig)
{
  guint64 heard = 0;
  guint64 best = 0;

  g_signal_connect (rig->library, "notify::best-score", G_CALLBACK (keep_best), &heard);
  best = set_record (rig);
  g_assert_cmpuint (heard, ==, best);
  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  g_assert_cmpuint (heard, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/best/never-falls", test_never_falls);
  tf_rig_add_test ("/best/each-kind-has-its-own", test_each_kind_has_its_own);
  tf_rig_add_test ("/best/only-own-games-set-one", test_only_own_games_set_one);
  tf_rig_add_test ("/best/notifies-each-change", test_notifies_each_change);
  return g_test_run ();
}
