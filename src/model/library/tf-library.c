#include "tf-library-private.h"

#include <glib/gi18n.h>

struct _TfLibrary {
  GObject parent_instance;

  TfStore *store;
  TfBacklog *backlog;
  TfGame *game;
  gboolean closed;

  /* The stored form of the record that is being loaded into the game, if it has one. */
  TfStoredGame *resuming;
  /* Counts the games loaded or asked for, so that only the latest wish is granted. */
  guint choices;

  guint64 bests[TF_N_KINDS];
  guint current_kind;
  TfGameId last_game;
  gint64 gnome_offered;
  char *problem;
  char *notice;
};

typedef enum {
  PROP_BEST_SCORE = 1,
  PROP_PROBLEM,
  PROP_NOTICE,
  N_PROPS,
} TfLibraryProperty;

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (TfLibrary, tf_library, G_TYPE_OBJECT)

static void
tf_library_dispose (GObject *object)
{
  tf_library_close (TF_LIBRARY (object));

  G_OBJECT_CLASS (tf_library_parent_class)->dispose (object);
}

static void
tf_library_finalize (GObject *object)
{
  TfLibrary *self = TF_LIBRARY (object);

  g_object_unref (self->game);
  tf_store_free (self->store);
  g_free (self->problem);
  g_free (self->notice);

  G_OBJECT_CLASS (tf_library_parent_class)->finalize (object);
}

static void
tf_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TfLibrary *self = TF_LIBRARY (object);

  switch ((TfLibraryProperty) id) {
  case PROP_BEST_SCORE:
    g_value_set_uint64 (value, tf_library_get_best_score (self));
    break;
  case PROP_PROBLEM:
    g_value_set_string (value, self->problem);
    break;
  case PROP_NOTICE:
    g_value_set_string (value, self->notice);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
tf_library_class_init (TfLibraryClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = tf_library_dispose;
  object_class->finalize = tf_library_finalize;
  object_class->get_property = tf_library_get_property;

  properties[PROP_BEST_SCORE] =
      g_param_spec_uint64 ("best-score", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tf_library_init (TfLibrary *self)
{
}

static void
set_text (TfLibrary *self, TfLibraryProperty property, char **field, const char *text)
{
  if (g_strcmp0 (*field, text) == 0)
    return;

  g_free (*field);
  *field = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static gboolean
take_news (TfLibrary *self)
{
  g_autofree char *problem = tf_store_dup_problem (self->store);
  g_autofree char *notice = tf_store_take_notice (self->store);

  set_text (self, PROP_PROBLEM, &self->problem, problem);
  if (notice != NULL)
    set_text (self, PROP_NOTICE, &self->notice, notice);

  return G_SOURCE_CONTINUE;
}

static void
begin_game (TfLibrary *self)
{
  TfStoredGame *game = self->resuming != NULL
                           ? g_steal_pointer (&self->resuming)
                           : tf_stored_game_new (tf_game_get_record (self->game));

  self->choices++;
  self->current_kind = tf_kind_index (tf_summary_get_kind (&game->summary));
  tf_backlog_begin_game (self->backlog, game);
}

static void
update_game (TfLibrary *self)
{
  tf_backlog_update_game (self->backlog, tf_game_get_record (self->game));
}

static void
on_board_changed (TfLibrary *self, const TfChange *change)
{
  const guint64 best = tf_library_get_best_score (self);

  if (change->kind == TF_CHANGE_LOAD) {
    begin_game (self);
  } else if (change->kind == TF_CHANGE_MOVE) {
    const guint64 score = tf_backlog_add_move (self->backlog, tf_game_get_record (self->game));

    self->bests[self->current_kind] = MAX (best, score);
  } else {
    update_game (self);
  }

  if (tf_library_get_best_score (self) != best)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST_SCORE]);
}

static gboolean
read_state (sqlite3 *db, TfLibrary *self, GError **error)
{
  static const char sql[] = "SELECT value FROM settings WHERE name = ?";

  return tf_query_number (db, sql, g_variant_new ("(s)", "current-game"), &self->last_game, error)
         && tf_query_number (db, sql, g_variant_new ("(s)", "gnome-offered"), &self->gnome_offered,
                             error)
         && tf_game_table_read_bests (db, self->bests, error);
}

static TfRecord *
load_last_game (TfLibrary *self)
{
  TfRecord *record = NULL;

  if (tf_store_read (self->store, (TfReadFunc) read_state, self, NULL) && self->last_game == 0)
    return NULL;

  record = tf_store_load (self->store, self->last_game, &self->resuming, NULL);
  if (record == NULL)
    self->notice = g_strdup (_ ("The last game is damaged and could not be resumed"));

  return record;
}

TfLibrary *
tf_library_new (const char *folder)
{
  TfLibrary *self = g_object_new (TF_TYPE_LIBRARY, NULL);
  TfRecord *record = NULL;

  self->store = tf_store_new (folder, G_SOURCE_FUNC (take_news), self);
  self->backlog = tf_store_get_backlog (self->store);

  if ((record = load_last_game (self)) == NULL)
    record = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, tf_chance_fresh_seed ());

  self->game = tf_game_new (record);
  g_signal_connect_swapped (self->game, "board-changed", G_CALLBACK (on_board_changed), self);
  g_signal_connect_swapped (self->game, "notes-changed", G_CALLBACK (update_game), self);
  begin_game (self);
  take_news (self);
  return self;
}

gboolean
tf_library_flush (TfLibrary *self)
{
  const gboolean saved = tf_store_flush (self->store);

  take_news (self);
  return saved;
}

void
tf_library_close (TfLibrary *self)
{
  if (self->closed)
    return;

  self->closed = TRUE;
  self->choices++;
  g_signal_handlers_disconnect_by_data (self->game, self);
  tf_backlog_add_edit (self->backlog, "DELETE FROM games WHERE deleted", NULL);
  tf_store_close (self->store);
}

TfGame *
tf_library_get_game (TfLibrary *self)
{
  return self->game;
}

TfGameId
tf_library_get_current_id (TfLibrary *self)
{
  return tf_backlog_get_current_id (self->backlog);
}

guint64
tf_library_get_best_score (TfLibrary *self)
{
  return self->bests[self->current_kind];
}

const char *
tf_library_get_problem (TfLibrary *self)
{
  return self->problem;
}

const char *
tf_library_get_notice (TfLibrary *self)
{
  return self->notice;
}

void
tf_library_delete (TfLibrary *self, TfGameId id)
{
  if (id == tf_library_get_current_id (self)) {
    const TfRules *rules = tf_record_get_rules (tf_game_get_record (self->game));
    const TfSize size = tf_game_get_position (self->game)->board.size;

    tf_game_load (self->game, tf_record_new_dealt (rules, size, tf_chance_fresh_seed ()));
  }

  tf_backlog_set_deleted (self->backlog, id, TRUE);
}

void
tf_library_restore (TfLibrary *self, TfGameId id)
{
  tf_backlog_set_deleted (self->backlog, id, FALSE);
}

void
tf_library_set_accuracy (TfLibrary *self, TfGameId id, const TfPosition *end, double accuracy)
{
  g_return_if_fail (accuracy >= 0 && accuracy <= 1);

  tf_backlog_add_edit (self->backlog,
                       "REPLACE INTO reviews SELECT id, ?, ?, ?, ? FROM games WHERE id = ?",
                       g_variant_new ("(@ayutdx)", tf_query_board (&end->board), end->turn,
                                      end->play_ms, accuracy, id));
}

gboolean
tf_library_was_gnome_offered (TfLibrary *self)
{
  return self->gnome_offered != 0;
}

void
tf_library_note_gnome_offered (TfLibrary *self)
{
  self->gnome_offered = TRUE;
  tf_backlog_add_edit (self->backlog, "REPLACE INTO settings VALUES ('gnome-offered', 1)", NULL);
}

TfStore *
tf_library_get_store (TfLibrary *self)
{
  return self->store;
}

guint
tf_library_begin_choice (TfLibrary *self)
{
  return ++self->choices;
}

gboolean
tf_library_end_choice (TfLibrary *self, guint number, TfChoice *choice)
{
  const TfStoredGame *stored = choice->stored;

  if (number != self->choices)
    return FALSE;

  if (choice->record != NULL
      && (stored == NULL || stored->summary.id != tf_library_get_current_id (self))) {
    self->resuming = g_steal_pointer (&choice->stored);
    tf_game_load (self->game, g_steal_pointer (&choice->record));
  }

  return TRUE;
}
