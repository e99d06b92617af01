#include "tf-queued-games.h"

/* The spare copies take about a megabyte at most, and hold many hours of a person's play. A game
 * takes the room of some turns besides its own. */
#define MOST_SPARE_TURNS 100000
#define TURNS_A_GAME 100

/* How much of a game the database has: its revision, and so many turns that are still right. */
typedef struct {
  gint64 revision;
  guint turns;
} Progress;

typedef struct {
  TfStoredGame game;
  Progress saved;
  /* What it will have if the open transaction commits. */
  Progress sent;
} Entry;

struct TfQueuedGames {
  /* Removed only as a transaction ends, so those in it keep their places. */
  GPtrArray *entries;
  Entry *current;
  /* Of Entry, the oldest first. */
  GQueue spares;
  guint spare_turns;
  gint64 last_stamp;
};

static void
entry_free (Entry *entry)
{
  tf_stored_game_clear (&entry->game);
  g_free (entry);
}

static gboolean
entry_is_saved (const Entry *entry)
{
  return entry->saved.revision == entry->game.identity.revision;
}

static guint
entry_get_room (const Entry *entry)
{
  return tf_record_get_length (entry->game.record) + TURNS_A_GAME;
}

TfQueuedGames *
tf_queued_games_new (void)
{
  TfQueuedGames *self = g_new0 (TfQueuedGames, 1);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  return self;
}

void
tf_queued_games_free (TfQueuedGames *self)
{
  g_queue_clear_full (&self->spares, (GDestroyNotify) entry_free);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

/* Ids and revisions come from the clock, so they need no database and differ between processes. */
gint64
tf_queued_games_next_stamp (TfQueuedGames *self)
{
  const gint64 now = g_get_real_time ();

  self->last_stamp = MAX (self->last_stamp + 1, now);
  return self->last_stamp;
}

/* An earlier entry with the same id is a state of the game that another has overtaken. */
static Entry *
find_entry (const TfQueuedGames *self, TfGameId id)
{
  for (guint i = self->entries->len; i-- > 0;) {
    Entry *entry = g_ptr_array_index (self->entries, i);

    if (entry->game.identity.id == id)
      return entry;
  }

  return NULL;
}

static Entry *
add_entry (TfQueuedGames *self, const TfRecord *record, const TfIdentity *identity)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->game = (TfStoredGame){ *identity, tf_record_copy (record) };
  if (identity->id != 0) {
    entry->saved = (Progress){ identity->revision, tf_record_get_length (record) };
  } else {
    const gint64 stamp = tf_queued_games_next_stamp (self);

    entry->game.identity = (TfIdentity){ stamp, stamp, stamp / G_USEC_PER_SEC };
  }

  g_ptr_array_add (self->entries, entry);
  return entry;
}

void
tf_queued_games_begin (TfQueuedGames *self, const TfRecord *record, const TfIdentity *identity)
{
  Entry *entry = find_entry (self, identity->id);

  self->current = entry != NULL && entry->game.identity.revision == identity->revision
                      ? entry
                      : add_entry (self, record, identity);
}

void
tf_queued_games_update (TfQueuedGames *self, const TfRecord *record)
{
  TfStoredGame *game = &self->current->game;

  tf_record_free (game->record);
  game->record = tf_record_copy (record);
  game->identity.revision = tf_queued_games_next_stamp (self);
}

void
tf_queued_games_add_move (TfQueuedGames *self, const TfRecord *record)
{
  Entry *entry = self->current;
  const guint kept = tf_record_get_length (record) - 1;

  if (tf_record_get_length (entry->game.record) > kept + TF_FEW_MOVES) {
    g_autoptr (TfRecord) line = tf_record_copy_line (entry->game.record);

    add_entry (self, line, &(TfIdentity){ 0 })->game.identity.played = entry->game.identity.played;
  }

  tf_queued_games_update (self, record);
  entry->game.identity.played = g_get_real_time () / G_USEC_PER_SEC;
  entry->saved.turns = MIN (entry->saved.turns, kept);
  entry->sent.turns = MIN (entry->sent.turns, kept);
}

const TfStoredGame *
tf_queued_games_get_current (const TfQueuedGames *self)
{
  return self->current != NULL ? &self->current->game : NULL;
}

const TfStoredGame *
tf_queued_games_find (const TfQueuedGames *self, TfGameId id)
{
  const Entry *entry = find_entry (self, id);

  return entry != NULL ? &entry->game : NULL;
}

gint64
tf_queued_games_get_stamp (const TfQueuedGames *self)
{
  return self->last_stamp;
}

gboolean
tf_queued_games_has_unsaved (const TfQueuedGames *self, gint64 stamp, const TfDeletions *deletions)
{
  for (guint i = self->entries->len; i-- > 0;) {
    const Entry *entry = g_ptr_array_index (self->entries, i);

    if (!entry_is_saved (entry) && entry->game.identity.revision > stamp
        && !tf_record_is_untouched (entry->game.record)
        && !tf_deletions_is_gone (deletions, entry->game.identity.id, FALSE))
      return TRUE;
  }

  return FALSE;
}

GArray *
tf_queued_games_merge (const TfQueuedGames *self, const GArray *rows)
{
  GArray *summaries = g_array_sized_new (FALSE, FALSE, sizeof (TfSummary), rows->len);
  g_autoptr (GHashTable) unlisted = g_hash_table_new (g_int64_hash, g_int64_equal);
  GHashTableIter iter;
  const Entry *entry = NULL;

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *held = g_ptr_array_index (self->entries, i);

    g_hash_table_insert (unlisted, &held->game.identity.id, held);
  }

  for (guint i = 0; i < rows->len; i++) {
    const TfSummary *row = &g_array_index (rows, TfSummary, i);

    entry = g_hash_table_lookup (unlisted, &row->id);
    if (entry == NULL || entry_is_saved (entry)) {
      g_hash_table_remove (unlisted, &row->id);
      g_array_append_val (summaries, *row);
    }
  }

  g_hash_table_iter_init (&iter, unlisted);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry)) {
    const TfSummary summary = tf_stored_game_summarise (&entry->game);

    g_array_append_val (summaries, summary);
  }

  return summaries;
}

static void
write_clear (TfGameWrite *write)
{
  tf_stored_game_clear (&write->game);
}

static GArray *
new_writes (void)
{
  GArray *writes = g_array_new (FALSE, FALSE, sizeof (TfGameWrite));

  g_array_set_clear_func (writes, (GDestroyNotify) write_clear);
  return writes;
}

GArray *
tf_queued_games_copy (const TfQueuedGames *self)
{
  GArray *writes = new_writes ();

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = g_ptr_array_index (self->entries, i);
    const TfGameWrite write = { tf_stored_game_copy (&entry->game), entry->saved.revision,
                                entry->saved.turns, entry == self->current, i };

    g_array_append_val (writes, write);
  }

  return writes;
}

GArray *
tf_queued_games_copy_spares (const TfQueuedGames *self)
{
  GArray *writes = new_writes ();

  for (const GList *link = self->spares.head; link != NULL; link = link->next) {
    const Entry *entry = link->data;
    const TfGameWrite write = { tf_stored_game_copy (&entry->game) };

    g_array_append_val (writes, write);
  }

  return writes;
}

void
tf_queued_games_note_sent (TfQueuedGames *self)
{
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = g_ptr_array_index (self->entries, i);

    entry->sent =
        (Progress){ entry->game.identity.revision, tf_record_get_length (entry->game.record) };
  }
}

/* Takes the entry. */
static void
keep_spare (TfQueuedGames *self, Entry *entry)
{
  if (entry_get_room (entry) > MOST_SPARE_TURNS || tf_record_is_untouched (entry->game.record)) {
    entry_free (entry);
    return;
  }

  g_queue_push_tail (&self->spares, entry);
  self->spare_turns += entry_get_room (entry);
  while (self->spare_turns > MOST_SPARE_TURNS) {
    Entry *oldest = g_queue_pop_head (&self->spares);

    self->spare_turns -= entry_get_room (oldest);
    entry_free (oldest);
  }
}

void
tf_queued_games_note_saved (TfQueuedGames *self, guint count)
{
  gsize length = 0;
  g_autofree Entry **entries = (Entry **) g_ptr_array_steal (self->entries, &length);

  for (gsize i = 0; i < length; i++) {
    Entry *entry = entries[i];

    if (i < count)
      entry->saved = entry->sent;
    if (i < count && entry != self->current && entry_is_saved (entry))
      keep_spare (self, entry);
    else
      g_ptr_array_add (self->entries, entry);
  }
}

void
tf_queued_games_fork (TfQueuedGames *self, TfGameWrite *write)
{
  Entry *entry = g_ptr_array_index (self->entries, write->place);

  write->game.identity.id = entry->game.identity.id = tf_queued_games_next_stamp (self);
  entry->saved = (Progress){ 0 };
}
