#include "tf-report.h"

#include "tf-advice-words.h"
#include "tf-conclusion-card.h"
#include "tf-grade-mark.h"
#include "tf-locale.h"
#include "tf-reason-words.h"
#include "tf-words.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const TfGrade counted_grades[] = { TF_GRADE_BEST,    TF_GRADE_GOOD,    TF_GRADE_INACCURACY,
                                          TF_GRADE_MISTAKE, TF_GRADE_BLUNDER, TF_GRADE_SAFE,
                                          TF_GRADE_UNGRADED };

/* A row of the table of grades. */
typedef struct {
  GtkWidget *mark;
  GtkLabel *name;
  GtkLabel *count;
} Tally;

struct _TfReport {
  GtkBox parent_instance;

  GtkAccessible *card;
  GtkLabel *headline;
  GtkGrid *grades;
  GtkLabel *explanation;
  AdwPreferencesGroup *turning_points;

  Tally tallies[G_N_ELEMENTS (counted_grades)];
  GtkWidget *rows[TF_MAX_TURNING_POINTS];
  guint n_rows;

  TfReviewer *reviewer;
  GSignalGroup *reviewer_signals;
};

typedef enum {
  PROP_REVIEWER = 1,
  N_PROPERTIES,
} TfReportProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfReport, tf_report, GTK_TYPE_BOX)

static void
add_turning_point (TfReport *self, guint turn)
{
  const TfVerdict *verdict = tf_reviewer_get_verdict (self->reviewer, turn);
  g_autofree char *number = tf_locale_format_number (turn + 1);
  /* Translators: %s is the move's number in the game. */
  g_autofree char *move = g_strdup_printf (_ ("Move %s"), number);
  g_autofree char *title = tf_words_join (move, tf_grade_name (verdict->grade));
  g_autofree char *why = tf_reason_describe (&verdict->reason);
  g_autofree char *cost = tf_advice_words_cost (
      verdict, tf_record_get_turn (tf_reviewer_get_record (self->reviewer), turn).direction);
  g_autofree char *subtitle = g_markup_escape_text (why != NULL ? why : cost, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable", TRUE, NULL);

  adw_action_row_add_prefix (row, tf_grade_mark_new (verdict->grade));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", turn);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "review.seek");
  adw_preferences_group_add (self->turning_points, GTK_WIDGET (row));
  self->rows[self->n_rows++] = GTK_WIDGET (row);
}

/* Only the whole game shows which mistakes were its worst. */
static void
show_turning_points (TfReport *self)
{
  const TfConclusion *conclusion = tf_reviewer_get_conclusion (self->reviewer);

  while (self->n_rows > 0)
    adw_preferences_group_remove (self->turning_points, self->rows[--self->n_rows]);

  for (guint i = 0; tf_reviewer_is_done (self->reviewer) && i < conclusion->n_turning_points; i++)
    add_turning_point (self, conclusion->turning_points[i]);
  gtk_widget_set_visible (GTK_WIDGET (self->turning_points), self->n_rows > 0);
}

static const char *
explain_grades (const TfJudgeChoice *judge)
{
  if (judge != NULL && judge->ground == TF_GROUND_EXACT)
    return judge->judge == TF_JUDGE_COACH
               ? _ ("A move’s grade says how far it lowered the true chance of the next goal, or "
                    "the score to be expected.")
               : _ ("A move’s grade says how far it lowered the score to be expected.");
  if (judge != NULL && judge->judge == TF_JUDGE_SOLVER)
    return _ ("A move’s loss is how much worse the solver rates the game’s outlook after it than "
              "after the best move.");

  return _ (
      "A move’s grade says how far it lowered the chance that a sound player makes the next goal.");
}

static char *
write_explanation (TfReviewer *reviewer)
{
  const TfConclusion *conclusion = tf_reviewer_get_conclusion (reviewer);
  const gboolean has_safe_moves = conclusion->counts[TF_GRADE_SAFE] > 0;
  GString *text =
      g_string_new (has_safe_moves ? _ ("Only moves made while the game was at risk get a grade.")
                                   : explain_grades (tf_reviewer_get_judge (reviewer)));

  if (has_safe_moves && conclusion->has_accuracy)
    tf_words_add_sentence (text, _ ("Accuracy also counts how tidy the others were."));
  if (conclusion->counts[TF_GRADE_UNGRADED] > 0)
    tf_words_add_sentence (text, _ ("Moves that the solver is unsure of have no grade."));

  return g_string_free (text, FALSE);
}

static void
show_tally (const Tally *tally, TfGrade grade, const TfConclusion *conclusion, GString *speech)
{
  /* Most games have no moves without a grade, and a calm one has no others. */
  const gboolean visible =
      grade >= TF_GRADE_BEST ? !conclusion->calm : conclusion->counts[grade] > 0;
  g_autofree char *count = tf_locale_format_number (conclusion->counts[grade]);

  gtk_label_set_label (tally->count, count);
  gtk_widget_set_visible (tally->mark, visible && grade >= TF_GRADE_BEST);
  gtk_widget_set_visible (GTK_WIDGET (tally->name), visible);
  gtk_widget_set_visible (GTK_WIDGET (tally->count), visible);
  if (visible)
    tf_words_add_figure (speech, gtk_label_get_label (tally->name), count);
}

static void
update (TfReport *self)
{
  const TfConclusion *conclusion = tf_reviewer_get_conclusion (self->reviewer);
  g_autofree char *headline = tf_conclusion_card_write_headline (self->reviewer);
  g_autofree char *explanation = write_explanation (self->reviewer);
  g_autoptr (GString) speech = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (counted_grades); i++)
    show_tally (&self->tallies[i], counted_grades[i], conclusion, speech);
  tf_words_add_sentence (speech, explanation);

  gtk_label_set_label (self->headline, headline);
  gtk_label_set_label (self->explanation, explanation);
  gtk_accessible_update_property (self->card, GTK_ACCESSIBLE_PROPERTY_LABEL, headline,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, speech->str, -1);
  show_turning_points (self);
}

static void
set_reviewer (TfReport *self, TfReviewer *reviewer)
{
  if (!g_set_object (&self->reviewer, reviewer))
    return;

  g_signal_group_set_target (self->reviewer_signals, reviewer);
  if (reviewer != NULL)
    update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVIEWER]);
}

static void
tf_report_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfReport *self = TF_REPORT (object);

  switch ((TfReportProperty) id) {
  case PROP_REVIEWER:
    g_value_set_object (value, self->reviewer);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_report_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfReport *self = TF_REPORT (object);

  switch ((TfReportProperty) id) {
  case PROP_REVIEWER:
    set_reviewer (self, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_report_dispose (GObject *object)
{
  TfReport *self = TF_REPORT (object);

  g_clear_object (&self->reviewer_signals);
  g_clear_object (&self->reviewer);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_REPORT);

  G_OBJECT_CLASS (tf_report_parent_class)->dispose (object);
}

static void
tf_report_class_init (TfReportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_report_get_property;
  object_class->set_property = tf_report_set_property;
  object_class->dispose = tf_report_dispose;

  properties[PROP_REVIEWER] =
      g_param_spec_object ("reviewer", NULL, NULL, TF_TYPE_REVIEWER,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  gtk_widget_class_set_css_name (widget_class, "report");
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/review/tf-report.ui");
  gtk_widget_class_bind_template_child (widget_class, TfReport, card);
  gtk_widget_class_bind_template_child (widget_class, TfReport, headline);
  gtk_widget_class_bind_template_child (widget_class, TfReport, grades);
  gtk_widget_class_bind_template_child (widget_class, TfReport, explanation);
  gtk_widget_class_bind_template_child (widget_class, TfReport, turning_points);
}

static const char *
name_tally (TfGrade grade)
{
  switch (grade) {
  case TF_GRADE_SAFE:
    /* Translators: rows of a table that counts a game's moves, under Best, Good and so on. */
    return C_ ("grade", "Nothing at risk");
  case TF_GRADE_UNGRADED:
    return C_ ("grade", "Ungraded");
  default:
    return tf_grade_name (grade);
  }
}

static Tally
add_tally (GtkGrid *grid, TfGrade grade, int row)
{
  const Tally tally = {
    tf_grade_mark_new (grade),
    g_object_new (GTK_TYPE_LABEL, "label", name_tally (grade), "xalign", 0.0, "hexpand", TRUE,
                  NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL),
  };

  gtk_widget_add_css_class (GTK_WIDGET (tally.count), "numeric");
  gtk_grid_attach (grid, tally.mark, 0, row, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (tally.name), 1, row, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (tally.count), 2, row, 1, 1);
  return tally;
}

static void
tf_report_init (TfReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->reviewer_signals = g_signal_group_new (TF_TYPE_REVIEWER);
  g_signal_group_connect_swapped (self->reviewer_signals, "progressed", G_CALLBACK (update), self);

  for (guint i = 0; i < G_N_ELEMENTS (counted_grades); i++)
    self->tallies[i] = add_tally (self->grades, counted_grades[i], (int) i);
}
