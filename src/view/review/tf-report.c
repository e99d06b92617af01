#include "tf-report.h"

#include "tf-advice-words.h"
#include "tf-conclusion-card.h"
#include "tf-grade-mark.h"
#include "tf-locale.h"
#include "tf-reason-words.h"
#include "tf-words.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _TfReport {
  GtkBox parent_instance;

  GtkAccessible *card;
  GtkLabel *headline;
  GtkGrid *grades;
  GtkLabel *explanation;
  AdwPreferencesGroup *turning_points;

  GtkLabel *counts[TF_N_GRADES];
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

static void
update (TfReport *self)
{
  const TfConclusion *conclusion = tf_reviewer_get_conclusion (self->reviewer);
  g_autofree char *headline = tf_conclusion_card_write_headline (self->reviewer);
  g_autoptr (GString) explanation =
      g_string_new (explain_grades (tf_reviewer_get_judge (self->reviewer)));
  g_autoptr (GString) speech = g_string_new (NULL);

  for (TfGrade grade = TF_GRADE_BEST; grade < TF_N_GRADES; grade++) {
    g_autofree char *count = tf_locale_format_number (conclusion->counts[grade]);

    gtk_label_set_label (self->counts[grade], count);
    g_string_append_printf (speech, "%s: %s. ", tf_grade_name (grade), count);
  }

  if (conclusion->counts[TF_GRADE_UNGRADED] > 0)
    g_string_append_printf (explanation, " %s",
                            _ ("Moves that the solver is unsure of have no grade."));
  g_string_append (speech, explanation->str);

  gtk_label_set_label (self->headline, headline);
  gtk_label_set_label (self->explanation, explanation->str);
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

static void
tf_report_init (TfReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->reviewer_signals = g_signal_group_new (TF_TYPE_REVIEWER);
  g_signal_group_connect_swapped (self->reviewer_signals, "progressed", G_CALLBACK (update), self);

  for (TfGrade grade = TF_GRADE_BEST; grade < TF_N_GRADES; grade++) {
    GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", tf_grade_name (grade), "xalign", 0.0,
                                    "hexpand", TRUE, NULL);

    self->counts[grade] = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
    gtk_widget_add_css_class (GTK_WIDGET (self->counts[grade]), "numeric");
    gtk_grid_attach (self->grades, tf_grade_mark_new (grade), 0, (int) grade, 1, 1);
    gtk_grid_attach (self->grades, name, 1, (int) grade, 1, 1);
    gtk_grid_attach (self->grades, GTK_WIDGET (self->counts[grade]), 2, (int) grade, 1, 1);
  }
}
