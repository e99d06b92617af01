#pragma once

#include "tf-catalogue.h"
#include "tf-game-filter.h"

/* The parts of a filter that are chosen from a menu. A choice is a string, so that it can be the
 * state of an action, and the empty one lets every game pass. */
typedef struct {
  const char *action;
  /* Pass it through gettext. */
  const char *title;
  /* Adds the choices that are worth offering, apart from the empty one, as static strings. */
  void (*list) (const TfCatalogue *catalogue, const TfGameFilter *filter, GPtrArray *choices);
  char *(*name) (const char *choice);
  /* Is never given the empty choice. */
  void (*apply) (const char *choice, TfGameFilter *filter);
} TfFilterPart;

typedef enum {
  TF_FILTER_RULES,
  TF_FILTER_SIZE,
  TF_FILTER_KIND,
  TF_FILTER_PERIOD,
  TF_N_FILTER_PARTS,
} TfFilterPartId;

extern const TfFilterPart tf_filter_parts[TF_N_FILTER_PARTS];

const char *tf_filter_choice_for_size (TfSize size);
