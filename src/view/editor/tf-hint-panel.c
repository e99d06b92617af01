#include "tf-hint-panel.h"

#include "tf-advice-bar.h"
#include "tf-advice-words.h"
#include "tf-hint-line.h"
#include "tf-stack.h"

struct _TfHintPanel {
  GtkBox parent_instance;

  GtkStack *faces;
  GtkWidget *advice;
  GtkWidget *message;
  TfHintLine *line;

  TfAdvisor *advisor;
  TfBoardView *board;
  TfNarrator *narrator;
  gboolean covered;
};

typedef enum {
  PROP_CLICKABLE = 1,
} TfHintPanelProperty;

G_DEFINE_FINAL_TYPE (TfHintPanel, tf_hint_panel, GTK_TYPE_BOX)

static const TfAdvice *
get_hint (TfHintPanel *self)
{
  return self->covered ? NULL : tf_advisor_get_hint (self->advisor);
}

static void
update (TfHintPanel *self)
{
  const TfAdvice *hint = get_hint (self);
  const TfReason *reason = tf_advisor_get_reason (self->advisor);
  g_autofree char *remark = hint != NULL ? tf_advice_words_hint (hint, reason) : NULL;

  tf_stack_show (self->faces, self->covered ? self->message : self->advice);
  tf_advice_bar_show (TF_ADVICE_BAR (self->advice), hint);
  tf_hint_line_set_text (self->line, remark);

  tf_board_view_clear_marks (self->board);
  if (hint != NULL) {
    tf_board_view_add_arrow (self->board, hint->moves[0].direction, TF_ARROW_BEST);
    tf_board_view_ring_tiles (self->board, reason, NULL);
  }
}

static void
on_hint_changed (TfHintPanel *self)
{
  const TfAdvice *hint = get_hint (self);
  g_autofree char *speech = NULL;

  update (self);
  if (hint == NULL)
    return;

  speech = tf_advice_words_spoken_hint (hint, tf_advisor_get_reason (self->advisor));
  tf_narrator_add (self->narrator, speech);
}

static void
tf_hint_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfHintPanel *self = TF_HINT_PANEL (object);

  self->advice = g_object_new (TF_TYPE_ADVICE_BAR, "clickable", g_value_get_boolean (value), "flat",
                               TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_stack_add_child (self->faces, self->advice);
}

static void
tf_hint_panel_dispose (GObject *object)
{
  g_clear_object (&TF_HINT_PANEL (object)->advisor);

  G_OBJECT_CLASS (tf_hint_panel_parent_class)->dispose (object);
}

static void
tf_hint_panel_class_init (TfHintPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = tf_hint_panel_set_property;
  object_class->dispose = tf_hint_panel_dispose;

  g_object_class_install_property (
      object_class, PROP_CLICKABLE,
      g_param_spec_boolean ("clickable", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
tf_hint_panel_init (TfHintPanel *self)
{
  self->faces = GTK_STACK (gtk_stack_new ());
  self->line = g_object_new (TF_TYPE_HINT_LINE, NULL);
  self->message = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_stack_add_child (self->faces, self->message);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 5);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->faces));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->line));
}

void
tf_hint_panel_attach (TfHintPanel *self, TfAdvisor *advisor, TfBoardView *board,
                      TfNarrator *narrator)
{
  g_return_if_fail (TF_IS_HINT_PANEL (self));
  g_return_if_fail (TF_IS_ADVISOR (advisor));

  self->advisor = g_object_ref (advisor);
  self->board = board;
  self->narrator = narrator;
  tf_hint_line_watch (self->line, tf_advisor_get_table_maker (advisor));
  g_signal_connect_object (advisor, "notify::hint", G_CALLBACK (on_hint_changed), self,
                           G_CONNECT_SWAPPED);
}

void
tf_hint_panel_cover (TfHintPanel *self, const char *message)
{
  g_return_if_fail (TF_IS_HINT_PANEL (self));

  self->covered = message != NULL;
  gtk_label_set_label (GTK_LABEL (self->message), self->covered ? message : "");
  update (self);
}
