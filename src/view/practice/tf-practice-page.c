#include "tf-practice-page.h"

#include "tf-keys.h"
#include "tf-narrator.h"
#include "tf-swipes.h"
#include "tf-verdict-view.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfPracticePage {
  TfPage parent_instance;

  GtkWidget *board_area;
  TfBoardView *board;
  TfVerdictView *verdict;
  GtkButton *next;

  TfReviewer *reviewer;
  guint exercise;
  TfNarrator *narrator;
};

G_DEFINE_FINAL_TYPE (TfPracticePage, tf_practice_page, TF_TYPE_PAGE)

static guint
count_exercises (TfPracticePage *self)
{
  return tf_reviewer_get_summary (self->reviewer)->n_turning_points;
}

static guint
get_turn (TfPracticePage *self)
{
  return tf_reviewer_get_summary (self->reviewer)->turning_points[self->exercise];
}

static TfRecord *
create_exercise (TfPracticePage *self)
{
  const TfRecord *record = tf_reviewer_get_record (self->reviewer);
  const TfPosition position = tf_record_position_at (record, get_turn (self));

  return tf_record_new (tf_record_get_rules (record), tf_chance_fresh_seed (), &position.board,
                        position.score, TF_ORIGIN_BRANCHED);
}

static void
ask (TfPracticePage *self)
{
  const TfTurn mistake =
      tf_record_get_turn (tf_reviewer_get_record (self->reviewer), get_turn (self));
  g_autoptr (TfGame) game = tf_game_new (create_exercise (self));
  /* Translators: which exercise this is, and how many there are. */
  g_autofree char *place =
      g_strdup_printf (_ ("Position %u of %u"), self->exercise + 1, count_exercises (self));
  /* Translators: %s is a direction, like "Left". */
  g_autofree char *detail =
      g_strdup_printf (_ ("Your move in the game: %s."), tf_words_direction (mistake.direction));

  g_object_set (self->board, "game", game, NULL);
  tf_page_set_heading (TF_PAGE (self), _ ("Practise Mistakes"), place);
  tf_verdict_view_show_text (self->verdict, _ ("Find a better move"), detail);
  /* Translators: a button that goes to the next exercise, and the same button at the last one. */
  gtk_button_set_label (self->next,
                        self->exercise + 1 < count_exercises (self) ? _ ("Next") : _ ("Done"));

  gtk_widget_remove_css_class (GTK_WIDGET (self->next), "suggested-action");
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  tf_narrator_say (self->narrator, tf_verdict_view_get_speech (self->verdict));
  tf_narrator_add_board (self->narrator);
}

/* The tiles stay where they are, so that the arrows can show the answer beside the best move. */
static void
answer (TfPracticePage *self, const char *action, GVariant *letter)
{
  const TfAdvice *advice = &tf_reviewer_get_verdict (self->reviewer, get_turn (self))->advice;
  TfDirection direction = TF_LEFT;
  TfVerdict verdict;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (!tf_direction_from_letter (*g_variant_get_string (letter, NULL), &direction)
      || tf_advice_find (advice, direction) == NULL) {
    tf_narrator_say (self->narrator, _ ("Blocked."));
    return;
  }

  verdict = tf_review_grade (advice, direction);
  tf_verdict_view_show (self->verdict, &verdict, direction, self->board);
  tf_narrator_say (self->narrator, tf_verdict_view_get_speech (self->verdict));
  gtk_widget_add_css_class (GTK_WIDGET (self->next), "suggested-action");
}

static void
go_on (TfPracticePage *self, const char *action, GVariant *unused)
{
  if (self->exercise + 1 == count_exercises (self)) {
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
    return;
  }

  self->exercise++;
  ask (self);
}

static gboolean
tf_practice_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TF_PRACTICE_PAGE (widget)->board));
}

static void
tf_practice_page_dispose (GObject *object)
{
  TfPracticePage *self = TF_PRACTICE_PAGE (object);

  g_clear_object (&self->reviewer);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_PRACTICE_PAGE);

  G_OBJECT_CLASS (tf_practice_page_parent_class)->dispose (object);
}

static void
tf_practice_page_class_init (TfPracticePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tf_practice_page_dispose;

  widget_class->grab_focus = tf_practice_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/practice/tf-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfPracticePage, board_area);
  gtk_widget_class_bind_template_child (widget_class, TfPracticePage, board);
  gtk_widget_class_bind_template_child (widget_class, TfPracticePage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TfPracticePage, next);

  /* Here a push is an answer, and never reaches the game that is being played. */
  gtk_widget_class_install_action (widget_class, "game.move", "s",
                                   (GtkWidgetActionActivateFunc) answer);
  gtk_widget_class_install_action (widget_class, "practice.next", NULL,
                                   (GtkWidgetActionActivateFunc) go_on);
}

static void
tf_practice_page_init (TfPracticePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);

  tf_keys_bind (widget, TF_COMMANDS_LISTENING);
  tf_keys_bind (widget, TF_COMMANDS_PRACTISING);
  tf_keys_bind (widget, TF_COMMANDS_MOVING);
  tf_swipes_bind (self->board_area);
}

GtkWidget *
tf_practice_page_new (TfReviewer *reviewer)
{
  TfPracticePage *self = g_object_new (TF_TYPE_PRACTICE_PAGE, NULL);

  self->reviewer = g_object_ref (reviewer);
  self->narrator = tf_narrator_attach (GTK_WIDGET (self), self->board);
  ask (self);
  return GTK_WIDGET (self);
}
