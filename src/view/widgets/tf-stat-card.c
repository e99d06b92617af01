#include "tf-stat-card.h"

#include "tf-caption-layout.h"
#include "tf-locale.h"
#include "tf-words.h"

struct _TfStatCard {
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkLabel *gain_label;
  GtkLabel *value;

  guint64 number;
  guint64 gain;
  gboolean grouped;
  char *text;
  guint tick_id;
  gboolean waited;
};

typedef enum {
  PROP_CAPTION = 1,
  PROP_NUMBER,
  PROP_GROUPED,
  PROP_GAIN,
  N_PROPERTIES,
} TfStatCardProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfStatCard, tf_stat_card, GTK_TYPE_BOX)

static char *
write_value (const TfStatCard *self)
{
  if (self->text != NULL)
    return g_strdup (self->text);

  return self->grouped ? tf_locale_format_number (self->number)
                       : g_strdup_printf ("%" G_GUINT64_FORMAT, self->number);
}

static void
update_labels (TfStatCard *self)
{
  g_autofree char *value = write_value (self);
  g_autofree char *points = tf_locale_format_number (self->gain);
  g_autofree char *gain = g_strconcat ("+", points, NULL);

  gtk_label_set_label (self->value, value);
  gtk_label_set_label (self->gain_label, gain);
  gtk_widget_set_visible (GTK_WIDGET (self->gain_label), self->gain > 0);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  TfStatCard *self = TF_STAT_CARD (widget);

  /* A new text lays out the whole window, which the first picture of a move should not wait for. */
  self->waited = !self->waited;
  if (self->waited)
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  update_labels (self);
  return G_SOURCE_REMOVE;
}

/* Autoplay makes many moves a frame. */
static void
queue_update (TfStatCard *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    update_labels (self);
  else if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
set_count (TfStatCard *self, TfStatCardProperty property, guint64 *field, guint64 count)
{
  if (*field == count)
    return;

  *field = count;
  queue_update (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
tf_stat_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const TfStatCard *self = TF_STAT_CARD (object);

  switch ((TfStatCardProperty) id) {
  case PROP_CAPTION:
    g_value_set_string (value, gtk_label_get_label (self->caption));
    break;
  case PROP_NUMBER:
    g_value_set_uint64 (value, self->number);
    break;
  case PROP_GROUPED:
    g_value_set_boolean (value, self->grouped);
    break;
  case PROP_GAIN:
    g_value_set_uint64 (value, self->gain);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_stat_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfStatCard *self = TF_STAT_CARD (object);

  switch ((TfStatCardProperty) id) {
  case PROP_CAPTION:
    gtk_label_set_label (self->caption, g_value_get_string (value));
    break;
  case PROP_NUMBER:
    tf_stat_card_set_number (self, g_value_get_uint64 (value));
    break;
  case PROP_GROUPED:
    self->grouped = g_value_get_boolean (value);
    queue_update (self);
    break;
  case PROP_GAIN:
    set_count (self, PROP_GAIN, &self->gain, g_value_get_uint64 (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_stat_card_dispose (GObject *object)
{
  TfStatCard *self = TF_STAT_CARD (object);

  g_clear_pointer (&self->text, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_STAT_CARD);

  G_OBJECT_CLASS (tf_stat_card_parent_class)->dispose (object);
}

static void
tf_stat_card_class_init (TfStatCardClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_stat_card_get_property;
  object_class->set_property = tf_stat_card_set_property;
  object_class->dispose = tf_stat_card_dispose;

  properties[PROP_CAPTION] = g_param_spec_string ("caption", NULL, NULL, "", flags);
  properties[PROP_NUMBER] = g_param_spec_uint64 ("number", NULL, NULL, 0, G_MAXUINT64, 0,
                                                 flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_GROUPED] =
      g_param_spec_boolean ("grouped", NULL, NULL, TRUE, flags | G_PARAM_CONSTRUCT);
  properties[PROP_GAIN] =
      g_param_spec_uint64 ("gain", NULL, NULL, 0, G_MAXUINT64, 0, flags | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  g_type_ensure (TF_TYPE_CAPTION_LAYOUT);
  g_type_ensure (TF_TYPE_CONTAINER);

  gtk_widget_class_set_css_name (widget_class, "stat-card");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/widgets/tf-stat-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TfStatCard, caption);
  gtk_widget_class_bind_template_child (widget_class, TfStatCard, gain_label);
  gtk_widget_class_bind_template_child (widget_class, TfStatCard, value);
}

static void
tf_stat_card_init (TfStatCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tf_stat_card_set_number (TfStatCard *self, guint64 number)
{
  g_return_if_fail (TF_IS_STAT_CARD (self));

  set_count (self, PROP_NUMBER, &self->number, number);
}

void
tf_stat_card_set_text (TfStatCard *self, const char *text)
{
  g_return_if_fail (TF_IS_STAT_CARD (self));

  g_free (self->text);
  self->text = g_strdup (text);
  queue_update (self);
}

void
tf_stat_card_name_row (GtkWidget *row)
{
  g_autoptr (GString) name = g_string_new (NULL);

  g_return_if_fail (GTK_IS_WIDGET (row));

  for (GtkWidget *child = tf_children_first (row); child != NULL;
       child = tf_children_next (child)) {
    g_autofree char *value = write_value (TF_STAT_CARD (child));

    tf_words_add_figure (name, gtk_label_get_label (TF_STAT_CARD (child)->caption), value);
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
}
