#include "tf-conclusion-card.h"

#include "tf-locale.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>

struct _TfConclusionCard {
  GtkBox parent_instance;

  GtkAccessible *card;
  GtkLabel *turn;
  GtkLabel *habit;
  GtkLabel *luck;
  GtkLabel *calm;
  GtkLabel *judge;
  GtkButton *switch_judge;

  TfReviewer *reviewer;
  GSignalGroup *reviewer_signals;
};

typedef enum {
  PROP_REVIEWER = 1,
  N_PROPERTIES,
} TfConclusionCardProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfConclusionCard, tf_conclusion_card, GTK_TYPE_BOX)

char *
tf_conclusion_card_write_headline (TfReviewer *reviewer)
{
  const TfConclusion *conclusion = tf_reviewer_get_conclusion (reviewer);
  g_autofree char *progress = NULL;

  if (tf_reviewer_is_done (reviewer))
    return conclusion->has_accuracy ? tf_words_accuracy (conclusion->accuracy)
                                    : g_strdup (_ ("Review"));

  if (tf_reviewer_get_solving (reviewer) > 0)
    /* Translators: progress in working out perfect play for a small board. */
    return g_strdup_printf (_ ("Solving the board: %d%%"),
                            (int) (100 * tf_reviewer_get_solving (reviewer)));

  progress = tf_words_percent ((double) tf_reviewer_count_judged (reviewer)
                                   / tf_record_get_length (tf_reviewer_get_record (reviewer)),
                               0);
  /* Translators: %s is how far the review has come, as a percentage. */
  return g_strdup_printf (_ ("Reviewing… %s"), progress);
}

static char *
write_turn (TfReviewer *reviewer)
{
  const TfConclusion *conclusion = tf_reviewer_get_conclusion (reviewer);
  g_autofree char *number = tf_locale_format_number (conclusion->turned_at + 1);

  if (!tf_reviewer_is_done (reviewer))
    return tf_conclusion_card_write_headline (reviewer);
  if (conclusion->calm)
    return tf_conclusion_describe_calm (conclusion);
  if (conclusion->n_turning_points == 0)
    return g_strdup (_ ("No mistake was found"));

  /* Translators: %s is the number of the worst move in the game. */
  return g_strdup_printf (_ ("The game turned at move %s"), number);
}

/* These three are NULL where there is nothing to say, and until the whole game is judged. */
static char *
write_habit (TfReviewer *reviewer)
{
  return tf_reviewer_is_done (reviewer)
             ? tf_conclusion_describe_habit (tf_reviewer_get_conclusion (reviewer))
             : NULL;
}

static char *
write_luck (TfReviewer *reviewer)
{
  char *luck = NULL;

  if (!tf_reviewer_is_done (reviewer))
    return NULL;

  /* Without the coach's chances, only the last tile can be called unlucky. */
  luck = tf_conclusion_describe_luck (tf_reviewer_get_conclusion (reviewer));
  return luck != NULL ? luck : tf_words_luck (tf_reviewer_get_record (reviewer));
}

static char *
write_calm (TfReviewer *reviewer)
{
  const TfConclusion *conclusion = tf_reviewer_get_conclusion (reviewer);

  /* Of a game that was calm throughout, the heading says so. */
  return tf_reviewer_is_done (reviewer) && !conclusion->calm
             ? tf_conclusion_describe_calm (conclusion)
             : NULL;
}

char *
tf_conclusion_card_write_speech (TfReviewer *reviewer)
{
  const TfJudgeChoice *judge = tf_reviewer_get_judge (reviewer);
  char *const lines[] = { write_turn (reviewer), write_habit (reviewer), write_luck (reviewer),
                          write_calm (reviewer) };
  GString *speech = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    if (lines[i] != NULL)
      tf_words_add_sentence (speech, lines[i]);
    g_free (lines[i]);
  }

  tf_words_add_sentence (speech, judge != NULL ? tf_judge_describe (*judge) : "");
  return g_string_free (speech, FALSE);
}

/* Takes the text. While the review is under way the line keeps its room, so the page holds still.
 */
static void
show_line (TfConclusionCard *self, GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label),
                          text != NULL || !tf_reviewer_is_done (self->reviewer));
  g_free (text);
}

static void
update (TfConclusionCard *self)
{
  const TfJudgeChoice *judge = tf_reviewer_get_judge (self->reviewer);
  g_autofree char *speech = tf_conclusion_card_write_speech (self->reviewer);
  g_autofree char *calm = write_calm (self->reviewer);

  show_line (self, self->turn, write_turn (self->reviewer));
  show_line (self, self->habit, write_habit (self->reviewer));
  show_line (self, self->luck, write_luck (self->reviewer));
  gtk_label_set_label (self->calm, calm);
  gtk_widget_set_visible (GTK_WIDGET (self->calm), calm != NULL);
  show_line (self, self->judge, judge != NULL ? g_strdup (tf_judge_describe (*judge)) : NULL);
  gtk_accessible_update_property (self->card, GTK_ACCESSIBLE_PROPERTY_LABEL, speech, -1);

  /* Translators: buttons that have the game reviewed by the other judge. Keep them short. */
  gtk_button_set_label (self->switch_judge, judge != NULL && judge->judge == TF_JUDGE_SOLVER
                                                ? _ ("Ask the Coach")
                                                : _ ("Ask the Solver"));
  gtk_widget_set_visible (GTK_WIDGET (self->switch_judge),
                          judge == NULL || judge->ground != TF_GROUND_NO_COACH);
}

static void
set_reviewer (TfConclusionCard *self, TfReviewer *reviewer)
{
  if (!g_set_object (&self->reviewer, reviewer))
    return;

  g_signal_group_set_target (self->reviewer_signals, reviewer);
  if (reviewer != NULL)
    update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVIEWER]);
}

static void
tf_conclusion_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfConclusionCard *self = TF_CONCLUSION_CARD (object);

  switch ((TfConclusionCardProperty) id) {
  case PROP_REVIEWER:
    g_value_set_object (value, self->reviewer);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_conclusion_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfConclusionCard *self = TF_CONCLUSION_CARD (object);

  switch ((TfConclusionCardProperty) id) {
  case PROP_REVIEWER:
    set_reviewer (self, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_conclusion_card_dispose (GObject *object)
{
  TfConclusionCard *self = TF_CONCLUSION_CARD (object);

  g_clear_object (&self->reviewer_signals);
  g_clear_object (&self->reviewer);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_CONCLUSION_CARD);

  G_OBJECT_CLASS (tf_conclusion_card_parent_class)->dispose (object);
}

static void
tf_conclusion_card_class_init (TfConclusionCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_conclusion_card_get_property;
  object_class->set_property = tf_conclusion_card_set_property;
  object_class->dispose = tf_conclusion_card_dispose;

  properties[PROP_REVIEWER] =
      g_param_spec_object ("reviewer", NULL, NULL, TF_TYPE_REVIEWER,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  g_type_ensure (TF_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/twofold/review/tf-conclusion-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TfConclusionCard, card);
  gtk_widget_class_bind_template_child (widget_class, TfConclusionCard, turn);
  gtk_widget_class_bind_template_child (widget_class, TfConclusionCard, habit);
  gtk_widget_class_bind_template_child (widget_class, TfConclusionCard, luck);
  gtk_widget_class_bind_template_child (widget_class, TfConclusionCard, calm);
  gtk_widget_class_bind_template_child (widget_class, TfConclusionCard, judge);
  gtk_widget_class_bind_template_child (widget_class, TfConclusionCard, switch_judge);
}

static void
tf_conclusion_card_init (TfConclusionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->reviewer_signals = g_signal_group_new (TF_TYPE_REVIEWER);
  g_signal_group_connect_swapped (self->reviewer_signals, "progressed", G_CALLBACK (update), self);
}
