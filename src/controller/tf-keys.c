#include "tf-keys.h"

#define LAST_LATIN_LETTER 0x24f

typedef struct {
  guint keyval;
  GdkModifierType modifiers;
} Key;

typedef struct {
  GtkWidget *page;
  TfCommandGroupId group;
  GtkEventController *controller;
} Keys;

/* What a US keyboard has at this key code, or 0. The codes are the same on X11 and Wayland. */
static guint
us_keyval (guint keycode, gboolean shifted)
{
  static const struct {
    guint first_code;
    const char *plain;
    const char *shifted;
  } rows[] = {
    { 10, "1234567890-=", "!@#$%^&*()_+" },
    { 24, "qwertyuiop[]", "qwertyuiop{}" },
    { 38, "asdfghjkl;'", "asdfghjkl:\"" },
    { 52, "zxcvbnm,./", "zxcvbnm<>?" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_code && keycode < rows[i].first_code + strlen (rows[i].plain))
      return (guchar) (shifted ? rows[i].shifted : rows[i].plain)[keycode - rows[i].first_code];

  return 0;
}

/* WASD goes by position, and vi's keys by letter. Returns 0 for any other key. */
static guint
arrow_for (guint keyval, guint keycode)
{
  static const struct {
    guint arrow;
    guint position;
    guint aliases[3];
  } ways[] = {
    { GDK_KEY_Left, GDK_KEY_a, { GDK_KEY_h, GDK_KEY_KP_Left, GDK_KEY_KP_4 } },
    { GDK_KEY_Up, GDK_KEY_w, { GDK_KEY_k, GDK_KEY_KP_Up, GDK_KEY_KP_8 } },
    { GDK_KEY_Right, GDK_KEY_d, { GDK_KEY_l, GDK_KEY_KP_Right, GDK_KEY_KP_6 } },
    { GDK_KEY_Down, GDK_KEY_s, { GDK_KEY_j, GDK_KEY_KP_Down, GDK_KEY_KP_2 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    if (us_keyval (keycode, FALSE) == ways[i].position || keyval == ways[i].arrow)
      return ways[i].arrow;

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    for (guint alias = 0; alias < G_N_ELEMENTS (ways[i].aliases); alias++)
      if (keyval == ways[i].aliases[alias])
        return ways[i].arrow;

  return 0;
}

/* Thai has its ? with Shift on the M key. But Hebrew has / on Q, and Arabic } with Shift on C,
 * where the letter is meant. */
static gboolean
is_sign_meant (gunichar typed, guint printed)
{
  return typed < 0x80 && g_ascii_isgraph (typed) && (!g_ascii_isalpha (printed) || typed == '?');
}

/* A layout of another script stands for the US one, which is printed on the same keys. */
static guint
latinize (const TfPress *press)
{
  const gunichar typed = gdk_keyval_to_unicode (press->keyval);
  const guint printed = us_keyval (press->keycode, (press->state & GDK_SHIFT_MASK) != 0);

  if (typed >= 0x80 && g_unichar_isdigit (typed))
    return GDK_KEY_0 + (guint) g_unichar_digit_value (typed);

  if (gdk_keyval_to_unicode (press->sample) > LAST_LATIN_LETTER && printed != 0
      && !is_sign_meant (typed, printed))
    return printed;

  /* GDK's own lower case misses the Turkish İ. */
  return g_unichar_isupper (typed) ? gdk_unicode_to_keyval (g_unichar_tolower (typed))
                                   : press->keyval;
}

/* Brings a press on any layout to the form that the bindings have. */
static Key
normalize (const TfPress *press)
{
  const Key key = { latinize (press), press->state & gtk_accelerator_get_default_mod_mask () };
  const gunichar character = gdk_keyval_to_unicode (key.keyval);

  /* Shift was only the way to reach a digit or a sign, and the keypad's are the same ones. */
  if (g_unichar_isgraph (character) && !g_unichar_isalpha (character))
    return (Key){ gdk_unicode_to_keyval (character), key.modifiers & ~GDK_SHIFT_MASK };

  return key;
}

static gboolean
command_has_key (const TfCommand *command, Key key)
{
  g_auto (GStrv) accelerators = g_strsplit (command->accelerators, " ", -1);

  for (guint i = 0; accelerators[i] != NULL; i++) {
    Key bound = { 0 };

    gtk_accelerator_parse (accelerators[i], &bound.keyval, &bound.modifiers);
    if (bound.keyval == key.keyval && bound.modifiers == key.modifiers)
      return TRUE;
  }

  return FALSE;
}

static const char *
find_action (const TfCommandGroup *group, Key key)
{
  for (const TfCommand *command = group->commands; command->accelerators != NULL; command++)
    if (command->action != NULL && command_has_key (command, key))
      return command->action;

  return NULL;
}

char *
tf_keys_look_up (TfCommandGroupId id, const TfPress *press)
{
  const TfCommandGroup *group = NULL;
  const char *action = NULL;
  guint arrow = 0;
  Key key;

  g_return_val_if_fail (id < TF_N_COMMAND_GROUPS, NULL);
  g_return_val_if_fail (press != NULL, NULL);

  group = &tf_command_groups[id];
  key = normalize (press);
  if (group->digit_action != NULL && key.modifiers == 0 && key.keyval >= GDK_KEY_0
      && key.keyval <= GDK_KEY_9)
    return g_strdup_printf ("%s(uint32 %u)", group->digit_action, key.keyval - GDK_KEY_0);

  if ((key.modifiers & ~GDK_SHIFT_MASK) == 0)
    arrow = arrow_for (latinize (press), press->keycode);
  if (arrow != 0)
    action = find_action (group, (Key){ arrow, 0 });

  /* A letter among the WASD keys, like Colemak's R, is still itself where they do nothing. */
  if (action == NULL && (arrow == 0 || g_unichar_isalpha (gdk_keyval_to_unicode (key.keyval))))
    action = find_action (group, key);

  return g_strdup (action);
}

static void
activate (GtkWidget *page, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);
  gtk_widget_activate_action_variant (page, name, target);
}

static guint
sample_layout (GdkEvent *event)
{
  guint keyval = 0;

  gdk_display_translate_key (gdk_event_get_display (event), TF_SAMPLE_KEYCODE, 0,
                             (int) gdk_key_event_get_layout (event), &keyval, NULL, NULL, NULL);
  return keyval;
}

static gboolean
on_key_pressed (const Keys *keys, guint keyval, guint keycode, GdkModifierType state)
{
  GtkRoot *window = gtk_widget_get_root (keys->page);
  GtkWidget *focus = gtk_root_get_focus (window);
  GdkEvent *event = gtk_event_controller_get_current_event (keys->controller);
  const TfPress press = { keyval, keycode, state, sample_layout (event) };
  g_autofree char *action = tf_keys_look_up (keys->group, &press);

  /* An open menu keeps its keys. */
  if (focus != NULL && gtk_widget_get_mapped (focus)
      && gtk_widget_get_native (focus) != GTK_NATIVE (window))
    return GDK_EVENT_PROPAGATE;

  if (action == NULL)
    return GDK_EVENT_PROPAGATE;

  activate (keys->page, action);
  return GDK_EVENT_STOP;
}

/* The window listens, not the page, so that keys arrive even while nothing has the focus. */
static void
on_map (Keys *keys)
{
  keys->controller = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys->controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys->controller, "key-pressed", G_CALLBACK (on_key_pressed), keys);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (keys->page)), keys->controller);
}

static void
on_unmap (Keys *keys)
{
  gtk_widget_remove_controller (gtk_event_controller_get_widget (keys->controller),
                                keys->controller);
}

void
tf_keys_bind (GtkWidget *page, TfCommandGroupId group)
{
  Keys *keys = NULL;

  g_return_if_fail (GTK_IS_WIDGET (page));
  g_return_if_fail (group < TF_N_COMMAND_GROUPS);

  keys = g_new (Keys, 1);
  *keys = (Keys){ page, group };
  g_object_set_data_full (G_OBJECT (page), tf_command_groups[group].title, keys, g_free);
  g_signal_connect_swapped (page, "map", G_CALLBACK (on_map), keys);
  g_signal_connect_swapped (page, "unmap", G_CALLBACK (on_unmap), keys);
}

void
tf_keys_bind_space (GtkWidget *widget, const char *action)
{
  GtkEventController *keys = NULL;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_space, 0), gtk_named_action_new (action)));
  gtk_widget_add_controller (widget, keys);
}
