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
  const guint64 today = tf_challenge_seed_today ();

  tf_controller_load (TF_CONTROLLER (self), self->session,
                      tf_daily_loader (self->library, today, today));
}

static void
daily_of (GSimpleAction *action, GVariant *day, gpointer user_data)
{
  TfLibraryController *self = user_data;
  const guint64 seed = g_variant_get_uint64 (day);
  const guint64 today = tf_challenge_seed_today ();

  if (tf_challenge_is_due (seed, today))
    tf_controller_load (TF_CONTROLLER (self), self->session,
                        tf_daily_loader (self->library, seed, today));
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
dismiss_notice (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  TfLibraryController *self = user_data;

  tf_library_dismiss_notice (self->library);
}

static void
star (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TfLibraryController *self = user_data;
  TfGameId id = 0;
  gboolean starred = FALSE;

  g_variant_get (parameter, "(xb)", &id, &starred);
  tf_library_set_starred (self->library, id, starred);
}

static void
star_current (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  TfLibraryController *self = user_data;
  const gboolean starred = g_variant_get_boolean (state);

  tf_library_set_starred (self->library, tf_library_get_current_id (self->library), starred);
  tf_controller_report_success (TF_CONTROLLER (self),
                                starred ? _ ("Game starred") : _ ("Star removed"));
}

static void
follow_star (TfLibraryController *self)
{
  const TfRecord *record = tf_game_get_record (tf_session_get_game (self->session));
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "starred");

  /* A game that is just as it was dealt is not kept. */
  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), !tf_session_is_blank (self->session)
                                                             && !tf_record_is_untouched (record));
  g_simple_action_set_state (G_SIMPLE_ACTION (action),
                             g_variant_new_boolean (tf_record_get_info (record)->starred));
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
    { "daily-of", daily_of, "t" },
    { "resume", resume, "x" },
    { "delete", delete_game, "x" },
    { "restore", restore_game, "x" },
    { "restore-latest", restore_latest },
    { "dismiss-notice", dismiss_notice },
    { "star", star, "(xb)" },
    { "starred", NULL, NULL, "false", star_current },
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
  g_signal_connect_object (tf_session_get_game (session), "record-changed",
                           G_CALLBACK (follow_star), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tf_session_get_game (session), "info-changed", G_CALLBACK (follow_star),
                           self, G_CONNECT_SWAPPED);
  follow_star (self);
  return self;
}
