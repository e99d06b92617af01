#pragma once

#include <adwaita.h>

/* A page above the game: a header bar with a way back and a title, and then the page's content.
 * The property "title" names it. */
#define TF_TYPE_PAGE (tf_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TfPage, tf_page, TF, PAGE, GtkBox)

struct _TfPageClass {
  GtkBoxClass parent_class;
};

/* Shows this in place of the title. */
void tf_page_set_heading (TfPage *self, const char *title, const char *subtitle);

/* Cancels the page's last task, and returns a cancellable for the next. Closing the page cancels
 * that, so a callback that is not cancelled may use the page. */
GCancellable *tf_page_begin_task (TfPage *self);
