#include "tf-hint-line.h"

#include "tf-stack.h"

struct _TfHintLine {
  GtkBox parent_instance;

  GtkStack *foot;
  GtkInscription *remark;
  GtkWidget *solving;
  GtkProgressBar *progress;

  GSignalGroup *maker_signals;
};

G_DEFINE_FINAL_TYPE (TfHintLine, tf_hint_line, GTK_TYPE_BOX)

static void
show_solving (TfHintLine *self, GParamSpec *spec, TfTableMaker *maker)
{
  gtk_progress_bar_set_fraction (self->progress, tf_table_maker_get_progress (maker));
  tf_stack_show (self->foot,
                 tf_table_maker_is_busy (maker) ? self->solving : GTK_WIDGET (self->remark));
}

static void
tf_hint_line_dispose (GObject *object)
{
  g_clear_object (&TF_HINT_LINE (object)->maker_signals);
  gtk_widget_dispose_template (GTK_WIDGET (object), TF_TYPE_HINT_LINE);

  G_OBJECT_CLASS (tf_hint_line_parent_class)->dispose (object);
}

static void
tf_hint_line_class_init (TfHintLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_hint_line_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/widgets/tf-hint-line.ui");
  gtk_widget_class_bind_template_child (widget_class, TfHintLine, foot);
  gtk_widget_class_bind_template_child (widget_class, TfHintLine, remark);
  gtk_widget_class_bind_template_child (widget_class, TfHintLine, solving);
  gtk_widget_class_bind_template_child (widget_class, TfHintLine, progress);
}

static void
tf_hint_line_init (TfHintLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->maker_signals = g_signal_group_new (TF_TYPE_TABLE_MAKER);
  g_signal_group_connect_swapped (self->maker_signals, "notify::progress",
                                  G_CALLBACK (show_solving), self);
}

void
tf_hint_line_watch (TfHintLine *self, TfTableMaker *maker)
{
  g_return_if_fail (TF_IS_HINT_LINE (self));
  g_return_if_fail (TF_IS_TABLE_MAKER (maker));

  g_signal_group_set_target (self->maker_signals, maker);
  show_solving (self, NULL, maker);
}

void
tf_hint_line_set_text (TfHintLine *self, const char *text)
{
  g_return_if_fail (TF_IS_HINT_LINE (self));

  gtk_inscription_set_text (self->remark, text);
}
