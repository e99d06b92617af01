#include "tf-clock-views.h"

#include "tf-clock-bar.h"
#include "tf-clock-words.h"
#include "tf-keys.h"
#include "tf-on-screen.h"
#include "tf-words.h"

#include <glib/gi18n.h>

#define VIEWS_KEY "tf-clock-views"

typedef struct {
  TfClockPlaces places;
  TfGame *game;
  TfLibrary *library;
} Views;

static void
fill (AdwBin *holder, GtkWidget *child)
{
  adw_bin_set_child (holder, child);
  gtk_widget_set_visible (GTK_WIDGET (holder), child != NULL);
}

static void
show_bar (const Views *views)
{
  GtkWidget *bar = NULL;

  if (tf_clock_is_shown (tf_game_get_clock (views->game))) {
    bar = tf_clock_bar_new (views->game, views->library);
    g_signal_connect_object (bar, "split", G_CALLBACK (tf_narrator_add), views->places.narrator,
                             G_CONNECT_SWAPPED);
  }

  fill (views->places.bar_holder, bar);
}

static void
on_shown_changed (GObject *page, GParamSpec *spec, TfClock *clock)
{
  const Views *views = g_object_get_data (page, VIEWS_KEY);

  if (gtk_widget_get_focus_child (GTK_WIDGET (views->places.bar_holder)) != NULL)
    gtk_widget_grab_focus (views->places.board);

  show_bar (views);
  /* Translators: both are spoken. */
  tf_narrator_say (views->places.narrator,
                   tf_clock_is_shown (clock) ? _ ("Clock on.") : _ ("Clock off."));
}

static void
pause_play (const TfClockPlaces *places, guint64 ms)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/twofold/clock/tf-pause-screen.ui");
  AdwStatusPage *screen = ADW_STATUS_PAGE (gtk_builder_get_object (builder, "screen"));
  GtkWidget *resume = GTK_WIDGET (gtk_builder_get_object (builder, "resume"));
  g_autofree char *time = tf_clock_words_exact_time (ms);
  g_autofree char *speech =
      tf_words_list ((const char *[]){ adw_status_page_get_title (screen), time, NULL });

  adw_status_page_set_description (screen, time);
  gtk_accessible_update_property (GTK_ACCESSIBLE (resume), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  speech, -1);
  fill (places->pause_holder, GTK_WIDGET (screen));
  gtk_widget_grab_focus (resume);
  gtk_widget_set_visible (places->board_area, FALSE);
}

static void
resume_play (const TfClockPlaces *places)
{
  gtk_widget_set_visible (places->board_area, TRUE);
  if (gtk_widget_get_mapped (places->page))
    gtk_widget_grab_focus (places->board);
  fill (places->pause_holder, NULL);
}

static void
on_paused_changed (GObject *page, GParamSpec *spec, TfClock *clock)
{
  const Views *views = g_object_get_data (page, VIEWS_KEY);

  if (tf_clock_is_paused (clock))
    pause_play (&views->places, tf_clock_get_ms (clock));
  else
    resume_play (&views->places);
}

void
tf_clock_views_attach (const TfClockPlaces *places, TfGame *game, TfLibrary *library)
{
  TfClock *clock = tf_game_get_clock (game);
  Views *views = g_new (Views, 1);

  *views = (Views){ *places, game, library };
  g_object_set_data_full (G_OBJECT (places->page), VIEWS_KEY, views, g_free);
  g_signal_connect_object (clock, "notify::shown", G_CALLBACK (on_shown_changed), places->page,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (clock, "notify::paused", G_CALLBACK (on_paused_changed), places->page,
                           G_CONNECT_SWAPPED);

  tf_on_screen_bind (places->page, G_OBJECT (clock), "on-screen");
  tf_keys_bind_space (places->board, "game.pause");
  show_bar (views);
}
