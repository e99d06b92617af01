#pragma once

#include "tf-record.h"

#include <gio/gio.h>

/* What the command line of `twofold` asks for: a new game, a list of GFile, or neither. */
typedef struct {
  TfRecord *record;
  GSList *files;
} TfRequest;

void tf_command_line_add_options (GApplication *application);

/* Relative paths start from the folder, or with NULL from the current one. */
gboolean tf_command_line_read (GVariantDict *options, const char *folder, TfRequest *request,
                               GError **error);

void tf_request_clear (TfRequest *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfRequest, tf_request_clear)
