#pragma once

#include "tf-navigation-view.h"
#include "tf-toast.h"

/* Lays the toast, which is a child of the overlay, on the part of the top page that has no control,
 * and keeps it from following the player to a page that they open. */
void tf_toast_placement_attach (GtkOverlay *overlay, TfToast *toast, TfNavigationView *pages);
