#include "tf-change.h"

static TfChange *
tf_change_copy (const TfChange *change)
{
  return g_memdup2 (change, sizeof *change);
}

static void
tf_change_free (TfChange *change)
{
  g_free (change);
}

G_DEFINE_BOXED_TYPE (TfChange, tf_change, tf_change_copy, tf_change_free)

guint
tf_change_list_merges (const TfChange *change, TfTile merges[TF_MAX_CELLS])
{
  const TfBoard *before = &change->before.board;
  guint8 landed[TF_MAX_CELLS] = { 0 };
  guint count = 0;

  for (guint cell = 0; cell < tf_size_cells (before->size); cell++)
    if (before->cells[cell] != 0 && ++landed[change->slide.destinations[cell]] == 2)
      merges[count++] = (TfTile){ change->slide.destinations[cell], before->cells[cell] + 1 };

  return count;
}
