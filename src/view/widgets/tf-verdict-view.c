#include "tf-verdict-view.h"

#include "tf-advice-words.h"
#include "tf-grade-mark.h"
#include "tf-reason-words.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfVerdictView {
  GtkBox parent_instance;

  TfGradeMark *mark;
  GtkLabel *title;
  GtkInscription *detail;

  TfGrade grade;
  GString *speech;
};

G_DEFINE_FINAL_TYPE (TfVerdictView, tf_verdict_view, GTK_TYPE_BOX)

static void
tf_verdict_view_finalize (GObject *object)
{
  g_string_free (TF_VERDICT_VIEW (object)->speech, TRUE);

  G_OBJECT_CLASS (tf_verdict_view_parent_class)->finalize (object);
}

static void
tf_verdict_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TF_TYPE_VERDICT_VIEW);

  G_OBJECT_CLASS (tf_verdict_view_parent_class)->dispose (object);
}

static void
tf_verdict_view_class_init (TfVerdictViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tf_verdict_view_dispose;

  G_OBJECT_CLASS (klass)->finalize = tf_verdict_view_finalize;

  g_type_ensure (TF_TYPE_GRADE_MARK);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/widgets/tf-verdict-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TfVerdictView, mark);
  gtk_widget_class_bind_template_child (widget_class, TfVerdictView, title);
  gtk_widget_class_bind_template_child (widget_class, TfVerdictView, detail);
}

static void
tf_verdict_view_init (TfVerdictView *self)
{
  self->speech = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_lines (TfVerdictView *self, TfGrade grade, const char *title, const char *detail)
{
  self->grade = grade;
  tf_grade_mark_set_grade (self->mark, grade);
  gtk_label_set_label (self->title, title);
  gtk_inscription_set_text (self->detail, detail);
  g_string_truncate (self->speech, 0);
  tf_words_add_sentence (self->speech, title);
  tf_words_add_sentence (self->speech, detail);
}

void
tf_verdict_view_show_text (TfVerdictView *self, const char *title, const char *detail)
{
  g_return_if_fail (TF_IS_VERDICT_VIEW (self));

  show_lines (self, TF_GRADE_PENDING, title, detail);
}

/* A bare "Right" beside a grade would read as praise. */
static char *
write_title (TfGrade grade, TfDirection played)
{
  static const char *const moves[TF_N_DIRECTIONS] = {
    /* Translators: the move that was played, as a heading. */
    [TF_LEFT] = N_ ("Moved left"),
    [TF_UP] = N_ ("Moved up"),
    [TF_RIGHT] = N_ ("Moved right"),
    [TF_DOWN] = N_ ("Moved down"),
  };

  if (grade < TF_GRADE_BEST)
    return g_strdup (_ (moves[played]));

  /* Translators: a move, then its grade: "Moved left: Mistake". */
  return g_strdup_printf (C_ ("move and grade", "%s: %s"), _ (moves[played]),
                          tf_grade_name (grade));
}

/* It stays on one line. */
static char *
write_best (TfDirection best)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Best move: %s."), tf_words_direction (best));
  g_string_replace (text, " ", "\u00a0", 0);
  return g_string_free (text, FALSE);
}

static char *
write_detail (const TfVerdict *verdict)
{
  g_autofree char *best = NULL;
  g_autofree char *why = NULL;

  switch (verdict != NULL ? verdict->grade : TF_GRADE_PENDING) {
  case TF_GRADE_PENDING:
    return g_strdup (_ ("Not judged yet."));
  case TF_GRADE_UNGRADED:
    return g_strdup (_ ("The solver cannot be sure here."));
  case TF_GRADE_SAFE:
    return g_strdup (_ ("Nothing was at risk here."));
  case TF_GRADE_FORCED:
    return g_strdup (_ ("There was no other move."));
  case TF_GRADE_BEST:
    return g_strdup (_ ("No move was better."));
  default:
    best = write_best (verdict->advice.moves[0].direction);
    why = tf_reason_describe (&verdict->reason);
    return why != NULL ? tf_words_join (why, best) : g_steal_pointer (&best);
  }
}

void
tf_verdict_view_show (TfVerdictView *self, const TfVerdict *verdict, TfDirection played)
{
  const TfGrade grade = verdict != NULL ? verdict->grade : TF_GRADE_PENDING;
  g_autofree char *title = write_title (grade, played);
  g_autofree char *cost = grade > TF_GRADE_GOOD ? tf_advice_words_cost (verdict, played) : NULL;
  g_autofree char *remark = write_detail (verdict);
  g_autofree char *detail = cost != NULL ? tf_words_join (cost, remark) : g_strdup (remark);

  g_return_if_fail (TF_IS_VERDICT_VIEW (self));

  show_lines (self, grade, title, detail);
}

void
tf_verdict_view_praise (TfVerdictView *self, const TfReason *merit, const TfAdvice *advice)
{
  g_autofree char *title = NULL;
  g_autofree char *why = NULL;

  g_return_if_fail (TF_IS_VERDICT_VIEW (self));

  if (merit->fault == TF_FAULT_NONE)
    return;

  title = g_strdup (gtk_label_get_label (self->title));
  why = tf_reason_describe_hint (merit, advice);
  show_lines (self, self->grade, title, why);
}

const char *
tf_verdict_view_get_speech (TfVerdictView *self)
{
  g_return_val_if_fail (TF_IS_VERDICT_VIEW (self), NULL);

  return self->speech->str;
}
