#include "tf-assist-bar.h"

#include "tf-advice-bar.h"
#include "tf-game-caption.h"
#include "tf-pacer.h"
#include "tf-stack.h"

struct _TfAssistBar {
  GtkBox parent_instance;

  GtkStack *middle;
  TfGameCaption *caption;
  TfAdviceBar *advice;
  TfPacer *pacer;
  GtkButton *autoplay;
};

G_DEFINE_FINAL_TYPE (TfAssistBar, tf_assist_bar, GTK_TYPE_BOX)

static void
update (TfAssistBar *self, TfAdvisor *advisor)
{
  const TfAdvice *hint = tf_advisor_get_hint (advisor);
  const gboolean autoplay = tf_advisor_get_autoplay (advisor);
  GtkWidget *shown = GTK_WIDGET (self->caption);

  /* The caption would flash between one standing hint and the next. */
  if (hint != NULL || tf_advisor_get_always_hint (advisor))
    shown = GTK_WIDGET (self->advice);
  if (autoplay)
    shown = GTK_WIDGET (self->pacer);

  tf_advice_bar_show (self->advice, hint, NULL);
  tf_pacer_set_rate (self->pacer, tf_advisor_get_moves_a_second (advisor));
  gtk_button_set_icon_name (self->autoplay, autoplay ? "media-playback-pause-symbolic"
                                                     : "media-playback-start-symbolic");
  tf_stack_show (self->middle, shown);
}

static void
on_advisor_notify (TfAssistBar *self, GParamSpec *spec, TfAdvisor *advisor)
{
  update (self, advisor);
}

static void
tf_assist_bar_class_init (TfAssistBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TF_TYPE_ADVICE_BAR);
  g_type_ensure (TF_TYPE_GAME_CAPTION);
  g_type_ensure (TF_TYPE_PACER);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-assist-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, middle);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, caption);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, advice);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, pacer);
  gtk_widget_class_bind_template_child (widget_class, TfAssistBar, autoplay);
}

static void
tf_assist_bar_init (TfAssistBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tf_assist_bar_follow (TfAssistBar *self, TfLibrary *library, TfAdvisor *advisor)
{
  tf_game_caption_follow (self->caption, library);
  g_signal_connect_object (advisor, "hint-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "notify", G_CALLBACK (on_advisor_notify), self,
                           G_CONNECT_SWAPPED);
  update (self, advisor);
}
