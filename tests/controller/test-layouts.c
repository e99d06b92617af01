/* The whole table of commands, pressed on the system's real keyboard layouts. */

#include "tf-keys.h"

#include <xkbcommon/xkbcommon.h>

/* Key codes, named for what a US keyboard has there. */
#define CODE_Q 24
#define CODE_W 25
#define CODE_A 38
#define CODE_S 39
#define CODE_D 40
#define CODE_KEYPAD_4 83
/* A PC keyboard ends here. Higher codes are extra keys, which repeat some signs. */
#define LAST_CODE 127

/* XKB and GDK number Shift, Lock, Control and Alt alike. */
#define NUM_LOCK (1 << 4)
#define ALT_GR (1 << 7)

typedef struct {
  struct xkb_state *state;
  xkb_layout_index_t group;
} Keyboard;

static void
keyboard_clear (Keyboard *keyboard)
{
  xkb_state_unref (keyboard->state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Keyboard, keyboard_clear)

/* The last of several layouts is the one in use. */
static Keyboard
load (const char *layouts)
{
  struct xkb_context *context = xkb_context_new (XKB_CONTEXT_NO_ENVIRONMENT_NAMES);
  const struct xkb_rule_names names = { .layout = layouts };
  struct xkb_keymap *keymap = xkb_keymap_new_from_names (context, &names, 0);
  Keyboard keyboard;

  g_assert_nonnull (keymap);
  keyboard = (Keyboard){ xkb_state_new (keymap), xkb_keymap_num_layouts (keymap) - 1 };
  xkb_keymap_unref (keymap);
  xkb_context_unref (context);
  return keyboard;
}

static guint
type (const Keyboard *keyboard, guint code, guint modifiers)
{
  xkb_state_update_mask (keyboard->state, modifiers, 0, 0, 0, 0, keyboard->group);
  return xkb_state_key_get_one_sym (keyboard->state, code);
}

static char *
press (const Keyboard *keyboard, TfCommandGroupId group, guint code, guint modifiers)
{
  const guint sample = type (keyboard, TF_SAMPLE_KEYCODE, 0);

  return tf_keys_look_up (group,
                          &(TfPress){ type (keyboard, code, modifiers), code, modifiers, sample });
}

static void
assert_press_does (const Keyboard *keyboard, TfCommandGroupId group, guint code, guint modifiers,
                   const char *expected)
{
  g_autofree char *action = press (keyboard, group, code, modifiers);

  if (g_strcmp0 (action, expected) != 0) {
    g_test_message ("In “%s”, key %u with modifiers %#x does %s, not %s",
                    tf_command_groups[group].title, code, modifiers,
                    action != NULL ? action : "nothing", expected != NULL ? expected : "nothing");
    g_test_fail ();
  }
}

typedef struct {
  guint code;
  guint modifiers;
} Chord;

/* A digit may be of any script. */
static gboolean
stands_for (guint typed, guint keyval)
{
  const gunichar character = gdk_keyval_to_unicode (typed);

  if (character >= 0x80 && g_unichar_isdigit (character))
    return GDK_KEY_0 + (guint) g_unichar_digit_value (character) == keyval;

  return typed == keyval;
}

static Chord
search (const Keyboard *keyboard, guint keyval, guint modifiers)
{
  for (guint code = 0; code <= LAST_CODE; code++)
    if (stands_for (type (keyboard, code, modifiers), keyval))
      return (Chord){ code, modifiers };

  return (Chord){ 0 };
}

/* What a player presses for a symbol: the key that types it, or else the one that has it printed
 * beside a letter of their own script. */
static Chord
find (const Keyboard *keyboard, const Keyboard *us, guint keyval)
{
  const gunichar letter = gdk_keyval_to_unicode (type (keyboard, CODE_A, 0));
  Chord chord = search (keyboard, keyval, 0);

  if (chord.code == 0)
    chord = search (keyboard, keyval, GDK_SHIFT_MASK);
  if (chord.code == 0 && g_unichar_get_script (letter) == G_UNICODE_SCRIPT_LATIN)
    chord = search (keyboard, keyval, ALT_GR);
  else if (chord.code == 0)
    chord = find (us, us, keyval);

  if (chord.code == 0)
    g_error ("No key types %s", gdk_keyval_name (keyval));
  return chord;
}

/* In every group, since a page has several and the wrong one must not take the key. */
static void
check_key (const Keyboard *keyboard, const Keyboard *us, guint keyval, GdkModifierType modifiers)
{
  const Chord there = find (us, us, keyval);
  const gboolean by_position =
      modifiers == 0 && (there.code == CODE_W || (there.code >= CODE_A && there.code <= CODE_D));
  const Chord here = by_position ? there : find (keyboard, us, keyval);

  for (TfCommandGroupId group = 0; group < TF_N_COMMAND_GROUPS; group++) {
    g_autofree char *action = press (us, group, there.code, there.modifiers | modifiers);

    assert_press_does (keyboard, group, here.code, here.modifiers | modifiers, action);
    if (g_unichar_isalpha (gdk_keyval_to_unicode (keyval)))
      assert_press_does (keyboard, group, here.code, here.modifiers | modifiers | GDK_LOCK_MASK,
                         action);
  }
}

/* Takes "<Control>z", or a range like "1...9". */
static void
check_accelerator (const Keyboard *keyboard, const Keyboard *us, const char *accelerator)
{
  g_auto (GStrv) ends = g_strsplit (accelerator, "...", 2);
  GdkModifierType modifiers = 0;
  guint first = 0;
  guint last = 0;

  g_assert_true (gtk_accelerator_parse (ends[0], &first, &modifiers));
  g_assert_true (gtk_accelerator_parse (ends[g_strv_length (ends) - 1], &last, NULL));
  for (guint keyval = first; keyval <= last; keyval++)
    check_key (keyboard, us, keyval, modifiers);
}

static void
test_as_on_us (gconstpointer layouts)
{
  g_auto (Keyboard) keyboard = load (layouts);
  g_auto (Keyboard) us = load ("us");

  for (TfCommandGroupId group = 0; group < TF_N_COMMAND_GROUPS; group++) {
    for (const TfCommand *command = tf_command_groups[group].commands;
         command->accelerators != NULL; command++) {
      g_auto (GStrv) accelerators = g_strsplit (command->accelerators, " ", -1);

      for (guint i = 0; accelerators[i] != NULL; i++)
        check_accelerator (&keyboard, &us, accelerators[i]);
    }
  }
}

static void
check_us_key (const Keyboard *us, TfCommandGroupId group, const char *accelerator,
              const char *action)
{
  GdkModifierType modifiers = 0;
  guint keyval = 0;
  Chord chord;

  g_assert_true (gtk_accelerator_parse (accelerator, &keyval, &modifiers));
  chord = find (us, us, keyval);
  assert_press_does (us, group, chord.code, chord.modifiers | modifiers, action);
}

/* The other layouts are held to this one. */
static void
test_us (void)
{
  g_auto (Keyboard) us = load ("us");

  for (TfCommandGroupId group = 0; group < TF_N_COMMAND_GROUPS; group++) {
    for (const TfCommand *command = tf_command_groups[group].commands;
         command->accelerators != NULL; command++) {
      g_auto (GStrv) accelerators = g_strsplit (command->accelerators, " ", -1);

      for (guint i = 0; command->action != NULL && accelerators[i] != NULL; i++)
        check_us_key (&us, group, accelerators[i], command->action);
    }
  }

  check_us_key (&us, TF_COMMANDS_MOVING, "w", "game.move::U");
  check_us_key (&us, TF_COMMANDS_MOVING, "h", "game.move::L");
  check_us_key (&us, TF_COMMANDS_MOVING, "<Control>w", NULL);
  check_us_key (&us, TF_COMMANDS_MOVING, "<Alt>Left", NULL);
  check_us_key (&us, TF_COMMANDS_EDITING, "0", "editor.type(uint32 0)");
  check_us_key (&us, TF_COMMANDS_EDITING, "9", "editor.type(uint32 9)");
  check_us_key (&us, TF_COMMANDS_EDITING, "<Control>9", NULL);
}

static void
test_keypad (void)
{
  g_auto (Keyboard) keyboard = load ("ir");

  assert_press_does (&keyboard, TF_COMMANDS_MOVING, CODE_KEYPAD_4, 0, "game.move::L");
  assert_press_does (&keyboard, TF_COMMANDS_MOVING, CODE_KEYPAD_4, NUM_LOCK, "game.move::L");
  assert_press_does (&keyboard, TF_COMMANDS_LISTENING, CODE_KEYPAD_4, NUM_LOCK, NULL);
  assert_press_does (&keyboard, TF_COMMANDS_EDITING, CODE_KEYPAD_4, NUM_LOCK,
                     "editor.type(uint32 4)");
}

static void
test_rearranged_latin (void)
{
  g_auto (Keyboard) dvorak = load ("us(dvorak)");
  g_auto (Keyboard) colemak = load ("us(colemak)");

  /* Like Hebrew, Dvorak has a sign where Q is, but it has a Q of its own. */
  assert_press_does (&dvorak, TF_COMMANDS_WINDOW, CODE_Q, GDK_CONTROL_MASK, NULL);

  assert_press_does (&colemak, TF_COMMANDS_MOVING, CODE_S, 0, "game.move::D");
  assert_press_does (&colemak, TF_COMMANDS_REVIEWING, CODE_S, 0, "review.recorded-pace");
}

static void
add_layouts (char *layouts)
{
  g_autofree char *path = g_strconcat ("/layouts/", layouts, NULL);

  g_test_add_data_func_full (path, layouts, test_as_on_us, g_free);
}

int
main (int argc, char **argv)
{
  static const char *const layouts[] = { "ara", "ir", "il", "gr", "ru", "ua",        "th",
                                         "in",  "fr", "de", "cz", "tr", "us(dvorak)" };

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layouts/us", test_us);
  g_test_add_func ("/layouts/keypad", test_keypad);
  g_test_add_func ("/layouts/rearranged-latin", test_rearranged_latin);
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++) {
    add_layouts (g_strdup (layouts[i]));
    add_layouts (g_strconcat ("us,", layouts[i], NULL));
  }

  return g_test_run ();
}
