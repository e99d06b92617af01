#include "tf-table-builder.h"

#include "tf-layer-map.h"

/* Threads take so many positions at a time, and one is started for every few such batches. */
#define BATCH 256
#define BATCHES_PER_THREAD 8

/* So many positions are expanded ahead, which gives their slots time to come from memory. */
#define LOOKAHEAD 4

/* Of the time, what finding the positions takes. */
#define FINDING_SHARE 0.45

/* A slot of the second pass. Those of the first are bare keys. */
typedef struct {
  TfKey key;
  /* How many positions a search expands to work it out: none, if the table keeps it. */
  guint effort;
  TfWorth worth;
} Solved;

/* The first pass finds the positions, from the lowest layer up, and the second solves them from the
 * top down. Only a layer and those that its moves reach have maps; any other is a list of keys. */
typedef struct {
  const TfSmallGame *game;
  guint n_layers;
  TfKey **keys;
  guint *counts;
  gsize n_positions;
  TfLayerMap *maps;

  TfPatienceFunc progress;
  gpointer user_data;
} Builder;

typedef struct {
  const Builder *builder;
  guint layer;
  /* Atomic. */
  guint next;
} Sweep;

typedef void (*VisitFunc) (const Builder *builder, guint layer, TfKey key, TfForks *forks);

static void
builder_clear (Builder *self)
{
  for (guint layer = 0; layer < self->n_layers; layer++) {
    g_free (self->keys[layer]);
    g_free (self->maps[layer].slots);
  }

  g_free (self->keys);
  g_free (self->counts);
  g_free (self->maps);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Builder, builder_clear)

static gboolean
report (const Builder *self, double fraction)
{
  return self->progress == NULL || self->progress (fraction, self->user_data);
}

G_ALWAYS_INLINE static inline void
visit_batches (Sweep *sweep, gsize slot_size, VisitFunc visit)
{
  const Builder *builder = sweep->builder;
  const guint layer = sweep->layer;
  const TfKey *keys = builder->keys[layer];
  TfForks ahead[LOOKAHEAD];

  for (guint first = 0;
       (first = g_atomic_int_add (&sweep->next, BATCH)) < builder->counts[layer];) {
    const guint end = MIN (first + BATCH, builder->counts[layer]);

    for (guint i = first; i < end + LOOKAHEAD; i++) {
      TfForks *forks = &ahead[i % LOOKAHEAD];

      if (i >= first + LOOKAHEAD)
        visit (builder, layer, keys[i - LOOKAHEAD], forks);
      if (i >= end)
        continue;

      tf_small_game_expand (builder->game, layer, keys[i], forks);
      for (const TfFork *fork = forks->forks; fork < forks->forks + forks->count; fork++)
        for (guint step = 0; step < fork->n_steps; step++)
          tf_layer_map_prefetch (&builder->maps[fork->layer], slot_size, fork->steps[step].key);
    }
  }
}

static void
sweep_layer (const Builder *self, guint layer, GThreadFunc work)
{
  const guint n_threads =
      MIN (g_get_num_processors (), self->counts[layer] / (BATCH * BATCHES_PER_THREAD));
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  Sweep sweep = { self, layer };

  for (guint i = 1; i < n_threads; i++)
    g_ptr_array_add (helpers, g_thread_new ("table", work, &sweep));

  work (&sweep);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
}

static inline void
note_successors (const Builder *self, guint layer, TfKey key, TfForks *forks)
{
  for (const TfFork *fork = forks->forks; fork < forks->forks + forks->count; fork++)
    for (guint i = 0; i < fork->n_steps; i++)
      tf_layer_map_claim (&self->maps[fork->layer], sizeof (TfKey), fork->steps[i].key);
}

static gpointer
find_batches (Sweep *sweep)
{
  visit_batches (sweep, sizeof (TfKey), note_successors);
  return NULL;
}

/* Deals so many more tiles in every way, and notes the first moves. */
static void
note_openings (const Builder *self, TfBoard *board, guint n_tiles)
{
  guint layer = 0;
  TfStep step;

  tf_small_game_find_layer (board, &layer);
  for (TfDirection direction = 0; n_tiles == 0 && direction < TF_N_DIRECTIONS; direction++)
    if (tf_small_game_push (self->game, board, direction, &step))
      tf_layer_map_claim (&self->maps[layer], sizeof (TfKey), step.key);

  for (guint i = 0; n_tiles > 0 && i < 2 * tf_size_cells (board->size); i++) {
    if (board->cells[i / 2] == 0) {
      board->cells[i / 2] = 1 + i % 2;
      note_openings (self, board, n_tiles - 1);
      board->cells[i / 2] = 0;
    }
  }
}

/* Spoils the layer's map. */
static void
list_layer (Builder *self, guint layer)
{
  const gsize n_slots = tf_layer_map_count_slots (&self->maps[layer]);
  TfKey *found = (TfKey *) self->maps[layer].slots;
  guint count = 0;

  for (gsize slot = 0; slot < n_slots; slot++) {
    const TfKey key = found[slot];

    found[count] = key;
    count += key != TF_NO_KEY;
  }

  g_assert (count <= n_slots / 2);
  self->keys[layer] = g_memdup2 (found, count * sizeof *found);
  self->counts[layer] = count;
  self->n_positions += count;
}

static void
move_map (Builder *self, guint from, guint to)
{
  self->maps[to] = self->maps[from];
  self->maps[from] = (TfLayerMap){ 0 };
}

static gboolean
find_positions (Builder *self)
{
  TfBoard board = { tf_small_game_get_size (self->game) };
  const guint n_tiles = tf_small_game_get_rules (self->game)->starting_tiles;
  const guint reach = MAX (2 * n_tiles, tf_small_game_get_stride (self->game));
  /* The largest layer grows about fourfold with each cell, and fills under half of this. */
  const guint bits = 2 * tf_size_cells (board.size) + 1;

  for (guint layer = 0; layer <= reach; layer++)
    tf_layer_map_reset (&self->maps[layer], sizeof (TfKey), bits);

  note_openings (self, &board, n_tiles);

  for (guint layer = 0; layer < self->n_layers; layer++) {
    if (!report (self, FINDING_SHARE * layer / self->n_layers))
      return FALSE;

    list_layer (self, layer);
    sweep_layer (self, layer, (GThreadFunc) find_batches);

    if (layer + reach + 1 < self->n_layers) {
      move_map (self, layer, layer + reach + 1);
      tf_layer_map_reset (&self->maps[layer + reach + 1], sizeof (TfKey), bits);
    } else {
      g_free (self->maps[layer].slots);
      self->maps[layer] = (TfLayerMap){ 0 };
    }
  }

  return TRUE;
}

static inline void
solve_position (const Builder *self, guint layer, TfKey key, TfForks *forks)
{
  Solved *own = NULL;
  guint effort = 1;

  for (TfFork *fork = forks->forks; fork < forks->forks + forks->count; fork++) {
    for (TfStep *step = fork->steps; step < fork->steps + fork->n_steps; step++) {
      const Solved *next = tf_layer_map_claim (&self->maps[fork->layer], sizeof *next, step->key);

      step->worth = next->worth;
      effort += next->effort;
    }
  }

  if (effort > TF_TABLE_MOST_EFFORT)
    effort = tf_table_keeps_layer (self->game, layer) ? 0 : TF_TABLE_MOST_EFFORT;

  own = tf_layer_map_claim (&self->maps[layer], sizeof *own, key);
  own->effort = effort;
  own->worth = tf_forks_weigh (forks);
}

static gpointer
solve_batches (Sweep *sweep)
{
  visit_batches (sweep, sizeof (Solved), solve_position);
  return NULL;
}

static void
keep_layer (const Builder *self, guint layer, TfTableDraft *draft)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (TfTableEntry));
  const Solved *solved = (const Solved *) self->maps[layer].slots;
  const gsize n_slots =
      tf_table_keeps_layer (self->game, layer) ? tf_layer_map_count_slots (&self->maps[layer]) : 0;

  for (gsize slot = 0; slot < n_slots; slot++) {
    const TfTableEntry entry = { solved[slot].key, solved[slot].worth };

    if (solved[slot].effort == 0)
      g_array_append_val (kept, entry);
  }

  tf_table_draft_add (draft, layer, kept);
}

static TfTable *
solve_positions (Builder *self)
{
  g_autoptr (TfTableDraft) draft = tf_table_draft_new (self->game);
  const guint n_maps = 1 + tf_small_game_get_stride (self->game);
  gsize n_solved = 0;

  for (guint layer = self->n_layers; layer-- > 0; n_solved += self->counts[layer]) {
    const double share = (double) n_solved / (double) self->n_positions;

    if (!report (self, FINDING_SHARE + (1 - FINDING_SHARE) * share))
      return NULL;

    if (layer + n_maps < self->n_layers)
      move_map (self, layer + n_maps, layer);

    tf_layer_map_reset (&self->maps[layer], sizeof (Solved),
                        g_bit_storage (2UL * self->counts[layer]));
    sweep_layer (self, layer, (GThreadFunc) solve_batches);
    g_clear_pointer (&self->keys[layer], g_free);
    keep_layer (self, layer, draft);
  }

  return tf_table_draft_finish (g_steal_pointer (&draft), self->game);
}

TfTable *
tf_table_build (const TfSmallGame *game, TfPatienceFunc progress, gpointer user_data)
{
  const guint n_layers = tf_small_game_count_layers (game);
  g_auto (Builder) builder = {
    .game = game,
    .n_layers = n_layers,
    .keys = g_new0 (TfKey *, n_layers),
    .counts = g_new0 (guint, n_layers),
    .maps = g_new0 (TfLayerMap, n_layers),
    .progress = progress,
    .user_data = user_data,
  };

  return find_positions (&builder) ? solve_positions (&builder) : NULL;
}
