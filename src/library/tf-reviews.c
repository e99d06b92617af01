#include "tf-reviews.h"

#include "tf-library-task.h"
#include "tf-review-tables.h"

/* Far more than any game of a person's has. */
#define MOST_MISTAKES_A_GAME 1000

static void
add_edit (TfLibrary *library, TfEdit edit)
{
  tf_write_queue_add_edit (tf_store_get_queue (tf_library_get_store (library)), edit);
}

static void
store_mistakes (TfLibrary *library, TfGameId id, TfReviewer *reviewer)
{
  const guint computer_turn = tf_record_get_info (tf_reviewer_get_record (reviewer))->computer_turn;
  g_autoptr (GArray) mistakes = tf_reviewer_list_mistakes (reviewer, id);

  for (guint i = 0; i < MIN (mistakes->len, MOST_MISTAKES_A_GAME); i++) {
    const TfPuzzle *mistake = &g_array_index (mistakes, TfPuzzle, i);

    if (computer_turn == 0 || mistake->turn + 1 < computer_turn)
      add_edit (library, tf_mistake_table_add (mistake));
  }
}

void
tf_reviews_store (TfLibrary *library, TfGameId id, TfReviewer *reviewer)
{
  const TfRecord *record = NULL;

  g_return_if_fail (TF_IS_LIBRARY (library));
  g_return_if_fail (tf_reviewer_is_done (reviewer) && tf_reviewer_get_judge (reviewer) != NULL);

  record = tf_reviewer_get_record (reviewer);
  add_edit (library, tf_review_table_set (id, tf_record_get_position (record),
                                          tf_reviewer_get_judge (reviewer)->judge,
                                          tf_reviewer_get_conclusion (reviewer)));

  /* Other kinds of game hold someone else's moves, or those of another game again. */
  if (tf_record_get_kind (record).counts_for & TF_COUNTS_FOR_BEST)
    store_mistakes (library, id, reviewer);
}

void
tf_reviews_note_answer (TfLibrary *library, const TfPuzzle *mistake, gboolean right)
{
  g_return_if_fail (TF_IS_LIBRARY (library));
  g_return_if_fail (mistake != NULL);

  add_edit (library,
            tf_mistake_table_note_answer (mistake, right, g_get_real_time () / G_USEC_PER_SEC));
}

static void
due_mistakes_free (TfDueMistakes *due)
{
  g_array_unref (due->puzzles);
  g_free (due);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfDueMistakes, due_mistakes_free)

static TfDueMistakes *
find_round (TfStore *store, gint64 now, GCancellable *cancellable, GError **error)
{
  g_autoptr (TfDueMistakes) due = g_new (TfDueMistakes, 1);

  *due = (TfDueMistakes){ now, TF_ROUND_LENGTH, g_array_new (FALSE, FALSE, sizeof (TfPuzzle)) };
  return tf_store_read (store, (TfSqlFunc) tf_mistake_table_read_due, due, cancellable, error)
             ? g_steal_pointer (&due)
             : NULL;
}

void
tf_reviews_find_round_async (TfLibrary *library, gint64 now, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  const TfQuery query = { tf_reviews_find_round_async, (TfQueryFunc) find_round,
                          (GDestroyNotify) due_mistakes_free, now };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

GArray *
tf_reviews_find_round_finish (TfLibrary *library, GAsyncResult *result, guint *n_due,
                              GError **error)
{
  g_autoptr (TfDueMistakes) due =
      tf_library_query_finish (library, result, tf_reviews_find_round_async, error);

  if (due == NULL)
    return NULL;

  *n_due = (guint) due->n_due;
  return g_array_ref (due->puzzles);
}
