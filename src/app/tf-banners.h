#pragma once

#include "tf-advisor.h"
#include "tf-library.h"

#include <gtk/gtk.h>

/* Messages above the board that must not vanish by themselves, and must not take the keys either:
 * trouble with the library or the solver, and the offer to import from GNOME 2048. It emits
 * added (const char *text) for each. */
#define TF_TYPE_BANNERS (tf_banners_get_type ())
G_DECLARE_FINAL_TYPE (TfBanners, tf_banners, TF, BANNERS, GtkBox)

void tf_banners_follow (TfBanners *self, TfLibrary *library, TfAdvisor *advisor);

/* Adds plain text that the player can close. */
void tf_banners_warn (TfBanners *self, const char *text);
