#pragma once

#include "tf-commands.h"

#include <gtk/gtk.h>

/* The key that is F on a US keyboard, and a letter of its own script on any other. */
#define TF_SAMPLE_KEYCODE 41

typedef struct {
  guint keyval;
  guint keycode;
  GdkModifierType state;
  /* What TF_SAMPLE_KEYCODE types in the same layout. */
  guint sample;
} TfPress;

/* Returns the detailed action that a press on any layout has in a group of commands, or NULL. */
char *tf_keys_look_up (TfCommandGroupId id, const TfPress *press);

/* While the page is in view, the group's keys activate its actions, wherever the focus is. A group
 * that is bound later has the first say. */
void tf_keys_bind (GtkWidget *page, TfCommandGroupId group);

/* Space belongs to the widget with the focus, and not to a page. */
void tf_keys_bind_space (GtkWidget *widget, const char *action);
