#pragma once

#include <adwaita.h>

/* A page above the game: a header bar with a way back and a title, and then the page's content.
 * The property "title" names it. It emits failed (const char *heading, const GError *) if it cannot
 * show what it should, and stands in for AdwNavigationPage (libadwaita 1.4). */
#define TF_TYPE_PAGE (tf_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TfPage, tf_page, TF, PAGE, GtkBox)

struct _TfPageClass {
  GtkBoxClass parent_class;
};

/* Shows this in place of the title. */
void tf_page_set_heading (TfPage *self, const char *title, const char *subtitle);

/* Adds a button to the header bar, which shows only while its action is enabled. */
void tf_page_add_button (TfPage *self, const char *icon, const char *name, const char *action);

/* Adds a button with a menu to the header bar. */
void tf_page_add_menu (TfPage *self, const char *icon, const char *name, GMenuModel *menu);

/* The gap between the header bar's buttons, where a toast covers only the title. */
graphene_rect_t tf_page_get_spare_room (TfPage *self);

/* Cancels the page's last task, and returns a cancellable for the next. Closing the page cancels
 * that, so a callback that is not cancelled may use the page. */
GCancellable *tf_page_begin_task (TfPage *self);

/* Returns whether there is an error. A cancelled task is one, but goes unreported, and the page is
 * not touched: so a callback may begin with this even if its page has gone. */
gboolean tf_page_report_error (TfPage *self, const char *heading, const GError *error);
