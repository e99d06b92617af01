#pragma once

#include "tf-format-fixtures.h"
#include "tf-history.h"
#include "tf-retrieval.h"
#include "tf-statistics.h"

/* Random play lasts far longer here than any test. */
#define TF_ROOMY_SIZE ((TfSize){ 8, 8 })

typedef enum {
  TF_HISTORY_NEWEST_FIRST,
  /* Every game, by the score on its board. */
  TF_HISTORY_BEST_FIRST,
} TfHistoryOrder;

typedef enum {
  TF_STATISTICS_ALL_GAMES,
  TF_STATISTICS_WITHOUT_HELP,
} TfStatisticsScope;

/* A library in a temporary folder, with a player. */
typedef struct {
  char *folder;
  char *path;
  TfSession *session;
  TfLibrary *library;
  TfGame *game;
  TfChance chance;
} TfRig;

typedef void (*TfRigTest) (TfRig *rig);

/* Adds a test that is given an open rig. */
void tf_rig_add_test (const char *name, TfRigTest test);

/* The library is not yet open. */
TfRig *tf_rig_new (void);
void tf_rig_free (TfRig *self);

void tf_rig_open (TfRig *self);
void tf_rig_close (TfRig *self);
void tf_rig_reopen (TfRig *self);

/* Makes so many random moves, or fewer if the game ends. */
void tf_rig_play (TfRig *self, guint moves);

void tf_rig_undo (TfRig *self, guint moves);

/* Undoes so many moves, and makes another in their place. */
void tf_rig_cut (TfRig *self, guint moves);

/* Starts a game, plays it, and returns its id. The first takes the record. */
TfGameId tf_rig_start (TfRig *self, TfRecord *record, guint moves);
TfGameId tf_rig_deal (TfRig *self, TfSize size, guint moves);

TfRecord *tf_rig_copy_game (TfRig *self);
void tf_rig_assert_game (TfRig *self, const TfRecord *expected);

/* These wait for the library's answer. */
gboolean tf_rig_choose (TfRig *self, TfLoader loader, GError **error);
gboolean tf_rig_resume (TfRig *self, TfGameId id, GError **error);
TfRecord *tf_rig_load (TfRig *self, TfGameId id);
TfCatalogue *tf_rig_get_catalogue (TfRig *self);
GListModel *tf_rig_get_history (TfRig *self, TfHistoryOrder order);
/* A TfStatistics for each variant with games, by rules and then by size. */
GPtrArray *tf_rig_get_statistics (TfRig *self, TfStatisticsScope scope);
guint tf_rig_count_games (TfRig *self);

/* Stores a review with that accuracy, which ended on that position. */
void tf_rig_set_accuracy (TfRig *self, TfGameId id, const TfPosition *end, double accuracy);

/* Runs SQL on a connection of its own, and returns the last number that it gave. */
gint64 tf_rig_run_sql (TfRig *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

TfSummary tf_fixture_summary_at (GListModel *history, guint position);
GBytes *tf_fixture_read_bytes (const char *path);
void tf_assert_file_holds (const char *path, GBytes *expected);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfRig, tf_rig_free)
