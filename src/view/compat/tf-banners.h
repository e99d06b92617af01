#pragma once

#include <gtk/gtk.h>

/* Messages at the top of a page that must not vanish by themselves, and must not take the keys
 * either. All text is plain. It emits added (const char *text) for each, and dismissed (GtkWidget
 * *banner) for one that the player closes. It stands in for AdwBanner (libadwaita 1.3). */
#define TF_TYPE_BANNERS (tf_banners_get_type ())
G_DECLARE_FINAL_TYPE (TfBanners, tf_banners, TF, BANNERS, GtkBox)

/* The player can close these two. */
void tf_banners_warn (TfBanners *self, const char *text);
GtkWidget *tf_banners_offer (TfBanners *self, const char *text, const char *button,
                             const char *action);

/* Takes an offer back, unless it is NULL or has been closed. */
void tf_banners_withdraw (TfBanners *self, GtkWidget *banner);

/* Hides the offers that there are now, or shows them again. */
void tf_banners_show_offers (TfBanners *self, gboolean shown);

/* A warning that the player can close, and that takes the place of the one before. */
void tf_banners_set_notice (TfBanners *self, const char *text);

/* One warning that stays until it is set to NULL, or the player closes it. That is not told
 * as a dismissal, since the problem remains. */
void tf_banners_set_problem (TfBanners *self, const char *text);
