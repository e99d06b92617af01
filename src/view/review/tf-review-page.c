#include "tf-review-page.h"

#include "tf-advice-bar.h"
#include "tf-banners.h"
#include "tf-board-layout.h"
#include "tf-conclusion-card.h"
#include "tf-keys.h"
#include "tf-locale.h"
#include "tf-narrator.h"
#include "tf-replay-controls.h"
#include "tf-report.h"
#include "tf-split-layout.h"
#include "tf-split-list.h"
#include "tf-timeline.h"
#include "tf-verdict-view.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfReviewPage {
  TfPage parent_instance;

  TfBanners *banners;
  GtkWidget *content;
  TfBoardView *board;
  TfVerdictView *verdict;
  TfAdviceBar *advice;
  GtkWidget *report;
  AdwPreferencesGroup *splits;

  TfReviewController *controller;
  /* These are the controller's. There is no reviewer while grades are withheld. */
  TfGame *game;
  TfReviewer *reviewer;
  TfNarrator *narrator;
};

typedef enum {
  PROP_CONTROLLER = 1,
  N_PROPERTIES,
} TfReviewPageProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfReviewPage, tf_review_page, TF_TYPE_PAGE)

static const char *
explain_withholding (void)
{
  return _ ("A strict game is graded once it is over.");
}

static void
show_end (TfReviewPage *self)
{
  const gboolean over = tf_game_is_over (self->game);
  g_autofree char *luck = tf_words_luck (tf_game_get_record (self->game));

  tf_verdict_view_show_text (self->verdict, over ? _ ("Game Over") : _ ("Unfinished"),
                             luck != NULL ? luck : "");
  tf_advice_bar_show (self->advice, NULL);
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
show_move (TfReviewPage *self, guint turn)
{
  const TfDirection played = tf_record_get_turn (tf_game_get_record (self->game), turn).direction;
  const TfVerdict *verdict =
      self->reviewer != NULL ? tf_reviewer_get_verdict (self->reviewer, turn) : NULL;

  if (self->reviewer != NULL)
    tf_verdict_view_show (self->verdict, verdict, played);
  else
    tf_verdict_view_show_text (self->verdict, tf_words_direction (played), explain_withholding ());
  tf_advice_bar_show_verdict (self->advice, verdict, played);

  tf_board_view_clear_marks (self->board);
  tf_board_view_add_arrow (self->board, played, TF_ARROW_PLAYED);
  if (verdict != NULL && verdict->grade >= TF_GRADE_FORCED) {
    tf_board_view_add_arrow (
        self->board, verdict->grade == TF_GRADE_BEST ? played : verdict->advice.moves[0].direction,
        TF_ARROW_BEST);
    tf_board_view_ring_tiles (self->board, &verdict->reason, NULL);
  }
}

static void
update (TfReviewPage *self)
{
  g_autofree char *headline = self->reviewer != NULL
                                  ? tf_conclusion_card_write_headline (self->reviewer)
                                  : g_strdup (_ ("Review"));
  g_autofree char *place = describe_place (self);

  tf_page_set_heading (TF_PAGE (self), headline, place);
  if (tf_game_can_redo (self->game))
    show_move (self, tf_game_get_position (self->game)->turn);
  else
    show_end (self);
}

static void
on_board_changed (TfReviewPage *self)
{
  g_autofree char *place = describe_place (self);

  update (self);
  if (!tf_replay_is_playing (tf_review_controller_get_replay (self->controller))) {
    tf_narrator_say (self->narrator, tf_verdict_view_get_speech (self->verdict));
    tf_narrator_add (self->narrator, place);
  }
}

static void
on_concluded (TfReviewPage *self)
{
  g_autofree char *headline = tf_conclusion_card_write_headline (self->reviewer);
  g_autofree char *conclusion = tf_conclusion_card_write_speech (self->reviewer);

  tf_narrator_say (self->narrator, headline);
  tf_narrator_add (self->narrator, conclusion);
}

/* A key that steps should be heard, and a screen reader listens to the board. */
static void
focus_board (TfReviewPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
on_loaded (TfReviewPage *self)
{
  self->game = tf_replay_get_game (tf_review_controller_get_replay (self->controller));
  self->narrator = tf_narrator_attach (GTK_WIDGET (self), self->board);
  g_signal_connect_object (self->game, "board-changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  tf_split_list_fill (self->splits, tf_game_get_record (self->game));
  gtk_widget_set_visible (self->content, TRUE);
}

static void
on_withheld (TfReviewPage *self)
{
  gtk_widget_set_visible (self->report, FALSE);
  update (self);
  focus_board (self);
  tf_narrator_say (self->narrator, explain_withholding ());
}

static void
on_reviewer_changed (TfReviewPage *self)
{
  self->reviewer = tf_review_controller_get_reviewer (self->controller);
  g_signal_connect_object (self->reviewer, "progressed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reviewer, "warning", G_CALLBACK (tf_banners_warn), self->banners,
                           G_CONNECT_SWAPPED);

  update (self);
  focus_board (self);
}

static void
tf_review_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfReviewPage *self = TF_REVIEW_PAGE (object);

  switch ((TfReviewPageProperty) id) {
  case PROP_CONTROLLER:
    g_value_set_object (value, self->controller);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_review_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfReviewPage *self = TF_REVIEW_PAGE (object);

  switch ((TfReviewPageProperty) id) {
  case PROP_CONTROLLER:
    self->controller = g_value_dup_object (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_review_page_dispose (GObject *object)
{
  TfReviewPage *self = TF_REVIEW_PAGE (object);

  g_clear_object (&self->controller);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_REVIEW_PAGE);

  G_OBJECT_CLASS (tf_review_page_parent_class)->dispose (object);
}

static void
tf_review_page_class_init (TfReviewPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_review_page_get_property;
  object_class->set_property = tf_review_page_set_property;
  object_class->dispose = tf_review_page_dispose;

  properties[PROP_CONTROLLER] =
      g_param_spec_object ("controller", NULL, NULL, TF_TYPE_REVIEW_CONTROLLER,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  g_type_ensure (TF_TYPE_ADVICE_BAR);
  g_type_ensure (TF_TYPE_BOARD_LAYOUT);
  g_type_ensure (TF_TYPE_CONCLUSION_CARD);
  g_type_ensure (TF_TYPE_REPLAY_CONTROLS);
  g_type_ensure (TF_TYPE_REPORT);
  g_type_ensure (TF_TYPE_SPLIT_LAYOUT);
  g_type_ensure (TF_TYPE_TIMELINE);
  g_type_ensure (TF_TYPE_VERDICT_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/review/tf-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, banners);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, content);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, advice);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, report);
  gtk_widget_class_bind_template_child (widget_class, TfReviewPage, splits);
}

static void
tf_review_page_init (TfReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  tf_keys_bind (GTK_WIDGET (self), TF_COMMANDS_LISTENING);
  tf_keys_bind (GTK_WIDGET (self), TF_COMMANDS_REVIEWING);
}

GtkWidget *
tf_review_page_new (TfReviewController *controller)
{
  GtkWidget *self = NULL;

  g_return_val_if_fail (TF_IS_REVIEW_CONTROLLER (controller), NULL);

  self = g_object_new (TF_TYPE_REVIEW_PAGE, "controller", controller, NULL);
  gtk_widget_insert_action_group (self, "review", G_ACTION_GROUP (controller));
  g_signal_connect_object (controller, "notify::replay", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "notify::reviewer", G_CALLBACK (on_reviewer_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "concluded", G_CALLBACK (on_concluded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "withheld", G_CALLBACK (on_withheld), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "stepped", G_CALLBACK (focus_board), self,
                           G_CONNECT_SWAPPED);
  return self;
}
