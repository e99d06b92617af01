#include "tf-fixtures.h"
#include "tf-packed.h"

static void
check_slides (TfPacked packed)
{
  TfPacked slid[TF_N_DIRECTIONS];

  tf_packed_slide (tf_row_tables_get (), packed, slid);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    TfBoard board = tf_packed_to_board (packed);
    TfPacked expected = 0;
    TfSlide slide;

    tf_slide_board (&board, direction, &slide);
    g_assert_cmpint (slid[direction] != packed, ==, slide.moved);
    if (tf_packed_from_board (&board, &expected))
      g_assert_cmphex (slid[direction], ==, expected);
  }
}

/* Every row there is, each in a board that is otherwise random. */
static void
test_slides_like_the_rules (void)
{
  TfChance chance = { 1 };

  for (guint row = 0; row <= G_MAXUINT16; row++)
    check_slides (tf_chance_next (&chance) << 16 | row);
}

static void
test_free_cells (void)
{
  g_assert_cmphex (tf_packed_free_cells (0x80402010f0000c35), ==, 0x0101010101111000);
  g_assert_cmpuint (tf_packed_count (tf_packed_free_cells (0x1248124812481248)), ==, 0);
  g_assert_cmpuint (tf_packed_count (tf_packed_free_cells (0x8000000000000000)), ==, 15);
}

static void
test_largest_tiles (void)
{
  g_assert_cmphex (tf_row_tables_get ()->left[0x00ee], ==, 0x000f);
  g_assert_cmphex (tf_row_tables_get ()->left[0x10ff], ==, 0x001f);
}

static void
test_refuses (void)
{
  const TfBoard large = tf_fixture_board ("65536 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
  const TfBoard wide = tf_fixture_board ("2 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0");
  TfPacked packed = 0;

  g_assert_false (tf_packed_from_board (&large, &packed));
  g_assert_false (tf_packed_from_board (&wide, &packed));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/packed/slides-like-the-rules", test_slides_like_the_rules);
  g_test_add_func ("/packed/free-cells", test_free_cells);
  g_test_add_func ("/packed/largest-tiles", test_largest_tiles);
  g_test_add_func ("/packed/refuses", test_refuses);

  return g_test_run ();
}
