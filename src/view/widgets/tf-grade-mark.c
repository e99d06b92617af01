#include "tf-grade-mark.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARK_SIDE 16

/* Each shape is a ring of corners, every so many of which are drawn in towards the middle. */
typedef struct {
  const char *name;
  GdkRGBA color;
  guint corners;
  guint notch_every;
  double notch_radius;
} Look;

/* The colours stand out from light and dark backgrounds alike. */
static const Look looks[TF_N_GRADES] = {
  /* Translators: the grades of a move, from the best to the worst. */
  [TF_GRADE_BEST] = { NC_ ("grade", "Best"), { 0.13F, 0.60F, 0.36F, 1 }, 10, 2, 0.48 },
  [TF_GRADE_GOOD] = { NC_ ("grade", "Good"), { 0.24F, 0.53F, 0.89F, 1 }, 24, 1, 0.72 },
  [TF_GRADE_INACCURACY] = { NC_ ("grade", "Inaccuracy"), { 0.72F, 0.55F, 0.02F, 1 }, 4, 1, 0.9 },
  [TF_GRADE_MISTAKE] = { NC_ ("grade", "Mistake"), { 0.91F, 0.42F, 0.05F, 1 }, 3, 1, 1.05 },
  [TF_GRADE_BLUNDER] = { NC_ ("grade", "Blunder"), { 0.93F, 0.20F, 0.27F, 1 }, 12, 3, 0.36 },
};

struct _TfGradeMark {
  GtkWidget parent_instance;

  TfGrade grade;
};

G_DEFINE_FINAL_TYPE (TfGradeMark, tf_grade_mark, GTK_TYPE_WIDGET)

const char *
tf_grade_name (TfGrade grade)
{
  return g_dpgettext2 (NULL, "grade", looks[grade].name);
}

void
tf_grade_set_source (cairo_t *cr, TfGrade grade)
{
  gdk_cairo_set_source_rgba (cr, &looks[grade].color);
}

void
tf_grade_draw (cairo_t *cr, TfGrade grade, double x, double y, double radius)
{
  const Look *look = &looks[grade];
  /* The star stands on a notch, and the triangle on a side. */
  const double first_angle = look->notch_every == 1 ? -G_PI_2 : G_PI_2;

  cairo_new_path (cr);
  for (guint corner = 0; corner < look->corners; corner++) {
    const double angle = first_angle + 2 * G_PI * corner / look->corners;
    const double reach = radius * (corner % look->notch_every == 0 ? look->notch_radius : 1);

    cairo_line_to (cr, x + reach * cos (angle), y + reach * sin (angle));
  }

  tf_grade_set_source (cr, grade);
  cairo_fill (cr);
}

static void
tf_grade_mark_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, MARK_SIDE, MARK_SIDE));

  tf_grade_draw (cr, TF_GRADE_MARK (widget)->grade, MARK_SIDE / 2.0, MARK_SIDE / 2.0,
                 MARK_SIDE / 2.0);
  cairo_destroy (cr);
}

static void
tf_grade_mark_class_init (TfGradeMarkClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = tf_grade_mark_snapshot;

  /* The grade always stands beside it in words. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tf_grade_mark_init (TfGradeMark *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), MARK_SIDE, MARK_SIDE);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
tf_grade_mark_new (TfGrade grade)
{
  TfGradeMark *self = g_object_new (TF_TYPE_GRADE_MARK, NULL);

  self->grade = grade;
  return GTK_WIDGET (self);
}

void
tf_grade_mark_set_grade (TfGradeMark *self, TfGrade grade)
{
  g_return_if_fail (TF_IS_GRADE_MARK (self));

  self->grade = grade;
  gtk_widget_set_visible (GTK_WIDGET (self), grade >= TF_GRADE_BEST);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
