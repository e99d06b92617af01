#pragma once

#include <gdk/gdk.h>

/* How colours look to people, measured apart from the code under test. */

typedef enum {
  TF_VISION_FULL,
  TF_VISION_PROTANOPIA,
  TF_VISION_DEUTERANOPIA,
  TF_VISION_TRITANOPIA,
  TF_N_VISIONS,
} TfVision;

/* Björn Ottosson's colour space, in which a distance of 0.02 can just be seen (CSS Color 4). */
typedef struct {
  double lightness;
  double a;
  double b;
} TfOklab;

TfOklab tf_vision_see (TfVision vision, const GdkRGBA *color);
double tf_vision_difference (TfVision vision, const GdkRGBA *one, const GdkRGBA *other);

/* As WCAG 2 defines it. */
double tf_vision_contrast (const GdkRGBA *one, const GdkRGBA *other);
