#include "tf-launch.h"

#include "tf-aside.h"

#include <glib/gi18n.h>

/* So many turns are replayed in about a frame. */
#define MOST_TURNS_AT_ONCE 50000

typedef struct {
  TfLaunch launch;
  TfGameId id;
} Source;

static void
deal_if_blank (TfSession *session)
{
  if (tf_session_is_blank (session))
    tf_session_deal (session, (TfVariant){ TF_CLASSIC, TF_DEFAULT_SIZE });
}

static void
report_damage (TfStore *store)
{
  /* A recovery may yet bring it back, and has its own notice. */
  if (!tf_aside_find_pending (tf_store_get_path (store), NULL))
    tf_news_post_notice (tf_store_get_news (store),
                         _ ("The last game is damaged and could not be resumed"));
}

static TfRecord *
load_last (const Source *source, TfLoading *loading, GError **error)
{
  TfRecord *record = tf_store_load (source->launch.store, source->id, loading, error);

  if (record == NULL && !g_cancellable_is_cancelled (loading->cancellable))
    report_damage (source->launch.store);

  return record;
}

static TfRecord *
load_recovered (const Source *source, TfLoading *loading, GError **error)
{
  return tf_store_resume (source->launch.store, source->id, loading, error);
}

static void
source_free (Source *source)
{
  g_object_unref (source->launch.owner);
  g_free (source);
}

static void
start_load (const TfLaunch *self, TfLoadFunc load, TfGameId id)
{
  const TfLoader loader = { load, g_memdup2 (&(Source){ *self, id }, sizeof (Source)),
                            (GDestroyNotify) source_free };

  g_object_ref (self->owner);
  tf_session_load_async (self->session, loader, NULL, NULL);
}

void
tf_launch_resume (const TfLaunch *self, TfLibraryState *state)
{
  const TfSummary *last = &state->current_summary;

  tf_store_read (self->store, (TfSqlFunc) tf_settings_table_read, state, NULL, NULL);

  if (last->length > MOST_TURNS_AT_ONCE) {
    g_signal_connect (self->session, "load-given-up", G_CALLBACK (deal_if_blank), self->owner);
    start_load (self, (TfLoadFunc) load_last, state->current_game);
    /* A push in a followed game is not whole without its tiles. */
    if (!tf_game_info_get_kind (&last->info, last->position.board.size).followed)
      tf_session_set_preview (self->session, &last->position.board);
    return;
  }

  if (state->current_game != 0) {
    TfLoading loading = { 0 };
    TfRecord *record = load_last (&(Source){ *self, state->current_game }, &loading, NULL);

    if (record != NULL)
      tf_session_resume (self->session, record, &loading.identity);
  }
  deal_if_blank (self->session);
}

void
tf_launch_resume_recovered (const TfLaunch *self, TfGameId id)
{
  if (!tf_session_is_loading (self->session)
      && tf_record_is_untouched (tf_game_get_record (tf_session_get_game (self->session))))
    start_load (self, (TfLoadFunc) load_recovered, id);
}
