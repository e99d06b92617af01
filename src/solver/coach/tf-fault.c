#include "tf-fault.h"

/* Stored reviews and other programs hold these. */
static const char *const ids[TF_N_FAULTS] = {
  [TF_FAULT_NONE] = "-",
  [TF_FAULT_RISKS_LOSS] = "risks-loss",
  [TF_FAULT_LIFTS_HOME_ROW] = "lifts-home-row",
  [TF_FAULT_LEAVES_CORNER] = "leaves-corner",
  [TF_FAULT_MISSES_CORNER] = "misses-corner",
  [TF_FAULT_RISKS_CORNER] = "risks-corner",
  [TF_FAULT_FORCES_MOVE] = "forces-move",
  [TF_FAULT_BREAKS_CHAIN] = "breaks-chain",
  [TF_FAULT_TRAPS_TILE] = "traps-tile",
  [TF_FAULT_WEDGES_TILE] = "wedges-tile",
  [TF_FAULT_MISSES_MERGE] = "misses-merge",
  [TF_FAULT_MISSES_PAIR] = "misses-pair",
  [TF_FAULT_MISSES_PLAN] = "misses-plan",
  [TF_FAULT_PARTS_PAIR] = "parts-pair",
  [TF_FAULT_MISSES_LINK] = "misses-link",
  [TF_FAULT_STRAYS_TILE] = "strays-tile",
  [TF_FAULT_OPENS_HOME_ROW] = "opens-home-row",
  [TF_FAULT_CROWDS_BOARD] = "crowds-board",
};

const char *
tf_fault_id (TfFault fault)
{
  return ids[fault];
}

TfFault
tf_fault_from_id (const char *id)
{
  for (TfFault fault = 0; fault < TF_N_FAULTS; fault++)
    if (g_str_equal (id, ids[fault]))
      return fault;

  return TF_FAULT_NONE;
}
