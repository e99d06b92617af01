#include "tf-library-controller.h"

#include "tf-daily.h"
#include "tf-gnome-import.h"
#include "tf-retrieval.h"

#include <glib/gi18n.h>

struct _TfLibraryController {
  TfController parent_instance;

  TfSession *session;
  TfLibrary *library;
  gboolean kept_game;
};

G_DEFINE_FINAL_TYPE (TfLibraryController, tf_library_controller, TF_TYPE_CONTROLLER)

static void
daily (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfLibraryController *self = user_data;

  tf_controller_load (TF_CONTROLLER (self), self->session,
                      tf_daily_loader (self->library, tf_challenge_seed_today ()));
}

static void
resume (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  TfLibraryController *self = user_data;

  tf_controller_load (TF_CONTROLLER (self), self->session,
                      tf_retrieval_resume (self->library, g_variant_get_int64 (id)));
}

static void
delete_game (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  TfLibraryController *self = user_data;

  tf_library_delete (self->library, g_variant_get_int64 (id));
}

static void
restore_game (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  TfLibraryController *self = user_data;

  tf_library_restore (self->library, g_variant_get_int64 (id));
}

static void
restore_latest (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfLibraryController *self = user_data;

  tf_library_restore_latest (self->library);
}

static void
on_game_kept (TfLibraryController *self)
{
  self->kept_game = TRUE;
}

static void
on_imported (TfSession *session, GAsyncResult *result, TfLibraryController *owned_self)
{
  g_autoptr (TfLibraryController) self = owned_self;
  g_autoptr (GError) error = NULL;

  tf_session_load_finish (session, result, &error);
  if (tf_controller_report_error (TF_CONTROLLER (self), _ ("Could Not Open the Game"), error))
    return;

  /* The way back to the player's own game matters more than this news. */
  if (!self->kept_game)
    tf_controller_report_success (TF_CONTROLLER (self), _ ("Imported from GNOME 2048"));
  tf_controller_report_game (TF_CONTROLLER (self));
}

static void
import_gnome (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfLibraryController *self = user_data;

  self->kept_game = FALSE;
  tf_session_load_async (self->session, tf_gnome_import_loader (self->library),
                         (GAsyncReadyCallback) on_imported, g_object_ref (self));
}

static void
tf_library_controller_dispose (GObject *object)
{
  TfLibraryController *self = TF_LIBRARY_CONTROLLER (object);

  g_clear_object (&self->library);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tf_library_controller_parent_class)->dispose (object);
}

static void
tf_library_controller_class_init (TfLibraryControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_library_controller_dispose;
}

static void
tf_library_controller_init (TfLibraryController *self)
{
  static const GActionEntry entries[] = {
    { "daily", daily },
    { "resume", resume, "x" },
    { "delete", delete_game, "x" },
    { "restore", restore_game, "x" },
    { "restore-latest", restore_latest },
    { "import-gnome", import_gnome },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

TfLibraryController *
tf_library_controller_new (TfSession *session, TfLibrary *library)
{
  TfLibraryController *self = NULL;

  g_return_val_if_fail (TF_IS_SESSION (session), NULL);
  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);

  self = g_object_new (TF_TYPE_LIBRARY_CONTROLLER, NULL);
  self->session = g_object_ref (session);
  self->library = g_object_ref (library);
  tf_controller_enable (TF_CONTROLLER (self), "import-gnome", tf_gnome_import_is_possible ());
  tf_controller_enable_while (TF_CONTROLLER (self), "restore-latest", G_OBJECT (library),
                              "can-restore");
  g_signal_connect_object (library, "game-kept", G_CALLBACK (on_game_kept), self,
                           G_CONNECT_SWAPPED);
  return self;
}
