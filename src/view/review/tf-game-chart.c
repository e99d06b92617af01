#include "tf-game-chart.h"

#include "tf-chart-text.h"
#include "tf-grade-mark.h"
#include "tf-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define PLOT_HEIGHT 46
#define MARK_RADIUS 4.5
#define WIDEST_BAR 6.0
#define TEXT_GAP 6

/* With more moves than fit this far apart, one step of the chart stands for several. */
#define LEAST_STEP 2

/* Smaller tiles come too soon after each other to be worth a label. */
#define LEAST_MILESTONE_RANK 6

/* Only the deepest falls from new tiles get a ring, or a long game would be all rings. */
#define MOST_RINGS 7

typedef struct {
  cairo_t *cr;
  GtkWidget *widget;
  const TfRecord *record;
  const TfMark *marks;
  guint judged;
  GdkRGBA color;
  cairo_rectangle_t plot;
  double line_height;
  double least_ringed_fall;
} Chart;

/* The turns that one step of the chart stands for, and their worst move and worst new tile. */
typedef struct {
  guint end;
  guint move;
  guint tile;
  double fall_from_tile;
} Step;

static double
x_of_turn (const Chart *chart, guint turn)
{
  return chart->plot.x + chart->plot.width * turn / MAX (tf_record_get_length (chart->record), 1);
}

static double
y_of_share (const Chart *chart, double share)
{
  return chart->plot.y + chart->plot.height * (1 - share);
}

static guint
count_turns_a_step (const Chart *chart)
{
  return (guint) (tf_record_get_length (chart->record) * LEAST_STEP / chart->plot.width) + 1;
}

static double
get_graded_loss (const TfMark *mark)
{
  return mark->grade >= TF_GRADE_GOOD ? tf_mark_get_loss (mark) : -1;
}

static Step
take_step (const Chart *chart, guint first)
{
  Step step = { MIN (first + count_turns_a_step (chart), chart->judged), first, first };

  for (guint turn = first; turn < step.end; turn++) {
    const TfMark *mark = &chart->marks[turn];
    const double fall =
        tf_mark_get_fall_from_tiles (mark, turn + 1 < chart->judged ? mark + 1 : NULL);

    if (get_graded_loss (mark) > get_graded_loss (&chart->marks[step.move]))
      step.move = turn;
    if (fall > step.fall_from_tile) {
      step.tile = turn;
      step.fall_from_tile = fall;
    }
  }

  return step;
}

static int
compare_deepest_first (const double *a, const double *b)
{
  return (*a < *b) - (*a > *b);
}

static double
find_least_ringed_fall (const Chart *chart)
{
  g_autoptr (GArray) falls = g_array_new (FALSE, FALSE, sizeof (double));

  for (Step step = { 0 }; step.end < chart->judged;) {
    step = take_step (chart, step.end);
    g_array_append_val (falls, step.fall_from_tile);
  }

  g_array_sort (falls, (GCompareFunc) compare_deepest_first);
  return g_array_index (falls, double, MIN (MOST_RINGS, falls->len) - 1);
}

static void
draw_ring (const Chart *chart, double x, double y)
{
  tf_chart_set_color (chart->cr, chart->color, 0.75F);
  cairo_new_path (chart->cr);
  cairo_arc (chart->cr, x, y, MARK_RADIUS - 1.5, 0, 2 * G_PI);
  cairo_set_line_width (chart->cr, 1.2);
  cairo_stroke (chart->cr);
}

static void
draw_drop (const Chart *chart, double x, double from, double to)
{
  cairo_rectangle (chart->cr, round (x) - 0.75, y_of_share (chart, from), 1.5,
                   chart->plot.height * (from - to));
  cairo_fill (chart->cr);
}

static void
draw_chances (const Chart *chart)
{
  cairo_t *cr = chart->cr;
  double x = chart->plot.x;
  GdkRGBA accent;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (chart->widget), "accent_color",
                                  &accent);
  cairo_new_path (cr);
  for (guint turn = 0; turn < chart->judged; turn += count_turns_a_step (chart)) {
    if (chart->marks[turn].has_chances) {
      x = x_of_turn (chart, turn);
      cairo_line_to (cr, x, y_of_share (chart, tf_mark_get_chance_before (&chart->marks[turn])));
    }
  }

  if (chart->marks[chart->judged - 1].fatal && chart->marks[chart->judged - 1].has_chances) {
    x = x_of_turn (chart, chart->judged);
    cairo_line_to (cr, x, y_of_share (chart, 0));
  }

  tf_chart_set_color (cr, accent, 1);
  cairo_set_line_width (cr, 1.2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, x, y_of_share (chart, 0));
  cairo_line_to (cr, chart->plot.x, y_of_share (chart, 0));
  tf_chart_set_color (cr, accent, 0.15F);
  cairo_fill (cr);
}

static void
draw_falls (const Chart *chart, const Step *step)
{
  const TfMark *move = &chart->marks[step->move];
  const double before_tile = tf_mark_get_chance_after (&chart->marks[step->tile]);

  if (step->fall_from_tile > 0 && step->fall_from_tile >= chart->least_ringed_fall)
    draw_ring (chart, x_of_turn (chart, step->tile + 1),
               y_of_share (chart, before_tile - step->fall_from_tile));

  if (move->grade >= TF_GRADE_MISTAKE) {
    const double after = tf_mark_get_chance_after (move);

    tf_grade_set_source (chart->cr, move->grade);
    draw_drop (chart, x_of_turn (chart, step->move), MAX (tf_mark_get_chance_before (move), after),
               after);
    tf_grade_draw (chart->cr, move->grade, x_of_turn (chart, step->move), y_of_share (chart, after),
                   MARK_RADIUS);
  }
}

static void
draw_loss (const Chart *chart, const Step *step)
{
  const TfMark *move = &chart->marks[step->move];
  const double width =
      CLAMP (x_of_turn (chart, count_turns_a_step (chart)) - chart->plot.x - 1, 1.5, WIDEST_BAR);
  /* The square root keeps small losses in sight. */
  const double height = (chart->plot.height - 2 * MARK_RADIUS) * sqrt (tf_mark_get_loss (move));
  const double x = x_of_turn (chart, step->move);
  const double top = y_of_share (chart, 0) - height;

  if (move->grade < TF_GRADE_GOOD)
    return;

  tf_grade_set_source (chart->cr, move->grade);
  cairo_rectangle (chart->cr, x - width / 2, top, width, height);
  cairo_fill (chart->cr);
  if (move->grade >= TF_GRADE_MISTAKE)
    tf_grade_draw (chart->cr, move->grade, x, top - MARK_RADIUS, MARK_RADIUS);
}

/* From the largest down, each where there is still room for its label. */
static void
draw_milestones (const Chart *chart)
{
  double free_until = G_MAXDOUBLE;

  for (guint turn = chart->judged; turn > 0; turn--) {
    g_autofree char *label = NULL;
    TfPosition position;
    double half = 0;
    double x = 0;

    if (!chart->marks[turn - 1].milestone)
      continue;

    position = tf_record_position_at (chart->record, turn);
    label = tf_words_tile (tf_board_highest (&position.board));
    half = tf_chart_measure_text (chart->widget, label).width / 2.0;
    x = CLAMP (x_of_turn (chart, turn), chart->plot.x + half,
               chart->plot.x + chart->plot.width - half);
    if (tf_board_highest (&position.board) < LEAST_MILESTONE_RANK || x + half > free_until)
      continue;

    tf_chart_set_color (chart->cr, chart->color, 0.25F);
    cairo_rectangle (chart->cr, round (x_of_turn (chart, turn)), chart->plot.y, 1,
                     chart->plot.height + 2);
    cairo_fill (chart->cr);
    tf_chart_set_color (chart->cr, chart->color, 1);
    tf_chart_draw_text (chart->widget, chart->cr, label, x,
                        y_of_share (chart, 0) + chart->line_height / 2 + 1, 0.5);
    free_until = x - half - TEXT_GAP;
  }
}

static void
draw_legend (const Chart *chart, gboolean has_chances)
{
  /* Translators: titles of a small chart of a game. The goal is 2048, and then each next tile. */
  const char *title = has_chances ? _ ("Chance of the goal") : _ ("Loss of each move");
  /* Translators: in a small chart's legend, the two causes of a fall. Keep them very short. */
  const char *const causes[] = { C_ ("cause", "Bad tile"), C_ ("cause", "Bad move") };
  const double y = chart->line_height / 2 + 1;
  const double needed = tf_chart_measure_text (chart->widget, title).width;
  double x = chart->plot.x + chart->plot.width;

  for (guint i = 0; has_chances && i < G_N_ELEMENTS (causes); i++) {
    const double width = tf_chart_measure_text (chart->widget, causes[i]).width;

    tf_chart_set_color (chart->cr, chart->color, 1);
    tf_chart_draw_text (chart->widget, chart->cr, causes[i], x, y, 1);
    x -= width + TEXT_GAP + 1;
    if (i == 0)
      draw_ring (chart, x, y);
    else
      tf_grade_draw (chart->cr, TF_GRADE_MISTAKE, x, y + 1, MARK_RADIUS);
    x -= 2 * TEXT_GAP;
  }

  tf_chart_set_color (chart->cr, chart->color, 1);
  if (chart->plot.x + needed <= x + TEXT_GAP)
    tf_chart_draw_text (chart->widget, chart->cr, title, chart->plot.x, y, 0);
}

int
tf_game_chart_measure_height (GtkWidget *widget)
{
  return PLOT_HEIGHT + 2 * tf_chart_measure_text (widget, "0").height + 4;
}

void
tf_game_chart_draw (cairo_t *cr, GtkWidget *widget, TfReviewer *reviewer)
{
  const double line_height = tf_chart_measure_text (widget, "0").height;
  Chart chart = {
    .cr = cr,
    .widget = widget,
    .record = tf_reviewer_get_record (reviewer),
    .marks = tf_reviewer_get_marks (reviewer),
    .judged = tf_reviewer_count_judged (reviewer),
    .plot = { TF_GAME_CHART_MARGIN, line_height + 2,
              MAX (1, gtk_widget_get_width (widget) - 2 * TF_GAME_CHART_MARGIN), PLOT_HEIGHT },
    .line_height = line_height,
  };
  gboolean has_chances = FALSE;

  if (chart.judged == 0)
    return;

  has_chances = chart.marks[0].has_chances != 0;
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &chart.color);
  chart.least_ringed_fall = find_least_ringed_fall (&chart);
  draw_legend (&chart, has_chances);
  draw_milestones (&chart);
  if (has_chances)
    draw_chances (&chart);

  for (Step step = { 0 }; step.end < chart.judged;) {
    step = take_step (&chart, step.end);
    if (has_chances)
      draw_falls (&chart, &step);
    else
      draw_loss (&chart, &step);
  }
}
