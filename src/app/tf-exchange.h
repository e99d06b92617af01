#pragma once

#include "tf-switcher.h"

/* Games coming in and going out: by file, by the clipboard, and by drag and drop. */
#define TF_TYPE_EXCHANGE (tf_exchange_get_type ())
G_DECLARE_FINAL_TYPE (TfExchange, tf_exchange, TF, EXCHANGE, GObject)

/* The widget takes drops, and its window gets the dialogs. */
TfExchange *tf_exchange_new (TfLibrary *library, TfSwitcher *switcher, GtkWidget *widget);

void tf_exchange_open (TfExchange *self, GFile *file);
void tf_exchange_choose_and_open (TfExchange *self);
void tf_exchange_choose_and_export (TfExchange *self, TfGameId id);

void tf_exchange_paste (TfExchange *self);
void tf_exchange_copy_position (TfExchange *self);
void tf_exchange_copy_daily_result (TfExchange *self);
