#include "tf-window.h"

#include "tf-board-view.h"
#include "tf-dialogs.h"
#include "tf-history-page.h"
#include "tf-keys.h"
#include "tf-play-page.h"
#include "tf-preferences.h"
#include "tf-review-page.h"
#include "tf-stack.h"
#include "tf-statistics-page.h"

struct _TfWindow {
  AdwApplicationWindow parent_instance;

  GtkWidget *overlay;
  GtkStack *pages;
  TfToast *toast;

  GSettings *settings;
  TfLibrary *library;
  TfController *controller;
};

G_DEFINE_FINAL_TYPE (TfWindow, tf_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
pop (TfWindow *self)
{
  GtkWidget *top = gtk_stack_get_visible_child (self->pages);
  GtkWidget *below = gtk_widget_get_prev_sibling (top);

  if (below == NULL)
    return FALSE;

  tf_stack_show (self->pages, below);
  gtk_stack_remove (self->pages, top);
  gtk_widget_grab_focus (below);
  return TRUE;
}

static void
pop_to_game (TfWindow *self)
{
  while (pop (self))
    continue;
}

void
tf_window_push (TfWindow *self, GtkWidget *page)
{
  tf_advisor_set_autoplay (tf_controller_get_advisor (self->controller), FALSE);

  gtk_stack_add_child (self->pages, page);
  tf_stack_show (self->pages, page);
  gtk_widget_grab_focus (page);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  if (!pop (self))
    gtk_widget_activate_action (gtk_stack_get_visible_child (self->pages), "play.dismiss", NULL);
}

static void
show_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  pop_to_game (self);
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

static void
show_history (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  pop_to_game (self);
  tf_window_push (self, tf_history_page_new (self->library, self->controller));
}

static void
show_statistics (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  pop_to_game (self);
  tf_window_push (self, tf_statistics_page_new (self->library));
}

static void
show_review (GtkWidget *widget, const char *action, GVariant *id)
{
  TfWindow *self = TF_WINDOW (widget);

  tf_window_push (
      self, tf_review_page_new (self->library, tf_controller_resolve_id (self->controller, id)));
}

static void
present_dialog (GtkWidget *parent, GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, GTK_WINDOW (parent));
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}

static void
show_preferences (GtkWidget *widget, const char *action, GVariant *parameter)
{
  present_dialog (widget, tf_preferences_new (TF_WINDOW (widget)->settings));
}

static void
show_help (GtkWidget *widget, const char *action, GVariant *parameter)
{
  present_dialog (widget, tf_help_dialog_new ());
}

static void
show_shortcuts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  present_dialog (widget, tf_shortcuts_dialog_new ());
}

static void
show_about (GtkWidget *widget, const char *action, GVariant *parameter)
{
  present_dialog (widget, tf_about_dialog_new ());
}

/* GTK 4.8 tells a screen reader that a window has become active, but not where its focus is, and
 * Orca speaks only for the widget that it believes to have the focus. */
static void
refocus_board (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (gtk_window_is_active (window) && TF_IS_BOARD_VIEW (focus)) {
    gtk_window_set_focus (window, NULL);
    gtk_window_set_focus (window, focus);
  }
}

static void
tf_window_dispose (GObject *object)
{
  TfWindow *self = TF_WINDOW (object);

  if (self->controller != NULL)
    tf_advisor_set_autoplay (tf_controller_get_advisor (self->controller), FALSE);

  g_clear_object (&self->controller);
  g_clear_object (&self->library);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tf_window_parent_class)->dispose (object);
}

static void
tf_window_class_init (TfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_window_dispose;

  g_type_ensure (TF_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TfWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, toast);

  gtk_widget_class_install_action (widget_class, "win.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "win.play", NULL, show_game);
  gtk_widget_class_install_action (widget_class, "win.history", NULL, show_history);
  gtk_widget_class_install_action (widget_class, "win.statistics", NULL, show_statistics);
  gtk_widget_class_install_action (widget_class, "win.review", "x", show_review);
  gtk_widget_class_install_action (widget_class, "win.preferences", NULL, show_preferences);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, show_help);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, show_shortcuts);
  gtk_widget_class_install_action (widget_class, "win.about", NULL, show_about);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
}

static void
tf_window_init (TfWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "notify::is-active", G_CALLBACK (refocus_board), NULL);

  tf_keys_bind (self->overlay, TF_KEYS_WINDOW);
  tf_keys_bind (self->overlay, TF_KEYS_GAMES);
}

TfWindow *
tf_window_new (GtkApplication *application, TfLibrary *library, GSettings *settings)
{
  TfWindow *self = g_object_new (TF_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  self->library = g_object_ref (library);
  self->controller = tf_controller_new (library, settings, self->overlay);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->controller));

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);

  tf_window_push (self, tf_play_page_new (library, self->controller, settings));
  return self;
}

TfController *
tf_window_get_controller (TfWindow *self)
{
  return self->controller;
}

TfToast *
tf_window_get_toast (TfWindow *self)
{
  return self->toast;
}
