#include "tf-controller-fixtures.h"

static void
on_game_chosen (GString *heard)
{
  g_string_append (heard, "chosen\n");
}

static void
on_succeeded (GString *heard, const char *message)
{
  g_string_append_printf (heard, "%s\n", message);
}

static void
on_failed (GString *heard, const char *heading, const GError *error)
{
  g_string_append_printf (heard, "%s: %s\n", heading, error->message);
}

TfDesk *
tf_desk_new (gpointer controller)
{
  TfDesk *self = g_new (TfDesk, 1);

  *self = (TfDesk){ controller, g_string_new (NULL) };
  g_signal_connect_swapped (controller, "game-chosen", G_CALLBACK (on_game_chosen), self->heard);
  g_signal_connect_swapped (controller, "succeeded", G_CALLBACK (on_succeeded), self->heard);
  g_signal_connect_swapped (controller, "failed", G_CALLBACK (on_failed), self->heard);
  return self;
}

/* So every test also proves that its controller is finalised. */
void
tf_desk_free (TfDesk *self)
{
  g_assert_finalize_object (self->controller);
  g_string_free (self->heard, TRUE);
  g_free (self);
}

void
tf_desk_do (TfDesk *self, const char *format, ...)
{
  g_autofree char *detailed = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  va_list arguments;

  va_start (arguments, format);
  detailed = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_assert_true (g_action_parse_detailed_name (detailed, &name, &target, NULL));
  g_assert_true (tf_desk_can (self, name));
  g_action_group_activate_action (G_ACTION_GROUP (self->controller), name, target);
}

gboolean
tf_desk_can (TfDesk *self, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (self->controller), action);
}

void
tf_desk_expect (TfDesk *self, const char *pattern)
{
  while (self->heard->len == 0)
    g_main_context_iteration (NULL, TRUE);

  if (!g_pattern_match_simple (pattern, g_strchomp (self->heard->str)))
    g_assert_cmpstr (self->heard->str, ==, pattern);
  g_string_truncate (self->heard, 0);
}
