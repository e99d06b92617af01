#include "tf-exchange.h"

#include "tf-daily.h"
#include "tf-format.h"
#include "tf-tell.h"

#include <glib/gi18n.h>

/* Each task holds a reference to this, which its callback drops. */
struct _TfExchange {
  GObject parent_instance;

  TfLibrary *library;
  TfSwitcher *switcher;
  GtkWidget *widget;

  GtkFileChooserNative *chooser;
  TfRecord *exported;
};

G_DEFINE_FINAL_TYPE (TfExchange, tf_exchange, G_TYPE_OBJECT)

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TfExchange) self = user_data;
  g_autoptr (GError) error = NULL;
  TfRecord *record = tf_format_load_finish (result, &error);

  if (!tf_tell_error (self->widget, _ ("Could Not Open the Game"), error))
    tf_switcher_start (self->switcher, record);
}

void
tf_exchange_open (TfExchange *self, GFile *file)
{
  tf_format_load_async (file, NULL, on_loaded, g_object_ref (self));
}

/* Opens what was dropped or pasted: files, or the text of a game. */
static gboolean
open_value (TfExchange *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value)) {
    g_autoptr (GInputStream) text =
        g_memory_input_stream_new_from_data (g_value_dup_string (value), -1, g_free);

    /* Translators: stands for a file name at the start of an error message. */
    tf_format_read_async (text, _ ("Pasted text"), NULL, on_loaded, g_object_ref (self));
  } else {
    for (const GSList *files = g_value_get_boxed (value); files != NULL; files = files->next)
      tf_exchange_open (self, files->data);
  }

  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TfExchange) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value != NULL)
    open_value (self, value);
  else
    tf_tell_toast (self->widget, _ ("Nothing to paste"));
}

void
tf_exchange_paste (TfExchange *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self->widget);
  const gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (self));
}

static void
copy_text (TfExchange *self, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->widget), text);
  tf_tell_toast (self->widget, _ ("Copied"));
}

void
tf_exchange_copy_position (TfExchange *self)
{
  g_autofree char *text =
      tf_board_to_string (&tf_game_get_position (tf_library_get_game (self->library))->board);

  copy_text (self, text);
}

static void
on_streak_counted (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TfExchange) self = user_data;
  const guint streak = tf_daily_streak_finish (self->library, result, NULL);
  const TfRecord *record = tf_game_get_record (tf_library_get_game (self->library));

  if (tf_record_get_notes (record)->origin == TF_ORIGIN_DAILY) {
    g_autofree char *text = tf_daily_describe (record, streak);

    copy_text (self, text);
  }
}

void
tf_exchange_copy_daily_result (TfExchange *self)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  tf_daily_streak_async (self->library, today, NULL, on_streak_counted, g_object_ref (self));
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TfExchange) self = user_data;
  g_autoptr (GError) error = NULL;

  tf_format_save_finish (result, &error);
  if (!tf_tell_error (self->widget, _ ("Could Not Export the Game"), error))
    tf_tell_toast (self->widget, _ ("Game exported"));

  g_application_release (g_application_get_default ());
}

static void
on_chosen (TfExchange *self, GtkResponseType response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (TfRecord) exported = g_steal_pointer (&self->exported);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file != NULL && exported != NULL) {
    /* Closing the window must not cut the export short. */
    g_application_hold (g_application_get_default ());
    tf_format_save_async (exported, file, NULL, on_saved, g_object_ref (self));
  } else if (file != NULL) {
    tf_exchange_open (self, file);
  }
}

/* Exports the record, which it takes, or with none opens a game. */
static void
show_chooser (TfExchange *self, TfRecord *exported)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (self->widget));

  if (self->chooser != NULL || window == NULL) {
    g_clear_pointer (&exported, tf_record_free);
    return;
  }

  self->exported = exported;
  if (exported != NULL) {
    g_autoptr (GDateTime) now = g_date_time_new_now_local ();
    g_autofree char *name = g_date_time_format (now, "twofold-%Y-%m-%d-%H%M%S.2048");

    self->chooser = gtk_file_chooser_native_new (_ ("Export Game"), window,
                                                 GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), name);
  } else {
    /* No filter: games are known by their content, and GNOME 2048's has no suffix. */
    self->chooser = gtk_file_chooser_native_new (_ ("Open Game"), window,
                                                 GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  }

  g_signal_connect_object (self->chooser, "response", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

void
tf_exchange_choose_and_open (TfExchange *self)
{
  show_chooser (self, NULL);
}

static void
on_loaded_for_export (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TfExchange) self = user_data;
  g_autoptr (GError) error = NULL;
  TfRecord *record = tf_library_load_finish (self->library, result, &error);

  if (!tf_tell_error (self->widget, _ ("Could Not Export the Game"), error))
    show_chooser (self, record);
}

void
tf_exchange_choose_and_export (TfExchange *self, TfGameId id)
{
  tf_library_load_async (self->library, id, NULL, on_loaded_for_export, g_object_ref (self));
}

static void
tf_exchange_finalize (GObject *object)
{
  TfExchange *self = TF_EXCHANGE (object);

  g_clear_pointer (&self->exported, tf_record_free);
  g_clear_object (&self->chooser);
  g_object_unref (self->widget);
  g_object_unref (self->switcher);
  g_object_unref (self->library);

  G_OBJECT_CLASS (tf_exchange_parent_class)->finalize (object);
}

static void
tf_exchange_class_init (TfExchangeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_exchange_finalize;
}

static void
tf_exchange_init (TfExchange *self)
{
}

TfExchange *
tf_exchange_new (TfLibrary *library, TfSwitcher *switcher, GtkWidget *widget)
{
  TfExchange *self = g_object_new (TF_TYPE_EXCHANGE, NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType droppable[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };

  self->library = g_object_ref (library);
  self->switcher = g_object_ref (switcher);
  self->widget = g_object_ref (widget);

  gtk_drop_target_set_gtypes (target, droppable, G_N_ELEMENTS (droppable));
  g_signal_connect_object (target, "drop", G_CALLBACK (open_value), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
  return self;
}
