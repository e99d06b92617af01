#include "tf-launch.h"

#include "tf-aside.h"
#include "tf-library-task.h"
#include "tf-retrieval.h"

#include <glib/gi18n.h>

/* So many turns are replayed in about a frame. */
#define MOST_TURNS_AT_ONCE 50000

static void
deal_if_blank (TfSession *session)
{
  if (tf_session_is_blank (session))
    tf_session_deal (session, (TfVariant){ TF_CLASSIC, TF_DEFAULT_SIZE });
}

static void
report_damage (TfLibrary *library)
{
  TfStore *store = tf_library_get_store (library);

  /* A recovery may yet bring it back, and has its own notice. */
  if (!tf_aside_find_pending (tf_store_get_path (store), NULL))
    tf_news_post_notice (tf_store_get_news (store),
                         _ ("The last game is damaged and could not be resumed"));
}

static TfRecord *
load_last (const TfLibrarySource *source, TfLoading *loading, GError **error)
{
  TfRecord *record = tf_store_load (source->store, source->argument, loading, error);

  if (record == NULL && !g_cancellable_is_cancelled (loading->cancellable))
    report_damage (source->library);

  return record;
}

static void
on_load_given_up (TfLibrary *library, TfSession *session)
{
  deal_if_blank (session);
}

void
tf_launch_resume (TfLibrary *library, TfSession *session)
{
  TfLibraryState *state = tf_library_get_state (library);

  tf_store_read (tf_library_get_store (library), (TfSqlFunc) tf_settings_table_read, state, NULL,
                 NULL);

  if (state->current_length > MOST_TURNS_AT_ONCE) {
    g_signal_connect_swapped (session, "load-given-up", G_CALLBACK (on_load_given_up), library);
    tf_session_load_async (
        session, tf_library_make_loader (library, load_last, state->current_game, 0), NULL, NULL);
    return;
  }

  if (state->current_game != 0) {
    const TfLibrarySource source = { library, tf_library_get_store (library), state->current_game };
    TfLoading loading = { 0 };
    TfRecord *record = load_last (&source, &loading, NULL);

    if (record != NULL)
      tf_session_resume (session, record, &loading.identity);
  }
  deal_if_blank (session);
}

void
tf_launch_resume_recovered (TfLibrary *library, TfSession *session, TfGameId id)
{
  if (!tf_session_is_loading (session)
      && tf_record_is_untouched (tf_game_get_record (tf_session_get_game (session))))
    tf_session_load_async (session, tf_retrieval_resume (library, id), NULL, NULL);
}
