#include "tf-switcher.h"

#include "tf-daily.h"
#include "tf-gnome-import.h"
#include "tf-tell.h"

#include <glib/gi18n.h>

struct _TfSwitcher {
  GObject parent_instance;

  TfLibrary *library;
  GtkWidget *widget;
};

/* One change of game, from its start to its end. */
typedef struct {
  TfSwitcher *switcher;
  TfGameId left;
  gboolean worth_going_back;
  guint branch_turn;
} Switch;

G_DEFINE_FINAL_TYPE (TfSwitcher, tf_switcher, G_TYPE_OBJECT)

static Switch *
begin_switch (TfSwitcher *self)
{
  const TfRecord *record = tf_game_get_record (tf_library_get_game (self->library));
  Switch *change = g_new (Switch, 1);

  *change = (Switch){
    .switcher = g_object_ref (self),
    .left = tf_library_get_current_id (self->library),
    /* So New Game pressed twice by mistake still leads back to the game that mattered. */
    .worth_going_back = tf_record_get_length (record) > 0
                        || tf_record_get_notes (record)->origin != TF_ORIGIN_DEALT,
  };
  return change;
}

static void
offer_way_back (TfSwitcher *self, TfGameId id)
{
  /* Translators: shown after a new game starts, beside a "Go Back" button. Keep both short. */
  const char *text = _ ("Last game kept");

  /* Translators: a button that returns to the game that was being played. */
  tf_tell_offer (self->widget, text, _ ("Go Back"), "game.resume", id);
}

static void
end_switch (Switch *change, const GError *error)
{
  TfSwitcher *self = change->switcher;

  if (!tf_tell_error (self->widget, _ ("Could Not Open the Game"), error)) {
    gtk_widget_activate_action (self->widget, "win.play", NULL);
    if (change->worth_going_back && change->left != tf_library_get_current_id (self->library))
      offer_way_back (self, change->left);
  }

  g_object_unref (self);
  g_free (change);
}

static void
tf_switcher_finalize (GObject *object)
{
  TfSwitcher *self = TF_SWITCHER (object);

  g_object_unref (self->widget);
  g_object_unref (self->library);

  G_OBJECT_CLASS (tf_switcher_parent_class)->finalize (object);
}

static void
tf_switcher_class_init (TfSwitcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_switcher_finalize;
}

static void
tf_switcher_init (TfSwitcher *self)
{
}

TfSwitcher *
tf_switcher_new (TfLibrary *library, GtkWidget *widget)
{
  TfSwitcher *self = g_object_new (TF_TYPE_SWITCHER, NULL);

  self->library = g_object_ref (library);
  self->widget = g_object_ref (widget);
  return self;
}

void
tf_switcher_start (TfSwitcher *self, TfRecord *record)
{
  Switch *change = begin_switch (self);

  tf_game_load (tf_library_get_game (self->library), record);
  end_switch (change, NULL);
}

static void
on_resumed (TfLibrary *library, GAsyncResult *result, Switch *change)
{
  g_autoptr (GError) error = NULL;

  tf_library_resume_finish (library, result, &error);
  end_switch (change, error);
}

void
tf_switcher_resume (TfSwitcher *self, TfGameId id)
{
  tf_library_resume_async (self->library, id, NULL, (GAsyncReadyCallback) on_resumed,
                           begin_switch (self));
}

void
tf_switcher_play_daily (TfSwitcher *self)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  tf_daily_play_async (self->library, today, NULL, (GAsyncReadyCallback) on_resumed,
                       begin_switch (self));
}

static void
on_loaded_for_branch (TfLibrary *library, GAsyncResult *result, Switch *change)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) record = tf_library_load_finish (library, result, &error);

  if (record != NULL)
    tf_game_load (
        tf_library_get_game (library),
        tf_record_branch (record, MIN (change->branch_turn, tf_record_get_length (record))));
  end_switch (change, error);
}

void
tf_switcher_branch (TfSwitcher *self, TfGameId id, guint turn)
{
  Switch *change = begin_switch (self);

  change->branch_turn = turn;
  tf_library_load_async (self->library, id, NULL, (GAsyncReadyCallback) on_loaded_for_branch,
                         change);
}

static void
on_imported (TfLibrary *library, GAsyncResult *result, Switch *change)
{
  g_autoptr (GError) error = NULL;

  if (tf_gnome_import_finish (library, result, &error))
    tf_tell_toast (change->switcher->widget, _ ("Imported from GNOME 2048"));
  end_switch (change, error);
}

void
tf_switcher_import_gnome (TfSwitcher *self)
{
  tf_gnome_import_async (self->library, NULL, (GAsyncReadyCallback) on_imported,
                         begin_switch (self));
}
