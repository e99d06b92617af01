#include "tf-screen.h"

#include "tf-wait.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>

#define NORMAL_DPI 96

/* A window may close between two requests about it. */
static int
on_error (Display *display, XErrorEvent *error)
{
  if (error->error_code != BadWindow && error->error_code != BadDrawable)
    g_error ("X request %d failed with error %d", error->request_code, error->error_code);

  return 0;
}

Display *
tf_screen_get_display (void)
{
  static Display *display;

  if (display != NULL)
    return display;

  /* Keys sent to a person's own desktop would land in whatever they have open. */
  if (g_getenv ("TWOFOLD_SESSION") == NULL || (display = XOpenDisplay (NULL)) == NULL)
    g_error ("Run this program through tests/desktop/session");

  XSetErrorHandler (on_error);
  return display;
}

static Window
get_root (void)
{
  return DefaultRootWindow (tf_screen_get_display ());
}

static Atom
get_atom (const char *name)
{
  return XInternAtom (tf_screen_get_display (), name, False);
}

/* Reads a list of numbers, and returns its first or 0. */
static gulong
read_property (Window window, const char *name, gulong *length)
{
  guchar *data = NULL;
  gulong n_items = 0;
  gulong left = 0;
  gulong first = 0;
  Atom type = None;
  int format = 0;

  XGetWindowProperty (tf_screen_get_display (), window, get_atom (name), 0, G_MAXINT16, False,
                      AnyPropertyType, &type, &format, &n_items, &left, &data);
  if (n_items > 0)
    memcpy (&first, data, sizeof first);
  if (length != NULL)
    *length = n_items;

  XFree (data);
  return first;
}

TfArea
tf_screen_get_area (void)
{
  return tf_screen_locate (get_root ());
}

void
tf_screen_set_text_percent (int percent)
{
  g_autofree char *resources = g_strdup_printf ("Xft.dpi: %d\n", NORMAL_DPI * percent / 100);

  XChangeProperty (tf_screen_get_display (), get_root (), XA_RESOURCE_MANAGER, XA_STRING, CHAR_BIT,
                   PropModeReplace, (guchar *) resources, (int) strlen (resources));
  XSync (tf_screen_get_display (), False);
}

guint
tf_screen_count_windows (void)
{
  gulong length = 0;

  read_property (get_root (), "_NET_CLIENT_LIST", &length);
  return (guint) length;
}

static Window
get_parent (Window window)
{
  Window root = None;
  Window parent = None;
  Window *children = NULL;
  guint n_children = 0;

  XQueryTree (tf_screen_get_display (), window, &root, &parent, &children, &n_children);
  XFree (children);
  return parent;
}

Window
tf_screen_get_active (void)
{
  Window focus = None;
  int revert = 0;

  XGetInputFocus (tf_screen_get_display (), &focus, &revert);

  /* The focus may be inside the window that the window manager knows. */
  while (focus != None && read_property (focus, "WM_STATE", NULL) == 0)
    focus = get_parent (focus);

  return focus;
}

TfArea
tf_screen_locate (Window window)
{
  Display *display = tf_screen_get_display ();
  XWindowAttributes attributes = { 0 };
  TfArea area = { 0 };
  Window child = None;

  XGetWindowAttributes (display, window, &attributes);
  XTranslateCoordinates (display, window, get_root (), 0, 0, &area.x, &area.y, &child);
  area.width = attributes.width;
  area.height = attributes.height;
  return area;
}

char *
tf_screen_get_title (Window window)
{
  char *name = NULL;
  char *title = NULL;

  XFetchName (tf_screen_get_display (), window, &name);
  title = g_strdup (name != NULL ? name : "");
  XFree (name);
  return title;
}

GPid
tf_screen_get_owner (Window window)
{
  return (GPid) read_property (window, "_NET_WM_PID", NULL);
}

void
tf_screen_resize (Window window, int width, int height)
{
  XMoveResizeWindow (tf_screen_get_display (), window, 0, 0, width, height);
  XFlush (tf_screen_get_display ());
}

static void
send_protocol (Window window, const char *protocol)
{
  XEvent event = { .xclient = {
                       .type = ClientMessage,
                       .window = window,
                       .message_type = get_atom ("WM_PROTOCOLS"),
                       .format = 32,
                       .data.l = { (long) get_atom (protocol), CurrentTime, (long) window },
                   } };

  XSendEvent (tf_screen_get_display (), window, False, NoEventMask, &event);
  XFlush (tf_screen_get_display ());
}

void
tf_screen_close (Window window)
{
  send_protocol (window, "WM_DELETE_WINDOW");
}

static gboolean
has_answered (Window window)
{
  Display *display = tf_screen_get_display ();
  XWindowAttributes attributes;
  XEvent event;

  while (XCheckTypedEvent (display, ClientMessage, &event))
    if (event.xclient.message_type == get_atom ("WM_PROTOCOLS")
        && (Window) event.xclient.data.l[2] == window)
      return TRUE;

  return !XGetWindowAttributes (display, window, &attributes) || attributes.map_state != IsViewable;
}

static gboolean
answers_pings (Window window)
{
  Atom *protocols = NULL;
  gboolean found = FALSE;
  int count = 0;

  XGetWMProtocols (tf_screen_get_display (), window, &protocols, &count);
  for (int i = 0; i < count; i++)
    found |= protocols[i] == get_atom ("_NET_WM_PING");

  XFree (protocols);
  return found;
}

/* A program answers the window manager's ping in its turn, after the events that came before. */
void
tf_screen_catch_up (void)
{
  Display *display = tf_screen_get_display ();
  const Window window = tf_screen_get_active ();

  if (!answers_pings (window))
    return;

  XSelectInput (display, get_root (), SubstructureNotifyMask);
  send_protocol (window, "_NET_WM_PING");
  tf_wait_until (has_answered (window));
  XSelectInput (display, get_root (), NoEventMask);
  while (XCheckMaskEvent (display, SubstructureNotifyMask, &(XEvent){ 0 }))
    continue;
}
