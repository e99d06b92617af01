#include "tf-filter-choices.h"

#include "tf-period.h"

#include <glib/gi18n.h>

/* Translators: a game that allows no undo, hint or autoplay. */
#define STRICT N_ ("Strict")

static void
list_rules (const TfCatalogue *catalogue, const TfGameFilter *filter, GPtrArray *choices)
{
  for (guint i = 0; i < TF_N_RULES; i++)
    g_ptr_array_add (choices, (gpointer) tf_rule_sets[i].id);
}

static char *
name_rules (const char *id)
{
  /* Translators: a filter for games. Three of them share a narrow row, so keep it short. */
  return g_strdup (*id == '\0' ? _ ("All Rules") : _ (tf_rules_find (id, NULL)->name));
}

static void
apply_rules (const char *id, TfGameFilter *filter)
{
  filter->rules = tf_rules_find (id, NULL);
}

const char *
tf_filter_choice_for_size (TfSize size)
{
  g_autofree char *text = g_strdup_printf ("%ux%u", size.rows, size.columns);

  return g_intern_string (text);
}

static void
list_sizes (const TfCatalogue *catalogue, const TfGameFilter *filter, GPtrArray *choices)
{
  gboolean played[TF_MAX_SIDE + 1][TF_MAX_SIDE + 1] = { 0 };

  played[filter->size.rows][filter->size.columns] = TRUE;
  for (guint i = 0; i < catalogue->games->len; i++) {
    const TfVariant variant = tf_summary_get_variant (catalogue->games->pdata[i]);

    if (filter->rules == NULL || filter->rules == variant.rules)
      played[variant.size.rows][variant.size.columns] = TRUE;
  }

  for (guint8 rows = TF_MIN_SIDE; rows <= TF_MAX_SIDE; rows++)
    for (guint8 columns = TF_MIN_SIDE; columns <= TF_MAX_SIDE; columns++)
      if (played[rows][columns])
        g_ptr_array_add (choices, (gpointer) tf_filter_choice_for_size ((TfSize){ rows, columns }));
}

static char *
name_size (const char *text)
{
  TfSize size;

  if (*text != '\0' && tf_size_parse (text, &size, NULL))
    return g_strdup_printf ("%u×%u", size.rows, size.columns);

  /* Translators: a filter for games. Three of them share a narrow row, so keep it short. */
  return g_strdup (_ ("All Sizes"));
}

static void
apply_size (const char *text, TfGameFilter *filter)
{
  tf_size_parse (text, &filter->size, NULL);
}

static void
add_kind (GPtrArray *choices, const char *name)
{
  if (name != NULL && !g_ptr_array_find_with_equal_func (choices, name, g_str_equal, NULL))
    g_ptr_array_add (choices, (gpointer) name);
}

static int
compare_translations (const char *const *a, const char *const *b)
{
  return g_utf8_collate (_ (*a), _ (*b));
}

static void
list_kinds (const TfCatalogue *catalogue, const TfGameFilter *filter, GPtrArray *choices)
{
  add_kind (choices, STRICT);
  add_kind (choices, filter->kind);
  for (guint i = 0; i < catalogue->games->len; i++)
    add_kind (choices, tf_summary_get_kind (catalogue->games->pdata[i]).name);

  g_ptr_array_sort (choices, (GCompareFunc) compare_translations);
}

static char *
name_kind (const char *name)
{
  /* Translators: a filter for games. Three of them share a narrow row, so keep it short. */
  return g_strdup (*name == '\0' ? _ ("All Kinds") : _ (name));
}

static void
apply_kind (const char *name, TfGameFilter *filter)
{
  filter->strict = g_str_equal (name, STRICT);
  filter->kind = filter->strict ? NULL : g_intern_string (name);
}

static void
list_periods (const TfCatalogue *catalogue, const TfGameFilter *filter, GPtrArray *choices)
{
  static const char *const days[] = { "365", "90", "30", "7", "1" };

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    g_ptr_array_add (choices, (gpointer) days[i]);
}

static guint
count_days (const char *text)
{
  return (guint) g_ascii_strtoull (text, NULL, 10);
}

static char *
name_period (const char *text)
{
  const guint days = count_days (text);

  if (days <= 1)
    /* Translators: periods that the statistics can cover. Keep them short. */
    return g_strdup (days == 0 ? _ ("All Time") : _ ("Today"));

  /* Translators: a period that the statistics can cover, up to today. Keep it short. */
  return g_strdup_printf (ngettext ("Last %u Day", "Last %u Days", days), days);
}

static void
apply_period (const char *text, TfGameFilter *filter)
{
  filter->since = tf_period_begin (g_get_real_time () / G_USEC_PER_SEC, count_days (text));
}

const TfFilterPart tf_filter_parts[TF_N_FILTER_PARTS] = {
  [TF_FILTER_RULES] = { "rules", N_ ("Filter by Rules"), list_rules, name_rules, apply_rules },
  [TF_FILTER_SIZE] = { "size", N_ ("Filter by Size"), list_sizes, name_size, apply_size },
  [TF_FILTER_KIND] = { "kind", N_ ("Filter by Kind of Game"), list_kinds, name_kind, apply_kind },
  [TF_FILTER_PERIOD] = { "period", N_ ("Filter by Period"), list_periods, name_period,
                         apply_period },
};
