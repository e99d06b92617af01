#include "tf-commands.h"

#include <glib/gi18n.h>

/* WASD, hjkl and the keypad arrive here as arrows. */
static const TfCommand moving[] = {
  { NULL, "Left", "game.move::L" },
  { NULL, "Up", "game.move::U" },
  { NULL, "Right", "game.move::R" },
  { NULL, "Down", "game.move::D" },
  { N_ ("Push left"), "Left a h" },
  { N_ ("Push up"), "Up w k" },
  { N_ ("Push right"), "Right d l" },
  { N_ ("Push down"), "Down s j" },
  { NULL },
};

static const TfCommand playing[] = {
  { N_ ("Undo"), "<Control>z", "game.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "game.redo" },
  { N_ ("Hint"), "<Control>h question", "game.hint" },
  { N_ ("Always Show Hints"), "<Control><Shift>h", "game.always-hint" },
  { N_ ("Autoplay"), "p", "game.autoplay" },
  { N_ ("Faster"), "plus", "game.faster" },
  { NULL, "equal", "game.faster" },
  { N_ ("Slower"), "minus", "game.slower" },
  /* Translators: shows or hides the time that the game has taken. */
  { N_ ("Clock"), "<Control>k", "game.show-clock" },
  /* Space is bound on the board, since elsewhere it presses a button. */
  { NULL, "Pause", "game.pause" },
  { N_ ("Pause the clock"), "space Pause" },
  /* Translators: starts a position from the board editor again. */
  { N_ ("Retry"), "r", "game.retry", .occasional = TRUE },
  { N_ ("Keep Playing"), "Escape" },
  { N_ ("Star Game"), "<Control>s", "library.starred" },
  { N_ ("Export…"), "<Control>e", "win.export(int64 0)" },
  { N_ ("Review Game"), "<Control>r", "win.review(int64 0)" },
  { NULL },
};

static const TfCommand copying[] = {
  { N_ ("Copy Position"), "<Control>c", "copy.position" },
  /* Translators: a position code is a board with one character for each cell. */
  { N_ ("Copy Position Code"), "<Control><Shift>c", "copy.code" },
  /* Translators: a picture of the board. */
  { N_ ("Copy Picture"), "", "copy.picture" },
  { N_ ("Copy Result"), "", "copy.result" },
  { NULL },
};

static const TfCommand games[] = {
  { N_ ("New Game"), "<Control>n", "game.new" },
  { N_ ("Play Today’s Challenge"), "<Control>d", "library.daily" },
  { N_ ("Daily Challenge"), "<Control>g", "win.daily" },
  { N_ ("Open…"), "<Control>o", "win.open" },
  { N_ ("Paste Game"), "<Control>v", "win.paste" },
  { N_ ("Import from GNOME 2048"), "", "library.import-gnome", .occasional = TRUE },
  /* Translators: the library holds all of the player's games. */
  { N_ ("Back Up Library…"), "", "backup.save" },
  { N_ ("Restore Library…"), "", "backup.restore" },
  { N_ ("History"), "<Control>l", "win.history" },
  { N_ ("Statistics"), "<Control>i", "win.statistics" },
  /* Translators: the page with lessons and practice. */
  { N_ ("Learn"), "<Control>t", "win.learn" },
  { N_ ("Board Editor"), "<Control>b", "win.editor" },
  { NULL },
};

static const TfCommand history[] = {
  { N_ ("Filter Games"), "<Control>f", "history.filter" },
  { N_ ("Star Game"), "<Control>s", "history.star" },
  { N_ ("Bring Back Deleted Game"), "<Control>z", "library.restore-latest" },
  { NULL },
};

static const TfCommand reviewing[] = {
  { N_ ("Previous Move"), "Left", "review.step(-1)" },
  { N_ ("Next Move"), "Right", "review.step(1)" },
  { N_ ("Jump back"), "Page_Up", "review.leap(-1)" },
  { N_ ("Jump ahead"), "Page_Down", "review.leap(1)" },
  { N_ ("Go to the start"), "Home", "review.leap(-100)" },
  { N_ ("Go to the end"), "End", "review.leap(100)" },
  { N_ ("Previous Mistake"), "<Shift>n", "review.mistake(-1)" },
  { N_ ("Next Mistake"), "n", "review.mistake(1)" },
  /* Translators: plays the recorded moves one after another, like a film. */
  { N_ ("Play Replay"), "p", "review.play" },
  /* Translators: the replay goes as fast or as slowly as the game was played. */
  { N_ ("Recorded Pace"), "r", "review.recorded-pace" },
  { NULL, "plus equal", "review.faster" },
  { NULL, "minus", "review.slower" },
  { N_ ("Play from Here"), "<Control>Return", "review.branch" },
  { N_ ("Practise Mistakes"), "<Control>m", "review.practise" },
  /* Translators: has the game reviewed by the solver in place of the coach, or the other way round.
   */
  { N_ ("Switch Judge"), "<Control>j", "review.switch-judge" },
  { NULL },
};

static const TfCommand practising[] = {
  { N_ ("Next"), "n", "drill.next" },
  /* Translators: puts the position of an exercise back as it was before the answer. */
  { N_ ("Try Again"), "<Control>z", "drill.rewind" },
  { NULL },
};

static const TfCommand editing[] = {
  { N_ ("Type a tile’s number"), "0...9" },
  { N_ ("Go to the next cell"), "space Return" },
  { N_ ("Double the Tile"), "plus", "editor.step(1)" },
  { NULL, "equal", "editor.step(1)" },
  { N_ ("Halve the Tile"), "minus", "editor.step(-1)" },
  { N_ ("Empty the Cell"), "Delete BackSpace", "editor.set(uint32 0)" },
  { N_ ("Clear the Board"), "<Shift>Delete", "editor.clear" },
  /* Translators: rotates the board by a quarter. */
  { N_ ("Turn the Board"), "t", "editor.turn" },
  { N_ ("Mirror the Board"), "m", "editor.mirror" },
  { N_ ("Play from Here"), "<Control>Return", "editor.play" },
  { N_ ("Follow a Game Played Elsewhere"), "<Control>f", "editor.follow" },
  { NULL, "<Control>z", "editor.undo" },
  { NULL, "<Control><Shift>z <Control>y", "editor.redo" },
  { N_ ("Paste Position"), "<Control>v", "win.paste" },
  { NULL, "<Control>h question", "editor.hint" },
  { NULL },
};

static const TfCommand following[] = {
  { N_ ("Place the new tile"), "2 4" },
  /* Translators: says that only one new tile came, where the rules allow two. */
  { N_ ("No Second Tile"), "Return" },
  { NULL, "<Control>z BackSpace", "follow.undo" },
  { NULL, "<Control><Shift>z <Control>y", "follow.redo" },
  { NULL, "<Control>h question", "follow.hint" },
  { NULL, "<Control>r", "win.review(int64 0)" },
  { NULL },
};

static const TfCommand listening[] = {
  { N_ ("Read the board"), "b", "narrator.read-board" },
  { N_ ("Read one row"), "1...9" },
  { N_ ("Read the score"), "0", "narrator.read-score" },
  { NULL, "1", "narrator.read-row(1)" },
  { NULL, "2", "narrator.read-row(2)" },
  { NULL, "3", "narrator.read-row(3)" },
  { NULL, "4", "narrator.read-row(4)" },
  { NULL, "5", "narrator.read-row(5)" },
  { NULL, "6", "narrator.read-row(6)" },
  { NULL, "7", "narrator.read-row(7)" },
  { NULL, "8", "narrator.read-row(8)" },
  { NULL, "9", "narrator.read-row(9)" },
  { NULL },
};

static const TfCommand window[] = {
  { N_ ("Back"), "Escape <Alt>Left", "win.back" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Full Screen"), "F11", "win.fullscreen" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("How to Play"), "F1", "win.help" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("About Twofold 2048"), "", "win.about" },
  { N_ ("Quit"), "<Control>q <Control>w", "app.quit" },
  { NULL },
};

const TfCommandGroup tf_command_groups[TF_N_COMMAND_GROUPS] = {
  /* Translators: a heading in Keyboard Shortcuts. */
  [TF_COMMANDS_MOVING] = { N_ ("Moving Tiles"), moving },
  /* Translators: a heading in Keyboard Shortcuts. */
  [TF_COMMANDS_PLAYING] = { N_ ("This Game"), playing },
  /* Translators: a heading in Keyboard Shortcuts. */
  [TF_COMMANDS_COPYING] = { N_ ("Copying"), copying },
  [TF_COMMANDS_GAMES] = { N_ ("Games"), games },
  [TF_COMMANDS_HISTORY] = { N_ ("History"), history },
  /* Translators: the move-by-move analysis of a game. */
  [TF_COMMANDS_REVIEWING] = { N_ ("Review"), reviewing },
  [TF_COMMANDS_PRACTISING] = { N_ ("Lessons and Practice"), practising },
  [TF_COMMANDS_EDITING] = { N_ ("Board Editor"), editing, "editor.type" },
  /* Translators: copying, move by move, a game that is played in another program. */
  [TF_COMMANDS_FOLLOWING] = { N_ ("Following a Game"), following, "follow.place" },
  [TF_COMMANDS_LISTENING] = { N_ ("Screen Reader"), listening },
  /* Translators: a heading in Keyboard Shortcuts. */
  [TF_COMMANDS_WINDOW] = { N_ ("General"), window },
};

const TfCommand *
tf_commands_find (const char *action)
{
  g_return_val_if_fail (action != NULL, NULL);

  for (guint i = 0; i < TF_N_COMMAND_GROUPS; i++)
    for (const TfCommand *command = tf_command_groups[i].commands; command->accelerators != NULL;
         command++)
      if (command->title != NULL && g_strcmp0 (command->action, action) == 0)
        return command;

  return NULL;
}
