#include "tf-camera.h"

#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/Xdamage.h>
#include <sys/shm.h>

/* The server says when something is drawn, and copies the area through shared memory, so that
 * watching takes little from the program being watched. */
struct _TfCamera {
  TfArea area;
  XShmSegmentInfo memory;
  XImage *image;
  gsize size;
  Damage damage;
  int damage_event;
  GBytes *picture;
};

/* Returns whether the picture has changed. */
static gboolean
take_picture (TfCamera *self)
{
  Display *display = tf_screen_get_display ();

  XDamageSubtract (display, self->damage, None, None);
  XShmGetImage (display, DefaultRootWindow (display), self->image, self->area.x, self->area.y,
                0xffffff);
  if (self->picture != NULL
      && memcmp (g_bytes_get_data (self->picture, NULL), self->image->data, self->size) == 0)
    return FALSE;

  g_bytes_unref (self->picture);
  self->picture = g_bytes_new (self->image->data, self->size);
  return TRUE;
}

TfCamera *
tf_camera_new (TfArea area)
{
  Display *display = tf_screen_get_display ();
  TfCamera *self = g_new0 (TfCamera, 1);
  int first_error = 0;

  self->area = area;
  self->size = sizeof (guint32) * area.width * area.height;
  self->memory.shmid = shmget (IPC_PRIVATE, self->size, IPC_CREAT | 0600);
  self->memory.shmaddr = shmat (self->memory.shmid, NULL, 0);
  self->image =
      XShmCreateImage (display, DefaultVisual (display, 0), DefaultDepth (display, 0), ZPixmap,
                       self->memory.shmaddr, &self->memory, area.width, area.height);
  XShmAttach (display, &self->memory);

  g_assert_true (XDamageQueryExtension (display, &self->damage_event, &first_error));
  self->damage = XDamageCreate (display, DefaultRootWindow (display), XDamageReportNonEmpty);

  take_picture (self);
  shmctl (self->memory.shmid, IPC_RMID, NULL);
  return self;
}

void
tf_camera_free (TfCamera *self)
{
  XDamageDestroy (tf_screen_get_display (), self->damage);
  XShmDetach (tf_screen_get_display (), &self->memory);
  XDestroyImage (self->image);
  shmdt (self->memory.shmaddr);
  g_bytes_unref (self->picture);
  g_free (self);
}

gint64
tf_camera_wait_for_change (TfCamera *self, GTimeSpan span)
{
  Display *display = tf_screen_get_display ();
  const gint64 deadline = g_get_monotonic_time () + span;
  GPollFD connection = { ConnectionNumber (display), G_IO_IN };
  XEvent event;

  for (GTimeSpan left = span; left > 0; left = deadline - g_get_monotonic_time ()) {
    if (!XCheckTypedEvent (display, self->damage_event + XDamageNotify, &event))
      g_poll (&connection, 1, (int) (left / G_TIME_SPAN_MILLISECOND) + 1);
    else if (take_picture (self))
      return g_get_monotonic_time ();
  }

  return 0;
}

gint64
tf_camera_wait_for_rest (TfCamera *self, GTimeSpan span)
{
  gint64 last = 0;

  for (gint64 change; (change = tf_camera_wait_for_change (self, span)) != 0;)
    last = change;

  return last;
}

GBytes *
tf_camera_get_picture (TfCamera *self)
{
  return g_bytes_ref (self->picture);
}
