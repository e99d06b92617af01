#include "tf-first-cue.h"

#include "tf-announce.h"

#include <glib/gi18n.h>

#define CUE_KEY "tf-first-cue"
#define SEEN_KEY "cue-seen"
#define CUED_MOVES 5

typedef struct {
  GSettings *settings;
  guint moves;
} Cue;

static void
cue_free (Cue *cue)
{
  g_object_unref (cue->settings);
  g_free (cue);
}

static const char *
get_first_words (void)
{
  /* Translators: shown under the board to someone who has never played. Keep it short. */
  return _ ("Press an arrow key or swipe to move the tiles");
}

static void
end_cue (TfAssistBar *bar)
{
  const Cue *cue = g_object_get_data (G_OBJECT (bar), CUE_KEY);

  if (cue == NULL)
    return;

  g_settings_set_boolean (cue->settings, SEEN_KEY, TRUE);
  tf_assist_bar_set_note (bar, TF_NOTE_CUE, NULL);
  g_object_set_data (G_OBJECT (bar), CUE_KEY, NULL);
}

static void
on_board_changed (TfAssistBar *bar, const TfChange *change, TfGame *game)
{
  Cue *cue = g_object_get_data (G_OBJECT (bar), CUE_KEY);

  if (cue == NULL || change->mover != TF_MOVER_PLAYER)
    return;

  if (++cue->moves == CUED_MOVES)
    end_cue (bar);
  else
    /* Translators: shown under the board after a newcomer's first move. Keep it short. */
    tf_assist_bar_set_note (bar, TF_NOTE_CUE, _ ("Equal tiles merge when they meet"));
}

static void
speak (GtkWidget *bar)
{
  g_signal_handlers_disconnect_by_func (bar, speak, NULL);
  tf_announce_when_settled (bar, get_first_words ());
}

void
tf_first_cue_attach (TfAssistBar *bar, TfGame *game, TfLibrary *library, GSettings *settings)
{
  Cue *cue = NULL;

  g_return_if_fail (TF_IS_ASSIST_BAR (bar));
  g_return_if_fail (TF_IS_GAME (game));

  if (tf_library_has_scores (library) || tf_record_get_length (tf_game_get_record (game)) > 0
      || g_settings_get_boolean (settings, SEEN_KEY))
    return;

  cue = g_new (Cue, 1);
  *cue = (Cue){ g_object_ref (settings) };
  g_object_set_data_full (G_OBJECT (bar), CUE_KEY, cue, (GDestroyNotify) cue_free);

  g_signal_connect_object (game, "board-changed", G_CALLBACK (on_board_changed), bar,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "games-merged", G_CALLBACK (end_cue), bar, G_CONNECT_SWAPPED);
  g_signal_connect (bar, "map", G_CALLBACK (speak), NULL);
  tf_assist_bar_set_note (bar, TF_NOTE_CUE, get_first_words ());
}
