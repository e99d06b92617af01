#pragma once

#include "tf-editor-controller.h"
#include "tf-page.h"

/* The board editor: a position to set, with its hint. */
#define TF_TYPE_EDITOR_PAGE (tf_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (TfEditorPage, tf_editor_page, TF, EDITOR_PAGE, TfPage)

GtkWidget *tf_editor_page_new (TfEditorController *controller);
