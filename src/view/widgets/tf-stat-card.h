#pragma once

#include <gtk/gtk.h>

/* A number under its caption. Its properties:
 *
 *   caption
 *   number
 *   grouped  whether the digits are grouped, as a score's are and a tile's are not
 *   gain     how much the number has just grown; 0 is not shown
 */
#define TF_TYPE_STAT_CARD (tf_stat_card_get_type ())
G_DECLARE_FINAL_TYPE (TfStatCard, tf_stat_card, TF, STAT_CARD, GtkBox)

void tf_stat_card_set_number (TfStatCard *self, guint64 number);

/* Shows this in place of the number. */
void tf_stat_card_set_text (TfStatCard *self, const char *text);

/* Names a widget after the cards that are its children, for when it takes the focus. */
void tf_stat_card_name_row (GtkWidget *row);
