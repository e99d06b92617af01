/* What the player does to a game in the library without playing it. */

#include "tf-library-private.h"

void
tf_library_delete (TfLibrary *self, TfGameId id)
{
  g_return_if_fail (TF_IS_LIBRARY (self));

  tf_recorder_delete (tf_library_get_recorder (self), id);
  tf_library_announce_edit (self, "game-deleted", id);
}

void
tf_library_restore (TfLibrary *self, TfGameId id)
{
  g_return_if_fail (TF_IS_LIBRARY (self));

  tf_write_queue_set_deleted (tf_library_get_recorder (self)->queue, id, FALSE);
  tf_library_announce_edit (self, "game-restored", id);
}

TfGameId
tf_library_restore_latest (TfLibrary *self)
{
  TfGameId id = 0;

  g_return_val_if_fail (TF_IS_LIBRARY (self), 0);

  if ((id = tf_write_queue_get_latest_deleted (tf_library_get_recorder (self)->queue)) != 0)
    tf_library_restore (self, id);

  return id;
}

void
tf_library_set_starred (TfLibrary *self, TfGameId id, gboolean starred)
{
  g_return_if_fail (TF_IS_LIBRARY (self));

  tf_write_queue_set_starred (tf_library_get_recorder (self)->queue, id, starred);
  tf_recorder_take_star (tf_library_get_recorder (self));
  tf_library_announce_edit (self, "star-changed", id);
}
