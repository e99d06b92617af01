#include "tf-drill-page.h"

#include "tf-advice-bar.h"
#include "tf-board-layout.h"
#include "tf-keys.h"
#include "tf-narrator.h"
#include "tf-stack.h"
#include "tf-style.h"
#include "tf-swipes.h"
#include "tf-verdict-view.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>

struct _TfDrillPage {
  TfPage parent_instance;

  GtkStack *states;
  GtkWidget *exercise;
  GtkWidget *board_area;
  GtkLabel *teaching;
  TfBoardView *board;
  TfVerdictView *verdict;
  TfAdviceBar *advice;
  GtkWidget *next;
  AdwStatusPage *ending;
  GtkWidget *done;

  TfDrill *drill;
  const TfLesson *lesson;
  TfNarrator *narrator;
};

typedef enum {
  PROP_DRILL = 1,
  N_PROPERTIES,
} TfDrillPageProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfDrillPage, tf_drill_page, TF_TYPE_PAGE)

static void
show_place (TfDrillPage *self)
{
  /* Translators: which exercise this is, and how many there are. */
  g_autofree char *place =
      g_strdup_printf (_ ("Position %u of %u"), tf_drill_get_place (self->drill) + 1,
                       tf_drill_get_length (self->drill));

  tf_page_set_heading (TF_PAGE (self),
                       self->lesson != NULL ? _ (self->lesson->title) : _ ("Practise Mistakes"),
                       place);
}

static void
show_question (TfDrillPage *self)
{
  const TfPuzzle *puzzle = tf_drill_get_puzzle (self->drill);
  /* Translators: %s is a direction, like "Left". */
  g_autofree char *played =
      g_strdup_printf (_ ("Your move in the game: %s."), tf_words_direction (puzzle->played));

  if (puzzle->exercise != NULL)
    tf_verdict_view_show_text (self->verdict, _ (puzzle->exercise->prompt),
                               _ ("Push the tiles with an arrow key or a swipe."));
  else
    tf_verdict_view_show_text (self->verdict, _ ("Find a better move"), played);

  show_place (self);
  tf_advice_bar_show (self->advice, NULL);
  tf_style_toggle (self->next, "suggested-action", FALSE);

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  tf_narrator_say (self->narrator, tf_drill_get_place (self->drill) == 0
                                       ? gtk_label_get_label (self->teaching)
                                       : "");
  tf_narrator_add (self->narrator, tf_verdict_view_get_speech (self->verdict));
  tf_narrator_add_board (self->narrator);
}

/* The push has been played out, so the tiles that the reason is about have moved. */
static void
show_answer (TfDrillPage *self)
{
  const TfVerdict *verdict = tf_drill_get_verdict (self->drill);
  const TfDirection push = tf_drill_get_push (self->drill);
  TfBoard board = tf_drill_get_puzzle (self->drill)->board;
  TfSlide slide;

  tf_slide_board (&board, push, &slide);
  tf_board_view_ring_tiles (self->board, &verdict->reason, &slide);
  tf_verdict_view_show (self->verdict, verdict, push);
  if (tf_drill_is_right (self->drill))
    tf_verdict_view_praise (self->verdict, tf_drill_get_merit (self->drill), &verdict->advice);

  tf_advice_bar_show_verdict (self->advice, verdict, push);
  tf_style_toggle (self->next, "suggested-action", tf_drill_is_right (self->drill));
  tf_narrator_say (self->narrator, tf_verdict_view_get_speech (self->verdict));
}

static void
show_ending (TfDrillPage *self)
{
  const guint score = tf_drill_get_score (self->drill);
  /* Translators: the score of a round of exercises: how many were right, and how many there were.
   */
  g_autofree char *title = g_strdup_printf (
      ngettext ("%u of %u right at the first try", "%u of %u right at the first try", score), score,
      tf_drill_get_length (self->drill));
  const char *outlook = self->lesson != NULL
                            ? _ ("Lesson finished. Now try it in a game.")
                            : _ ("Any that you missed will come back on the Learn page.");

  adw_status_page_set_title (self->ending, title);
  adw_status_page_set_description (self->ending, outlook);
  tf_stack_show (self->states, GTK_WIDGET (self->ending));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->done), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  gtk_widget_grab_focus (self->done);
}

static void
update (TfDrillPage *self)
{
  switch (tf_drill_get_state (self->drill)) {
  case TF_DRILL_ASKING:
    show_question (self);
    break;
  case TF_DRILL_JUDGING:
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
    break;
  case TF_DRILL_ANSWERED:
    show_answer (self);
    break;
  case TF_DRILL_FINISHED:
    show_ending (self);
    break;
  }
}

static void
on_blocked (TfDrillPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  tf_narrator_say (self->narrator, _ ("Blocked."));
}

static void
answer (GtkWidget *widget, const char *action, GVariant *letter)
{
  gtk_widget_activate_action_variant (widget, "drill.push", letter);
}

static gboolean
tf_drill_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TF_DRILL_PAGE (widget)->board));
}

static void
tf_drill_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfDrillPage *self = TF_DRILL_PAGE (object);

  switch ((TfDrillPageProperty) id) {
  case PROP_DRILL:
    g_value_set_object (value, self->drill);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_drill_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfDrillPage *self = TF_DRILL_PAGE (object);

  switch ((TfDrillPageProperty) id) {
  case PROP_DRILL:
    self->drill = g_value_dup_object (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_drill_page_dispose (GObject *object)
{
  TfDrillPage *self = TF_DRILL_PAGE (object);

  g_clear_object (&self->drill);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_DRILL_PAGE);

  G_OBJECT_CLASS (tf_drill_page_parent_class)->dispose (object);
}

static void
tf_drill_page_class_init (TfDrillPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_drill_page_get_property;
  object_class->set_property = tf_drill_page_set_property;
  object_class->dispose = tf_drill_page_dispose;
  widget_class->grab_focus = tf_drill_page_grab_focus;

  properties[PROP_DRILL] =
      g_param_spec_object ("drill", NULL, NULL, TF_TYPE_DRILL,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  g_type_ensure (TF_TYPE_ADVICE_BAR);
  g_type_ensure (TF_TYPE_BOARD_LAYOUT);
  g_type_ensure (TF_TYPE_VERDICT_VIEW);
  g_type_ensure (TF_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/learn/tf-drill-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, states);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, exercise);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, board_area);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, teaching);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, board);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, advice);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, next);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, ending);
  gtk_widget_class_bind_template_child (widget_class, TfDrillPage, done);

  /* Here a push is an answer, and never reaches the game that is being played. */
  gtk_widget_class_install_action (widget_class, "game.move", "s", answer);
}

static void
tf_drill_page_init (TfDrillPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  self->narrator = tf_narrator_attach (widget, self->board);
  tf_stack_show (self->states, self->exercise);

  tf_keys_bind (widget, TF_COMMANDS_LISTENING);
  tf_keys_bind (widget, TF_COMMANDS_PRACTISING);
  tf_keys_bind (widget, TF_COMMANDS_MOVING);
  tf_swipes_bind (self->board_area);
}

GtkWidget *
tf_drill_page_new (TfDrillController *controller)
{
  TfDrillPage *self = NULL;

  g_return_val_if_fail (TF_IS_DRILL_CONTROLLER (controller), NULL);

  self =
      g_object_new (TF_TYPE_DRILL_PAGE, "drill", tf_drill_controller_get_drill (controller), NULL);
  self->lesson = tf_drill_controller_get_lesson (controller);
  if (self->lesson != NULL) {
    g_object_set (self, "title", _ (self->lesson->title), NULL);
    g_object_set (self->teaching, "label", _ (self->lesson->text), "visible", TRUE, NULL);
  }

  gtk_widget_insert_action_group (GTK_WIDGET (self), "drill", G_ACTION_GROUP (controller));
  g_signal_connect_object (controller, "blocked", G_CALLBACK (on_blocked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drill, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
