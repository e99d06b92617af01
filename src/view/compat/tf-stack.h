#pragma once

#include <gtk/gtk.h>

/* Turns to a page of a stack, also for a screen reader: GTK 4.8 lets it read the covered ones. */
void tf_stack_show (GtkStack *stack, GtkWidget *page);
