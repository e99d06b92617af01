#pragma once

#include "tf-banners.h"
#include "tf-controller.h"
#include "tf-library.h"
#include "tf-toast.h"

/* Puts what the model and the controllers report before the player: as a toast, a banner or a
 * dialog. All text is plain. */
#define TF_TYPE_MESSAGES (tf_messages_get_type ())
G_DECLARE_FINAL_TYPE (TfMessages, tf_messages, TF, MESSAGES, GObject)

/* Dialogs belong to the window that holds the toast. */
TfMessages *tf_messages_new (TfToast *toast, TfBanners *banners);

void tf_messages_watch_controller (TfMessages *self, TfController *controller);
void tf_messages_watch_model (TfMessages *self, TfSession *session, TfLibrary *library);

void tf_messages_show_toast (TfMessages *self, const char *text);
void tf_messages_show_error (TfMessages *self, const char *heading, const GError *error);
