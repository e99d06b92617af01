#include "tf-day-button.h"

#include "tf-daily-words.h"
#include "tf-result-text.h"
#include "tf-style.h"
#include "tf-theme.h"
#include "tf-tile-number.h"
#include "tf-words.h"

#include <glib/gi18n.h>

/* As in daily.css. */
#define CORNER 8

#define OUTLINE 2

/* Where the middle of each line is, as a share of the height. */
#define DAY_PLACE 0.27F
#define TILE_PLACE 0.68F

struct _TfDayButton {
  GtkButton parent_instance;

  guint64 seed;
  int day_of_month;
  /* 0 if it was not played. */
  TfRank tile;
  gboolean kept;
};

G_DEFINE_FINAL_TYPE (TfDayButton, tf_day_button, GTK_TYPE_BUTTON)

static void
paint_ground (TfDayButton *self, GtkSnapshot *snapshot, const GdkRGBA *color)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                     (float) gtk_widget_get_height (widget));
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &bounds, CORNER);
  if (self->kept) {
    gtk_snapshot_push_rounded_clip (snapshot, &outline);
    gtk_snapshot_append_color (snapshot, color, &bounds);
    gtk_snapshot_pop (snapshot);
  } else {
    gtk_snapshot_append_border (snapshot, &outline, (float[]){ OUTLINE, OUTLINE, OUTLINE, OUTLINE },
                                (GdkRGBA[]){ *color, *color, *color, *color });
  }
}

static void
paint_line (GtkWidget *widget, GtkSnapshot *snapshot, PangoLayout *line, float place,
            const GdkRGBA *color)
{
  PangoRectangle ink;
  int x = 0;
  int y = 0;

  pango_layout_get_pixel_extents (line, &ink, NULL);
  x = (gtk_widget_get_width (widget) - ink.width) / 2 - ink.x;
  y = (int) ((float) gtk_widget_get_height (widget) * place) - ink.height / 2 - ink.y;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_append_layout (snapshot, line, color);
  gtk_snapshot_restore (snapshot);
}

static void
tf_day_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TfDayButton *self = TF_DAY_BUTTON (widget);
  const TfTileColors *colors = &tf_theme_get_palette (tf_theme_get_default ())->tiles[self->tile];
  g_autofree char *number = g_strdup_printf ("%d", self->day_of_month);
  g_autoptr (PangoLayout) day = gtk_widget_create_pango_layout (widget, number);
  g_autoptr (PangoLayout) tile = NULL;
  GdkRGBA text = colors->text;

  if (!self->kept)
    gtk_style_context_get_color (gtk_widget_get_style_context (widget), &text);

  if (self->tile == 0) {
    paint_line (widget, snapshot, day, 0.5F, &text);
    return;
  }

  tile = tf_tile_number_lay_out (
      widget, self->tile, MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  paint_ground (self, snapshot, &colors->fill);
  paint_line (widget, snapshot, day, DAY_PLACE, &text);
  paint_line (widget, snapshot, tile, TILE_PLACE, &text);
}

/* A button that names its action cannot be made insensitive for just some targets. */
static void
tf_day_button_clicked (GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (button), "library.daily-of", "t",
                              TF_DAY_BUTTON (button)->seed);
}

static void
tf_day_button_class_init (TfDayButtonClass *klass)
{
  GTK_BUTTON_CLASS (klass)->clicked = tf_day_button_clicked;
  GTK_WIDGET_CLASS (klass)->snapshot = tf_day_button_snapshot;
}

static void
tf_day_button_init (TfDayButton *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "day");
  gtk_button_set_has_frame (GTK_BUTTON (self), FALSE);
  tf_theme_watch (GTK_WIDGET (self));
}

static char *
describe (TfDayButton *self, const TfSummary *game, guint64 seed, guint64 today)
{
  g_autofree char *day = tf_daily_words_day (seed);
  g_autofree char *date = seed == today ? tf_words_join (_ ("Today"), day) : g_strdup (day);
  g_autofree char *result = game != NULL ? tf_daily_words_result (game) : NULL;

  /* The lines end at the first that there is no call for. */
  return g_strjoin ("\n", date, seed <= today ? tf_daily_words_state (game) : NULL, result,
                    self->kept ? NULL : tf_result_text_for_lateness (), NULL);
}

void
tf_day_button_show (TfDayButton *self, const TfDailyLog *log, guint64 seed, guint64 today)
{
  const TfSummary *game = tf_daily_log_find (log, seed);
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GDateTime) date = tf_challenge_date (seed);
  g_autofree char *description = NULL;

  g_return_if_fail (TF_IS_DAY_BUTTON (self));

  self->seed = seed;
  self->day_of_month = g_date_time_get_day_of_month (date);
  self->tile = game != NULL ? tf_board_highest (&game->position.board) : 0;
  self->kept = game != NULL && tf_daily_log_is_kept (log, seed);

  description = describe (self, game, seed, today);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
  gtk_widget_set_tooltip_text (widget, game != NULL ? description : NULL);
  tf_style_toggle (widget, "played", game != NULL);
  tf_style_toggle (widget, "today", seed == today);

  gtk_widget_set_sensitive (widget, tf_challenge_is_due (seed, today));
  gtk_widget_queue_draw (widget);
}
