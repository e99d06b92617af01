#include "tf-play-page.h"

#include "tf-advice-words.h"
#include "tf-assist-bar.h"
#include "tf-board-layout.h"
#include "tf-board-view.h"
#include "tf-celebrations.h"
#include "tf-clock-views.h"
#include "tf-editor-bar.h"
#include "tf-first-cue.h"
#include "tf-game-caption.h"
#include "tf-game-chooser.h"
#include "tf-keys.h"
#include "tf-locale.h"
#include "tf-main-popover.h"
#include "tf-message-room.h"
#include "tf-narrator.h"
#include "tf-result-card.h"
#include "tf-stat-card.h"
#include "tf-swipes.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>

struct _TfPlayPage {
  GtkBox parent_instance;

  GtkMenuButton *chooser_button;
  GtkMenuButton *menu_button;
  GtkOverlay *stage;
  TfBanners *banners;
  AdwBin *pause_holder;
  GtkWidget *board_area;
  GtkWidget *scores;
  GtkWidget *best_card;
  GtkWidget *tile_card;
  AdwBin *clock_holder;
  TfBoardView *board;
  TfAssistBar *assist_bar;
  TfResultCard *result_card;

  TfGame *game;
  TfAdvisor *advisor;
  TfLookout *lookout;
  TfLibrary *library;
  TfNarrator *narrator;
};

typedef enum {
  PROP_GAME = 1,
  PROP_ADVISOR,
  PROP_LOOKOUT,
  PROP_LIBRARY,
  N_PROPERTIES,
} TfPlayPageProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfPlayPage, tf_play_page, GTK_TYPE_BOX)

/* The board is where a screen reader listens, and where Space and Enter press no button. */
static void
focus_board (TfPlayPage *self)
{
  if (gtk_widget_get_child_visible (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static gboolean
tf_play_page_grab_focus (GtkWidget *widget)
{
  TfPlayPage *self = TF_PLAY_PAGE (widget);

  if (tf_clock_is_paused (tf_game_get_clock (self->game)))
    return gtk_widget_child_focus (GTK_WIDGET (self->pause_holder), GTK_DIR_TAB_FORWARD);

  return gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* The bar keeps its room under the card, so that the board does not move. */
static void
on_result_shown (TfPlayPage *self, GParamSpec *spec, GtkWidget *card)
{
  const gboolean shown = gtk_widget_get_visible (card);

  focus_board (self);
  gtk_widget_set_child_visible (GTK_WIDGET (self->assist_bar), !shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->assist_bar), GTK_ACCESSIBLE_STATE_HIDDEN,
                               shown, -1);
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
on_hint_changed (TfPlayPage *self, GParamSpec *spec, TfAdvisor *advisor)
{
  const TfAdvice *hint = tf_advisor_get_hint (advisor);
  g_autofree char *speech = NULL;

  tf_board_view_clear_marks (self->board);
  if (hint == NULL)
    return;

  tf_board_view_add_arrow (self->board, hint->moves[0].direction, TF_ARROW_BEST);
  tf_board_view_ring_tiles (self->board, tf_advisor_get_reason (advisor), NULL);

  speech = tf_advice_words_spoken_hint (hint, tf_advisor_get_reason (advisor));
  if (tf_advisor_get_always_hint (advisor)) {
    tf_narrator_add (self->narrator, speech);
  } else {
    focus_board (self);
    tf_narrator_say (self->narrator, speech);
  }
}

static void
on_mistake_changed (TfPlayPage *self)
{
  const TfVerdict *mistake = tf_lookout_get_mistake (self->lookout);
  g_autofree char *why = mistake != NULL ? tf_assist_bar_describe_mistake (mistake) : NULL;

  if (why == NULL)
    return;

  tf_narrator_add (self->narrator, why);
  /* Translators: spoken after a mistake. */
  tf_narrator_add (self->narrator, _ ("Undo takes it back."));
}

static void
on_autoplay_changed (TfPlayPage *self, GParamSpec *spec, TfAdvisor *advisor)
{
  const gboolean autoplay = tf_advisor_get_autoplay (advisor);

  tf_narrator_set_hushed (self->narrator, autoplay);
  /* Translators: both are spoken. */
  tf_narrator_say (self->narrator, autoplay ? _ ("Autoplay on.") : _ ("Autoplay off."));
}

static char *
describe_unaided_best (TfPlayPage *self, guint64 score)
{
  g_autofree char *number = tf_locale_format_number (score);

  /* Translators: %s is a score. Help is undo, a hint or autoplay. */
  return g_strdup_printf (_ ("Best without help: %s"), number);
}

/* It is built when it is first opened, to keep it out of the launch. */
static void
create_chooser (GtkMenuButton *button, gpointer settings)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, tf_game_chooser_new (settings));
}

static void
tf_play_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfPlayPage *self = TF_PLAY_PAGE (object);

  switch ((TfPlayPageProperty) id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  case PROP_ADVISOR:
    g_value_set_object (value, self->advisor);
    break;
  case PROP_LOOKOUT:
    g_value_set_object (value, self->lookout);
    break;
  case PROP_LIBRARY:
    g_value_set_object (value, self->library);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_play_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfPlayPage *self = TF_PLAY_PAGE (object);

  switch ((TfPlayPageProperty) id) {
  case PROP_GAME:
    self->game = g_value_dup_object (value);
    break;
  case PROP_ADVISOR:
    self->advisor = g_value_dup_object (value);
    break;
  case PROP_LOOKOUT:
    self->lookout = g_value_dup_object (value);
    break;
  case PROP_LIBRARY:
    self->library = g_value_dup_object (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_play_page_dispose (GObject *object)
{
  TfPlayPage *self = TF_PLAY_PAGE (object);

  g_clear_object (&self->library);
  g_clear_object (&self->lookout);
  g_clear_object (&self->advisor);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_PLAY_PAGE);

  G_OBJECT_CLASS (tf_play_page_parent_class)->dispose (object);
}

static void
tf_play_page_class_init (TfPlayPageClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_play_page_get_property;
  object_class->set_property = tf_play_page_set_property;
  object_class->dispose = tf_play_page_dispose;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, TF_TYPE_GAME, flags);
  properties[PROP_ADVISOR] = g_param_spec_object ("advisor", NULL, NULL, TF_TYPE_ADVISOR, flags);
  properties[PROP_LOOKOUT] = g_param_spec_object ("lookout", NULL, NULL, TF_TYPE_LOOKOUT, flags);
  properties[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, TF_TYPE_LIBRARY, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  widget_class->grab_focus = tf_play_page_grab_focus;

  g_type_ensure (TF_TYPE_ASSIST_BAR);
  g_type_ensure (TF_TYPE_BANNERS);
  g_type_ensure (TF_TYPE_BOARD_VIEW);
  g_type_ensure (TF_TYPE_EDITOR_BAR);
  g_type_ensure (TF_TYPE_GAME_CAPTION);
  g_type_ensure (TF_TYPE_RESULT_CARD);
  g_type_ensure (TF_TYPE_STAT_CARD);
  g_type_ensure (TF_TYPE_WRAP_BOX);
  g_type_ensure (TF_TYPE_BOARD_LAYOUT);
  g_type_ensure (TF_TYPE_CONTAINER);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/play/tf-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, chooser_button);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, banners);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, scores);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, best_card);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, tile_card);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, assist_bar);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, pause_holder);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, board_area);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, clock_holder);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, TfPlayPage, result_card);
  gtk_widget_class_bind_template_callback (widget_class, describe_unaided_best);
  gtk_widget_class_bind_template_callback (widget_class, on_result_shown);
}

static void
tf_play_page_init (TfPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  tf_main_popover_attach (self->menu_button);

  self->narrator = tf_narrator_attach (widget, self->board);
  g_signal_connect_object (self->banners, "added", G_CALLBACK (tf_narrator_add), self->narrator,
                           G_CONNECT_SWAPPED);

  tf_keys_bind (widget, TF_COMMANDS_LISTENING);
  tf_keys_bind (widget, TF_COMMANDS_PLAYING);
  tf_keys_bind (widget, TF_COMMANDS_MOVING);
  tf_swipes_bind (self->board_area);
}

/* After the narrator has been set to tell of moves, so that a cheer follows what it says. */
static void
celebrate_milestones (TfPlayPage *self)
{
  g_autoptr (TfMilestones) milestones = tf_milestones_new (self->game, self->library);

  tf_result_card_set_milestones (self->result_card, milestones);
  tf_celebrations_attach (&(TfCelebrationPlaces){ self->stage, self->best_card, self->tile_card,
                                                  self->board, self->assist_bar, self->narrator },
                          self->game, milestones);
}

TfPlayPage *
tf_play_page_new (TfSession *session, TfLibrary *library, TfGameController *controller,
                  GSettings *settings)
{
  TfPlayPage *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);
  g_return_val_if_fail (TF_IS_GAME_CONTROLLER (controller), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (TF_TYPE_PLAY_PAGE, "game", tf_session_get_game (session), "advisor",
                       tf_session_get_advisor (session), "lookout",
                       tf_session_get_lookout (session), "library", library, NULL);
  gtk_menu_button_set_create_popup_func (self->chooser_button, create_chooser,
                                         g_object_ref (settings), g_object_unref);
  if (tf_session_get_preview (session) != NULL)
    tf_board_view_show (self->board, tf_session_get_preview (session), NULL);
  tf_narrator_tell_moves (self->narrator, self->game);
  tf_clock_views_attach (&(TfClockPlaces){ GTK_WIDGET (self), self->clock_holder,
                                           self->pause_holder, self->board_area,
                                           GTK_WIDGET (self->board), self->narrator },
                         self->game, library);
  celebrate_milestones (self);
  tf_message_room_hold (self->stage, self->scores, self->banners, self->game);
  tf_first_cue_attach (self->assist_bar, self->game, library, settings);

  g_signal_connect_object (controller, "pushed", G_CALLBACK (on_pushed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lookout, "notify::mistake", G_CALLBACK (on_mistake_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "notify::hint", G_CALLBACK (on_hint_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "notify::autoplay", G_CALLBACK (on_autoplay_changed),
                           self, G_CONNECT_SWAPPED);
  return self;
}

TfBanners *
tf_play_page_get_banners (TfPlayPage *self)
{
  g_return_val_if_fail (TF_IS_PLAY_PAGE (self), NULL);

  return self->banners;
}

graphene_rect_t
tf_play_page_get_spare_room (TfPlayPage *self)
{
  graphene_rect_t room = { 0 };
  GtkAllocation stage;

  g_return_val_if_fail (TF_IS_PLAY_PAGE (self), room);

  room = tf_message_room_find (self->stage, self->scores);
  gtk_widget_get_allocation (GTK_WIDGET (self->stage), &stage);
  graphene_rect_offset (&room, (float) stage.x, (float) stage.y);
  return room;
}

void
tf_play_page_dismiss (TfPlayPage *self)
{
  g_return_if_fail (TF_IS_PLAY_PAGE (self));

  tf_clock_set_paused (tf_game_get_clock (self->game), FALSE);
  tf_result_card_keep_playing (self->result_card);
}
