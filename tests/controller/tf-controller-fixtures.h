#pragma once

#include "tf-controller.h"
#include "tf-library-fixtures.h"

/* A controller, and what it has reported: a line for each signal. */
typedef struct {
  TfController *controller;
  GString *heard;
} TfDesk;

/* Takes the controller. */
TfDesk *tf_desk_new (gpointer controller);
void tf_desk_free (TfDesk *self);

/* Activates a detailed action, like "move::L". */
void tf_desk_do (TfDesk *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean tf_desk_can (TfDesk *self, const char *action);

/* Waits for a report, checks all since the last against a glob pattern, and forgets them. */
void tf_desk_expect (TfDesk *self, const char *pattern);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfDesk, tf_desk_free)
