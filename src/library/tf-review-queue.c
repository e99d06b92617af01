#include "tf-review-queue.h"

#include "tf-exact.h"
#include "tf-library-task.h"
#include "tf-retrieval.h"
#include "tf-reviews.h"

/* So the work is over in a minute or two. Older games wait for another time, and longer ones until
 * the player reviews them. */
#define MOST_GAMES_AT_A_TIME 100
#define MOST_MOVES 50000

/* Leaves the cores to the player for most of the time. */
#define PAUSE_MS 300

struct _TfReviewQueue {
  GObject parent_instance;

  TfLibrary *library;
  GCancellable *cancellable;
  gboolean working;
  gboolean asked_again;

  /* Of TfGameId. The last is the one under review. */
  GArray *ids;
  TfReviewer *reviewer;
  guint pause_timer;
};

G_DEFINE_FINAL_TYPE (TfReviewQueue, tf_review_queue, G_TYPE_OBJECT)

static void load_next (TfReviewQueue *self);

static TfGameId
get_current_id (TfReviewQueue *self)
{
  return g_array_index (self->ids, TfGameId, self->ids->len - 1);
}

static void
stop_working (TfReviewQueue *self)
{
  self->working = FALSE;
  g_clear_pointer (&self->ids, g_array_unref);
  if (self->asked_again)
    tf_review_queue_catch_up (self);
}

static void
end_game (TfReviewQueue *self)
{
  g_clear_object (&self->reviewer);
  g_array_set_size (self->ids, self->ids->len - 1);

  if (self->ids->len % (MOST_GAMES_AT_A_TIME / 4) == 0)
    tf_library_announce_reviews (self->library);
  if (self->ids->len == 0)
    stop_working (self);
  else
    self->pause_timer = g_timeout_add_once (PAUSE_MS, (GSourceOnceFunc) load_next, self);
}

static void
on_progressed (TfReviewQueue *self)
{
  if (!tf_reviewer_is_done (self->reviewer))
    return;

  if (tf_reviewer_get_judge (self->reviewer) != NULL)
    tf_reviews_store (self->library, get_current_id (self), self->reviewer);
  end_game (self);
}

static void
on_loaded (TfLibrary *library, GAsyncResult *result, TfReviewQueue *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) record = tf_retrieval_copy_finish (library, result, &error);

  if (record != NULL) {
    self->reviewer = tf_reviewer_new (record, NULL);
    g_signal_connect_swapped (self->reviewer, "progressed", G_CALLBACK (on_progressed), self);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    end_game (self);
  }
}

static void
load_next (TfReviewQueue *self)
{
  self->pause_timer = 0;
  tf_retrieval_copy_async (self->library, get_current_id (self), self->cancellable,
                           (GAsyncReadyCallback) on_loaded, self);
}

/* Nobody asked for these reviews, so they never spend seconds on solving a board. */
static gboolean
lacks_table (const TfSummary *game)
{
  const TfSize size = game->position.board.size;

  return tf_exact_is_awaited (game->rules, size) && tf_exact_find (game->rules, size) == NULL;
}

/* Release 1.1 had only estimates off Classic and Even Odds on 4x4, which gave most of those games
 * no accuracy. */
static gboolean
has_full_review (const TfSummary *game)
{
  return game->review == TF_REVIEW_CURRENT && game->accuracy != TF_NO_ACCURACY;
}

static gboolean
needs_review (const TfSummary *game)
{
  return !has_full_review (game) && tf_summary_is_listed (game) && tf_summary_is_own (game)
         && game->position.turn > 0 && game->position.turn <= MOST_MOVES
         && tf_board_is_over (&game->position.board) && !lacks_table (game);
}

/* The newest comes last. */
static GArray *
list_unreviewed (TfStore *store, gint64 unused, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) games = tf_store_list (store, cancellable, error);
  GArray *ids = NULL;

  if (games == NULL)
    return NULL;

  ids = g_array_new (FALSE, FALSE, sizeof (TfGameId));
  g_array_sort (games, (GCompareFunc) tf_summary_compare_played);
  for (guint i = games->len; i-- > 0 && ids->len < MOST_GAMES_AT_A_TIME;)
    if (needs_review (&g_array_index (games, TfSummary, i)))
      g_array_prepend_val (ids, g_array_index (games, TfSummary, i).id);

  return ids;
}

static void
on_listed (TfLibrary *library, GAsyncResult *result, TfReviewQueue *self)
{
  g_autoptr (GError) error = NULL;
  GArray *ids = tf_library_query_finish (library, result, tf_review_queue_catch_up, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->ids = ids;
  if (ids != NULL && ids->len > 0)
    load_next (self);
  else
    stop_working (self);
}

void
tf_review_queue_catch_up (TfReviewQueue *self)
{
  const TfQuery query = { tf_review_queue_catch_up, (TfQueryFunc) list_unreviewed,
                          (GDestroyNotify) g_array_unref };

  g_return_if_fail (TF_IS_REVIEW_QUEUE (self));

  self->asked_again = self->working;
  if (self->working)
    return;

  self->working = TRUE;
  tf_library_query_async (self->library, query, self->cancellable, (GAsyncReadyCallback) on_listed,
                          self);
}

static void
tf_review_queue_dispose (GObject *object)
{
  TfReviewQueue *self = TF_REVIEW_QUEUE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->pause_timer, g_source_remove);
  g_clear_pointer (&self->ids, g_array_unref);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tf_review_queue_parent_class)->dispose (object);
}

static void
tf_review_queue_class_init (TfReviewQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_review_queue_dispose;
}

static void
tf_review_queue_init (TfReviewQueue *self)
{
  self->cancellable = g_cancellable_new ();
}

TfReviewQueue *
tf_review_queue_new (TfSession *session, TfLibrary *library)
{
  TfReviewQueue *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_REVIEW_QUEUE, NULL);
  self->library = g_object_ref (library);
  g_signal_connect_object (tf_session_get_game (session), "game-over",
                           G_CALLBACK (tf_review_queue_catch_up), self, G_CONNECT_SWAPPED);
  return self;
}
