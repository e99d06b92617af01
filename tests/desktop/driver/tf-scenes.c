#include "tf-scenes.h"

#include "tf-games.h"
#include "tf-player.h"

#define REVIEW_LOST_GAME "Ctrl+l,Down Return,"

/* Those that change the game come last. Reading the score with 0 puts the focus on the board. */
static const TfScene scenes[] = {
  { "play", "Board", "" },
  { "menu", "Daily Challenge", "F10", TF_SCENE_POPOVER },
  { "chooser", "Start Game*", "0 Tab Tab Tab Tab space", TF_SCENE_POPOVER },
  { "hint", "*: *% · *", "Ctrl+h" },
  { "history", "Newest", "Ctrl+l" },
  { "ranking", "#1 · *", "Ctrl+l,Ctrl+f Tab Tab Tab Tab Tab Tab space" },
  { "statistics", "Highest Tiles", "Ctrl+i" },
  { "review", "Turning Points", REVIEW_LOST_GAME },
  { "practice", "Find a better move", REVIEW_LOST_GAME "Ctrl+m" },
  { "answer", "* *%", REVIEW_LOST_GAME "Ctrl+m,Down Left Up Right" },
  { "daily", "Longest", "Ctrl+g" },
  { "learn", "Your Own Games", "Ctrl+t" },
  { "lesson", "Push the tiles *", "Ctrl+t,Return" },
  { "preferences", "Palette", "Ctrl+comma", TF_SCENE_DIALOG },
  { "help", "Rule Sets", "F1", TF_SCENE_DIALOG },
  { "shortcuts", "Moving Tiles", "Ctrl+Shift+question", TF_SCENE_DIALOG },
  { "about", "Legal", "F10,Up Return", TF_SCENE_DIALOG },
  { "editor", "Turn the Board", "Ctrl+b" },
  { "follow", "No Second Tile", "Ctrl+b,Ctrl+f,Left", TF_SCENE_PAGE, "--rules edge " NEARLY_WON },
  { "retry", "0 of 1 try made 2048", "Down r", TF_SCENE_PAGE, NEARLY_WON },
  { "won", "You win!", "Left", TF_SCENE_PAGE, NEARLY_WON },
  { "over", "Game Over", "Right", TF_SCENE_PAGE, NEARLY_OVER },
  { "autoplay", "Faster", "minus minus p", TF_SCENE_PAGE, GAME },
  { "clock", "* in ?:??.?", "Ctrl+k Left,Up Right Down Left Up Right Down", TF_SCENE_PAGE, GAME },
  { "best-times", "This Game", "0 Shift+Tab space", TF_SCENE_POPOVER },
  { "paused", "Resume", "Pause" },
};

static void
enter (const TfScene *scene)
{
  g_auto (GStrv) steps = g_strsplit (scene->keys, ",", -1);

  if (scene->options != NULL) {
    /* The second launch is free of the offer to go back. */
    tf_process_run ("twofold %s", scene->options);
    tf_player_await_idle ();
    tf_player_relaunch ();
  }

  for (guint i = 0; steps[i] != NULL; i++) {
    if (scene->kind == TF_SCENE_DIALOG && steps[i + 1] == NULL)
      tf_player_open_dialog (steps[i]);
    else
      tf_input_press (steps[i]);
    tf_player_await_idle ();
  }
}

static void
leave (const TfScene *scene)
{
  switch (scene->kind) {
  case TF_SCENE_PAGE:
    tf_input_press ("Escape Escape Escape");
    tf_screen_catch_up ();
    break;
  case TF_SCENE_POPOVER:
    tf_input_press ("Escape");
    tf_player_await_idle ();
    break;
  case TF_SCENE_DIALOG:
    tf_player_close_dialog ("Escape");
    break;
  }
}

void
tf_scenes_visit (void (*visit) (const TfScene *scene))
{
  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++) {
    enter (&scenes[i]);
    visit (&scenes[i]);
    leave (&scenes[i]);
  }
}

void
tf_scenes_launch (void)
{
  tf_player_trace_leaks ();
  tf_player_launch (GAME);
  tf_input_push (LOSING_MOVES);
  tf_screen_catch_up ();
  tf_process_run ("twofold " GAME);
  tf_player_await_idle ();
  tf_input_push ("LURD");
  tf_player_relaunch ();
}
