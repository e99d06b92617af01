#pragma once

#include <gtk/gtk.h>

typedef enum {
  TF_KEYS_MOVING,
  TF_KEYS_PLAYING,
  TF_KEYS_GAMES,
  TF_KEYS_HISTORY,
  TF_KEYS_REVIEWING,
  TF_KEYS_PRACTISING,
  TF_KEYS_LISTENING,
  TF_KEYS_WINDOW,
  TF_N_KEY_GROUPS,
} TfKeyGroupId;

/* One table both binds the keys and lists them in Keyboard Shortcuts. A binding with no title is
 * not listed, and one with no action is only listed. Titles go through gettext. */
typedef struct {
  const char *title;
  /* Parted by spaces. */
  const char *accelerators;
  const char *action;
} TfBinding;

typedef struct {
  const char *title;
  /* Ends with one that has no accelerators. */
  const TfBinding *bindings;
} TfKeyGroup;

extern const TfKeyGroup tf_key_groups[TF_N_KEY_GROUPS];

/* While the page is in view, the group's keys activate its actions, wherever the focus is. */
void tf_keys_bind (GtkWidget *page, TfKeyGroupId group);
