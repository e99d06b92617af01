#include "tf-shortcuts-dialog.h"

#include "tf-commands.h"
#include "tf-text-dialog.h"

#include <glib/gi18n.h>

static void
add_shortcut (AdwPreferencesGroup *group, const TfCommand *command)
{
  AdwActionRow *row = tf_text_dialog_add_row (group, _ (command->title), "");
  g_auto (GStrv) accelerators = g_strsplit (command->accelerators, " ", -1);
  /* Combinations are wide, so they go one under another. */
  const GtkOrientation orientation = strchr (command->accelerators, '<') != NULL
                                         ? GTK_ORIENTATION_VERTICAL
                                         : GTK_ORIENTATION_HORIZONTAL;
  GtkBox *keys = g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", 6, "valign",
                               GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL);

  for (guint i = 0; accelerators[i] != NULL; i++)
    gtk_box_append (keys, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", accelerators[i],
                                        "halign", GTK_ALIGN_END, NULL));

  adw_action_row_add_suffix (row, GTK_WIDGET (keys));
}

GtkWindow *
tf_shortcuts_dialog_new (void)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  for (guint i = 0; i < TF_N_COMMAND_GROUPS; i++) {
    AdwPreferencesGroup *group = tf_text_dialog_add_group (page, _ (tf_command_groups[i].title));

    for (const TfCommand *command = tf_command_groups[i].commands; command->accelerators != NULL;
         command++)
      if (command->title != NULL && *command->accelerators != '\0')
        add_shortcut (group, command);
  }

  return tf_text_dialog_new (_ ("Keyboard Shortcuts"), page);
}
