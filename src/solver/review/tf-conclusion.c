#include "tf-conclusion.h"

#include "tf-locale.h"
#include "tf-push.h"
#include "tf-reason-words.h"

#include <glib/gi18n.h>

/* Mistakes this close together are one story, and only the worst of them is a turning point. */
#define TURNING_POINT_SPACING 6

/* One chance in four, and a little for rounding. */
#define UNLIKELY 0.251

static gboolean
is_worst_nearby (const TfMark *marks, guint count, guint index)
{
  const guint end = MIN (index + TURNING_POINT_SPACING, count);

  for (guint i = index - MIN (index, TURNING_POINT_SPACING - 1); i < end; i++) {
    const gboolean worse =
        i < index ? marks[i].loss >= marks[index].loss : marks[i].loss > marks[index].loss;

    if (worse && marks[i].grade >= TF_GRADE_MISTAKE)
      return FALSE;
  }

  return TRUE;
}

/* Adds a turning point at the end; if that makes too many, the mildest goes. */
static void
add_turning_point (TfConclusion *self, const TfMark *marks, guint index)
{
  guint *points = self->turning_points;
  guint mildest = 0;

  if (self->n_turning_points == 0 || marks[index].loss > marks[self->turned_at].loss)
    self->turned_at = index;

  if (self->n_turning_points == TF_MAX_TURNING_POINTS) {
    for (guint i = 1; i < TF_MAX_TURNING_POINTS; i++)
      if (marks[points[i]].loss <= marks[points[mildest]].loss)
        mildest = i;

    if (marks[index].loss <= marks[points[mildest]].loss)
      return;

    self->n_turning_points--;
    for (guint i = mildest; i < self->n_turning_points; i++)
      points[i] = points[i + 1];
  }

  points[self->n_turning_points++] = index;
}

static void
add_mistake (TfConclusion *self, const TfMark *mark)
{
  self->fault_counts[mark->fault]++;
  self->fault_losses[mark->fault] += tf_mark_get_loss (mark);

  if (mark->fault != TF_FAULT_NONE
      && (self->habit == TF_FAULT_NONE
          || self->fault_losses[mark->fault] > self->fault_losses[self->habit]))
    self->habit = mark->fault;
}

/* Turning points and falls from tiles depend on the turns that follow, so they wait for those. */
static void
settle (TfConclusion *self, const TfMark *marks, guint count, guint length)
{
  const guint end = count == length ? count : count - MIN (count, TURNING_POINT_SPACING);

  for (; self->n_settled < end; self->n_settled++) {
    const guint i = self->n_settled;

    self->fall_from_tiles +=
        tf_mark_get_fall_from_tiles (&marks[i], i + 1 < count ? &marks[i + 1] : NULL);
    if (marks[i].grade >= TF_GRADE_MISTAKE && is_worst_nearby (marks, count, i))
      add_turning_point (self, marks, i);
  }
}

double
tf_conclusion_measure_accuracy (const TfConclusion *self)
{
  const double kept = self->stakes.stake > 0 ? 1 - self->stakes.given / self->stakes.stake : 1;

  /* Even random play keeps over half, so the cube spreads people over the scale. */
  return kept * kept * kept;
}

static void
update_accuracy (TfConclusion *self)
{
  guint n_graded = 0;

  for (TfGrade grade = TF_GRADE_BEST; grade < TF_N_GRADES; grade++)
    n_graded += self->counts[grade];

  self->has_accuracy =
      n_graded > 0
      && self->counts[TF_GRADE_UNGRADED] <= (n_graded + self->counts[TF_GRADE_SAFE]) / 10;
  self->accuracy = self->has_accuracy ? tf_conclusion_measure_accuracy (self) : 0;
}

void
tf_conclusion_extend (TfConclusion *self, TfJudge judge, const TfMark *marks, guint count,
                      guint length, TfStakes stakes)
{
  double falls = 0;

  for (; self->n_turns < count; self->n_turns++) {
    const TfMark *mark = &marks[self->n_turns];
    const double fall = tf_mark_get_chance_before (mark) - tf_mark_get_chance_after (mark);

    self->counts[mark->grade]++;
    self->fall_from_moves += fall >= TF_SETBACK ? fall : 0;
    if (mark->grade >= TF_GRADE_MISTAKE)
      add_mistake (self, mark);
  }

  settle (self, marks, count, length);

  self->stakes.stake += stakes.stake;
  self->stakes.given += stakes.given;
  update_accuracy (self);

  self->calm = self->counts[TF_GRADE_SAFE] > 0 && !marks[count - 1].fatal
               && self->counts[TF_GRADE_SAFE] + self->counts[TF_GRADE_FORCED] == count;

  falls = self->fall_from_moves + self->fall_from_tiles;
  self->has_luck = judge == TF_JUDGE_COACH && falls > 0;
  self->luck = self->has_luck ? self->fall_from_tiles / falls : 0;
}

char *
tf_conclusion_describe_calm (const TfConclusion *self)
{
  g_autofree char *n_safe = tf_locale_format_number (self->counts[TF_GRADE_SAFE]);
  g_autofree char *n_turns = tf_locale_format_number (self->n_turns);

  if (self->counts[TF_GRADE_SAFE] == 0)
    return NULL;
  if (self->calm)
    return g_strdup (_ ("Nothing was at risk in this game"));

  /* Translators: the moves at which no push could have lost the game soon, and all of its moves.
   * The plural follows the second number. */
  return g_strdup_printf (ngettext ("Nothing was at risk in %s of %s move",
                                    "Nothing was at risk in %s of %s moves", self->n_turns),
                          n_safe, n_turns);
}

char *
tf_conclusion_describe_habit (const TfConclusion *self)
{
  return tf_fault_describe_habit (self->habit, self->fault_counts[self->habit]);
}

char *
tf_conclusion_describe_luck (const TfConclusion *self)
{
  if (!self->has_luck)
    return NULL;

  /* Translators: the rest of the setbacks came from the player's own moves. */
  return g_strdup_printf (_ ("Bad luck caused %.0f%% of your setbacks"), 100 * self->luck);
}

gboolean
tf_review_find_bad_luck (const TfRecord *record, double *chance)
{
  const guint length = tf_record_get_length (record);
  TfPosition position = tf_record_position_at (record, length);

  if (length == 0 || !tf_board_is_over (&position.board))
    return FALSE;

  position = tf_record_position_at (record, length - 1);
  *chance = tf_push_find_fatal_odds (tf_record_get_rules (record), &position.board,
                                     tf_record_get_turn (record, length - 1).direction);
  return *chance < UNLIKELY;
}
