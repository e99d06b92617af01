#include "tf-widget.h"

#include "tf-atspi.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define TOGGLE_BUTTON 62
#define WINDOW_COORDINATES 1

struct _TfWidget {
  char *program;
  char *path;
};

static TfWidget *
tf_widget_new (const char *program, const char *path)
{
  TfWidget *self = g_new (TfWidget, 1);

  *self = (TfWidget){ g_strdup (program), g_strdup (path) };
  return self;
}

static TfWidget *
tf_widget_new_desktop (void)
{
  return tf_widget_new (TF_ATSPI_REGISTRY, "/org/a11y/atspi/accessible/root");
}

void
tf_widget_free (TfWidget *self)
{
  g_free (self->program);
  g_free (self->path);
  g_free (self);
}

/* Returns the one value of the reply, or NULL. */
static GVariant *
ask (const TfWidget *self, const char *method, GVariant *arguments)
{
  g_autoptr (GVariant) reply = tf_atspi_call (self->program, self->path, method, arguments);

  return reply == NULL ? NULL : g_variant_get_child_value (reply, 0);
}

static GVariant *
get_property (const TfWidget *self, const char *property)
{
  g_autoptr (GVariant) boxed = ask (self, "org.freedesktop.DBus.Properties.Get",
                                    g_variant_new ("(ss)", ACCESSIBLE, property));

  return boxed == NULL ? NULL : g_variant_get_variant (boxed);
}

static char *
get_text (const TfWidget *self, const char *property)
{
  g_autoptr (GVariant) text = get_property (self, property);

  return text == NULL ? g_strdup ("") : g_variant_dup_string (text, NULL);
}

TfWidget *
tf_widget_get_parent (const TfWidget *self)
{
  g_autoptr (GVariant) reference = get_property (self, "Parent");
  TfWidget *parent = g_new (TfWidget, 1);

  g_variant_get (reference, "(so)", &parent->program, &parent->path);
  return parent;
}

GPtrArray *
tf_widget_get_children (const TfWidget *self)
{
  g_autoptr (GVariant) references = ask (self, ACCESSIBLE ".GetChildren", NULL);
  GPtrArray *children = g_ptr_array_new_with_free_func ((GDestroyNotify) tf_widget_free);

  for (gsize i = 0; references != NULL && i < g_variant_n_children (references); i++) {
    const char *program = NULL;
    const char *path = NULL;

    g_variant_get_child (references, i, "(&s&o)", &program, &path);
    g_ptr_array_add (children, tf_widget_new (program, path));
  }

  return children;
}

char *
tf_widget_get_name (const TfWidget *self)
{
  return get_text (self, "Name");
}

char *
tf_widget_get_description (const TfWidget *self)
{
  return get_text (self, "Description");
}

TfRole
tf_widget_get_role (const TfWidget *self)
{
  g_autoptr (GVariant) role = ask (self, ACCESSIBLE ".GetRole", NULL);
  const TfRole number = role == NULL ? TF_ROLE_ANY : g_variant_get_uint32 (role);

  /* GTK 4.8 does not tell the two apart. */
  return number == TOGGLE_BUTTON ? TF_ROLE_BUTTON : number;
}

static char *
get_role_name (const TfWidget *self)
{
  g_autoptr (GVariant) name = ask (self, ACCESSIBLE ".GetRoleName", NULL);

  return name == NULL ? g_strdup ("") : g_variant_dup_string (name, NULL);
}

gboolean
tf_widget_has_state (const TfWidget *self, TfState state)
{
  g_autoptr (GVariant) states = ask (self, ACCESSIBLE ".GetState", NULL);
  guint32 bits = 0;

  if (states != NULL)
    g_variant_get_child (states, 0, "u", &bits);

  return ((bits >> state) & 1) != 0;
}

TfArea
tf_widget_locate (const TfWidget *self)
{
  g_autoptr (GVariant) extents =
      ask (self, "org.a11y.atspi.Component.GetExtents", g_variant_new ("(u)", WINDOW_COORDINATES));
  TfArea area = { 0 };

  if (extents != NULL)
    g_variant_get (extents, "(iiii)", &area.x, &area.y, &area.width, &area.height);

  return area;
}

gboolean
tf_widget_activate (const TfWidget *self)
{
  g_autoptr (GVariant) done =
      ask (self, "org.a11y.atspi.Action.DoAction", g_variant_new ("(i)", 0));

  return done != NULL && g_variant_get_boolean (done);
}

void
tf_widget_listen (const TfWidget *self)
{
  tf_atspi_listen (self->path);
}

GPtrArray *
tf_widget_list_windows (void)
{
  g_autoptr (TfWidget) desktop = tf_widget_new_desktop ();
  g_autoptr (GPtrArray) programs = tf_widget_get_children (desktop);
  GPtrArray *windows = g_ptr_array_new_with_free_func ((GDestroyNotify) tf_widget_free);

  for (guint i = 0; i < programs->len; i++)
    g_ptr_array_extend_and_steal (windows, tf_widget_get_children (programs->pdata[i]));

  return windows;
}

static void
collect (const TfWidget *self, GPtrArray *found)
{
  g_autoptr (GPtrArray) children = tf_widget_get_children (self);

  for (guint i = 0; i < children->len; i++) {
    const TfWidget *child = children->pdata[i];

    g_ptr_array_add (found, tf_widget_new (child->program, child->path));
    if (tf_widget_get_role (child) != TF_ROLE_GRID)
      collect (child, found);
  }
}

GPtrArray *
tf_widget_list (const TfWidget *self)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) tf_widget_free);

  collect (self, found);
  return found;
}

TfWidget *
tf_widget_find (TfRole role, const char *pattern)
{
  g_autoptr (TfWidget) desktop = tf_widget_new_desktop ();
  g_autoptr (GPtrArray) widgets = tf_widget_list (desktop);

  for (guint i = 0; i < widgets->len; i++) {
    g_autofree char *name = tf_widget_get_name (widgets->pdata[i]);

    if (g_pattern_match_simple (pattern, name)
        && (role == TF_ROLE_ANY || role == tf_widget_get_role (widgets->pdata[i])))
      return g_ptr_array_steal_index (widgets, i);
  }

  return NULL;
}

gboolean
tf_widget_exists (const char *pattern)
{
  g_autoptr (TfWidget) widget = tf_widget_find (TF_ROLE_ANY, pattern);

  return widget != NULL;
}

static void
dump (const TfWidget *self, int depth)
{
  g_autoptr (GPtrArray) children = tf_widget_get_children (self);
  g_autofree char *role = get_role_name (self);
  g_autofree char *name = tf_widget_get_name (self);
  g_autofree char *description = get_text (self, "Description");

  g_printerr ("%*s%s [%s] %s%s%s\n", depth, "", role, name, description,
              tf_widget_has_state (self, TF_STATE_FOCUSABLE) ? " [focusable]" : "",
              tf_widget_has_state (self, TF_STATE_FOCUSED) ? " [focused]" : "");
  for (guint i = 0; i < children->len; i++)
    dump (children->pdata[i], depth + 1);
}

void
tf_widget_dump (void)
{
  g_autoptr (TfWidget) desktop = tf_widget_new_desktop ();

  dump (desktop, 0);
}
