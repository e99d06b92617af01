#include "tf-announce.h"

void
tf_announce (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (text != NULL);

#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  {
    /* A new description is spoken and an identical one is not, so every other one ends in a space.
     */
    const gboolean padded = g_object_get_data (G_OBJECT (widget), "tf-pad-speech") != NULL;
    g_autofree char *description = g_strconcat (text, padded ? " " : "", NULL);

    g_object_set_data (G_OBJECT (widget), "tf-pad-speech", GINT_TO_POINTER (!padded));
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    description, -1);
  }
#endif
}
