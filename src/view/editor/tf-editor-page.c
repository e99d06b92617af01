#include "tf-editor-page.h"

#include "tf-board-layout.h"
#include "tf-cell-input.h"
#include "tf-hint-panel.h"
#include "tf-keys.h"
#include "tf-menu.h"
#include "tf-tile-button.h"
#include "tf-variant-menu.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>

/* The palette has the tiles up to 2048 in two rows, after the place for no tile. */
#define PALETTE_RANKS 11
#define PALETTE_COLUMNS 6

struct _TfEditorPage {
  TfPage parent_instance;

  GtkMenuButton *variant;
  TfBoardView *board;
  GtkGrid *palette;
  GtkMenuButton *copy;
  GMenuModel *copy_menu;
  TfHintPanel *hint;

  TfController *controller;
  TfDraft *draft;
  TfDraftAdvisor *advisor;
  TfNarrator *narrator;
};

G_DEFINE_FINAL_TYPE (TfEditorPage, tf_editor_page, TF_TYPE_PAGE)

/* Returns NULL for a position that has a hint. */
static const char *
describe_state (TfEditorPage *self)
{
  switch (tf_draft_advisor_get_state (self->advisor)) {
  case TF_DRAFT_EMPTY:
    return _ ("The board is empty. Pick or type a tile.");
  case TF_DRAFT_OVER:
    return _ ("No move is left on this board.");
  case TF_DRAFT_FORBIDDEN:
    return _ ("This is your strict game, so there is no hint.");
  case TF_DRAFT_PLAYABLE:
    break;
  }

  return NULL;
}

static void
speak (TfEditorPage *self, TfDraftChange change)
{
  static const char *const deeds[] = {
    /* Translators: these three are spoken after the board is changed in the editor. */
    [TF_DRAFT_CLEARED] = N_ ("Cleared."),
    [TF_DRAFT_TURNED] = N_ ("Turned."),
    [TF_DRAFT_MIRRORED] = N_ ("Mirrored."),
    [TF_DRAFT_UNDONE] = N_ ("Undone."),
  };
  const gboolean empty = tf_draft_advisor_get_state (self->advisor) == TF_DRAFT_EMPTY;

  tf_narrator_begin (self->narrator);
  if (change == TF_DRAFT_CURSOR_MOVED || change == TF_DRAFT_CELL_SET) {
    tf_narrator_add_cell (self->narrator, tf_draft_get_cursor (self->draft));
  } else {
    const char *variant = gtk_menu_button_get_label (self->variant);

    tf_narrator_add (self->narrator, change == TF_DRAFT_REPLACED ? variant : _ (deeds[change]));
    if (!empty)
      tf_narrator_add_board (self->narrator);
  }

  if (change != TF_DRAFT_CURSOR_MOVED && describe_state (self) != NULL)
    tf_narrator_add (self->narrator, describe_state (self));
}

static void
on_changed (TfEditorPage *self, TfDraftChange change)
{
  const TfBoard *board = tf_draft_get_board (self->draft);
  g_autofree char *variant =
      tf_words_variant ((TfVariant){ tf_draft_get_rules (self->draft), board->size });

  gtk_menu_button_set_label (self->variant, variant);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->variant), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  variant, -1);
  tf_board_view_show (self->board, board, NULL);
  tf_board_view_set_cursor (self->board, tf_draft_get_cursor (self->draft));
  tf_hint_panel_cover (self->hint, describe_state (self));
  speak (self, change);
}

static void
on_refused (TfEditorPage *self, const char *why)
{
  tf_hint_panel_cover (self->hint, why);
  tf_narrator_begin (self->narrator);
  tf_narrator_add (self->narrator, why);
}

static void
on_pasted (GdkClipboard *clipboard, GAsyncResult *result, TfEditorPage *owned_self)
{
  g_autoptr (TfEditorPage) self = owned_self;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish (clipboard, result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (text != NULL && g_utf8_validate (text, -1, NULL))
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.paste", "s", text);
  else
    tf_controller_report_success (self->controller, _ ("Nothing to paste"));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget),
                                 tf_page_begin_task (TF_PAGE (widget)),
                                 (GAsyncReadyCallback) on_pasted, g_object_ref (widget));
}

static void
move_cursor (GtkWidget *widget, const char *action, GVariant *letter)
{
  gtk_widget_activate_action_variant (widget, "editor.move", letter);
}

static gboolean
tf_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TF_EDITOR_PAGE (widget)->board));
}

static void
tf_editor_page_dispose (GObject *object)
{
  g_clear_object (&TF_EDITOR_PAGE (object)->controller);
  gtk_widget_dispose_template (GTK_WIDGET (object), TF_TYPE_EDITOR_PAGE);

  G_OBJECT_CLASS (tf_editor_page_parent_class)->dispose (object);
}

static void
tf_editor_page_class_init (TfEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_editor_page_dispose;
  widget_class->grab_focus = tf_editor_page_grab_focus;

  g_type_ensure (TF_TYPE_BOARD_LAYOUT);
  g_type_ensure (TF_TYPE_BOARD_VIEW);
  g_type_ensure (TF_TYPE_HINT_PANEL);
  g_type_ensure (TF_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/editor/tf-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfEditorPage, variant);
  gtk_widget_class_bind_template_child (widget_class, TfEditorPage, board);
  gtk_widget_class_bind_template_child (widget_class, TfEditorPage, palette);
  gtk_widget_class_bind_template_child (widget_class, TfEditorPage, copy);
  gtk_widget_class_bind_template_child (widget_class, TfEditorPage, copy_menu);
  gtk_widget_class_bind_template_child (widget_class, TfEditorPage, hint);

  /* Here neither reaches the game that is being played. */
  gtk_widget_class_install_action (widget_class, "game.move", "s", move_cursor);
  gtk_widget_class_install_action (widget_class, "win.paste", NULL, paste);
}

static void
tf_editor_page_init (TfEditorPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GMenuModel) variants = tf_variant_menu_new ();

  gtk_widget_init_template (widget);
  tf_menu_attach (self->variant, variants);
  tf_menu_attach (self->copy, self->copy_menu);
  for (TfRank rank = 1; rank <= PALETTE_RANKS; rank++)
    gtk_grid_attach (self->palette, tf_tile_button_new (rank, "editor.set", rank),
                     rank % PALETTE_COLUMNS, rank / PALETTE_COLUMNS, 1, 1);

  self->narrator = tf_narrator_attach (widget, self->board);
  tf_cell_input_bind (self->board, "editor.choose", "editor.next");
  tf_keys_bind (widget, TF_COMMANDS_LISTENING);
  tf_keys_bind (widget, TF_COMMANDS_MOVING);
  tf_keys_bind (widget, TF_COMMANDS_EDITING);
}

GtkWidget *
tf_editor_page_new (TfEditorController *controller)
{
  TfEditorPage *self = NULL;

  g_return_val_if_fail (TF_IS_EDITOR_CONTROLLER (controller), NULL);

  self = g_object_new (TF_TYPE_EDITOR_PAGE, NULL);
  self->controller = g_object_ref (TF_CONTROLLER (controller));
  self->draft = tf_editor_controller_get_draft (controller);
  self->advisor = tf_editor_controller_get_advisor (controller);
  tf_hint_panel_attach (self->hint, tf_draft_advisor_get_advisor (self->advisor), self->board,
                        self->narrator);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (controller));
  g_signal_connect_object (controller, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  /* After the advisor, whose state it shows. */
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}
