#include "tf-assist-bar.h"

#include "tf-advice-bar.h"
#include "tf-advice-words.h"
#include "tf-grade-mark.h"
#include "tf-hint-line.h"
#include "tf-reason-words.h"
#include "tf-speed-control.h"
#include "tf-stack.h"
#include "tf-style.h"
#include "tf-words.h"

struct _TfAssistBar {
  GtkBox parent_instance;

  GtkStack *middle;
  AdwBin *caption_holder;
  TfAdviceBar *advice;
  TfSpeedControl *speed;
  GtkWidget *take_back;
  GtkButton *autoplay;
  TfHintLine *line;
  GtkLabel *note;

  char *notes[TF_N_NOTES];
  gboolean has_remark;
  TfAdvisor *advisor;
  GSignalGroup *advisor_signals;
  TfLookout *lookout;
  GSignalGroup *lookout_signals;
};

typedef enum {
  PROP_ADVISOR = 1,
  PROP_LOOKOUT,
  PROP_CAPTION,
  N_PROPERTIES,
} TfAssistBarProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfAssistBar, tf_assist_bar, GTK_TYPE_BOX)

char *
tf_assist_bar_describe_mistake (const TfVerdict *mistake)
{
  g_autofree char *why = tf_reason_describe (&mistake->reason);

  return why != NULL ? tf_words_join (tf_grade_name (mistake->grade), why)
                     : g_strdup (tf_grade_name (mistake->grade));
}

static void
update_note (TfAssistBar *self)
{
  const char *cheer = self->notes[TF_NOTE_CHEER];
  const char *text = cheer != NULL ? cheer : self->notes[TF_NOTE_CUE];
  const gboolean shown = text != NULL && !self->has_remark
                         && !tf_table_maker_is_busy (tf_advisor_get_table_maker (self->advisor));

  gtk_widget_set_visible (GTK_WIDGET (self->note), shown);
  if (shown) {
    gtk_label_set_label (self->note, text);
    tf_style_toggle (GTK_WIDGET (self->note), "golden", cheer != NULL);
  }
}

static void
update (TfAssistBar *self)
{
  const TfVerdict *mistake = self->lookout != NULL ? tf_lookout_get_mistake (self->lookout) : NULL;
  const TfAdvice *hint = tf_advisor_get_hint (self->advisor);
  const gboolean autoplay = tf_advisor_get_autoplay (self->advisor);
  const gboolean always_hint = tf_advisor_get_always_hint (self->advisor);
  GtkWidget *shown = GTK_WIDGET (self->caption_holder);
  g_autofree char *remark = NULL;

  if (autoplay) {
    shown = GTK_WIDGET (self->speed);
  } else if (mistake != NULL && (hint == NULL || always_hint)) {
    shown = self->take_back;
    remark = tf_assist_bar_describe_mistake (mistake);
  } else if (hint != NULL) {
    shown = GTK_WIDGET (self->advice);
    remark = tf_advice_words_hint (hint, tf_advisor_get_reason (self->advisor));
  } else if (always_hint) {
    /* The caption would flash between one standing hint and the next. */
    shown = GTK_WIDGET (self->advice);
  }

  tf_advice_bar_show (self->advice, hint);
  tf_hint_line_set_text (self->line, remark);
  gtk_button_set_icon_name (self->autoplay,
                            autoplay ? "media-playback-pause-symbolic" : "tf-autoplay-symbolic");
  tf_stack_show (self->middle, shown);

  self->has_remark = remark != NULL || always_hint;
  update_note (self);
}

static void
set_lookout (TfAssistBar *self, TfLookout *lookout)
{
  if (!g_set_object (&self->lookout, lookout))
    return;

  g_signal_group_set_target (self->lookout_signals, lookout);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOOKOUT]);
}

static void
set_advisor (TfAssistBar *self, TfAdvisor *advisor)
{
  if (!g_set_object (&self->advisor, advisor))
    return;

  g_signal_group_set_target (self->advisor_signals, advisor);
  if (advisor != NULL) {
    update (self);
    tf_hint_line_watch (self->line, tf_advisor_get_table_maker (advisor));
    g_signal_connect_object (tf_advisor_get_table_maker (advisor), "notify::busy",
                             G_CALLBACK (update_note), self, G_CONNECT_SWAPPED);
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ADVISOR]);
}

static void
tf_assist_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfAssistBar *self = TF_ASSIST_BAR (object);

  switch ((TfAssistBarProperty) id) {
  case PROP_ADVISOR:
    g_value_set_object (value, self->advisor);
    break;
  case PROP_LOOKOUT:
    g_value_set_object (value, self->lookout);
    break;
  case PROP_CAPTION:
    g_value_set_object (value, adw_bin_get_child (self->caption_holder));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_assist_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfAssistBar *self = TF_ASSIST_BAR (object);

  switch ((TfAssistBarProperty) id) {
  case PROP_ADVISOR:
    set_advisor (self, g_value_get_object (value));
    break;
  case PROP_LOOKOUT:
    set_lookout (self, g_value_get_object (value));
    break;
  case PROP_CAPTION:
    adw_bin_set_child (self->caption_holder, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_assist_bar_dispose (GObject *object)
{
  TfAssistBar *self = TF_ASSIST_BAR (object);

  for (TfNoteKind kind = 0; kind < TF_N_NOTES; kind++)
    g_clear_pointer (&self->notes[kind], g_free);
  g_clear_object (&self->lookout_signals);
  g_clear_object (&self->lookout);
  g_clear_object (&self->advisor_signals);
  g_clear_object (&self->advisor);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_ASSIST_BAR);

  G_OBJECT_CLASS (tf_assist_bar_parent_class)->dispose (object);
}

static void
tf_assist_bar_class_init (TfAssistBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_assist_bar_get_property;
  object_class->set_property = tf_assist_bar_set_property;
  object_class->dispose = tf_assist_bar_dispose;

  properties[PROP_ADVISOR] =
      g_param_spec_object ("advisor", NULL, NULL, TF_TYPE_ADVISOR,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_LOOKOUT] =
      g_param_spec_object ("lookout", NULL, NULL, TF_TYPE_LOOKOUT,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_CAPTION] = g_param_spec_object ("caption", NULL, NULL, GTK_TYPE_WIDGET,
                                                  G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  g_type_ensure (TF_TYPE_ADVICE_BAR);
  g_type_ensure (TF_TYPE_HINT_LINE);
  g_type_ensure (TF_TYPE_SPEED_CONTROL);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/play/tf-assist-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, middle);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, caption_holder);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, advice);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, speed);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, take_back);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, autoplay);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, line);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, note);
}

static void
tf_assist_bar_init (TfAssistBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->advisor_signals = g_signal_group_new (TF_TYPE_ADVISOR);
  g_signal_group_connect_swapped (self->advisor_signals, "notify", G_CALLBACK (update), self);
  self->lookout_signals = g_signal_group_new (TF_TYPE_LOOKOUT);
  g_signal_group_connect_swapped (self->lookout_signals, "notify::mistake", G_CALLBACK (update),
                                  self);
}

void
tf_assist_bar_set_note (TfAssistBar *self, TfNoteKind kind, const char *text)
{
  g_return_if_fail (TF_IS_ASSIST_BAR (self));
  g_return_if_fail (kind < TF_N_NOTES);

  g_free (self->notes[kind]);
  self->notes[kind] = g_strdup (text);
  update_note (self);
}
