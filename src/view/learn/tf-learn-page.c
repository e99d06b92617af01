#include "tf-learn-page.h"

#include "tf-lesson-progress.h"
#include "tf-reviews.h"

#include <glib/gi18n.h>

struct _TfLearnPage {
  TfPage parent_instance;

  AdwPreferencesGroup *lessons;
  AdwActionRow *practice;
  GtkSwitch *warn;

  GtkWidget *rows[TF_N_LESSONS];
  GtkWidget *ticks[TF_N_LESSONS];
  TfLibrary *library;
  GSettings *settings;
  GArray *round;
};

static guint practice_wanted_signal;

G_DEFINE_FINAL_TYPE (TfLearnPage, tf_learn_page, TF_TYPE_PAGE)

static void
add_lesson (TfLearnPage *self, guint index)
{
  g_autofree char *title = g_markup_escape_text (_ (tf_lessons[index].title), -1);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE, "action-target",
                    g_variant_new_uint32 (index), "action-name", "win.lesson", NULL);

  self->rows[index] = GTK_WIDGET (row);
  self->ticks[index] = gtk_image_new_from_icon_name ("object-select-symbolic");
  gtk_widget_add_css_class (self->rows[index], "lesson");
  gtk_widget_add_css_class (self->ticks[index], "success");
  /* Translators: a screen reader's name for the tick beside a lesson. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->ticks[index]),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, C_ ("lesson", "Finished"), -1);

  adw_action_row_add_prefix (row, gtk_label_new (number));
  adw_action_row_add_suffix (row, self->ticks[index]);
  adw_preferences_group_add (self->lessons, GTK_WIDGET (row));
}

static void
show_progress (TfLearnPage *self)
{
  for (guint i = 0; i < TF_N_LESSONS; i++) {
    const gboolean done = tf_lesson_progress_is_done (self->settings, &tf_lessons[i]);

    gtk_widget_set_visible (self->ticks[i], done);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows[i]),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    done ? C_ ("lesson", "Finished") : "", -1);
  }
}

static void
on_round_found (TfLibrary *library, GAsyncResult *result, TfLearnPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *waiting = NULL;
  guint n_due = 0;
  GArray *round = tf_reviews_find_round_finish (library, result, &n_due, &error);

  if (tf_page_report_error ((TfPage *) self, _ ("Could Not Read the Library"), error))
    return;

  g_clear_pointer (&self->round, g_array_unref);
  self->round = round;

  waiting = g_strdup_printf (ngettext ("%u position is waiting", "%u positions are waiting", n_due),
                             n_due);
  adw_action_row_set_subtitle (
      self->practice, n_due > 0 ? waiting : _ ("Finish a game, and its mistakes wait here."));
  gtk_widget_set_sensitive (GTK_WIDGET (self->practice), n_due > 0);
}

static void
find_round (TfLearnPage *self)
{
  tf_reviews_find_round_async (self->library, g_get_real_time () / G_USEC_PER_SEC,
                               tf_page_begin_task (TF_PAGE (self)),
                               (GAsyncReadyCallback) on_round_found, self);
}

static void
practise (TfLearnPage *self)
{
  if (self->round != NULL && self->round->len > 0)
    g_signal_emit (self, practice_wanted_signal, 0, self->round);
}

/* On the first lesson that is not finished, so that Enter goes on with the course. */
static gboolean
tf_learn_page_grab_focus (GtkWidget *widget)
{
  const TfLearnPage *self = TF_LEARN_PAGE (widget);
  guint next = 0;

  while (next + 1 < TF_N_LESSONS && gtk_widget_get_visible (self->ticks[next]))
    next++;

  return gtk_widget_grab_focus (self->rows[next]);
}

static void
tf_learn_page_dispose (GObject *object)
{
  TfLearnPage *self = TF_LEARN_PAGE (object);

  g_clear_pointer (&self->round, g_array_unref);
  g_clear_object (&self->settings);
  g_clear_object (&self->library);
  gtk_widget_dispose_template (GTK_WIDGET (self), TF_TYPE_LEARN_PAGE);

  G_OBJECT_CLASS (tf_learn_page_parent_class)->dispose (object);
}

static void
tf_learn_page_class_init (TfLearnPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tf_learn_page_dispose;
  widget_class->grab_focus = tf_learn_page_grab_focus;

  practice_wanted_signal = g_signal_new ("practice-wanted", TF_TYPE_LEARN_PAGE, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);

  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/learn/tf-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TfLearnPage, lessons);
  gtk_widget_class_bind_template_child (widget_class, TfLearnPage, practice);
  gtk_widget_class_bind_template_child (widget_class, TfLearnPage, warn);
  gtk_widget_class_bind_template_callback (widget_class, practise);
}

static void
tf_learn_page_init (TfLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < TF_N_LESSONS; i++)
    add_lesson (self, i);
}

GtkWidget *
tf_learn_page_new (TfLibrary *library, GSettings *settings)
{
  TfLearnPage *self = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (library), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (TF_TYPE_LEARN_PAGE, NULL);
  self->library = g_object_ref (library);
  self->settings = g_object_ref (settings);

  g_settings_bind (settings, "warn-of-mistakes", self->warn, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (settings, "changed::" TF_LESSON_PROGRESS_KEY, G_CALLBACK (show_progress),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "reviews-added", G_CALLBACK (find_round), self,
                           G_CONNECT_SWAPPED);
  /* Coming back from a round, other positions are due. */
  g_signal_connect (self, "map", G_CALLBACK (find_round), NULL);
  show_progress (self);
  return GTK_WIDGET (self);
}
