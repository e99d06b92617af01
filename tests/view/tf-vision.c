#include "tf-vision.h"

#include <math.h>

typedef struct {
  double x, y, z;
} Vector;

typedef struct {
  Vector rows[3];
} Matrix;

/* Brettel, Viénot and Mollon (1997) project a colour on one of two half-planes. Unlike the models
 * with one matrix, this holds for tritanopia too. */
typedef struct {
  Vector divide;
  Matrix above;
  Matrix below;
} Dichromacy;

/* Their model's figures for linear sRGB, as the DaltonLens project publishes them. */
static const Dichromacy dichromacies[TF_N_VISIONS] = {
  [TF_VISION_PROTANOPIA] = {
    { 0.00048, 0.00393, -0.00441 },
    { { { 0.14980, 1.19548, -0.34528 }, { 0.10764, 0.84864, 0.04372 }, { 0.00384, -0.00540, 1.00156 } } },
    { { { 0.14570, 1.16172, -0.30742 }, { 0.10816, 0.85291, 0.03892 }, { 0.00386, -0.00524, 1.00139 } } },
  },
  [TF_VISION_DEUTERANOPIA] = {
    { -0.00281, -0.00611, 0.00892 },
    { { { 0.36477, 0.86381, -0.22858 }, { 0.26294, 0.64245, 0.09462 }, { -0.02006, 0.02728, 0.99278 } } },
    { { { 0.37298, 0.88166, -0.25464 }, { 0.25954, 0.63506, 0.10540 }, { -0.01980, 0.02784, 0.99196 } } },
  },
  [TF_VISION_TRITANOPIA] = {
    { 0.03901, -0.02788, -0.01113 },
    { { { 1.01277, 0.13548, -0.14826 }, { -0.01243, 0.86812, 0.14431 }, { 0.07589, 0.80500, 0.11911 } } },
    { { { 0.93678, 0.18979, -0.12657 }, { 0.06154, 0.81526, 0.12320 }, { -0.37562, 1.12767, 0.24796 } } },
  },
};

static const Matrix cones_from_light = { {
    { 0.4122214708, 0.5363325363, 0.0514459929 },
    { 0.2119034982, 0.6806995451, 0.1073969566 },
    { 0.0883024619, 0.2817188376, 0.6299787005 },
} };

static const Matrix oklab_from_cones = { {
    { 0.2104542553, 0.7936177850, -0.0040720468 },
    { 1.9779984951, -2.4285922050, 0.4505937099 },
    { 0.0259040371, 0.7827717662, -0.8086757660 },
} };

static double
dot (Vector a, Vector b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vector
transform (const Matrix *matrix, Vector v)
{
  return (Vector){ dot (matrix->rows[0], v), dot (matrix->rows[1], v), dot (matrix->rows[2], v) };
}

static Vector
map (double (*function) (double), Vector v)
{
  return (Vector){ function (v.x), function (v.y), function (v.z) };
}

static double
decode (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
clip (double channel)
{
  return CLAMP (channel, 0, 1);
}

static Vector
linear_light (const GdkRGBA *color)
{
  return map (decode, (Vector){ color->red, color->green, color->blue });
}

TfOklab
tf_vision_see (TfVision vision, const GdkRGBA *color)
{
  const Dichromacy *eye = &dichromacies[vision];
  Vector light = linear_light (color);
  Vector lab;

  if (vision != TF_VISION_FULL)
    light =
        map (clip, transform (dot (eye->divide, light) >= 0 ? &eye->above : &eye->below, light));

  lab = transform (&oklab_from_cones, map (cbrt, transform (&cones_from_light, light)));
  return (TfOklab){ lab.x, lab.y, lab.z };
}

double
tf_vision_difference (TfVision vision, const GdkRGBA *one, const GdkRGBA *other)
{
  const TfOklab p = tf_vision_see (vision, one);
  const TfOklab q = tf_vision_see (vision, other);

  return hypot (p.lightness - q.lightness, hypot (p.a - q.a, p.b - q.b));
}

double
tf_vision_contrast (const GdkRGBA *one, const GdkRGBA *other)
{
  const Vector luminance = { 0.2126, 0.7152, 0.0722 };
  const double ratio =
      (dot (luminance, linear_light (one)) + 0.05) / (dot (luminance, linear_light (other)) + 0.05);

  return MAX (ratio, 1 / ratio);
}
