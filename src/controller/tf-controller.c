#include "tf-controller.h"

#include <glib/gi18n.h>

typedef struct {
  GCancellable *cancellable;
} TfControllerPrivate;

typedef enum {
  SIGNAL_GAME_CHOSEN,
  SIGNAL_SUCCEEDED,
  SIGNAL_FAILED,
  N_SIGNALS,
} TfControllerSignal;

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TfController, tf_controller, G_TYPE_SIMPLE_ACTION_GROUP);

static void
tf_controller_dispose (GObject *object)
{
  TfControllerPrivate *priv = tf_controller_get_instance_private (TF_CONTROLLER (object));

  g_cancellable_cancel (priv->cancellable);
  g_clear_object (&priv->cancellable);

  G_OBJECT_CLASS (tf_controller_parent_class)->dispose (object);
}

static void
tf_controller_class_init (TfControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tf_controller_dispose;

  signals[SIGNAL_GAME_CHOSEN] = g_signal_new ("game-chosen", TF_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST,
                                              0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_SUCCEEDED] = g_signal_new ("succeeded", TF_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", TF_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void
tf_controller_init (TfController *self)
{
  TfControllerPrivate *priv = tf_controller_get_instance_private (self);

  priv->cancellable = g_cancellable_new ();
}

void
tf_controller_enable (TfController *self, const char *action, gboolean enabled)
{
  g_return_if_fail (TF_IS_CONTROLLER (self));

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

void
tf_controller_enable_while (TfController *self, const char *action, GObject *source,
                            const char *property)
{
  g_return_if_fail (TF_IS_CONTROLLER (self));

  g_object_bind_property (source, property,
                          g_action_map_lookup_action (G_ACTION_MAP (self), action), "enabled",
                          G_BINDING_SYNC_CREATE);
}

static gboolean
flag_to_state (GBinding *binding, const GValue *flag, GValue *state, gpointer unused)
{
  g_value_set_variant (state, g_variant_new_boolean (g_value_get_boolean (flag)));
  return TRUE;
}

static void
set_source_flag (GBinding *binding, GVariant *state)
{
  g_autoptr (GObject) source = g_binding_dup_source (binding);

  g_object_set (source, g_binding_get_source_property (binding), g_variant_get_boolean (state),
                NULL);
}

void
tf_controller_add_switch (TfController *self, const char *action, GObject *source,
                          const char *property)
{
  g_autoptr (GSimpleAction) toggle =
      g_simple_action_new_stateful (action, NULL, g_variant_new_boolean (FALSE));
  GBinding *binding = NULL;

  g_return_if_fail (TF_IS_CONTROLLER (self));

  binding = g_object_bind_property_full (source, property, toggle, "state", G_BINDING_SYNC_CREATE,
                                         flag_to_state, NULL, NULL, NULL);
  g_signal_connect_object (toggle, "change-state", G_CALLBACK (set_source_flag), binding,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (toggle));
}

GCancellable *
tf_controller_get_cancellable (TfController *self)
{
  const TfControllerPrivate *priv = tf_controller_get_instance_private (self);

  g_return_val_if_fail (TF_IS_CONTROLLER (self), NULL);

  return priv->cancellable;
}

void
tf_controller_report_game (TfController *self)
{
  g_return_if_fail (TF_IS_CONTROLLER (self));

  g_signal_emit (self, signals[SIGNAL_GAME_CHOSEN], 0);
}

void
tf_controller_report_success (TfController *self, const char *message)
{
  g_return_if_fail (TF_IS_CONTROLLER (self));

  g_signal_emit (self, signals[SIGNAL_SUCCEEDED], 0, message);
}

gboolean
tf_controller_report_error (TfController *self, const char *heading, const GError *error)
{
  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return error != NULL;

  g_return_val_if_fail (TF_IS_CONTROLLER (self), TRUE);

  g_signal_emit (self, signals[SIGNAL_FAILED], 0, heading, error);
  return TRUE;
}

static void
on_loaded (TfSession *session, GAsyncResult *result, TfController *owned_self)
{
  g_autoptr (TfController) self = owned_self;
  g_autoptr (GError) error = NULL;

  tf_session_load_finish (session, result, &error);
  if (!tf_controller_report_error (self, _ ("Could Not Open the Game"), error))
    tf_controller_report_game (self);
}

void
tf_controller_load (TfController *self, TfSession *session, TfLoader loader)
{
  g_return_if_fail (TF_IS_CONTROLLER (self));

  tf_session_load_async (session, loader, (GAsyncReadyCallback) on_loaded, g_object_ref (self));
}
