#include "tf-report.h"

#include "tf-grade-mark.h"
#include "tf-locale.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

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

  TfReviewer *reviewer;
  GSignalGroup *reviewer_signals;
};

typedef enum {
  PROP_REVIEWER = 1,
  N_PROPERTIES,
} TfReportProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfReport, tf_report, GTK_TYPE_BOX)

char *
tf_report_write_headline (TfReviewer *reviewer)
{
  const TfReviewSummary *summary = tf_reviewer_get_summary (reviewer);
  g_autofree char *progress = NULL;

  if (tf_reviewer_is_done (reviewer))
    return summary->has_accuracy ? tf_words_accuracy (summary->accuracy) : g_strdup (_ ("Review"));

  progress = tf_words_percent ((double) tf_reviewer_count_judged (reviewer)
                                   / tf_record_get_length (tf_reviewer_get_record (reviewer)),
                               0);
  /* Translators: %s is how far the review has come, as a percentage. */
  return g_strdup_printf (_ ("Reviewing… %s"), progress);
}

static void
add_turning_point (TfReport *self, guint turn, const TfVerdict *verdict)
{
  g_autofree char *number = tf_locale_format_number (turn + 1);
  g_autofree char *loss = tf_words_percent ((double) verdict->loss, 0);
  /* Translators: %s is the move's number in the game. */
  g_autofree char *title = g_strdup_printf (_ ("Move %s"), number);
  /* Translators: a grade, then a percentage: "Blunder, loss 40%". */
  g_autofree char *grade =
      g_strdup_printf (_ ("%s, loss %s"), tf_grade_name (verdict->grade), loss);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", grade, "wrap", TRUE, "xalign", 1.0,
                                   "hexpand", TRUE, NULL);

  adw_action_row_add_prefix (row, tf_grade_mark_new (verdict->grade));
  adw_action_row_add_suffix (row, label);
  gtk_widget_add_css_class (label, "caption");
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, label,
                                  NULL, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", turn);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "review.seek");
  adw_preferences_group_add (self->turning_points, GTK_WIDGET (row));
}

static void
show_summary (TfReport *self, TfReviewer *reviewer)
{
  const TfReviewSummary *summary = tf_reviewer_get_summary (reviewer);
  g_autofree char *headline = tf_report_write_headline (reviewer);
  g_autofree char *luck = tf_words_luck (tf_reviewer_get_record (reviewer));
  g_autoptr (GString) explanation =
      g_string_new (_ ("A move’s loss is how much worse the solver rates the game’s outlook after "
                       "it than after the best move."));
  g_autoptr (GString) speech = g_string_new (NULL);

  for (TfGrade grade = TF_GRADE_BEST; grade < TF_N_GRADES; grade++) {
    g_autofree char *count = tf_locale_format_number (summary->counts[grade]);

    gtk_label_set_label (self->counts[grade], count);
    g_string_append_printf (speech, "%s: %s. ", tf_grade_name (grade), count);
  }

  if (summary->counts[TF_GRADE_UNGRADED] > 0)
    g_string_append_printf (explanation, " %s",
                            _ ("Moves that the solver is unsure of have no grade."));
  if (*luck != '\0')
    g_string_append_printf (explanation, "\n%s", luck);
  g_string_append (speech, explanation->str);

  gtk_label_set_label (self->headline, headline);
  gtk_label_set_label (self->explanation, explanation->str);
  gtk_accessible_update_property (self->card, GTK_ACCESSIBLE_PROPERTY_LABEL, headline,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, speech->str, -1);
}

static void
on_progressed (TfReport *self, TfReviewer *reviewer)
{
  const TfReviewSummary *summary = tf_reviewer_get_summary (reviewer);

  show_summary (self, reviewer);
  /* Only the whole game shows which mistakes were its worst. */
  if (!tf_reviewer_is_done (reviewer))
    return;

  for (guint i = 0; i < summary->n_turning_points; i++)
    add_turning_point (self, summary->turning_points[i],
                       tf_reviewer_get_verdict (reviewer, summary->turning_points[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->turning_points), summary->n_turning_points > 0);
}

static void
set_reviewer (TfReport *self, TfReviewer *reviewer)
{
  if (!g_set_object (&self->reviewer, reviewer))
    return;

  g_signal_group_set_target (self->reviewer_signals, reviewer);
  if (reviewer != NULL)
    show_summary (self, reviewer);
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

  properties[PROP_REVIEWER] = g_param_spec_object ("reviewer", NULL, NULL, TF_TYPE_REVIEWER, G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  g_type_ensure (TF_TYPE_WRAP_BOX);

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
  g_signal_group_connect_swapped (self->reviewer_signals, "progressed", G_CALLBACK (on_progressed), self);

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
