#include "tf-chance.h"

/* Players keep and share seeds. If a number here has to change, their games have changed. */

static void
test_is_splitmix64 (void)
{
  TfChance chance = { 1234567 };

  g_assert_cmpuint (tf_chance_next (&chance), ==, 6457827717110365317U);
  g_assert_cmpuint (tf_chance_next (&chance), ==, 3203168211198807973U);
  g_assert_cmpuint (tf_chance_next (&chance), ==, 9817491932198370423U);
}

static void
test_turn_streams (void)
{
  static const struct {
    guint64 seed;
    guint64 turn;
    guint64 first;
  } cases[] = {
    { 0, 0, 0x568a9b0b1a2c05ec },
    { 0, 1, 0x01d614f74e2a26c6 },
    { 1, 0, 0x6ec85f1f8547bc0c },
    { 2048, 1000000, 0x7f104804d6883601 },
    { G_MAXUINT64, G_MAXUINT64, 0x082ee7e0af5462c6 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    TfChance chance = tf_chance_for_turn (cases[i].seed, cases[i].turn);

    g_assert_cmphex (tf_chance_next (&chance), ==, cases[i].first);
  }
}

static void
test_below (void)
{
  static const guint bounds[] = { 1, 2, 16, 81, 100, G_MAXUINT32 };
  static const guint expected[] = { 0, 1, 13, 67, 22, 2108384042 };
  TfChance chance = tf_chance_for_turn (7, 3);

  for (guint i = 0; i < G_N_ELEMENTS (bounds); i++)
    g_assert_cmpuint (tf_chance_below (&chance, bounds[i]), ==, expected[i]);
}

static void
test_fresh_seeds_vary_in_every_bit (void)
{
  const guint64 first = tf_chance_fresh_seed ();
  guint64 varied = 0;

  for (guint i = 0; i < 100; i++)
    varied |= tf_chance_fresh_seed () ^ first;

  g_assert_cmphex (varied, ==, G_MAXUINT64);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/chance/is-splitmix64", test_is_splitmix64);
  g_test_add_func ("/chance/turn-streams", test_turn_streams);
  g_test_add_func ("/chance/below", test_below);
  g_test_add_func ("/chance/fresh-seeds-vary-in-every-bit", test_fresh_seeds_vary_in_every_bit);

  return g_test_run ();
}
