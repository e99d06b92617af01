#include "tf-generator.h"

#include "tf-fixtures.h"
#include "tf-library-private.h"
#include "tf-review-tables.h"

#define SECONDS_A_GAME (24 * 60 * 60 / 10)
#define FAULTS_A_GAME 12

void
tf_generator_fill (TfSession *session, guint games, guint moves, TfSize size)
{
  TfChance chance = { 1 };

  for (guint i = 0; i < games; i++) {
    TfRecord *record = tf_record_new_dealt (TF_CLASSIC, size, tf_chance_next (&chance));

    tf_fixture_play_until (record, moves, &chance);
    tf_session_start (session, record);
  }
}

static TfRecord *
play_varied (guint number, TfChance *chance)
{
  const TfRules *rules = number % 7 == 3 ? &tf_rule_sets[number % TF_N_RULES] : TF_CLASSIC;
  const TfSize size = number % 11 == 5 ? (TfSize){ 3, 4 } : TF_DEFAULT_SIZE;
  TfRecord *record = tf_record_new_dealt (rules, size, tf_chance_next (chance));
  TfGameInfo *info = tf_record_edit_info (record);

  info->origin = number % 23 == 9 ? TF_ORIGIN_IMPORTED : TF_ORIGIN_DEALT;
  info->starred = number % 13 == 2;
  info->strict = number % 4 == 3;
  tf_fixture_play_until (record, 40, chance);
  info->undos = number % 4 == 0 ? 3 : 0;
  tf_fixture_play_until (record, G_MAXUINT, chance);
  return record;
}

void
tf_generator_fill_years (TfLibrary *library, TfSession *session, guint games)
{
  const gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  TfChance chance = { 1 };

  for (guint i = 0; i < games; i++) {
    const gint64 played = now - (gint64) (games - i) * SECONDS_A_GAME;
    const TfGameId id = i + 1;
    TfRecord *record = play_varied (i, &chance);
    const TfPosition end = *tf_record_get_position (record);
    TfConclusion review = { .has_accuracy = TRUE };

    review.accuracy = 0.4 + 0.3 * i / games + (double) (tf_chance_next (&chance) % 200) / 1000;
    for (guint fault = 0; fault < FAULTS_A_GAME; fault++)
      review.fault_counts[1 + tf_chance_next (&chance) % (TF_N_FAULTS - 1)]++;

    tf_session_resume (session, record, &(TfIdentity){ id, id, MAX (played, 0) });
    tf_write_queue_add_edit (tf_store_get_queue (tf_library_get_store (library)),
                             tf_review_table_set (id, &end, TF_JUDGE_COACH, &review));
  }
}
