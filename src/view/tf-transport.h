#pragma once

#include "tf-replay.h"

#include <gtk/gtk.h>

/* The buttons that go through a replay, by the review.* actions. While it plays, its pace takes
 * the place of those that step. */
#define TF_TYPE_TRANSPORT (tf_transport_get_type ())
G_DECLARE_FINAL_TYPE (TfTransport, tf_transport, TF, TRANSPORT, GtkBox)

void tf_transport_follow (TfTransport *self, TfReplay *replay);
