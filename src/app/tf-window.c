#include "tf-window.h"

#include "tf-about-dialog.h"
#include "tf-backup-dialogs.h"
#include "tf-board-view.h"
#include "tf-copying.h"
#include "tf-daily-page.h"
#include "tf-daily-reminder.h"
#include "tf-drill-page.h"
#include "tf-editor-page.h"
#include "tf-follow-page.h"
#include "tf-help-dialog.h"
#include "tf-history-page.h"
#include "tf-keys.h"
#include "tf-learn-page.h"
#include "tf-library-controller.h"
#include "tf-messages.h"
#include "tf-navigation-view.h"
#include "tf-play-page.h"
#include "tf-preferences.h"
#include "tf-progress-card.h"
#include "tf-review-page.h"
#include "tf-review-queue.h"
#include "tf-shortcuts-dialog.h"
#include "tf-statistics-page.h"
#include "tf-toast-placement.h"
#include "tf-transfers.h"

struct _TfWindow {
  AdwApplicationWindow parent_instance;

  GtkWidget *overlay;
  TfNavigationView *pages;
  TfToast *toast;
  GtkWidget *opening;
  GtkWidget *copying;

  GSettings *settings;
  TfSession *session;
  TfLibrary *library;
  TfImportExport *import_export;
  TfReviewQueue *review_queue;
  TfBackupDialogs *backup_dialogs;
  TfMessages *messages;
  TfPlayPage *play_page;
  /* It outlasts the editor's page, so that leaving that loses no edit. */
  TfDraft *draft;
};

G_DEFINE_FINAL_TYPE (TfWindow, tf_window, ADW_TYPE_APPLICATION_WINDOW)

/* A followed game has a page of its own, which takes over any push that is given. */
static void
show_game_and_push (TfWindow *self, GVariant *letter)
{
  g_autoptr (TfFollowController) controller = NULL;

  tf_navigation_view_pop_to_first (self->pages);
  gtk_widget_grab_focus (GTK_WIDGET (self->play_page));
  if (!tf_record_get_kind (tf_game_get_record (tf_session_get_game (self->session))).followed)
    return;

  controller = tf_follow_controller_new (self->session);
  tf_navigation_view_push (self->pages, tf_follow_page_new (controller));
  if (letter != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (controller), "move", letter);
}

static void
show_game (TfWindow *self)
{
  show_game_and_push (self, NULL);
}

static void
watch_controller (TfWindow *self, TfController *controller)
{
  tf_messages_watch_controller (self->messages, controller);
  g_signal_connect_object (controller, "game-chosen", G_CALLBACK (show_game), self,
                           G_CONNECT_SWAPPED);
}

static void
stop_autoplay (TfWindow *self)
{
  if (self->session != NULL && tf_advisor_get_autoplay (tf_session_get_advisor (self->session)))
    gtk_widget_activate_action (GTK_WIDGET (self), "game.autoplay", NULL);
}

static void
on_page_pushed (TfWindow *self, GtkWidget *page)
{
  stop_autoplay (self);
  if (TF_IS_PAGE (page))
    g_signal_connect_object (page, "failed", G_CALLBACK (tf_messages_show_error), self->messages,
                             G_CONNECT_SWAPPED);
}

/* Where an action takes a game's id, 0 is the current game. */
static TfGameId
resolve_id (TfWindow *self, GVariant *id)
{
  return g_variant_get_int64 (id) != 0 ? g_variant_get_int64 (id)
                                       : tf_library_get_current_id (self->library);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  if (!tf_navigation_view_pop (self->pages))
    tf_play_page_dismiss (self->play_page);
}

static void
show_history (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  tf_navigation_view_pop_to_first (self->pages);
  tf_navigation_view_push (self->pages, tf_history_page_new (self->library));
}

static void
show_statistics (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);
  const TfRecord *record = tf_game_get_record (tf_session_get_game (self->session));

  tf_navigation_view_pop_to_first (self->pages);
  tf_navigation_view_push (self->pages,
                           tf_statistics_page_new (self->library, tf_record_get_variant (record)));
  /* Second, so that the page has the library first. */
  tf_review_queue_catch_up (self->review_queue);
}

static void
show_daily (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  tf_navigation_view_pop_to_first (self->pages);
  tf_navigation_view_push (self->pages, tf_daily_page_new (self->library));
}

static void
show_practice (TfWindow *self, GArray *puzzles)
{
  g_autoptr (TfDrillController) controller =
      tf_drill_controller_new_for_mistakes (self->session, self->library, puzzles);

  tf_navigation_view_push (self->pages, tf_drill_page_new (controller));
}

static void
show_lesson (GtkWidget *widget, const char *action, GVariant *index)
{
  TfWindow *self = TF_WINDOW (widget);
  g_autoptr (TfDrillController) controller = tf_drill_controller_new_for_lesson (
      self->session, self->settings, &tf_lessons[g_variant_get_uint32 (index) % TF_N_LESSONS]);

  tf_navigation_view_push (self->pages, tf_drill_page_new (controller));
}

static void
show_learn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);
  GtkWidget *page = tf_learn_page_new (self->library, self->settings);

  g_signal_connect_swapped (page, "practice-wanted", G_CALLBACK (show_practice), self);
  tf_review_queue_catch_up (self->review_queue);
  tf_navigation_view_pop_to_first (self->pages);
  tf_navigation_view_push (self->pages, page);
}

static void
show_editor (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);
  const TfRecord *record = tf_game_get_record (tf_session_get_game (self->session));
  g_autoptr (TfEditorController) controller = NULL;
  GtkWidget *page = NULL;

  if (self->draft == NULL)
    self->draft = tf_draft_new (tf_record_get_variant (record));

  controller = tf_editor_controller_new (self->session, self->draft);
  watch_controller (self, TF_CONTROLLER (controller));
  tf_navigation_view_pop_to_first (self->pages);
  page = tf_editor_page_new (controller);
  tf_copying_attach (page, page,
                     tf_draft_advisor_get_game (tf_editor_controller_get_advisor (controller)),
                     self->library, self->messages);
  tf_navigation_view_push (self->pages, page);
  tf_editor_controller_begin (controller);
}

static void
follow (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_game (TF_WINDOW (widget));
}

static void
show_review (GtkWidget *widget, const char *action, GVariant *id)
{
  TfWindow *self = TF_WINDOW (widget);
  g_autoptr (TfReviewController) controller =
      tf_review_controller_new (self->session, self->library, resolve_id (self, id));
  GtkWidget *page = tf_review_page_new (controller);

  watch_controller (self, TF_CONTROLLER (controller));
  g_signal_connect_object (controller, "practice-wanted", G_CALLBACK (show_practice), self,
                           G_CONNECT_SWAPPED);
  tf_copying_attach_to_review (page, controller, self->library, self->messages);
  tf_navigation_view_push (self->pages, page);
}

static void
open_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  tf_transfers_open (GTK_WINDOW (self), self->import_export);
}

static void
export_game (GtkWidget *widget, const char *action, GVariant *id)
{
  TfWindow *self = TF_WINDOW (widget);

  /* A file of the game shows its board, which a pause does not allow. */
  if (g_variant_get_int64 (id) == 0)
    tf_clock_set_paused (tf_game_get_clock (tf_session_get_game (self->session)), FALSE);
  tf_transfers_export (GTK_WINDOW (self), self->import_export, resolve_id (self, id));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TfWindow *self = TF_WINDOW (widget);

  tf_transfers_paste (GTK_WINDOW (self), self->import_export);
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

  g_clear_object (&self->draft);
  g_clear_object (&self->messages);
  g_clear_object (&self->backup_dialogs);
  g_clear_object (&self->review_queue);
  g_clear_object (&self->import_export);
  g_clear_object (&self->library);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_WINDOW);

  G_OBJECT_CLASS (tf_window_parent_class)->dispose (object);
}

static void
tf_window_class_init (TfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_window_dispose;

  g_type_ensure (TF_TYPE_NAVIGATION_VIEW);
  g_type_ensure (TF_TYPE_PROGRESS_CARD);
  g_type_ensure (TF_TYPE_TOAST);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/tf-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TfWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, opening);
  gtk_widget_class_bind_template_child (widget_class, TfWindow, copying);
  gtk_widget_class_bind_template_callback (widget_class, on_page_pushed);
  gtk_widget_class_bind_template_callback (widget_class, refocus_board);
  gtk_widget_class_bind_template_callback (widget_class, stop_autoplay);

  gtk_widget_class_install_action (widget_class, "win.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "win.history", NULL, show_history);
  gtk_widget_class_install_action (widget_class, "win.statistics", NULL, show_statistics);
  gtk_widget_class_install_action (widget_class, "win.daily", NULL, show_daily);
  gtk_widget_class_install_action (widget_class, "win.learn", NULL, show_learn);
  gtk_widget_class_install_action (widget_class, "win.lesson", "u", show_lesson);
  gtk_widget_class_install_action (widget_class, "win.editor", NULL, show_editor);
  gtk_widget_class_install_action (widget_class, "win.follow", NULL, follow);
  gtk_widget_class_install_action (widget_class, "win.review", "x", show_review);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, open_game);
  gtk_widget_class_install_action (widget_class, "win.export", "x", export_game);
  gtk_widget_class_install_action (widget_class, "win.paste", NULL, paste);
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

  tf_toast_placement_attach (GTK_OVERLAY (self->overlay), self->toast, self->pages);
  tf_keys_bind (self->overlay, TF_COMMANDS_WINDOW);
  tf_keys_bind (self->overlay, TF_COMMANDS_GAMES);
}

static void
add_controller (TfWindow *self, const char *prefix, TfController *controller)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), prefix, G_ACTION_GROUP (controller));
  watch_controller (self, controller);
}

static void
show_progress (GtkWidget *card, GObject *worker)
{
  g_object_bind_property (worker, "busy", card, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (worker, "progress", card, "fraction", G_BINDING_SYNC_CREATE);
}

static void
join_parts (TfWindow *self)
{
  g_autoptr (TfGameController) game = tf_game_controller_new (self->session, self->settings);
  g_autoptr (TfLibraryController) library =
      tf_library_controller_new (self->session, self->library);
  g_autoptr (TfBackupController) backup = tf_backup_controller_new (self->library);

  self->backup_dialogs = tf_backup_dialogs_new (GTK_WINDOW (self), self->library, backup);
  self->import_export = tf_import_export_new (self->session, self->library);
  self->review_queue = tf_review_queue_new (self->session, self->library);
  self->play_page = tf_play_page_new (self->session, self->library, game, self->settings);
  self->messages = tf_messages_new (self->toast, tf_play_page_get_banners (self->play_page));

  add_controller (self, "game", TF_CONTROLLER (game));
  add_controller (self, "library", TF_CONTROLLER (library));
  add_controller (self, "backup", TF_CONTROLLER (backup));
  add_controller (self, "file", TF_CONTROLLER (self->import_export));
  tf_copying_attach (GTK_WIDGET (self), GTK_WIDGET (self->play_page),
                     tf_session_get_game (self->session), self->library, self->messages);
  tf_daily_reminder_attach (tf_play_page_get_banners (self->play_page),
                            tf_session_get_game (self->session), self->library, self->settings);
  g_signal_connect_object (game, "tiles-wanted", G_CALLBACK (show_game_and_push), self,
                           G_CONNECT_SWAPPED);
  tf_transfers_attach (GTK_WINDOW (self), self->import_export);
  tf_messages_watch_model (self->messages, self->session, self->library);
  show_progress (self->copying, G_OBJECT (self->library));
  show_progress (self->opening, G_OBJECT (self->session));
  tf_navigation_view_push (self->pages, GTK_WIDGET (self->play_page));
}

TfWindow *
tf_window_new (GtkApplication *application, TfSession *session, TfLibrary *library,
               GSettings *settings)
{
  TfWindow *self = NULL;

  g_return_val_if_fail (GTK_IS_APPLICATION (application), NULL);
  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (TF_TYPE_WINDOW, "application", application, NULL);
  self->settings = g_object_ref (settings);
  self->session = g_object_ref (session);
  self->library = g_object_ref (library);

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);

  join_parts (self);
  return self;
}

TfImportExport *
tf_window_get_import_export (TfWindow *self)
{
  g_return_val_if_fail (TF_IS_WINDOW (self), NULL);

  return self->import_export;
}
