#include "tf-editor-bar.h"

#include "tf-tries.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfEditorBar {
  GtkBox parent_instance;

  GtkLabel *text;
  GtkButton *button;

  TfGame *game;
  GSignalGroup *game_signals;
  TfLibrary *library;
  GSignalGroup *library_signals;

  /* NULL once the earlier tries are known. */
  GCancellable *counting;
  TfTally earlier;
};

typedef enum {
  PROP_GAME = 1,
  PROP_LIBRARY,
} TfEditorBarProperty;

G_DEFINE_FINAL_TYPE (TfEditorBar, tf_editor_bar, GTK_TYPE_BOX)

static char *
write_tally (TfTally tally, TfRank goal)
{
  g_autofree char *tile = tf_words_tile (goal);

  if (tally.tries == 0)
    /* Translators: %s is the tile to make from a set position, like 2048. */
    return g_strdup_printf (_ ("First try for %s"), tile);

  /* Translators: how many tries from a set position made its goal, how many there were, which
   * decides the plural, and that tile. */
  return g_strdup_printf (ngettext ("%u of %u try made %s", "%u of %u tries made %s", tally.tries),
                          tally.made, tally.tries, tile);
}

static void
show_tally (TfEditorBar *self)
{
  const TfRecord *record = tf_game_get_record (self->game);
  const TfGameKind kind = tf_record_get_kind (record);
  g_autofree char *text = NULL;

  if (!kind.tallied || self->counting != NULL)
    return;

  text = write_tally (tf_tally_with (self->earlier, record), kind.goal);
  if (g_str_equal (text, gtk_label_get_label (self->text)))
    return;

  gtk_label_set_label (self->text, text);
  gtk_widget_activate_action (GTK_WIDGET (self), "narrator.add", "s", text);
}

static void
on_counted (TfLibrary *library, GAsyncResult *result, TfEditorBar *self)
{
  TfTally earlier;

  /* If it was cancelled, self may be gone. After any other error no tally is shown. */
  if (!tf_tries_count_finish (library, result, &earlier, NULL))
    return;

  self->earlier = earlier;
  g_clear_object (&self->counting);
  show_tally (self);
}

static void
stop_counting (TfEditorBar *self)
{
  g_cancellable_cancel (self->counting);
  g_clear_object (&self->counting);
}

static void
show_row (TfEditorBar *self, const char *text, const char *button, const char *action)
{
  gtk_label_set_label (self->text, text);
  gtk_button_set_label (self->button, button);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
}

static void
start_over (TfEditorBar *self)
{
  TfGameKind kind;

  stop_counting (self);
  if (self->game == NULL || self->library == NULL)
    return;

  kind = tf_record_get_kind (tf_game_get_record (self->game));
  gtk_widget_set_visible (GTK_WIDGET (self), kind.tallied || kind.followed);

  if (kind.followed) {
    show_row (self, _ (kind.name), _ ("Follow"), "win.follow");
  } else if (kind.tallied) {
    show_row (self, "", _ ("Retry"), "game.retry");
    self->counting = g_cancellable_new ();
    tf_tries_count_async (self->library, self->counting, (GAsyncReadyCallback) on_counted, self);
  }
}

static void
on_board_changed (TfEditorBar *self, const TfChange *change)
{
  if (change->kind == TF_CHANGE_LOAD)
    start_over (self);
  else if (change->kind == TF_CHANGE_UNDO)
    show_tally (self);
}

static void
tf_editor_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfEditorBar *self = TF_EDITOR_BAR (object);

  switch ((TfEditorBarProperty) id) {
  case PROP_GAME:
    g_set_object (&self->game, g_value_get_object (value));
    g_signal_group_set_target (self->game_signals, self->game);
    break;
  case PROP_LIBRARY:
    g_set_object (&self->library, g_value_get_object (value));
    g_signal_group_set_target (self->library_signals, self->library);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }

  start_over (self);
}

static void
tf_editor_bar_dispose (GObject *object)
{
  TfEditorBar *self = TF_EDITOR_BAR (object);

  stop_counting (self);
  g_clear_object (&self->library_signals);
  g_clear_object (&self->library);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tf_editor_bar_parent_class)->dispose (object);
}

static void
tf_editor_bar_class_init (TfEditorBarClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = tf_editor_bar_set_property;
  object_class->dispose = tf_editor_bar_dispose;

  g_object_class_install_property (object_class, PROP_GAME,
                                   g_param_spec_object ("game", NULL, NULL, TF_TYPE_GAME, flags));
  g_object_class_install_property (
      object_class, PROP_LIBRARY,
      g_param_spec_object ("library", NULL, NULL, TF_TYPE_LIBRARY, flags));
}

static void
watch (TfEditorBar *self, GSignalGroup *signals, const char *name, GCallback handler)
{
  g_signal_group_connect_data (signals, name, handler, self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
tf_editor_bar_init (TfEditorBar *self)
{
  self->text = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE,
                             "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  self->button =
      g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->text), "heading");
  gtk_box_set_spacing (GTK_BOX (self), 8);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->text));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->button));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);

  self->game_signals = g_signal_group_new (TF_TYPE_GAME);
  watch (self, self->game_signals, "board-changed", G_CALLBACK (on_board_changed));
  watch (self, self->game_signals, "won", G_CALLBACK (show_tally));
  watch (self, self->game_signals, "game-over", G_CALLBACK (show_tally));

  self->library_signals = g_signal_group_new (TF_TYPE_LIBRARY);
  watch (self, self->library_signals, "game-deleted", G_CALLBACK (start_over));
  watch (self, self->library_signals, "game-restored", G_CALLBACK (start_over));
  watch (self, self->library_signals, "games-merged", G_CALLBACK (start_over));
}
