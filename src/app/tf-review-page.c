#include "tf-review-page.h"

#include "tf-banners.h"
#include "tf-keys.h"
#include "tf-locale.h"
#include "tf-narrator.h"
#include "tf-practice-page.h"
#include "tf-report.h"
#include "tf-split.h"
#include "tf-stage.h"
#include "tf-tell.h"
#include "tf-timeline.h"
#include "tf-transport.h"
#include "tf-verdict-view.h"
#include "tf-window.h"
#include "tf-words.h"

#include <glib/gi18n.h>

/* So many leaps cross a game. */
#define LEAPS 20

struct _TfReviewPage {
  TfPage parent_instance;

  TfBanners *banners;
  GtkWidget *content;
  TfBoardView *board;
  TfVerdictView *verdict;
  TfTimeline *timeline;
  TfTransport *transport;
  TfReport *report;

  TfLibrary *library;
  TfGameId id;
  TfGame *game;
  TfReplay *replay;
  TfReviewer *reviewer;
  TfNarrator *narrator;
};

G_DEFINE_FINAL_TYPE (TfReviewPage, tf_review_page, TF_TYPE_PAGE)

static gint64
get_turn (TfReviewPage *self)
{
  return tf_game_get_position (self->game)->turn;
}

static void
show_end (TfReviewPage *self)
{
  const gboolean over = tf_board_is_over (&tf_game_get_position (self->game)->board);
  g_autofree char *luck = tf_words_luck (tf_game_get_record (self->game));

  tf_verdict_view_show_text (self->verdict, over ? _ ("Game Over") : _ ("Unfinished"), luck);
}

static char *
describe_place (TfReviewPage *self)
{
  const TfPosition *position = tf_game_get_position (self->game);
  const guint length = tf_record_get_length (tf_game_get_record (self->game));
  g_autofree char *move = tf_locale_format_number (MIN (position->turn + 1, length));
  g_autofree char *moves = tf_locale_format_number (length);
  g_autofree char *score = tf_locale_format_number (position->score);

  /* Translators: a move's number, the number of moves in the game, and the score at that point. */
  return g_strdup_printf (_ ("Move %s of %s · Score %s"), move, moves, score);
}

static void
update (TfReviewPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const TfPosition *position = tf_game_get_position (self->game);
  const gboolean any_mistake = tf_reviewer_get_summary (self->reviewer)->n_turning_points > 0;
  g_autofree char *place = describe_place (self);

  gtk_widget_action_set_enabled (widget, "review.branch", !tf_board_is_over (&position->board));
  gtk_widget_action_set_enabled (widget, "review.mistake", any_mistake);
  gtk_widget_action_set_enabled (widget, "review.practise",
                                 any_mistake && tf_reviewer_is_done (self->reviewer));

  tf_page_set_heading (TF_PAGE (self), tf_report_get_headline (self->report), place);
  if (tf_game_can_redo (self->game))
    tf_verdict_view_show (
        self->verdict, tf_reviewer_get_verdict (self->reviewer, position->turn),
        tf_record_get_turn (tf_game_get_record (self->game), position->turn)->direction,
        self->board);
  else
    show_end (self);
}

static void
on_board_changed (TfReviewPage *self)
{
  g_autofree char *place = describe_place (self);

  update (self);
  if (!tf_replay_is_playing (self->replay)) {
    tf_narrator_say (self->narrator, tf_verdict_view_get_speech (self->verdict));
    tf_narrator_add (self->narrator, place);
  }
}

static void
on_progressed (TfReviewPage *self)
{
  const TfReviewSummary *summary = tf_reviewer_get_summary (self->reviewer);

  update (self);
  if (!tf_reviewer_is_done (self->reviewer))
    return;

  tf_narrator_say (self->narrator, tf_report_get_headline (self->report));
  if (summary->has_accuracy)
    tf_library_set_accuracy (self->library, self->id,
                             tf_record_get_position (tf_reviewer_get_record (self->reviewer)),
                             summary->accuracy);
}

/* A key that steps should be heard, and a screen reader listens to the board. */
static void
go_to (TfReviewPage *self, gint64 turn)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  tf_replay_go_to (self->replay, turn);
}

static void
seek (TfReviewPage *self, const char *action, GVariant *turn)
{
  go_to (self, g_variant_get_uint32 (turn));
}

static void
step (TfReviewPage *self, const char *action, GVariant *turns)
{
  go_to (self, get_turn (self) + g_variant_get_int32 (turns));
}

static void
leap (TfReviewPage *self, const char *action, GVariant *leaps)
{
  const gint64 turns = tf_record_get_length (tf_game_get_record (self->game)) / LEAPS + 1;

  go_to (self, get_turn (self) + turns * g_variant_get_int32 (leaps));
}

static void
go_to_mistake (TfReviewPage *self, const char *action, GVariant *way)
{
  go_to (self, tf_reviewer_find_mistake (self->reviewer, (guint) get_turn (self),
                                         g_variant_get_int32 (way)));
}

static void
play (TfReviewPage *self, const char *action, GVariant *unused)
{
  tf_replay_set_playing (self->replay, !tf_replay_is_playing (self->replay));
}

static void
faster (TfReviewPage *self, const char *action, GVariant *unused)
{
  tf_replay_set_rate (self->replay, tf_replay_get_rate (self->replay) * 2);
}

static void
slower (TfReviewPage *self, const char *action, GVariant *unused)
{
  tf_replay_set_rate (self->replay, tf_replay_get_rate (self->replay) / 2);
}

static void
branch (TfReviewPage *self, const char *action, GVariant *unused)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "game.branch", "(xu)", self->id,
                              (guint) get_turn (self));
}

static void
practise (TfReviewPage *self, const char *action, GVariant *unused)
{
  tf_replay_set_playing (self->replay, FALSE);
  tf_window_push (TF_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                  tf_practice_page_new (self->reviewer));
}

static const struct {
  const char *name;
  const char *parameter_type;
  void (*activate) (TfReviewPage *self, const char *action, GVariant *parameter);
} actions[] = {
  { "review.seek", "u", seek },          { "review.step", "i", step },
  { "review.leap", "i", leap },          { "review.mistake", "i", go_to_mistake },
  { "review.play", NULL, play },         { "review.branch", NULL, branch },
  { "review.practise", NULL, practise }, { "game.faster", NULL, faster },
  { "game.slower", NULL, slower },
};

static void
enable_actions (TfReviewPage *self, gboolean enabled)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name, enabled);
}

static void
begin (TfReviewPage *self, const TfRecord *stored)
{
  /* Moves that were undone are not part of the game as it stands. */
  TfRecord *record = tf_record_branch (stored, tf_record_get_position (stored)->turn);

  self->game = tf_game_new (tf_record_copy (record));
  tf_game_seek (self->game, 0);
  self->replay = tf_replay_new (self->game);
  self->reviewer = tf_reviewer_new (record);
  self->narrator = tf_narrator_attach (GTK_WIDGET (self), GTK_WIDGET (self->board), self->game);

  tf_board_view_follow (self->board, self->game);
  tf_timeline_follow (self->timeline, self->reviewer, self->game);
  tf_transport_follow (self->transport, self->replay);
  tf_report_follow (self->report, self->reviewer);

  g_signal_connect_object (self->game, "board-changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reviewer, "progressed", G_CALLBACK (on_progressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reviewer, "warning", G_CALLBACK (tf_banners_warn), self->banners,
                           G_CONNECT_SWAPPED);

  enable_actions (self, TRUE);
  update (self);
  gtk_widget_set_visible (self->content, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
on_loaded (TfLibrary *library, GAsyncResult *result, TfReviewPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) record = tf_library_load_finish (library, result, &error);

  if (!tf_tell_error ((GtkWidget *) self, _ ("Could Not Open the Game"), error))
    begin (self, record);
}

static void
tf_review_page_dispose (GObject *object)
{
  TfReviewPage *self = TF_REVIEW_PAGE (object);

  g_clear_object (&self->reviewer);
  g_clear_object (&self->replay);
  g_clear_object (&self->game);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tf_review_page_parent_class)->dispose (object);
}

static void
tf_review_page_class_init (TfReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_review_page_dispose;

  g_type_ensure (TF_TYPE_REPORT);
  g_type_ensure (TF_TYPE_SPLIT);
  g_type_ensure (TF_TYPE_STAGE);
  g_type_ensure (TF_TYPE_TIMELINE);
  g_type_ensure (TF_TYPE_TRANSPORT);
  g_type_ensure (TF_TYPE_VERDICT_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, banners);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, content);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, transport);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, report);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter_type,
                                     (GtkWidgetActionActivateFunc) actions[i].activate);
}

static void
tf_review_page_init (TfReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  enable_actions (self, FALSE);
  tf_keys_bind (GTK_WIDGET (self), TF_KEYS_LISTENING);
  tf_keys_bind (GTK_WIDGET (self), TF_KEYS_REVIEWING);
}

GtkWidget *
tf_review_page_new (TfLibrary *library, TfGameId id)
{
  TfReviewPage *self = g_object_new (TF_TYPE_REVIEW_PAGE, NULL);

  self->library = g_object_ref (library);
  self->id = id;
  tf_library_load_async (library, id, tf_page_begin_task (TF_PAGE (self)),
                         (GAsyncReadyCallback) on_loaded, self);
  return GTK_WIDGET (self);
}
