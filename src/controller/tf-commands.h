#pragma once

#include <gio/gio.h>

/* The one table of what the player can ask for. The keys, the menus and Keyboard Shortcuts are all
 * made from it. */

typedef enum {
  TF_COMMANDS_MOVING,
  TF_COMMANDS_PLAYING,
  TF_COMMANDS_COPYING,
  TF_COMMANDS_GAMES,
  TF_COMMANDS_HISTORY,
  TF_COMMANDS_REVIEWING,
  TF_COMMANDS_PRACTISING,
  TF_COMMANDS_EDITING,
  TF_COMMANDS_FOLLOWING,
  TF_COMMANDS_LISTENING,
  TF_COMMANDS_WINDOW,
  TF_N_COMMAND_GROUPS,
} TfCommandGroupId;

/* Keyboard Shortcuts lists each command that has both a title and keys. One with no action is only
 * listed. */
typedef struct {
  /* Pass it through gettext. */
  const char *title;
  /* Parted by spaces, and perhaps empty. A menu shows the first. */
  const char *accelerators;
  const char *action;
  /* A menu leaves it out while it is disabled. */
  gboolean occasional;
} TfCommand;

typedef struct {
  const char *title;
  /* Ends with one whose accelerators are NULL. */
  const TfCommand *commands;
  /* Gets each digit that is typed, as a number; or NULL. */
  const char *digit_action;
} TfCommandGroup;

extern const TfCommandGroup tf_command_groups[TF_N_COMMAND_GROUPS];

/* Finds the command with a title for a detailed action name. */
const TfCommand *tf_commands_find (const char *action);
