#include "tf-advice-bar.h"

#include "tf-advice-words.h"
#include "tf-style.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

typedef struct {
  GtkWidget *widget;
  GtkLabel *figure;
} Chip;

struct _TfAdviceBar {
  AdwBin parent_instance;

  gboolean clickable;
  gboolean flat;
  Chip chips[TF_N_DIRECTIONS];
};

typedef enum {
  PROP_CLICKABLE = 1,
  PROP_FLAT,
} TfAdviceBarProperty;

G_DEFINE_FINAL_TYPE (TfAdviceBar, tf_advice_bar, ADW_TYPE_BIN)

static GtkWidget *
create_button (TfDirection direction, GtkWidget *face)
{
  const char letter[] = { tf_direction_letter (direction), '\0' };

  return g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, "action-target",
                       g_variant_new_string (letter), "action-name", "game.move", NULL);
}

static Chip
create_chip (const TfAdviceBar *self, TfDirection direction)
{
  static const char *const icons[TF_N_DIRECTIONS] = {
    [TF_LEFT] = "tf-push-left-symbolic",
    [TF_UP] = "tf-push-up-symbolic",
    [TF_RIGHT] = "tf-push-right-symbolic",
    [TF_DOWN] = "tf-push-down-symbolic",
  };
  GtkWidget *face =
      g_object_new (GTK_TYPE_BOX, "orientation",
                    self->flat ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "spacing",
                    self->flat ? 4 : 0, "halign", GTK_ALIGN_CENTER, NULL);
  const Chip chip = {
    self->clickable ? create_button (direction, face)
                    : g_object_new (ADW_TYPE_BIN, "child", face, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_GROUP, NULL),
    GTK_LABEL (gtk_label_new (NULL)),
  };

  gtk_box_append (GTK_BOX (face),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", icons[direction], "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (face), GTK_WIDGET (chip.figure));
  gtk_widget_add_css_class (GTK_WIDGET (chip.figure), "numeric");
  gtk_widget_add_css_class (chip.widget, "chip");
  return chip;
}

static void
tf_advice_bar_constructed (GObject *object)
{
  TfAdviceBar *self = TF_ADVICE_BAR (object);
  GtkWidget *row = g_object_new (TF_TYPE_WRAP_BOX, NULL);

  G_OBJECT_CLASS (tf_advice_bar_parent_class)->constructed (object);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    self->chips[direction] = create_chip (self, direction);
    gtk_widget_set_parent (self->chips[direction].widget, row);
  }

  /* Left is left in every language. */
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  adw_bin_set_child (ADW_BIN (self), row);
  tf_advice_bar_show (self, NULL);
}

static void
tf_advice_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfAdviceBar *self = TF_ADVICE_BAR (object);

  switch ((TfAdviceBarProperty) id) {
  case PROP_CLICKABLE:
    self->clickable = g_value_get_boolean (value);
    break;
  case PROP_FLAT:
    self->flat = g_value_get_boolean (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_advice_bar_class_init (TfAdviceBarClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = tf_advice_bar_constructed;
  object_class->set_property = tf_advice_bar_set_property;

  g_object_class_install_property (object_class, PROP_CLICKABLE,
                                   g_param_spec_boolean ("clickable", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_FLAT,
                                   g_param_spec_boolean ("flat", NULL, NULL, FALSE, flags));
}

static void
tf_advice_bar_init (TfAdviceBar *self)
{
}

static void
show_move (const Chip *chip, const TfAdvice *advice, TfDirection direction,
           const TfDirection *played)
{
  const TfRatedMove *move = tf_advice_find (advice, direction);
  g_autofree char *figure = move != NULL ? tf_advice_words_figure (advice, move) : g_strdup ("–");
  g_autofree char *name = tf_advice_words_move (direction, figure);

  gtk_label_set_label (chip->figure, figure);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  tf_style_toggle (chip->widget, "blocked", move == NULL);
  tf_style_toggle (chip->widget, "best", move == &advice->moves[0]);
  tf_style_toggle (chip->widget, "fine", move != NULL && move->fine);
  tf_style_toggle (chip->widget, "played", played != NULL && *played == direction);
}

static void
show (TfAdviceBar *self, const TfAdvice *advice, const TfDirection *played)
{
  g_return_if_fail (TF_IS_ADVICE_BAR (self));

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const Chip *chip = &self->chips[direction];

    /* With no advice the chips keep their room, so that the board does not jump. */
    gtk_widget_set_child_visible (chip->widget, advice != NULL);
    gtk_accessible_update_state (GTK_ACCESSIBLE (chip->widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 advice == NULL, -1);
    if (advice != NULL)
      show_move (chip, advice, direction, played);
  }

  gtk_widget_queue_draw (adw_bin_get_child (ADW_BIN (self)));
}

void
tf_advice_bar_show (TfAdviceBar *self, const TfAdvice *advice)
{
  show (self, advice, NULL);
}

void
tf_advice_bar_show_verdict (TfAdviceBar *self, const TfVerdict *verdict, TfDirection played)
{
  TfAdvice advice = { 0 };

  /* Where there is no ground for a grade, there is none for a comparison. */
  if (verdict == NULL || verdict->grade < TF_GRADE_FORCED) {
    tf_advice_bar_show (self, NULL);
    return;
  }

  /* The figures are those that the grade comes from. */
  advice = verdict->advice;
  if (verdict->judge == TF_JUDGE_SOLVER)
    advice.goal = 0;
  show (self, &advice, &played);
}
