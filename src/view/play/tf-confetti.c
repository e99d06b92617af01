#include "tf-confetti.h"

#include "tf-theme.h"

#include <math.h>

#define DURATION (1200 * G_TIME_SPAN_MILLISECOND)
#define FADE 0.3F

/* In pixels. A larger throw reaches further. */
#define LEAST_REACH 70.0F
#define REACH_A_PIECE 2.6F
#define FALL 130.0F
#define PIECE_WIDTH 11.0F
#define PIECE_HEIGHT 6.0F

/* Steps of these spread any number of pieces evenly, in direction and in distance. */
#define GOLDEN_ANGLE 2.39996F
#define SILVER_STEP 0.41421F

/* The pieces take the colours of the tiles from 8 to 2048. */
#define FIRST_RANK 3
#define N_COLORS 9

#define TF_TYPE_CONFETTI (tf_confetti_get_type ())
G_DECLARE_FINAL_TYPE (TfConfetti, tf_confetti, TF, CONFETTI, GtkWidget)

struct _TfConfetti {
  GtkWidget parent_instance;

  graphene_point_t origin;
  guint count;
  gint64 thrown_at;
  float progress;
};

G_DEFINE_FINAL_TYPE (TfConfetti, tf_confetti, GTK_TYPE_WIDGET)

static void
snapshot_piece (TfConfetti *self, GtkSnapshot *snapshot, guint index)
{
  const TfPalette *palette = tf_theme_get_palette (tf_theme_get_default ());
  const float time = self->progress;
  const float angle = (float) index * GOLDEN_ANGLE;
  const float share = sqrtf (fmodf ((float) (index + 1) * SILVER_STEP, 1));
  const float reach = LEAST_REACH + REACH_A_PIECE * (float) self->count;
  const float distance = reach * share * (1 - powf (1 - time, 4));
  /* It shows its face and its edge in turn. */
  const float height = PIECE_HEIGHT * (0.3F + 0.7F * fabsf (sinf (angle + 12 * time)));
  GdkRGBA color = palette->tiles[FIRST_RANK + index % N_COLORS].fill;

  color.alpha = MIN (1, (1 - time) / FADE);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->origin.x + distance * cosf (angle),
                                                          self->origin.y + distance * sinf (angle)
                                                              + FALL * time * time));
  gtk_snapshot_rotate (snapshot, 360 * (angle + share * time));
  gtk_snapshot_append_color (
      snapshot, &color, &GRAPHENE_RECT_INIT (-PIECE_WIDTH / 2, -height / 2, PIECE_WIDTH, height));
  gtk_snapshot_restore (snapshot);
}

static void
tf_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TfConfetti *self = TF_CONFETTI (widget);

  for (guint i = 0; i < self->count; i++)
    snapshot_piece (self, snapshot, i);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  TfConfetti *self = TF_CONFETTI (widget);
  const GTimeSpan elapsed = MAX (0, gdk_frame_clock_get_frame_time (clock) - self->thrown_at);

  if (elapsed >= DURATION) {
    gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_widget_get_parent (widget)), widget);
    return G_SOURCE_REMOVE;
  }

  self->progress = (float) elapsed / (float) DURATION;
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
tf_confetti_class_init (TfConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = tf_confetti_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tf_confetti_init (TfConfetti *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
tf_confetti_throw (GtkOverlay *overlay, GtkWidget *from, guint count)
{
  TfConfetti *self = NULL;
  graphene_rect_t bounds;

  g_return_if_fail (GTK_IS_OVERLAY (overlay));
  g_return_if_fail (GTK_IS_WIDGET (from));

  if (tf_theme_get_animation_time (tf_theme_get_default ()) == 0 || !gtk_widget_get_mapped (from)
      || !gtk_widget_compute_bounds (from, GTK_WIDGET (overlay), &bounds))
    return;

  self = g_object_new (TF_TYPE_CONFETTI, NULL);
  graphene_rect_get_center (&bounds, &self->origin);
  self->count = count;
  self->thrown_at = g_get_monotonic_time ();
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}
