#pragma once

#include "tf-banners.h"
#include "tf-library.h"

/* Offers today's challenge in a banner to someone who has played one lately, until they begin it or
 * close the banner for the day. */
#define TF_TYPE_DAILY_REMINDER (tf_daily_reminder_get_type ())
G_DECLARE_FINAL_TYPE (TfDailyReminder, tf_daily_reminder, TF, DAILY_REMINDER, GObject)

/* The reminder lives as long as the banners, which must not yet be on show. */
void tf_daily_reminder_attach (TfBanners *banners, TfGame *game, TfLibrary *library,
                               GSettings *settings);
