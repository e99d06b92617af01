#include "tf-advice-bar.h"

#include "tf-style.h"
#include "tf-words.h"
#include "tf-wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  GtkWidget *box;
  GtkImage *arrow;
  GtkLabel *share;
} Chip;

struct _TfAdviceBar {
  AdwBin parent_instance;

  Chip chips[TF_N_DIRECTIONS];
};

G_DEFINE_FINAL_TYPE (TfAdviceBar, tf_advice_bar, ADW_TYPE_BIN)

static Chip
add_chip (GtkWidget *parent)
{
  const Chip chip = {
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-name", "chip",
                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL),
    GTK_IMAGE (gtk_image_new ()),
    GTK_LABEL (gtk_label_new (NULL)),
  };

  gtk_widget_add_css_class (GTK_WIDGET (chip.share), "numeric");
  gtk_box_append (GTK_BOX (chip.box), GTK_WIDGET (chip.arrow));
  gtk_box_append (GTK_BOX (chip.box), GTK_WIDGET (chip.share));
  gtk_widget_set_parent (chip.box, parent);
  return chip;
}

static void
tf_advice_bar_class_init (TfAdviceBarClass *klass)
{
}

static void
tf_advice_bar_init (TfAdviceBar *self)
{
  GtkWidget *row = g_object_new (TF_TYPE_WRAP_BOX, NULL);

  for (guint i = 0; i < TF_N_DIRECTIONS; i++)
    self->chips[i] = add_chip (row);

  adw_bin_set_child (ADW_BIN (self), row);
  tf_advice_bar_show (self, NULL, NULL);
}

/* Rounded down, so that only a move as good as the best, but for the solver's rounding, is 1. */
static double
get_share (const TfAdvice *advice, guint place)
{
  return floor (advice->moves[place].outlook / advice->moves[0].outlook * 1000 + 0.001) / 1000;
}

static char *
describe_share (const TfAdvice *advice, guint place)
{
  const double share = get_share (advice, place);

  return tf_words_percent (share, share < 1 ? 1 : 0);
}

static void
show_move (const Chip *chip, const TfAdvice *advice, guint place, const TfDirection *played)
{
  static const char *const icons[TF_N_DIRECTIONS] = {
    [TF_LEFT] = "tf-push-left-symbolic",
    [TF_UP] = "tf-push-up-symbolic",
    [TF_RIGHT] = "tf-push-right-symbolic",
    [TF_DOWN] = "tf-push-down-symbolic",
  };
  const TfDirection direction = advice->moves[place].direction;
  g_autofree char *share = describe_share (advice, place);

  gtk_image_set_from_icon_name (chip->arrow, icons[direction]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip->arrow), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tf_words_direction (direction), -1);
  gtk_label_set_label (chip->share, share);
  tf_style_toggle (chip->box, "best", get_share (advice, place) >= 1);
  tf_style_toggle (chip->box, "played", played != NULL && *played == direction);
}

void
tf_advice_bar_show (TfAdviceBar *self, const TfAdvice *advice, const TfDirection *played)
{
  g_return_if_fail (TF_IS_ADVICE_BAR (self));

  for (guint place = 0; place < TF_N_DIRECTIONS; place++) {
    const gboolean used = advice != NULL && place < advice->count;

    /* With no advice at all the chips keep their room, so that the board does not jump. */
    gtk_widget_set_visible (self->chips[place].box, used || advice == NULL);
    gtk_widget_set_child_visible (self->chips[place].box, used);
    gtk_accessible_update_state (GTK_ACCESSIBLE (self->chips[place].box),
                                 GTK_ACCESSIBLE_STATE_HIDDEN, !used, -1);
    if (used)
      show_move (&self->chips[place], advice, place, played);
  }

  gtk_widget_queue_draw (adw_bin_get_child (ADW_BIN (self)));
}

char *
tf_advice_describe (const TfAdvice *advice)
{
  GString *text = g_string_new (NULL);

  /* Translators: %s is a direction, like "Left". */
  g_string_printf (text, _ ("Best move: %s."), tf_words_direction (advice->moves[0].direction));

  for (guint place = 1; place < advice->count; place++) {
    g_autofree char *share = describe_share (advice, place);

    g_string_append_printf (text, " %s %s%c", tf_words_direction (advice->moves[place].direction),
                            share, place + 1 < advice->count ? ',' : '.');
  }

  return g_string_free (text, FALSE);
}
