#include "tf-reason-words.h"

#include <glib/gi18n.h>

/* Odds that exist never read as 0%. */
static guint
get_percent (const TfReason *reason)
{
  return MAX (1, (guint) (100 * reason->odds + 0.5F));
}

static char *
name_tile (TfRank rank)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, tf_rank_value (rank));
}

char *
tf_reason_describe (const TfReason *reason)
{
  g_autofree char *tile = name_tile (reason->rank);
  g_autofree char *twice = name_tile (reason->rank + 1);

  switch (reason->fault) {
  case TF_FAULT_RISKS_LOSS:
    /* Translators: what is wrong with a move. The number is the chance that it happens. */
    return g_strdup_printf (_ ("Risks losing at once (%u%%)"), get_percent (reason));
  case TF_FAULT_LIFTS_HOME_ROW:
    /* Translators: what is wrong with a move. The home row is the large tiles along one wall. */
    return g_strdup (_ ("Lifts the home row"));
  case TF_FAULT_LEAVES_CORNER:
    /* Translators: what is wrong with a move. %s is a tile, like 512. */
    return g_strdup_printf (_ ("Pulls %s out of its corner"), tile);
  case TF_FAULT_MISSES_CORNER:
    /* Translators: what is wrong with a move. %s is a tile, like 512. */
    return g_strdup_printf (_ ("Misses putting %s in a corner"), tile);
  case TF_FAULT_RISKS_CORNER:
    /* Translators: what is wrong with a move: a tile, and the chance that it happens. */
    return g_strdup_printf (_ ("May force %s out of its corner (%u%%)"), tile,
                            get_percent (reason));
  case TF_FAULT_FORCES_MOVE:
    /* Translators: what is wrong with a move. The number is the chance that it happens. */
    return g_strdup_printf (_ ("May leave only a forced move (%u%%)"), get_percent (reason));
  case TF_FAULT_BREAKS_CHAIN:
    /* Translators: what is wrong with a move. The chain is a run of ever smaller tiles; %s is one.
     */
    return g_strdup_printf (_ ("Breaks the chain at %s"), tile);
  case TF_FAULT_TRAPS_TILE:
    /* Translators: what is wrong with a move. %s is a tile, like 2. */
    return g_strdup_printf (_ ("Traps the %s behind larger tiles"), tile);
  case TF_FAULT_MISSES_MERGE:
    /* Translators: what is wrong with a move. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Misses merging two %ss"), tile);
  case TF_FAULT_MISSES_PAIR:
    /* Translators: what is wrong with a move. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Misses lining up two %ss"), tile);
  case TF_FAULT_WEDGES_TILE:
    /* Translators: what is wrong with a move. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Leaves the %s between larger tiles"), tile);
  case TF_FAULT_MISSES_PLAN:
    /* Translators: what is wrong with a move. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Misses a way to merge two %ss"), tile);
  case TF_FAULT_PARTS_PAIR:
    /* Translators: what is wrong with a move. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Leaves two %ss further apart"), tile);
  case TF_FAULT_MISSES_LINK:
    /* Translators: what is wrong with a move. Each %s is a tile, like 64 and 128. */
    return g_strdup_printf (_ ("Leaves no %s next to the %s"), tile, twice);
  case TF_FAULT_STRAYS_TILE:
    /* Translators: what is wrong with a move. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Leaves the %s further from the largest tile"), tile);
  case TF_FAULT_OPENS_HOME_ROW:
    /* Translators: what is wrong with a move. */
    return g_strdup (_ ("Leaves a gap in the home row"));
  case TF_FAULT_CROWDS_BOARD:
    /* Translators: what is wrong with a move. */
    return g_strdup (_ ("Leaves less room"));
  case TF_FAULT_NONE:
    break;
  }

  return NULL;
}

static const char *
describe_plain_hint (const TfAdvice *hint)
{
  if (hint->count < 2)
    /* Translators: the reason for a hint. */
    return _ ("There is no other move");

  /* Translators: the reason for a hint. */
  return hint->moves[1].fine ? _ ("Several moves are equally fine")
                             /* Translators: the reason for a hint. */
                             : _ ("Looks best a few moves on");
}

char *
tf_reason_describe_hint (const TfReason *reason, const TfAdvice *hint)
{
  g_autofree char *tile = name_tile (reason->rank);
  g_autofree char *twice = name_tile (reason->rank + 1);

  switch (reason->fault) {
  case TF_FAULT_RISKS_LOSS:
    /* Translators: the reason for a hint. */
    return g_strdup (_ ("Cannot lose at once"));
  case TF_FAULT_LIFTS_HOME_ROW:
    /* Translators: the reason for a hint. */
    return g_strdup (_ ("Keeps the home row on its wall"));
  case TF_FAULT_LEAVES_CORNER:
    /* Translators: the reason for a hint. %s is a tile, like 512. */
    return g_strdup_printf (_ ("Keeps %s in its corner"), tile);
  case TF_FAULT_MISSES_CORNER:
    /* Translators: the reason for a hint. %s is a tile, like 512. */
    return g_strdup_printf (_ ("Puts %s in a corner"), tile);
  case TF_FAULT_RISKS_CORNER:
    /* Translators: the reason for a hint. */
    return g_strdup (_ ("Keeps the corner safe"));
  case TF_FAULT_FORCES_MOVE:
    /* Translators: the reason for a hint. */
    return g_strdup (_ ("Leaves a choice of moves"));
  case TF_FAULT_BREAKS_CHAIN:
    /* Translators: the reason for a hint. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Keeps %s in the chain"), tile);
  case TF_FAULT_TRAPS_TILE:
    /* Translators: the reason for a hint. */
    return g_strdup (_ ("Traps no tile"));
  case TF_FAULT_MISSES_MERGE:
    /* Translators: the reason for a hint. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Merges two %ss"), tile);
  case TF_FAULT_MISSES_PAIR:
    /* Translators: the reason for a hint. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Lines up two %ss"), tile);
  case TF_FAULT_WEDGES_TILE:
    /* Translators: the reason for a hint. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Leaves no %s between larger tiles"), tile);
  case TF_FAULT_MISSES_PLAN:
    /* Translators: the reason for a hint. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Leaves a way to merge two %ss"), tile);
  case TF_FAULT_PARTS_PAIR:
    /* Translators: the reason for a hint. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Leaves two %ss closer"), tile);
  case TF_FAULT_MISSES_LINK:
    /* Translators: the reason for a hint. Each %s is a tile, like 64 and 128. */
    return g_strdup_printf (_ ("Leaves the %s next to the %s"), tile, twice);
  case TF_FAULT_STRAYS_TILE:
    /* Translators: the reason for a hint. %s is a tile, like 64. */
    return g_strdup_printf (_ ("Leaves the %s nearer the largest tile"), tile);
  case TF_FAULT_OPENS_HOME_ROW:
    /* Translators: the reason for a hint. */
    return g_strdup (_ ("Leaves the home row full"));
  case TF_FAULT_CROWDS_BOARD:
    /* Translators: the reason for a hint. */
    return g_strdup (_ ("Makes more room"));
  case TF_FAULT_NONE:
    break;
  }

  return g_strdup (describe_plain_hint (hint));
}

char *
tf_fault_describe_habit (TfFault fault, guint count)
{
  switch (fault) {
  case TF_FAULT_RISKS_LOSS:
    return g_strdup_printf (
        ngettext ("You risked losing at once %u time", "You risked losing at once %u times", count),
        count);
  case TF_FAULT_LIFTS_HOME_ROW:
    return g_strdup_printf (
        ngettext ("You lifted your home row %u time", "You lifted your home row %u times", count),
        count);
  case TF_FAULT_LEAVES_CORNER:
    return g_strdup_printf (
        ngettext ("You left your corner %u time", "You left your corner %u times", count), count);
  case TF_FAULT_MISSES_CORNER:
    return g_strdup_printf (
        ngettext ("You passed up a corner %u time", "You passed up a corner %u times", count),
        count);
  case TF_FAULT_RISKS_CORNER:
    return g_strdup_printf (ngettext ("You put your corner at risk %u time",
                                      "You put your corner at risk %u times", count),
                            count);
  case TF_FAULT_FORCES_MOVE:
    return g_strdup_printf (
        ngettext ("You risked a forced move %u time", "You risked a forced move %u times", count),
        count);
  case TF_FAULT_BREAKS_CHAIN:
    return g_strdup_printf (
        ngettext ("You broke your chain %u time", "You broke your chain %u times", count), count);
  case TF_FAULT_TRAPS_TILE:
    return g_strdup_printf (
        ngettext ("You trapped a small tile %u time", "You trapped a small tile %u times", count),
        count);
  case TF_FAULT_MISSES_MERGE:
    return g_strdup_printf (
        ngettext ("You missed a merge %u time", "You missed a merge %u times", count), count);
  case TF_FAULT_MISSES_PAIR:
    return g_strdup_printf (ngettext ("You missed lining up a pair %u time",
                                      "You missed lining up a pair %u times", count),
                            count);
  case TF_FAULT_WEDGES_TILE:
    return g_strdup_printf (
        ngettext ("You wedged a tile in %u time", "You wedged a tile in %u times", count), count);
  case TF_FAULT_MISSES_PLAN:
    return g_strdup_printf (
        ngettext ("You missed a way to merge %u time", "You missed a way to merge %u times", count),
        count);
  case TF_FAULT_PARTS_PAIR:
    return g_strdup_printf (
        ngettext ("You left a pair apart %u time", "You left a pair apart %u times", count), count);
  case TF_FAULT_MISSES_LINK:
    return g_strdup_printf (ngettext ("You missed a link in your chain %u time",
                                      "You missed a link in your chain %u times", count),
                            count);
  case TF_FAULT_STRAYS_TILE:
    return g_strdup_printf (
        ngettext ("You let a tile stray %u time", "You let a tile stray %u times", count), count);
  case TF_FAULT_OPENS_HOME_ROW:
    return g_strdup_printf (ngettext ("You left a gap in your home row %u time",
                                      "You left a gap in your home row %u times", count),
                            count);
  case TF_FAULT_CROWDS_BOARD:
    return g_strdup_printf (
        ngettext ("You crowded the board %u time", "You crowded the board %u times", count), count);
  case TF_FAULT_NONE:
    break;
  }

  return NULL;
}
