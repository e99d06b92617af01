#pragma once

#include "tf-format.h"
#include "tf-lines.h"

#define TF_NATIVE_MAGIC "twofold-game"
#define TF_NATIVE_VERSION 2

#define TF_OLD_VERSE_MAGIC "replay"

/* What may stand around a pasted replay. */
#define TF_QUOTE_MARKS "`'\""

/* Other formats have no seed. A fixed one makes a file go on the same way each time. */
#define TF_FOREIGN_SEED 0

/* Far above any true score, and leaves room for all that play can add. */
#define TF_MAX_STATED_SCORE (G_GUINT64_CONSTANT (1) << 53)

/* Both read to the end of the text. The caller locates an error. */
TfRecord *tf_native_parse (TfLines *lines, GError **error);
TfRecord *tf_gnome_save_parse (TfLines *lines, GError **error);

/* The reader stands at the "4x4-1_". A replay has no lines, so its errors name the turn. */
TfRecord *tf_verse_parse (TfLines *lines, GError **error);

/* The word "replay" follows so many bytes of space and quote marks. */
TfRecord *tf_verse_old_parse (TfLines *lines, gsize lead, GError **error);

/* Reads a board or GNOME 2048's saved game from UTF-8, or says that the text is no game at all. */
TfRecord *tf_board_text_parse (TfLines *lines, GError **error);

/* Reads whichever kind the text is. */
TfRecord *tf_format_parse (const TfSource *source, gboolean *has_seed, GError **error);
