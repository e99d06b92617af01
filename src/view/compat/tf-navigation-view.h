#pragma once

#include <adwaita.h>

/* A pile of pages. A page lives only while it is in the pile, so leaving it stops its work. It
 * emits pushed (GtkWidget *page), and stands in for AdwNavigationView (libadwaita 1.4). */
#define TF_TYPE_NAVIGATION_VIEW (tf_navigation_view_get_type ())
G_DECLARE_FINAL_TYPE (TfNavigationView, tf_navigation_view, TF, NAVIGATION_VIEW, AdwBin)

void tf_navigation_view_push (TfNavigationView *self, GtkWidget *page);

/* The first page always stays. Returns whether one was taken off. */
gboolean tf_navigation_view_pop (TfNavigationView *self);
void tf_navigation_view_pop_to_first (TfNavigationView *self);

GtkWidget *tf_navigation_view_get_top (TfNavigationView *self);
