#include "tf-narrator.h"

#include "tf-announce.h"
#include "tf-cell.h"
#include "tf-clock-words.h"
#include "tf-locale.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfNarrator {
  GObject parent_instance;

  GtkWidget *board;
  gboolean hushed;
  GString *speech;
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (TfNarrator, tf_narrator, G_TYPE_OBJECT)

static const TfBoard *
get_board (TfNarrator *self)
{
  return tf_board_view_get_board (TF_BOARD_VIEW (self->board));
}

/* NULL for a board that is shown without one. */
static TfGame *
get_game (TfNarrator *self)
{
  return tf_board_view_get_game (TF_BOARD_VIEW (self->board));
}

static TfClock *
get_clock (TfNarrator *self)
{
  return tf_game_get_clock (get_game (self));
}

static void
deliver (TfNarrator *self)
{
  self->idle_id = 0;

  /* A page that covers this one may show the same game, and speaks for itself. */
  if (gtk_widget_get_mapped (self->board) && self->speech->len > 0)
    tf_announce (self->board, self->speech->str);
  g_string_truncate (self->speech, 0);
}

void
tf_narrator_add (TfNarrator *self, const char *text)
{
  g_return_if_fail (TF_IS_NARRATOR (self));

  tf_words_add_sentence (self->speech, text);

  /* One speech holds all that a key brought about, and it waits until the frame is drawn. */
  if (self->idle_id == 0)
    self->idle_id = g_idle_add_once ((GSourceOnceFunc) deliver, self);
}

void
tf_narrator_say (TfNarrator *self, const char *text)
{
  g_return_if_fail (TF_IS_NARRATOR (self));

  g_string_truncate (self->speech, 0);
  tf_narrator_add (self, text);
}

static void
add_and_free (TfNarrator *self, char *text)
{
  tf_narrator_add (self, text);
  g_free (text);
}

void
tf_narrator_add_board (TfNarrator *self)
{
  g_return_if_fail (TF_IS_NARRATOR (self));

  add_and_free (self, tf_words_board (get_board (self)));
}

void
tf_narrator_add_cell (TfNarrator *self, guint cell)
{
  const TfBoard *board = get_board (self);

  add_and_free (self, tf_cell_describe (board->cells[cell], cell / board->size.columns,
                                        cell % board->size.columns));
}

void
tf_narrator_add_merges (TfNarrator *self, const TfChange *change)
{
  TfTile merges[TF_MAX_CELLS];
  const guint count = tf_change_list_merges (change, merges);
  g_auto (GStrv) tiles = g_new0 (char *, count + 1);
  g_autofree char *list = NULL;

  for (guint i = 0; i < count; i++)
    tiles[i] = tf_words_tile (merges[i].rank);

  list = tf_words_list ((const char *const *) tiles);
  if (count > 0)
    /* Translators: spoken after a move, so keep it short. %s lists the new sums, like "8, 32". */
    add_and_free (self, g_strdup_printf (_ ("Merged %s."), list));
}

static void
add_arrivals (TfNarrator *self, const TfChange *change)
{
  const guint columns = change->before.board.size.columns;

  for (guint i = 0; i < change->turn.arrivals.count; i++) {
    const TfTile *tile = &change->turn.arrivals.tiles[i];

    /* Translators: spoken after a move, so keep it short. The first number is the new tile. */
    add_and_free (self, g_strdup_printf (_ ("New %u at row %u, column %u."), 1U << tile->rank,
                                         tile->cell / columns + 1, tile->cell % columns + 1));
  }
}

static void
on_board_changed (TfNarrator *self, const TfChange *change)
{
  g_string_truncate (self->speech, 0);
  if (self->hushed)
    return;

  switch (change->kind) {
  case TF_CHANGE_MOVE:
  case TF_CHANGE_REDO:
    tf_narrator_add_merges (self, change);
    add_arrivals (self, change);
    break;
  case TF_CHANGE_UNDO:
    /* Translators: spoken after a move is taken back. */
    tf_narrator_add (self, _ ("Undone."));
    break;
  case TF_CHANGE_LOAD:
  case TF_CHANGE_JUMP:
    tf_narrator_add_board (self);
    break;
  }
}

static void
on_won (TfNarrator *self)
{
  tf_narrator_add (self, _ ("You win!"));
}

static void
add_score (TfNarrator *self)
{
  g_autofree char *score = tf_locale_format_number (tf_game_get_position (get_game (self))->score);

  /* Translators: spoken. %s is a number. */
  add_and_free (self, g_strdup_printf (_ ("Score %s."), score));
}

static void
add_time (TfNarrator *self)
{
  TfClock *clock = get_clock (self);

  if (tf_clock_is_shown (clock))
    add_and_free (self, tf_clock_words_spoken (tf_game_get_position (get_game (self))->turn,
                                               tf_clock_get_ms (clock)));
}

static void
on_game_over (TfNarrator *self)
{
  /* Translators: spoken. */
  tf_narrator_add (self, _ ("Game over."));
  add_score (self);
  add_time (self);
}

void
tf_narrator_begin (TfNarrator *self)
{
  g_return_if_fail (TF_IS_NARRATOR (self));

  gtk_widget_grab_focus (self->board);
  g_string_truncate (self->speech, 0);
}

static void
begin_reading (TfNarrator *self)
{
  /* Hearing the board is seeing it, which a pause does not allow. */
  if (get_game (self) != NULL)
    tf_clock_set_paused (get_clock (self), FALSE);
  tf_narrator_begin (self);
}

static void
read_row (GSimpleAction *action, GVariant *number, gpointer user_data)
{
  TfNarrator *self = user_data;
  const TfBoard *board = get_board (self);
  const int row = g_variant_get_int32 (number) - 1;

  if (row < 0 || row >= board->size.rows)
    return;

  begin_reading (self);
  add_and_free (self, tf_words_row (board, (guint) row));
}

static void
read_board (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TfNarrator *self = user_data;

  begin_reading (self);
  tf_narrator_add_board (self);
}

static void
read_score (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  if (get_game (user_data) == NULL)
    return;

  begin_reading (user_data);
  add_score (user_data);
  add_time (user_data);
}

static void
add (GSimpleAction *action, GVariant *text, gpointer user_data)
{
  tf_narrator_add (user_data, g_variant_get_string (text, NULL));
}

static void
tf_narrator_finalize (GObject *object)
{
  TfNarrator *self = TF_NARRATOR (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_object_unref (self->board);
  g_string_free (self->speech, TRUE);

  G_OBJECT_CLASS (tf_narrator_parent_class)->finalize (object);
}

static void
tf_narrator_class_init (TfNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_narrator_finalize;
}

static void
tf_narrator_init (TfNarrator *self)
{
  self->speech = g_string_new (NULL);
}

TfNarrator *
tf_narrator_attach (GtkWidget *page, TfBoardView *board)
{
  static const GActionEntry entries[] = {
    { "read-row", read_row, "i" },
    { "read-board", read_board },
    { "read-score", read_score },
    { "add", add, "s" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  TfNarrator *self = NULL;

  g_return_val_if_fail (GTK_IS_WIDGET (page), NULL);
  g_return_val_if_fail (TF_IS_BOARD_VIEW (board), NULL);

  self = g_object_new (TF_TYPE_NARRATOR, NULL);
  self->board = g_object_ref (GTK_WIDGET (board));

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (page, "narrator", G_ACTION_GROUP (actions));
  g_object_set_data_full (G_OBJECT (page), "tf-narrator", self, g_object_unref);
  return self;
}

void
tf_narrator_tell_moves (TfNarrator *self, TfGame *game)
{
  g_return_if_fail (TF_IS_NARRATOR (self));

  /* After the view, whose board it reads. */
  g_signal_connect_object (game, "board-changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (game, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "game-over", G_CALLBACK (on_game_over), self, G_CONNECT_SWAPPED);
}

void
tf_narrator_set_hushed (TfNarrator *self, gboolean hushed)
{
  g_return_if_fail (TF_IS_NARRATOR (self));

  self->hushed = hushed;
}
