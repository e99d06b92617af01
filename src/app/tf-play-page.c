#include "tf-play-page.h"

#include "tf-advice-bar.h"
#include "tf-assist-bar.h"
#include "tf-banners.h"
#include "tf-board-view.h"
#include "tf-game-chooser.h"
#include "tf-keys.h"
#include "tf-menu.h"
#include "tf-narrator.h"
#include "tf-notice.h"
#include "tf-scoreboard.h"
#include "tf-stage.h"
#include "tf-swipes.h"

#include <glib/gi18n.h>

struct _TfPlayPage {
  GtkBox parent_instance;

  GtkMenuButton *chooser_button;
  GtkMenuButton *menu_button;
  TfBanners *banners;
  GtkWidget *stage;
  TfScoreboard *scoreboard;
  TfBoardView *board;
  TfNotice *notice;
  TfAssistBar *assist_bar;

  TfNarrator *narrator;
};

G_DEFINE_FINAL_TYPE (TfPlayPage, tf_play_page, GTK_TYPE_BOX)

/* The board is where a screen reader listens, and where Space and Enter do no harm. */
static void
focus_board (TfPlayPage *self)
{
  if (gtk_widget_get_child_visible (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static gboolean
tf_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TF_PLAY_PAGE (widget)->board));
}

static void
on_pushed (TfPlayPage *self, gboolean moved)
{
  focus_board (self);
  if (!moved)
    /* Translators: spoken when a push moves no tile. */
    tf_narrator_say (self->narrator, _ ("Blocked."));
}

static void
on_hint_changed (TfPlayPage *self, TfAdvisor *advisor)
{
  const TfAdvice *hint = tf_advisor_get_hint (advisor);
  g_autofree char *speech = NULL;

  tf_board_view_clear_arrows (self->board);
  if (hint == NULL)
    return;

  tf_board_view_add_arrow (self->board, hint->moves[0].direction, TF_ARROW_BEST);

  speech = tf_advice_describe (hint);
  if (tf_advisor_get_always_hint (advisor)) {
    tf_narrator_add (self->narrator, speech);
  } else {
    focus_board (self);
    tf_narrator_say (self->narrator, speech);
  }
}

static void
on_autoplay_changed (TfPlayPage *self, GParamSpec *spec, TfAdvisor *advisor)
{
  const gboolean autoplay = tf_advisor_get_autoplay (advisor);

  tf_narrator_set_hushed (self->narrator, autoplay);
  /* Translators: both are spoken. */
  tf_narrator_say (self->narrator, autoplay ? _ ("Autoplay on.") : _ ("Autoplay off."));
}

static void
dismiss (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tf_notice_keep_playing (TF_PLAY_PAGE (widget)->notice);
}

/* The popovers are built when they are first opened, to keep them out of the launch. */
static void
create_chooser (GtkMenuButton *button, gpointer settings)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, tf_game_chooser_new (settings));
}

static void
create_menu (GtkMenuButton *button, gpointer unused)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  builder = gtk_builder_new_from_resource ("/twofold/tf-main-menu.ui");
  tf_menu_attach (button, G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
}

static void
tf_play_page_class_init (TfPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = tf_play_page_grab_focus;

  g_type_ensure (TF_TYPE_ASSIST_BAR);
  g_type_ensure (TF_TYPE_BANNERS);
  g_type_ensure (TF_TYPE_BOARD_VIEW);
  g_type_ensure (TF_TYPE_NOTICE);
  g_type_ensure (TF_TYPE_SCOREBOARD);
  g_type_ensure (TF_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, chooser_button);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, banners);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, notice);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, assist_bar);
  gtk_widget_class_bind_template_callback (widget_class, focus_board);

  gtk_widget_class_install_action (widget_class, "play.dismiss", NULL, dismiss);
}

static void
tf_play_page_init (TfPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, NULL, NULL);

  tf_keys_bind (widget, TF_KEYS_LISTENING);
  tf_keys_bind (widget, TF_KEYS_PLAYING);
  tf_keys_bind (widget, TF_KEYS_MOVING);
  tf_swipes_bind (self->stage);
}

GtkWidget *
tf_play_page_new (TfLibrary *library, TfController *controller, GSettings *settings)
{
  TfPlayPage *self = g_object_new (TF_TYPE_PLAY_PAGE, NULL);
  TfGame *game = tf_library_get_game (library);
  TfAdvisor *advisor = tf_controller_get_advisor (controller);

  gtk_menu_button_set_create_popup_func (self->chooser_button, create_chooser,
                                         g_object_ref (settings), g_object_unref);

  tf_scoreboard_follow (self->scoreboard, library);
  tf_board_view_follow (self->board, game);
  tf_notice_follow (self->notice, game);
  tf_assist_bar_follow (self->assist_bar, library, advisor);
  self->narrator = tf_narrator_attach (GTK_WIDGET (self), GTK_WIDGET (self->board), game);
  tf_narrator_tell_moves (self->narrator);

  g_signal_connect_object (self->banners, "added", G_CALLBACK (tf_narrator_add), self->narrator,
                           G_CONNECT_SWAPPED);
  tf_banners_follow (self->banners, library, advisor);

  g_signal_connect_object (controller, "pushed", G_CALLBACK (on_pushed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "hint-changed", G_CALLBACK (on_hint_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "notify::autoplay", G_CALLBACK (on_autoplay_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
