#pragma once

#include <glib.h>

typedef enum {
  TF_SCENE_PAGE,
  TF_SCENE_POPOVER,
  TF_SCENE_DIALOG,
} TfSceneKind;

/* Every page, dialog and state of the window, and the keys that lead there in any language. */
typedef struct {
  const char *name;
  /* The English name of a widget that is then on show. */
  const char *landmark;
  /* A comma stands wherever the game must first finish what it is doing. */
  const char *keys;
  TfSceneKind kind;
  /* A game to start first, or NULL. */
  const char *options;
} TfScene;

/* Shows the scenes in turn. The running game must be unfinished, and the one before it lost. */
void tf_scenes_visit (void (*visit) (const TfScene *scene));

/* Launches the game with the least library that will do for that. */
void tf_scenes_launch (void);
