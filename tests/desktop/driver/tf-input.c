#include "tf-input.h"

#include "tf-process.h"
#include "tf-screen.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>

#define DRAG_STEPS 8
/* GTK knows a touchpad by this property of its driver. */
#define TOUCHPAD_PROPERTY "'Virtual core XTEST pointer' 'libinput Tapping Enabled'"

static guint
find_key (const char *name)
{
  const char *keysym = g_str_equal (name, "Ctrl")    ? "Control_L"
                       : g_str_equal (name, "Shift") ? "Shift_L"
                       : g_str_equal (name, "Alt")   ? "Alt_L"
                                                     : name;
  const guint code = name[0] == '#'
                         ? (guint) g_ascii_strtoull (name + 1, NULL, 10)
                         : XKeysymToKeycode (tf_screen_get_display (), XStringToKeysym (keysym));

  if (code == 0)
    g_error ("The keyboard has no key “%s”", name);

  return code;
}

static void
press_together (const char *chord)
{
  Display *display = tf_screen_get_display ();
  g_auto (GStrv) keys = g_strsplit (chord, "+", -1);
  guint n_down = 0;

  while (keys[n_down] != NULL)
    XTestFakeKeyEvent (display, find_key (keys[n_down++]), True, CurrentTime);
  while (n_down > 0)
    XTestFakeKeyEvent (display, find_key (keys[--n_down]), False, CurrentTime);

  XSync (display, False);
}

void
tf_input_press (const char *keys)
{
  g_auto (GStrv) chords = g_strsplit (keys, " ", -1);

  for (guint i = 0; chords[i] != NULL; i++)
    press_together (chords[i]);
}

void
tf_input_push (const char *moves)
{
  static const char *const arrows[] = {
    ['L'] = "Left", ['U'] = "Up", ['R'] = "Right", ['D'] = "Down"
  };

  for (const char *move = moves; *move != '\0'; move++)
    press_together (arrows[(guchar) *move]);
}

void
tf_input_point (int x, int y)
{
  XTestFakeMotionEvent (tf_screen_get_display (), -1, x, y, CurrentTime);
  XSync (tf_screen_get_display (), False);
}

void
tf_input_hold_button (gboolean down)
{
  XTestFakeButtonEvent (tf_screen_get_display (), Button1, down, CurrentTime);
  XSync (tf_screen_get_display (), False);
}

void
tf_input_click (int x, int y)
{
  tf_input_drag (x, y, 0, 0);
}

void
tf_input_drag (int x, int y, int dx, int dy)
{
  tf_input_point (x, y);
  tf_input_hold_button (TRUE);
  for (int step = 1; step <= DRAG_STEPS && (dx != 0 || dy != 0); step++)
    tf_input_point (x + dx * step / DRAG_STEPS, y + dy * step / DRAG_STEPS);
  tf_input_hold_button (FALSE);
}

void
tf_input_scroll (char letter, guint clicks)
{
  static const guint buttons[] = { ['U'] = 4, ['D'] = 5, ['L'] = 6, ['R'] = 7 };
  Display *display = tf_screen_get_display ();

  for (guint i = 0; i < clicks; i++) {
    XTestFakeButtonEvent (display, buttons[(guchar) letter], True, CurrentTime);
    XTestFakeButtonEvent (display, buttons[(guchar) letter], False, CurrentTime);
  }
  XSync (display, False);
}

void
tf_input_set_touchpad (gboolean touchpad)
{
  if (touchpad)
    tf_process_run ("xinput set-prop --type=int --format=8 " TOUCHPAD_PROPERTY " 1");
  else
    tf_process_run ("xinput delete-prop " TOUCHPAD_PROPERTY);
}

void
tf_input_set_layout (const char *layout)
{
  g_auto (GStrv) layouts = g_strsplit (layout, ",", -1);

  /* The server gives a layout only to keyboards that have been used. */
  press_together ("Shift");
  tf_process_run ("setxkbmap %s", layout);
  XkbLockGroup (tf_screen_get_display (), XkbUseCoreKbd, g_strv_length (layouts) - 1);
  XSync (tf_screen_get_display (), False);
}
