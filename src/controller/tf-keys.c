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
us_keyval (guint keycode)
{
  static const struct {
    guint first_code;
    const char *keys;
  } rows[] = { { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'" }, { 52, "zxcvbnm,./" } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_code && keycode < rows[i].first_code + strlen (rows[i].keys))
      return (guchar) rows[i].keys[keycode - rows[i].first_code];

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
    if (us_keyval (keycode) == ways[i].position || keyval == ways[i].arrow)
      return ways[i].arrow;

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    for (guint alias = 0; alias < G_N_ELEMENTS (ways[i].aliases); alias++)
      if (keyval == ways[i].aliases[alias])
        return ways[i].arrow;

  return 0;
}

/* Brings a press on any layout to the form that the bindings have. */
static Key
normalize (guint keyval, guint keycode, GdkModifierType state)
{
  Key key = { gdk_keyval_to_lower (keyval), state & gtk_accelerator_get_default_mod_mask () };
  const gunichar character = gdk_keyval_to_unicode (key.keyval);

  /* GTK's own shortcuts miss with a Russian or Arabic layout. */
  if (character > LAST_LATIN_LETTER && us_keyval (keycode) != 0)
    key.keyval = us_keyval (keycode);
  /* Shift was only the way to reach a digit or a sign, and the keypad's are the same ones. */
  else if (g_unichar_isgraph (character) && !g_unichar_isalpha (character)
           && arrow_for (key.keyval, 0) == 0)
    key = (Key){ gdk_unicode_to_keyval (character), key.modifiers & ~GDK_SHIFT_MASK };

  if ((key.modifiers & ~GDK_SHIFT_MASK) == 0 && arrow_for (key.keyval, keycode) != 0)
    return (Key){ arrow_for (key.keyval, keycode), 0 };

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

const char *
tf_keys_look_up (TfCommandGroupId group, guint keyval, guint keycode, GdkModifierType state)
{
  const Key key = normalize (keyval, keycode, state);

  g_return_val_if_fail (group < TF_N_COMMAND_GROUPS, NULL);

  for (const TfCommand *command = tf_command_groups[group].commands; command->accelerators != NULL;
       command++)
    if (command->action != NULL && command_has_key (command, key))
      return command->action;

  return NULL;
}

static void
activate (GtkWidget *page, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);
  gtk_widget_activate_action_variant (page, name, target);
}

/* From the top row or the keypad, in any script. Returns -1 for any other press. */
static int
find_digit (guint keyval, GdkModifierType state)
{
  return (state & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) == 0
             ? g_unichar_digit_value (gdk_keyval_to_unicode (keyval))
             : -1;
}

static gboolean
on_key_pressed (const Keys *keys, guint keyval, guint keycode, GdkModifierType state)
{
  GtkRoot *window = gtk_widget_get_root (keys->page);
  GtkWidget *focus = gtk_root_get_focus (window);
  const char *action = tf_keys_look_up (keys->group, keyval, keycode, state);
  const char *digit_action = tf_command_groups[keys->group].digit_action;
  const int digit = find_digit (keyval, state);

  /* An open menu keeps its keys. */
  if (focus != NULL && gtk_widget_get_mapped (focus)
      && gtk_widget_get_native (focus) != GTK_NATIVE (window))
    return GDK_EVENT_PROPAGATE;

  if (digit_action != NULL && digit >= 0)
    gtk_widget_activate_action (keys->page, digit_action, "u", (guint) digit);
  else if (action != NULL)
    activate (keys->page, action);
  else
    return GDK_EVENT_PROPAGATE;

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
