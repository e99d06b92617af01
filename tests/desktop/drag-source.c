/* Usage: drag-source copy|move /FILE|TEXT
 *
 * A small window from which the file or the text can be dragged, as from a file manager. It
 * offers only that action. It ends with the drag, and fails if it is told to delete its data. */

#include <gtk/gtk.h>

#define SIDE 100
#define UNDECIDED (-1)

static GdkContentProvider *
provide (const char *argument)
{
  g_autoptr (GFile) file = NULL;

  if (!g_path_is_absolute (argument))
    return gdk_content_provider_new_typed (G_TYPE_STRING, argument);

  file = g_file_new_for_path (argument);
  return gdk_content_provider_new_typed (G_TYPE_FILE, file);
}

static void
on_drag_end (GtkDragSource *source, GdkDrag *drag, gboolean delete_data, int *status)
{
  *status = delete_data ? EXIT_FAILURE : EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  g_autoptr (GdkContentProvider) content = NULL;
  GtkDragSource *source = NULL;
  GtkWidget *window = NULL;
  int status = UNDECIDED;

  g_assert_cmpint (argc, ==, 3);
  gtk_init ();

  content = provide (argv[2]);
  source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);
  gtk_drag_source_set_actions (source,
                               g_str_equal (argv[1], "move") ? GDK_ACTION_MOVE : GDK_ACTION_COPY);
  g_signal_connect (source, "drag-end", G_CALLBACK (on_drag_end), &status);

  window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", SIDE,
                         "default-height", SIDE, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));

  while (status == UNDECIDED)
    g_main_context_iteration (NULL, TRUE);

  return status;
}
