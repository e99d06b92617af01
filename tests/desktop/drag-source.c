/* Usage: drag-source /FILE|TEXT
 *
 * A small window from which the file or the text can be dragged, as from a file manager. */

#include <gtk/gtk.h>

#define SIDE 100

static GdkContentProvider *
provide (const char *argument)
{
  g_autoptr (GFile) file = NULL;

  if (!g_path_is_absolute (argument))
    return gdk_content_provider_new_typed (G_TYPE_STRING, argument);

  file = g_file_new_for_path (argument);
  return gdk_content_provider_new_typed (G_TYPE_FILE, file);
}

int
main (int argc, char **argv)
{
  g_autoptr (GdkContentProvider) content = NULL;
  GtkDragSource *source = NULL;
  GtkWidget *window = NULL;

  g_assert_cmpint (argc, ==, 2);
  gtk_init ();

  content = provide (argv[1]);
  source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);

  window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", SIDE,
                         "default-height", SIDE, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));

  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);

  return EXIT_SUCCESS;
}
