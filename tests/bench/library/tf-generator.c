#include "tf-generator.h"

#include "tf-fixtures.h"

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
