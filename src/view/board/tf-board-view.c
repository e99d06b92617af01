#include "tf-board-view.h"

#include "tf-cell.h"
#include "tf-motion.h"
#include "tf-theme.h"
#include "tf-tray.h"

#include <glib/gi18n.h>
#include <math.h>

/* An animation begins this far in, so that the first frame after a key already shows motion. */
#define HEAD_START (16 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  gboolean shown;
  TfArrowKind kind;
} Arrow;

struct _TfBoardView {
  GtkGrid parent_instance;

  TfGame *game;
  GSignalGroup *game_signals;

  TfBoard board;
  TfCell *cells[TF_MAX_CELLS];
  TfPose poses[TF_MAX_CELLS];
  Arrow arrows[TF_N_DIRECTIONS];
  gboolean ringed[TF_MAX_CELLS];
  guint cursor;
  TfTray *tray;

  TfChange change;
  gint64 changed_at;
  GTimeSpan duration;
  guint tick_id;
};

typedef enum {
  PROP_GAME = 1,
  N_PROPERTIES,
} TfBoardViewProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfBoardView, tf_board_view, GTK_TYPE_GRID)

static void
build_cells (TfBoardView *self, TfSize size)
{
  self->cursor = TF_NO_CURSOR;
  for (guint cell = 0; cell < tf_size_cells (self->board.size); cell++)
    gtk_grid_remove (GTK_GRID (self), GTK_WIDGET (self->cells[cell]));

  for (guint cell = 0; cell < tf_size_cells (size); cell++) {
    const guint row = cell / size.columns;
    const guint column = cell % size.columns;

    self->cells[cell] = tf_cell_new (row, column);
    gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->cells[cell]), (int) column, (int) row, 1,
                     1);
  }
}

static void
set_board (TfBoardView *self, const TfBoard *board)
{
  if (!tf_size_equal (board->size, self->board.size))
    build_cells (self, board->size);

  self->board = *board;
}

static void
pose_cells (TfBoardView *self, float progress)
{
  tf_motion_pose (&self->change, &self->board, progress, self->poses);

  for (guint cell = 0; cell < tf_size_cells (self->board.size); cell++) {
    tf_cell_hold (self->cells[cell], self->board.cells[cell]);
    tf_cell_show (self->cells[cell], self->poses[cell].rank);
  }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  TfBoardView *self = TF_BOARD_VIEW (widget);
  const GTimeSpan elapsed =
      HEAD_START + MAX (0, gdk_frame_clock_get_frame_time (clock) - self->changed_at);

  if (elapsed < self->duration) {
    pose_cells (self, (float) elapsed / (float) self->duration);
    return G_SOURCE_CONTINUE;
  }

  pose_cells (self, 1);
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

/* Only notes the change. The cells are touched once a frame, however many moves fall in it. */
void
tf_board_view_show (TfBoardView *self, const TfBoard *board, const TfChange *change)
{
  const gint64 now = g_get_monotonic_time ();

  g_return_if_fail (TF_IS_BOARD_VIEW (self));

  set_board (self, board);

  /* In quick play the animation quickens to match, instead of being cut off at every move. */
  self->duration = MIN (tf_theme_get_animation_time (tf_theme_get_default ()),
                        now - self->changed_at + HEAD_START);
  self->changed_at = now;
  self->change = change != NULL ? *change : (TfChange){ .kind = TF_CHANGE_JUMP };

  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_board_changed (TfBoardView *self, const TfChange *change, TfGame *game)
{
  const TfBoard *board = &tf_game_get_position (game)->board;
  /* A game that takes the place of its preview does not arrive a second time. */
  const gboolean previewed = change->kind == TF_CHANGE_LOAD && tf_board_equal (board, &self->board);

  tf_board_view_show (self, board, previewed ? NULL : change);
}

static void
snapshot_moving_cell (TfBoardView *self, GtkSnapshot *snapshot, guint cell, float pitch)
{
  const TfPose *pose = &self->poses[cell];
  const guint row = cell / self->board.size.columns;
  const guint column = cell % self->board.size.columns;
  const graphene_point_t centre = { ((float) column + 0.5F) * pitch, ((float) row + 0.5F) * pitch };

  gtk_snapshot_save (snapshot);
  /* Whole pixels keep the numbers sharp. */
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (centre.x + roundf (pose->across * pitch),
                                                          centre.y + roundf (pose->down * pitch)));
  gtk_snapshot_scale (snapshot, pose->scale, pose->scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-centre.x, -centre.y));
  gtk_widget_snapshot_child (GTK_WIDGET (self), GTK_WIDGET (self->cells[cell]), snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
tf_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TfBoardView *self = TF_BOARD_VIEW (widget);
  const TfSize size = self->board.size;
  const int pitch = gtk_widget_get_width (widget) / size.columns;

  tf_tray_snapshot (self->tray, snapshot, size, pitch);

  for (guint cell = 0; cell < tf_size_cells (size); cell++)
    if (tf_pose_is_resting (&self->poses[cell]))
      gtk_widget_snapshot_child (widget, GTK_WIDGET (self->cells[cell]), snapshot);

  for (guint cell = 0; cell < tf_size_cells (size); cell++)
    if (!tf_pose_is_resting (&self->poses[cell]))
      snapshot_moving_cell (self, snapshot, cell, (float) pitch);

  for (guint cell = 0; cell < tf_size_cells (size); cell++)
    if (self->ringed[cell])
      tf_paint_ring (snapshot, size, pitch, cell);

  if (self->cursor != TF_NO_CURSOR)
    tf_paint_cursor (snapshot, size, pitch, self->cursor);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    if (self->arrows[direction].shown)
      tf_paint_arrow (snapshot, size, pitch, direction, self->arrows[direction].kind);
}

static void
set_game (TfBoardView *self, TfGame *game)
{
  if (!g_set_object (&self->game, game))
    return;

  g_signal_group_set_target (self->game_signals, game);
  if (game != NULL) {
    self->change = (TfChange){ .kind = TF_CHANGE_JUMP };
    set_board (self, &tf_game_get_position (game)->board);
    tf_board_view_clear_marks (self);
    pose_cells (self, 1);
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

static void
tf_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfBoardView *self = TF_BOARD_VIEW (object);

  switch ((TfBoardViewProperty) id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfBoardView *self = TF_BOARD_VIEW (object);

  switch ((TfBoardViewProperty) id) {
  case PROP_GAME:
    set_game (self, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_board_view_dispose (GObject *object)
{
  TfBoardView *self = TF_BOARD_VIEW (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->tray);

  G_OBJECT_CLASS (tf_board_view_parent_class)->dispose (object);
}

static void
tf_board_view_class_init (TfBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_board_view_get_property;
  object_class->set_property = tf_board_view_set_property;
  object_class->dispose = tf_board_view_dispose;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, TF_TYPE_GAME,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  widget_class->snapshot = tf_board_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
tf_board_view_init (TfBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_widget_set_focusable (widget, TRUE);
  /* Left is left in every language. */
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  /* Translators: a screen reader's name for the grid of tiles. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);

  self->game_signals = g_signal_group_new (TF_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "record-changed",
                                  G_CALLBACK (tf_board_view_clear_marks), self);
  g_signal_group_connect_swapped (self->game_signals, "board-changed",
                                  G_CALLBACK (on_board_changed), self);

  self->tray = tf_tray_new ();
  tf_theme_watch (widget);
  set_board (self, &(TfBoard){ .size = TF_DEFAULT_SIZE });
}

TfGame *
tf_board_view_get_game (TfBoardView *self)
{
  g_return_val_if_fail (TF_IS_BOARD_VIEW (self), NULL);

  return self->game;
}

TfSize
tf_board_view_get_size (TfBoardView *self)
{
  g_return_val_if_fail (TF_IS_BOARD_VIEW (self), TF_DEFAULT_SIZE);

  return self->board.size;
}

const TfBoard *
tf_board_view_get_board (TfBoardView *self)
{
  g_return_val_if_fail (TF_IS_BOARD_VIEW (self), NULL);

  return &self->board;
}

void
tf_board_view_set_cursor (TfBoardView *self, guint cell)
{
  g_return_if_fail (TF_IS_BOARD_VIEW (self));

  if (self->cursor != TF_NO_CURSOR)
    gtk_accessible_reset_state (GTK_ACCESSIBLE (self->cells[self->cursor]),
                                GTK_ACCESSIBLE_STATE_SELECTED);
  if (cell != TF_NO_CURSOR)
    gtk_accessible_update_state (GTK_ACCESSIBLE (self->cells[cell]), GTK_ACCESSIBLE_STATE_SELECTED,
                                 TRUE, -1);

  self->cursor = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tf_board_view_add_arrow (TfBoardView *self, TfDirection direction, TfArrowKind kind)
{
  g_return_if_fail (TF_IS_BOARD_VIEW (self));

  self->arrows[direction] = (Arrow){ TRUE, kind };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tf_board_view_ring_tiles (TfBoardView *self, const TfReason *reason, const TfSlide *since)
{
  g_return_if_fail (TF_IS_BOARD_VIEW (self));
  g_return_if_fail (reason != NULL);

  for (guint i = 0; i < reason->n_cells; i++)
    self->ringed[since != NULL ? since->destinations[reason->cells[i]] : reason->cells[i]] = TRUE;

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tf_board_view_clear_marks (TfBoardView *self)
{
  g_return_if_fail (TF_IS_BOARD_VIEW (self));

  memset (self->arrows, 0, sizeof self->arrows);
  memset (self->ringed, 0, sizeof self->ringed);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
