#include "tf-calendar.h"

#include "tf-daily-words.h"
#include "tf-day-button.h"
#include "tf-locale.h"

#define WEEK 7
#define LONGEST_MONTH 31

struct _TfCalendar {
  GtkBox parent_instance;

  GtkLabel *month;
  GtkWidget *next;
  GtkGrid *grid;

  GtkWidget *days[LONGEST_MONTH];
  TfDailyLog *log;
  guint64 today;
  /* The day that takes the focus. Its month is on show. */
  guint64 cursor;
};

G_DEFINE_FINAL_TYPE (TfCalendar, tf_calendar, GTK_TYPE_BOX)

static guint64
first_of_month (guint64 seed)
{
  return seed - seed % 100 + 1;
}

static GtkWidget *
get_button (TfCalendar *self, guint64 seed)
{
  return self->days[seed - first_of_month (seed)];
}

static int
get_column (GDateTime *day)
{
  return (g_date_time_get_day_of_week (day) + WEEK - (int) tf_locale_get_first_weekday ()) % WEEK;
}

static void
place (TfCalendar *self, GtkWidget *day, int cell)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  g_object_set (gtk_layout_manager_get_layout_child (layout, day), "column", cell % WEEK, "row",
                1 + cell / WEEK, NULL);
}

static void
show_month (TfCalendar *self)
{
  const guint64 first = first_of_month (self->cursor);
  g_autoptr (GDateTime) date = tf_challenge_date (first);
  g_autofree char *month = tf_daily_words_month (first);
  const guint length =
      g_date_get_days_in_month (g_date_time_get_month (date), g_date_time_get_year (date));

  gtk_label_set_label (self->month, month);
  gtk_widget_set_sensitive (self->next, first < first_of_month (self->today));

  for (guint i = 0; i < LONGEST_MONTH; i++) {
    gtk_widget_set_visible (self->days[i], i < length);
    if (i < length) {
      tf_day_button_show (TF_DAY_BUTTON (self->days[i]), self->log, first + i, self->today);
      place (self, self->days[i], get_column (date) + (int) i);
    }
  }
}

static void
go_to (TfCalendar *self, guint64 seed)
{
  const guint64 day = MIN (seed, self->today);
  const gboolean on_days = gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) != NULL;
  const gboolean on_next = gtk_widget_is_focus (self->next);

  if (!tf_challenge_is_due (day, self->today))
    return;

  self->cursor = day;
  show_month (self);

  gtk_widget_set_focusable (get_button (self, day), TRUE);
  if (on_days || (on_next && !gtk_widget_get_sensitive (self->next)))
    gtk_widget_grab_focus (get_button (self, day));

  for (guint i = 0; i < LONGEST_MONTH; i++)
    gtk_widget_set_focusable (self->days[i], self->days[i] == get_button (self, day));
}

static void
turn_back (TfCalendar *self)
{
  go_to (self, tf_challenge_add_months (self->cursor, -1));
}

static void
turn_ahead (TfCalendar *self)
{
  go_to (self, tf_challenge_add_months (self->cursor, 1));
}

/* Returns 0 for a key that leads nowhere. */
static guint64
follow_key (TfCalendar *self, guint keyval)
{
  const int rightward = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;

  switch (keyval) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    return tf_challenge_add_days (self->cursor, -rightward);
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    return tf_challenge_add_days (self->cursor, rightward);
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return tf_challenge_add_days (self->cursor, -WEEK);
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return tf_challenge_add_days (self->cursor, WEEK);
  case GDK_KEY_Page_Up:
  case GDK_KEY_KP_Page_Up:
    return tf_challenge_add_months (self->cursor, -1);
  case GDK_KEY_Page_Down:
  case GDK_KEY_KP_Page_Down:
    return tf_challenge_add_months (self->cursor, 1);
  case GDK_KEY_Home:
  case GDK_KEY_KP_Home:
    return first_of_month (self->cursor);
  case GDK_KEY_End:
  case GDK_KEY_KP_End:
    return self->today;
  default:
    return 0;
  }
}

static gboolean
on_key_pressed (TfCalendar *self, guint keyval)
{
  const guint64 day = follow_key (self, keyval);

  if (day == 0)
    return GDK_EVENT_PROPAGATE;

  go_to (self, day);
  return GDK_EVENT_STOP;
}

static void
tf_calendar_dispose (GObject *object)
{
  g_clear_pointer (&TF_CALENDAR (object)->log, tf_daily_log_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), TF_TYPE_CALENDAR);

  G_OBJECT_CLASS (tf_calendar_parent_class)->dispose (object);
}

static void
tf_calendar_class_init (TfCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tf_calendar_dispose;

  gtk_widget_class_set_css_name (widget_class, "daily-calendar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/twofold/daily/tf-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, TfCalendar, month);
  gtk_widget_class_bind_template_child (widget_class, TfCalendar, next);
  gtk_widget_class_bind_template_child (widget_class, TfCalendar, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, turn_ahead);
  gtk_widget_class_bind_template_callback (widget_class, turn_back);
}

static void
add_weekday (TfCalendar *self, GDateTime *day)
{
  g_autofree char *name = g_date_time_format (day, "%a");
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_grid_attach (self->grid, label, get_column (day), 0, 1, 1);
}

static void
tf_calendar_init (TfCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Any week will do. */
  for (int i = 1; i <= WEEK; i++) {
    g_autoptr (GDateTime) day = g_date_time_new_utc (2000, 1, i, 0, 0, 0);

    add_weekday (self, day);
  }

  for (int i = 0; i < LONGEST_MONTH; i++) {
    self->days[i] = g_object_new (TF_TYPE_DAY_BUTTON, NULL);
    gtk_grid_attach (self->grid, self->days[i], i % WEEK, 1 + i / WEEK, 1, 1);
  }
}

void
tf_calendar_show (TfCalendar *self, TfDailyLog *log, guint64 today)
{
  guint64 cursor = 0;

  g_return_if_fail (TF_IS_CALENDAR (self));
  g_return_if_fail (log != NULL);

  /* A cursor on today goes on to the next day with it. */
  cursor = self->cursor == self->today ? today : self->cursor;
  g_clear_pointer (&self->log, tf_daily_log_free);
  self->log = log;
  self->today = today;
  go_to (self, cursor);
}
