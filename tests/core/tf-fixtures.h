#pragma once

#include "tf-record.h"

/* Compares as text, so that a failure shows both boards. */
#define tf_assert_board(board, expected)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *board_text = tf_board_to_string (board);                                      \
    g_assert_cmpstr (board_text, ==, expected);                                                    \
  }                                                                                                \
  G_STMT_END

void tf_assert_same_position (const TfPosition *actual, const TfPosition *expected);
void tf_assert_contains (const char *text, const char *part);
void tf_assert_bad_value (const GError *error, const char *part_of_message);

TfBoard tf_fixture_board (const char *text);
TfRecord *tf_fixture_record (const TfRules *rules, const char *board, guint64 seed);
TfSize tf_fixture_random_size (TfChance *chance);

/* Makes random moves up to that turn, or to the end of the game if that comes first. */
void tf_fixture_play_until (TfRecord *record, guint turn, TfChance *chance);
