#include "tf-network.h"

#include "tf-error.h"
#include "tf-weights.h"

#include <glib/gi18n.h>

/* A base learnt other odds, and is far too sure of itself. */
#define SHARE_OF_BASE 0.4F

struct TfNetwork {
  TfEvaluator evaluator;
  const TfShape *shape;
  const TfNetwork *base;
  GBytes *file;
  TfWeights weights;
};

static float
sum_weights (const TfNetwork *self, TfPacked slid)
{
  return (float) self->shape->sum_weights (self->weights.tables, slid) / TF_WEIGHTS_PER_SAFETY;
}

float
tf_network_lend_safety (const TfNetwork *base, TfPacked slid)
{
  return base != NULL ? SHARE_OF_BASE * sum_weights (base, slid) : 0;
}

static float
find_safety (const TfNetwork *self, TfPacked slid)
{
  return tf_network_lend_safety (self->base, slid) + sum_weights (self, slid);
}

static float
evaluate_risk (const TfEvaluator *evaluator, TfPacked slid)
{
  return tf_risk_from_safety (find_safety ((const TfNetwork *) evaluator, slid));
}

static gboolean
recall (const TfEvaluator *evaluator, TfPacked slid, float *risk)
{
  const TfNetwork *self = (const TfNetwork *) evaluator;
  float correction = 0;

  if (!tf_book_covers (slid.core) || !tf_book_look_up (self->weights.book, slid.core, &correction))
    return FALSE;

  *risk = tf_risk_from_safety (find_safety (self, slid) + correction);
  return TRUE;
}

TfNetwork *
tf_network_new (const TfShape *shape, const TfNetwork *base, GBytes *file)
{
  TfWeights weights;
  TfNetwork *self = NULL;

  if (!tf_weights_decode (shape, file, &weights))
    return NULL;

  self = g_new (TfNetwork, 1);
  *self = (TfNetwork){ { .risk = evaluate_risk, .recall = weights.book != NULL ? recall : NULL },
                       shape,
                       base,
                       g_bytes_ref (file),
                       weights };
  return self;
}

TfNetwork *
tf_network_open (const TfShape *shape, const TfNetwork *base, const char *path, GError **error)
{
  g_autoptr (GMappedFile) mapped = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) file = mapped != NULL ? g_mapped_file_get_bytes (mapped) : NULL;
  TfNetwork *self = file != NULL ? tf_network_new (shape, base, file) : NULL;

  if (self == NULL) {
    g_autofree char *name = g_filename_display_name (path);

    g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                 /* Translators: %s is a file name. The solver is what gives hints. */
                 file == NULL ? _ ("The solver is weaker because “%s” is missing or unreadable")
                              /* Translators: %s is a file name. The solver is what gives hints. */
                              : _ ("The solver is weaker because “%s” is damaged or outdated"),
                 name);
  }

  return self;
}

void
tf_network_free (TfNetwork *self)
{
  g_bytes_unref (self->file);
  g_free (self);
}

GBytes *
tf_network_get_file (const TfNetwork *self)
{
  return self->file;
}

const TfEvaluator *
tf_network_as_evaluator (const TfNetwork *self)
{
  return &self->evaluator;
}
