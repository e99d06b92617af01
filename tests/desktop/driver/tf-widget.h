#pragma once

#include "tf-screen.h"

/* A widget as a screen reader finds it. Every question goes to the running program. */
typedef struct _TfWidget TfWidget;

/* The values of AtspiRole and AtspiStateType that the tests look at. */
typedef enum {
  TF_ROLE_ANY = 0,
  TF_ROLE_CHECK_BOX = 7,
  TF_ROLE_COMBO_BOX = 11,
  TF_ROLE_LABEL = 29,
  TF_ROLE_LIST_ITEM = 32,
  TF_ROLE_MENU_ITEM = 35,
  TF_ROLE_BUTTON = 43,
  TF_ROLE_RADIO_BUTTON = 44,
  TF_ROLE_SLIDER = 51,
  TF_ROLE_SPIN_BUTTON = 52,
  TF_ROLE_GRID = 55,
  TF_ROLE_CELL = 56,
  TF_ROLE_SWITCH = 130,
} TfRole;

typedef enum {
  TF_STATE_FOCUSABLE = 11,
  TF_STATE_FOCUSED = 12,
  TF_STATE_PRESSED = 20,
  TF_STATE_SENSITIVE = 24,
} TfState;

void tf_widget_free (TfWidget *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfWidget, tf_widget_free)

/* A widget that has gone has no children, no states and empty texts. */
TfWidget *tf_widget_get_parent (const TfWidget *self);
GPtrArray *tf_widget_get_children (const TfWidget *self);
char *tf_widget_get_name (const TfWidget *self);
char *tf_widget_get_description (const TfWidget *self);
TfRole tf_widget_get_role (const TfWidget *self);
gboolean tf_widget_has_state (const TfWidget *self, TfState state);

/* Its place within its window. */
TfArea tf_widget_locate (const TfWidget *self);

/* Has it do what a click would, as a screen reader can. Returns FALSE if it has no such action. */
gboolean tf_widget_activate (const TfWidget *self);

/* Starts to collect what is spoken. It must have the focus. See tf_atspi_hear(). */
void tf_widget_listen (const TfWidget *self);

/* The windows of all programs, oldest first. */
GPtrArray *tf_widget_list_windows (void);

/* Every widget on show inside this one, each before those that it holds. Leaves out the cells of
 * boards. */
GPtrArray *tf_widget_list (const TfWidget *self);

/* The first widget on show with that role and a name that fits the glob pattern, or NULL. */
TfWidget *tf_widget_find (TfRole role, const char *pattern);
gboolean tf_widget_exists (const char *pattern);

/* Writes everything on show to standard error, for the log of a test that fails. */
void tf_widget_dump (void);
