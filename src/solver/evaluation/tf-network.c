#include "tf-network.h"

#include "tf-error.h"
#include "tf-weights.h"

#include <glib/gi18n.h>

struct TfNetwork {
  TfEvaluator evaluator;
  const TfShape *shape;
  GMappedFile *file;
  const gint16 *weights;
};

static float
evaluate_risk (const TfEvaluator *evaluator, TfPacked slid)
{
  const TfNetwork *self = (const TfNetwork *) evaluator;
  const int sum = self->shape->sum_weights (self->weights, slid);

  return tf_risk_from_safety ((float) sum / TF_WEIGHTS_PER_SAFETY);
}

/* Returns the weights in a file, if it is whole and was made for this shape of network. */
static const gint16 *
find_weights (const TfShape *shape, GMappedFile *file)
{
  const TfWeightsHeader *header = (const TfWeightsHeader *) g_mapped_file_get_contents (file);
  const gint16 *weights = NULL;
  TfWeightsHeader expected;

  if (g_mapped_file_get_length (file) != tf_weights_file_size (shape))
    return NULL;

  weights = (const gint16 *) (header + 1);
  expected = tf_weights_describe (shape, weights);
  return memcmp (header, &expected, sizeof expected) == 0 ? weights : NULL;
}

TfNetwork *
tf_network_open (const TfShape *shape, const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  const gint16 *weights = file != NULL ? find_weights (shape, file) : NULL;
  TfNetwork *self = NULL;

  if (weights == NULL) {
    g_autofree char *name = g_filename_display_name (path);

    g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                 /* Translators: %s is a file name. The solver is what gives hints. */
                 file == NULL ? _ ("The solver is weaker because “%s” is missing or unreadable")
                              /* Translators: %s is a file name. The solver is what gives hints. */
                              : _ ("The solver is weaker because “%s” is damaged or outdated"),
                 name);
    return NULL;
  }

  self = g_new (TfNetwork, 1);
  *self = (TfNetwork){ { .risk = evaluate_risk }, shape, g_steal_pointer (&file), weights };
  return self;
}

void
tf_network_free (TfNetwork *self)
{
  g_mapped_file_unref (self->file);
  g_free (self);
}

const TfEvaluator *
tf_network_as_evaluator (const TfNetwork *self)
{
  return &self->evaluator;
}
