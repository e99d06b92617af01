#include "tf-merge-game.h"

/* The result still counts, and the game can go on. */
static TfRecord *
begin_at_last_position (const TfSummary *summary)
{
  TfRecord *record = tf_record_new (summary->rules, summary->seed, &summary->position.board,
                                    summary->position.score, summary->info.origin);
  TfGameInfo *info = tf_record_edit_info (record);

  *info = summary->info;
  info->computer_turn = 0;
  /* The computer's moves can no longer be undone. */
  if (tf_game_info_get_standing (&summary->info, &summary->position) == TF_STANDING_COMPUTER)
    info->origin = TF_ORIGIN_CUT_OFF;

  return record;
}

TfIncoming
tf_incoming_check (const TfPackedGame *packed, GCancellable *cancellable)
{
  const TfSummary *summary = &packed->summary;
  TfIncoming self = { { { summary->id, packed->revision, summary->played } },
                      .deleted = summary->deleted };

  if (summary->rules == NULL)
    return self;

  self.game.record = tf_packed_game_replay (packed, &(TfLoading){ cancellable });
  self.whole = self.game.record != NULL;
  if (!self.whole && !g_cancellable_is_cancelled (cancellable))
    self.game.record = begin_at_last_position (summary);

  return self;
}

void
tf_incoming_clear (TfIncoming *self)
{
  tf_stored_game_clear (&self->game);
}

/* Whether a game under another id has all these turns, as after a cut, a fork or an earlier merge.
 */
static gboolean
find_line (sqlite3 *db, const TfStoredGame *game, gboolean *found, GError **error)
{
  const guint length = tf_record_get_length (game->record);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (TfGameId));

  *found = FALSE;
  if (!tf_sql_rows (db, "SELECT id FROM games WHERE seed = ? AND length >= ? AND id != ?",
                    g_variant_new ("(tux)", tf_record_get_seed (game->record), MAX (length, 1),
                                   game->identity.id),
                    tf_sql_take_id, ids, error))
    return FALSE;

  for (guint i = 0; i < ids->len && !*found; i++) {
    g_auto (TfPackedGame) other = tf_packed_game_new (g_array_index (ids, TfGameId, i));

    if (!tf_game_table_read (db, &other, error))
      return FALSE;
    *found = other.summary.info.started == tf_record_get_info (game->record)->started
             && tf_packed_game_count_shared (&other, game->record) == length;
  }

  return TRUE;
}

/* As a push that cuts it off would. Its revision is its id, which is then the same in any library.
 */
static gboolean
keep_line (sqlite3 *db, const TfStoredGame *game, gint64 shared, gboolean *kept, GError **error)
{
  g_auto (TfStoredGame) line = { game->identity, tf_record_copy_line (game->record) };
  gboolean found = FALSE;

  *kept = FALSE;
  if (tf_record_get_length (game->record) <= MAX (shared, 0) + TF_FEW_MOVES)
    return TRUE;
  if (!find_line (db, game, &found, error))
    return FALSE;

  *kept = !found;
  line.identity.id = game->identity.revision + (game->identity.revision == game->identity.id);
  return found || tf_game_table_write (db, &line, 0, error);
}

/* What either state has achieved, and any help or star that either had, is true of the game. */
static gboolean
write_joined (sqlite3 *db, const TfStoredGame *kept, const TfGameInfo *other, guint kept_turns,
              GError **error)
{
  g_auto (TfStoredGame) game = tf_stored_game_copy (kept);
  TfGameInfo *info = tf_record_edit_info (game.record);

  tf_game_result_raise (&info->own, &other->own);
  tf_game_result_raise (&info->unaided, &other->unaided);
  info->undos = MAX (info->undos, other->undos);
  info->hints = MAX (info->hints, other->hints);
  info->autoplayed |= other->autoplayed;
  info->celebrated |= other->celebrated;
  info->starred |= other->starred;
  info->clock_ms = MAX (info->clock_ms, other->clock_ms);
  return tf_game_table_write (db, &game, kept_turns, error);
}

/* The state that has all the other's turns is kept, or else the later one. */
static gboolean
is_preferred (const TfStoredGame *game, const TfStoredGame *other, gint64 shared)
{
  const guint length = tf_record_get_length (game->record);
  const guint other_length = tf_record_get_length (other->record);

  if (game->identity.revision == other->identity.revision
      || (length != other_length && shared == MIN (length, other_length)))
    return length > other_length;

  return game->identity.revision > other->identity.revision;
}

static gboolean
reconcile (sqlite3 *db, const TfStoredGame *theirs, const TfStoredGame *ours, gint64 shared,
           TfMerged *merged, GError **error)
{
  gboolean known = FALSE;
  gboolean kept = FALSE;

  if (is_preferred (theirs, ours, shared)) {
    if (shared != tf_record_get_length (ours->record) && !find_line (db, theirs, &known, error))
      return FALSE;
    if (known)
      return TRUE;

    *merged = TF_MERGED_UPDATED;
    return keep_line (db, ours, shared, &kept, error)
           && write_joined (db, theirs, tf_record_get_info (ours->record), 0, error);
  }

  if (!keep_line (db, theirs, shared, &kept, error))
    return FALSE;

  *merged = kept ? TF_MERGED_AS_LINE : TF_MERGED_KNOWN;
  return write_joined (db, ours, tf_record_get_info (theirs->record),
                       tf_record_get_length (ours->record), error);
}

static gboolean
is_same (const TfPackedGame *ours, const TfStoredGame *theirs, gint64 shared)
{
  const TfPosition *position = tf_record_get_position (theirs->record);

  return ours->revision == theirs->identity.revision && shared == ours->summary.length
         && shared == tf_record_get_length (theirs->record)
         && ours->summary.info.starred == tf_record_get_info (theirs->record)->starred
         && ours->summary.position.turn == position->turn
         && ours->summary.position.score == position->score
         && tf_board_equal (&ours->summary.position.board, &position->board);
}

static gboolean
merge_with (sqlite3 *db, const TfIncoming *theirs, const TfPackedGame *stored, TfMerged *merged,
            GError **error)
{
  const gint64 shared = tf_packed_game_count_shared (stored, theirs->game.record);
  g_auto (TfStoredGame) ours = { { stored->summary.id, stored->revision, stored->summary.played } };

  if (!theirs->whole || is_same (stored, &theirs->game, shared))
    return TRUE;

  if ((ours.record = tf_packed_game_replay (stored, &(TfLoading){ 0 })) != NULL)
    return reconcile (db, &theirs->game, &ours, shared, merged, error);

  *merged = TF_MERGED_UPDATED;
  return write_joined (db, &theirs->game, &stored->summary.info, 0, error);
}

gboolean
tf_merge_game (sqlite3 *db, const TfIncoming *incoming, TfMerged *merged, gboolean *deleted,
               GError **error)
{
  const TfGameId id = incoming->game.identity.id;
  g_auto (TfPackedGame) stored = tf_packed_game_new (id);
  gboolean is_new = FALSE;
  TfEdit mark;

  if (!tf_game_table_read (db, &stored, error))
    return FALSE;

  is_new = stored.summary.rules == NULL;
  *merged = is_new ? TF_MERGED_ADDED : TF_MERGED_KNOWN;
  *deleted = is_new ? incoming->deleted : stored.summary.deleted;
  if (is_new ? !tf_game_table_write (db, &incoming->game, 0, error)
             : !merge_with (db, incoming, &stored, merged, error))
    return FALSE;

  if (!*deleted)
    return TRUE;

  mark = tf_game_table_mark_deleted (id, TRUE);
  return tf_sql_run (db, mark.sql, mark.values, error);
}
