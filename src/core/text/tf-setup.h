#pragma once

#include "tf-record.h"

/* The options that describe a new game, as typed. Both programs read them here, so the same
 * options give the same game in each. Any may be NULL. */
typedef struct {
  char *rules;
  char *size;
  char *seed;
  char *board;
} TfSetup;

/* The four options, and the entry that ends the list. */
#define TF_SETUP_N_ENTRIES 5

/* Fills in option entries that store into the setup. */
void tf_setup_describe (TfSetup *self, GOptionEntry entries[TF_SETUP_N_ENTRIES]);

/* Reads a board that may name its rule set, like "edge: 2 2 0/0 0 4". Returns that, or else the one
 * that --rules asked for, which may be NULL, or else Classic. The two must not differ, nor
 * may the board's size and that of --size, which may be NULL too. */
const TfRules *tf_setup_parse_board (const char *text, const TfRules *asked, const TfSize *size,
                                     TfBoard *board, GError **error);

gboolean tf_setup_is_empty (const TfSetup *self);
TfRecord *tf_setup_start (const TfSetup *self, GError **error);
void tf_setup_clear (TfSetup *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfSetup, tf_setup_clear)
