#include "tf-messages.h"

#include "tf-gnome-import.h"
#include "tf-message-dialog.h"

#include <glib/gi18n.h>

struct _TfMessages {
  GObject parent_instance;

  TfToast *toast;
  TfBanners *banners;
  /* Weak. A later error takes its place, so that many at once do not pile up. */
  AdwMessageDialog *error_dialog;
};

G_DEFINE_FINAL_TYPE (TfMessages, tf_messages, G_TYPE_OBJECT)

static void
tf_messages_dispose (GObject *object)
{
  TfMessages *self = TF_MESSAGES (object);

  g_clear_weak_pointer (&self->error_dialog);
  g_clear_object (&self->banners);
  g_clear_object (&self->toast);

  G_OBJECT_CLASS (tf_messages_parent_class)->dispose (object);
}

static void
tf_messages_class_init (TfMessagesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_messages_dispose;
}

static void
tf_messages_init (TfMessages *self)
{
}

TfMessages *
tf_messages_new (TfToast *toast, TfBanners *banners)
{
  TfMessages *self = NULL;

  g_return_val_if_fail (TF_IS_TOAST (toast), NULL);
  g_return_val_if_fail (TF_IS_BANNERS (banners), NULL);

  self = g_object_new (TF_TYPE_MESSAGES, NULL);
  self->toast = g_object_ref (toast);
  self->banners = g_object_ref (banners);

  /* Both lie over the scores, and a toast must not cover a banner's buttons. */
  g_object_bind_property (toast, "visible", banners, "visible", G_BINDING_INVERT_BOOLEAN);
  return self;
}

void
tf_messages_show_toast (TfMessages *self, const char *text)
{
  g_return_if_fail (TF_IS_MESSAGES (self));

  tf_toast_show (self->toast, text);
}

static void
forget_error_dialog (TfMessages *self)
{
  g_clear_weak_pointer (&self->error_dialog);
}

static void
create_error_dialog (TfMessages *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->toast)));

  g_set_weak_pointer (&self->error_dialog,
                      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, NULL, NULL)));
  adw_message_dialog_add_response (self->error_dialog, "close", _ ("Close"));
  adw_message_dialog_set_default_response (self->error_dialog, "close");
  g_signal_connect_object (self->error_dialog, "response", G_CALLBACK (forget_error_dialog), self,
                           G_CONNECT_SWAPPED);
}

void
tf_messages_show_error (TfMessages *self, const char *heading, const GError *error)
{
  g_return_if_fail (TF_IS_MESSAGES (self));
  g_return_if_fail (heading != NULL && error != NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self->toast)))))
    return;

  if (self->error_dialog == NULL)
    create_error_dialog (self);

  tf_message_dialog_set_text (self->error_dialog, heading, error->message);
  gtk_window_present (GTK_WINDOW (self->error_dialog));
}

void
tf_messages_watch_controller (TfMessages *self, TfController *controller)
{
  g_return_if_fail (TF_IS_MESSAGES (self));

  g_signal_connect_object (controller, "succeeded", G_CALLBACK (tf_messages_show_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "failed", G_CALLBACK (tf_messages_show_error), self,
                           G_CONNECT_SWAPPED);
}

static void
on_game_kept (TfMessages *self, TfGameId id)
{
  /* Translators: shown after a new game starts, beside a "Go Back" button. Keep both short. */
  const char *text = _ ("Last game kept");

  /* Translators: a button that returns to the game that was being played. */
  tf_toast_offer (self->toast, text, _ ("Go Back"), "library.resume", g_variant_new_int64 (id));
}

/* A player who moves on wants the scores back. */
static void
on_board_changed (TfMessages *self, const TfChange *change)
{
  if (change->mover == TF_MOVER_PLAYER
      || (change->mover == TF_MOVER_COMPUTER && change->before.turn == 0))
    tf_toast_dismiss (self->toast);
}

static void
on_game_deleted (TfMessages *self, TfGameId id)
{
  tf_toast_offer (self->toast, _ ("Game deleted"), _ ("Undo"), "library.restore",
                  g_variant_new_int64 (id));
}

static void
show_problem (TfMessages *self, GParamSpec *spec, TfLibrary *library)
{
  tf_banners_set_problem (self->banners, tf_library_get_problem (library));
}

static void
show_notice (TfMessages *self, GParamSpec *spec, TfLibrary *library)
{
  if (tf_library_get_notice (library) != NULL)
    tf_banners_set_notice (self->banners, tf_library_get_notice (library));
}

void
tf_messages_watch_model (TfMessages *self, TfSession *session, TfLibrary *library)
{
  g_return_if_fail (TF_IS_MESSAGES (self));

  g_signal_connect_object (tf_session_get_game (session), "board-changed",
                           G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "game-kept", G_CALLBACK (on_game_kept), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "game-deleted", G_CALLBACK (on_game_deleted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::problem", G_CALLBACK (show_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::notice", G_CALLBACK (show_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tf_session_get_worker (session), "warning", G_CALLBACK (tf_banners_warn),
                           self->banners, G_CONNECT_SWAPPED);

  show_problem (self, NULL, library);
  show_notice (self, NULL, library);
  if (tf_gnome_import_take_offer (library))
    tf_banners_offer (self->banners, _ ("Bring over your game and scores from GNOME 2048?"),
                      /* Translators: a button. */
                      _ ("Import"), "library.import-gnome");
}
