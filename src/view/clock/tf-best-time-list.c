#include "tf-best-time-list.h"

#include "tf-best-times.h"
#include "tf-clock-words.h"
#include "tf-words.h"

#include <glib/gi18n.h>

typedef enum {
  COLUMN_TILE,
  COLUMN_GAME,
  COLUMN_BEST,
  N_COLUMNS,
} Column;

struct _TfBestTimeList {
  GtkBox parent_instance;

  GtkLabel *scope;
  GtkWidget *titles;
  GtkListBox *rows;
  GtkLabel *remark;

  /* NULL for one that is left out. */
  GtkSizeGroup *columns[N_COLUMNS];
  /* The game's own, by rank. */
  guint64 split_ms[TF_MAX_RANK + 1];
  GCancellable *query;
};

static const char *const titles[N_COLUMNS] = {
  /* Translators: these three head the columns of a table of times. Keep them short. */
  [COLUMN_TILE] = NC_ ("times", "Tile"),
  [COLUMN_GAME] = NC_ ("times", "This Game"),
  [COLUMN_BEST] = NC_ ("times", "Best"),
};

G_DEFINE_FINAL_TYPE (TfBestTimeList, tf_best_time_list, GTK_TYPE_BOX)

static const char *
get_title (Column column)
{
  return g_dpgettext2 (NULL, "times", titles[column]);
}

static void
add_cell (TfBestTimeList *self, GtkWidget *line, Column column, const char *text)
{
  GtkWidget *cell = NULL;

  if (self->columns[column] == NULL)
    return;

  cell = g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "xalign",
                       column == COLUMN_TILE ? 0.0 : 1.0, NULL);
  gtk_size_group_add_widget (self->columns[column], cell);
  gtk_box_append (GTK_BOX (line), cell);
}

static char *
write_time (guint64 ms)
{
  return ms > 0 ? tf_clock_words_exact_time (ms) : NULL;
}

static void
add_row (TfBestTimeList *self, TfRank tile, guint64 best_ms)
{
  char *cells[N_COLUMNS] = { tf_words_tile (tile), write_time (self->split_ms[tile]),
                             write_time (best_ms) };
  GtkWidget *line =
      g_object_new (GTK_TYPE_BOX, "spacing", gtk_box_get_spacing (GTK_BOX (self->titles)), NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);
  g_autoptr (GString) speech = g_string_new (NULL);

  for (Column column = COLUMN_TILE; column < N_COLUMNS; column++) {
    add_cell (self, line, column, cells[column]);
    if (cells[column] != NULL)
      tf_words_add_figure (speech, get_title (column), cells[column]);
    g_free (cells[column]);
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, speech->str,
                                  -1);
  gtk_list_box_append (self->rows, row);
}

static void
on_bests_found (TfLibrary *library, GAsyncResult *result, TfBestTimeList *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree TfBestTimes *bests = tf_best_times_query_finish (library, result, &error);
  GtkListBoxRow *first = NULL;

  /* If so, the list may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  for (TfRank tile = TF_MAX_RANK; bests != NULL && tile > 0; tile--)
    if (bests->ms[tile] > 0 || self->split_ms[tile] > 0)
      add_row (self, tile, bests->ms[tile]);

  first = gtk_list_box_get_row_at_index (self->rows, 0);
  if (error != NULL)
    gtk_label_set_label (self->remark, error->message);
  gtk_widget_set_visible (self->titles, first != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), first == NULL);

  /* A popover had nothing to focus when it opened. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && GTK_IS_POPOVER (gtk_widget_get_native (GTK_WIDGET (self))))
    gtk_widget_grab_focus (first != NULL ? GTK_WIDGET (first) : GTK_WIDGET (self->remark));
}

static void
tf_best_time_list_dispose (GObject *object)
{
  TfBestTimeList *self = TF_BEST_TIME_LIST (object);

  g_cancellable_cancel (self->query);
  g_clear_object (&self->query);
  for (Column column = COLUMN_TILE; column < N_COLUMNS; column++)
    g_clear_object (&self->columns[column]);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_BEST_TIME_LIST);

  G_OBJECT_CLASS (tf_best_time_list_parent_class)->dispose (object);
}

static void
tf_best_time_list_class_init (TfBestTimeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_best_time_list_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/clock/tf-best-time-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TfBestTimeList, scope);
  gtk_widget_class_bind_template_child (widget_class, TfBestTimeList, titles);
  gtk_widget_class_bind_template_child (widget_class, TfBestTimeList, rows);
  gtk_widget_class_bind_template_child (widget_class, TfBestTimeList, remark);
}

static void
tf_best_time_list_init (TfBestTimeList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->query = g_cancellable_new ();
}

static void
take_splits (TfBestTimeList *self, const TfRecord *game)
{
  const TfSplits splits = tf_splits_find (game, tf_record_get_position (game)->turn);

  for (guint i = 0; i < splits.count; i++)
    self->split_ms[splits.list[i].tile] = splits.list[i].ms;
}

GtkWidget *
tf_best_time_list_new (TfLibrary *library, TfVariant variant, const TfRecord *game)
{
  g_autofree char *name = tf_words_variant (variant);
  g_autofree char *scope = tf_words_join (name, _ ("No help"));
  TfBestTimeList *self = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_BEST_TIME_LIST, NULL);
  if (game != NULL)
    take_splits (self, game);

  for (Column column = COLUMN_TILE; column < N_COLUMNS; column++) {
    if (column != COLUMN_GAME || game != NULL)
      self->columns[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
    add_cell (self, self->titles, column, get_title (column));
  }

  gtk_label_set_label (self->scope, scope);
  tf_best_times_query_async (library, variant, self->query, (GAsyncReadyCallback) on_bests_found,
                             self);
  return GTK_WIDGET (self);
}
