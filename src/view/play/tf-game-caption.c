#include "tf-game-caption.h"

#include "tf-daily.h"
#include "tf-result-text.h"
#include "tf-words.h"

#include <glib/gi18n.h>

struct _TfGameCaption {
  AdwBin parent_instance;

  AdwWindowTitle *lines;
  TfGame *game;
  GSignalGroup *game_signals;
  TfLibrary *library;
  GCancellable *counting;
  guint streak;
};

typedef enum {
  PROP_GAME = 1,
  PROP_LIBRARY,
  N_PROPERTIES,
} TfGameCaptionProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfGameCaption, tf_game_caption, ADW_TYPE_BIN)

static char *
write_title (const TfRecord *record)
{
  const TfGameKind kind = tf_record_get_kind (record);
  g_autoptr (GDateTime) day = tf_challenge_date (tf_record_get_seed (record));
  g_autofree char *date = NULL;

  if (!tf_challenge_is (record) || day == NULL)
    return tf_words_variant (tf_record_get_variant (record));

  date = g_date_time_format (day, "%x");
  return tf_words_join (_ (kind.name), date);
}

/* After a win it is the next tile up, as far as the board has room for one. */
static TfRank
find_goal (const TfRecord *record)
{
  const TfBoard *board = &tf_record_get_position (record)->board;
  const guint highest = tf_board_highest (board);
  const guint next = highest <= tf_size_cells (board->size) ? highest + 1 : highest;

  return (TfRank) MAX (tf_record_get_kind (record).goal, next);
}

static char *
write_aim (TfGameCaption *self)
{
  g_autofree char *tile = tf_words_tile (find_goal (tf_game_get_record (self->game)));

  if (self->streak > 0)
    return tf_result_text_for_streak (self->streak);

  /* Translators: %s is the winning tile, like 2048. */
  return g_strdup_printf (_ ("Goal: %s"), tile);
}

static const char *
name_standing (TfGame *game)
{
  static const char *const standings[] = {
    /* Translators: these three say, under the board, what the game counts for in the records. Help
       is undo, a hint or autoplay. Keep them short. */
    [TF_STANDING_UNAIDED] = N_ ("No help"),
    [TF_STANDING_HELPED] = N_ ("With help"),
    [TF_STANDING_COMPUTER] = N_ ("Does not count"),
    [TF_STANDING_NEVER] = N_ ("Does not count"),
  };
  const TfStanding standing = tf_game_get_standing (game);

  if (standing == TF_STANDING_UNAIDED && tf_record_get_info (tf_game_get_record (game))->strict)
    return _ ("Strict");

  return _ (standings[standing]);
}

static void
show_lines (TfGameCaption *self)
{
  g_autofree char *title = write_title (tf_game_get_record (self->game));
  g_autofree char *aim = write_aim (self);
  g_autofree char *subtitle = tf_words_join (aim, name_standing (self->game));
  /* A long game may still be loading. The spaces hold the caption's height. */
  const gboolean blank = tf_board_highest (&tf_game_get_position (self->game)->board) == 0;

  adw_window_title_set_title (self->lines, blank ? " " : title);
  adw_window_title_set_subtitle (self->lines, blank ? " " : subtitle);
}

static void
on_streak_counted (TfLibrary *library, GAsyncResult *result, TfGameCaption *self)
{
  const guint streak = tf_daily_streak_finish (library, result, NULL);

  /* A count that was cancelled is 0, and self may be gone. */
  if (streak == 0)
    return;

  self->streak = streak;
  show_lines (self);
}

static void
stop_counting (TfGameCaption *self)
{
  g_cancellable_cancel (self->counting);
  g_clear_object (&self->counting);
}

static void
update (TfGameCaption *self)
{
  stop_counting (self);
  self->streak = 0;
  show_lines (self);

  if (tf_challenge_counts_for_streak (tf_game_get_record (self->game)) && self->library != NULL) {
    self->counting = g_cancellable_new ();
    tf_daily_streak_async (self->library, tf_challenge_seed_today (), self->counting,
                           (GAsyncReadyCallback) on_streak_counted, self);
  }
}

static void
on_board_changed (TfGameCaption *self, const TfChange *change)
{
  /* The first move of a daily challenge adds to the streak. */
  if (change->kind == TF_CHANGE_LOAD
      || (change->kind == TF_CHANGE_MOVE && change->before.turn == 0))
    update (self);
}

static void
set_game (TfGameCaption *self, TfGame *game)
{
  if (!g_set_object (&self->game, game))
    return;

  g_signal_group_set_target (self->game_signals, game);
  if (game != NULL)
    update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

static void
set_library (TfGameCaption *self, TfLibrary *library)
{
  if (!g_set_object (&self->library, library))
    return;

  if (self->game != NULL)
    update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LIBRARY]);
}

static void
tf_game_caption_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfGameCaption *self = TF_GAME_CAPTION (object);

  switch ((TfGameCaptionProperty) id) {
  case PROP_GAME:
    g_value_set_object (value, self->game);
    break;
  case PROP_LIBRARY:
    g_value_set_object (value, self->library);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_game_caption_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfGameCaption *self = TF_GAME_CAPTION (object);

  switch ((TfGameCaptionProperty) id) {
  case PROP_GAME:
    set_game (self, g_value_get_object (value));
    break;
  case PROP_LIBRARY:
    set_library (self, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_game_caption_dispose (GObject *object)
{
  TfGameCaption *self = TF_GAME_CAPTION (object);

  stop_counting (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (tf_game_caption_parent_class)->dispose (object);
}

static void
tf_game_caption_class_init (TfGameCaptionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tf_game_caption_get_property;
  object_class->set_property = tf_game_caption_set_property;
  object_class->dispose = tf_game_caption_dispose;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, TF_TYPE_GAME,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_LIBRARY] =
      g_param_spec_object ("library", NULL, NULL, TF_TYPE_LIBRARY,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
tf_game_caption_init (TfGameCaption *self)
{
  self->lines = ADW_WINDOW_TITLE (adw_window_title_new ("", ""));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->lines));

  self->game_signals = g_signal_group_new (TF_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::standing", G_CALLBACK (show_lines),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::top-tile", G_CALLBACK (show_lines),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "board-changed",
                                  G_CALLBACK (on_board_changed), self);
}
