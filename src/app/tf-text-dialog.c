#include "tf-text-dialog.h"

GtkWindow *
tf_text_dialog_new (const char *title, AdwPreferencesPage *page)
{
  AdwPreferencesWindow *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "search-enabled", FALSE,
                    "default-width", 440, "default-height", 620, NULL);

  adw_preferences_window_add (dialog, page);
  return GTK_WINDOW (dialog);
}

AdwPreferencesGroup *
tf_text_dialog_add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

/* Rows take the focus, so the keyboard scrolls through them and a screen reader reads each. */
AdwActionRow *
tf_text_dialog_add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, NULL);

  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}
