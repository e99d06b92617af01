#pragma once

#include "tf-session.h"

/* A group of actions on the model. It needs no display and shows nothing itself, but reports:
 *
 *   game-chosen                                   the player has chosen the game now on the board
 *   succeeded (const char *message)               something is done that does not show by itself
 *   failed (const char *heading, const GError *)  something could not be done
 */
#define TF_TYPE_CONTROLLER (tf_controller_get_type ())
G_DECLARE_DERIVABLE_TYPE (TfController, tf_controller, TF, CONTROLLER, GSimpleActionGroup)

struct _TfControllerClass {
  GSimpleActionGroupClass parent_class;
};

/* The rest is for subclasses. */

void tf_controller_enable (TfController *self, const char *action, gboolean enabled);

/* Keeps an action enabled while a boolean property is TRUE. */
void tf_controller_enable_while (TfController *self, const char *action, GObject *source,
                                 const char *property);

/* Adds an action whose state follows a boolean property. Unlike a GPropertyAction, it can be
 * disabled. */
void tf_controller_add_switch (TfController *self, const char *action, GObject *source,
                               const char *property);

/* Cancelled when the controller is disposed. */
GCancellable *tf_controller_get_cancellable (TfController *self);

void tf_controller_report_game (TfController *self);
void tf_controller_report_success (TfController *self, const char *message);

/* Returns whether there is an error. A cancelled task is one, but goes unreported, and the
 * controller is not touched: so a callback may begin with this even if its owner has gone. */
gboolean tf_controller_report_error (TfController *self, const char *heading, const GError *error);

/* Has the session load a game, and reports how that ends. */
void tf_controller_load (TfController *self, TfSession *session, TfLoader loader);
