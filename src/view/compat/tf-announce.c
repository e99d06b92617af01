#include "tf-announce.h"

#define NEWS_KEY "tf-news"
/* Time for a list to drop a deleted row, and for the focus to find a new place. */
#define SETTLING_MS 200

#if GTK_CHECK_VERSION(4, 14, 0)

/* GTK drops what a widget announces before a screen reader has met it, and every reader has met
 * the window. */
static void
speak (GtkWindow *window, const char *text)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

#else

#define LOAN_KEY "tf-loan"

/* A screen reader speaks a new description of the widget that has the focus. So that description
 * is borrowed, and given back when the focus leaves. */
typedef struct {
  char *own;
  char *spoken;
} Loan;

static void
loan_free (Loan *loan)
{
  g_free (loan->own);
  g_free (loan->spoken);
  g_free (loan);
}

/* GTK has no getter, but its check returns a value that differs from the one expected. */
static char *
dup_description (GtkAccessible *speaker)
{
  char *description = NULL;

  if (gtk_test_accessible_has_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION))
    description =
        gtk_test_accessible_check_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");

  return description != NULL ? description : g_strdup ("");
}

static void
give_back (GtkAccessible *speaker, GParamSpec *spec, GtkWindow *window)
{
  const Loan *loan = g_object_get_data (G_OBJECT (speaker), LOAN_KEY);
  g_autofree char *description = dup_description (speaker);

  /* Its owner may have described it anew. */
  if (g_str_equal (description, loan->spoken))
    gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, loan->own, -1);

  g_signal_handlers_disconnect_by_func (window, give_back, speaker);
  g_object_set_data (G_OBJECT (speaker), LOAN_KEY, NULL);
}

static Loan *
borrow (GtkAccessible *speaker, GtkWindow *window)
{
  Loan *loan = g_object_get_data (G_OBJECT (speaker), LOAN_KEY);

  if (loan == NULL) {
    loan = g_new0 (Loan, 1);
    g_object_set_data_full (G_OBJECT (speaker), LOAN_KEY, loan, (GDestroyNotify) loan_free);
    g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (give_back), speaker,
                             G_CONNECT_SWAPPED);
  }

  return loan;
}

static void
speak (GtkWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkAccessible *speaker = focus != NULL ? GTK_ACCESSIBLE (focus) : GTK_ACCESSIBLE (window);
  g_autofree char *description = dup_description (speaker);
  Loan *loan = borrow (speaker, window);

  if (g_strcmp0 (description, loan->spoken) != 0) {
    g_free (loan->own);
    loan->own = g_strdup (description);
  }

  /* The same description again would not be spoken, so that one ends in a space. */
  g_free (loan->spoken);
  loan->spoken = g_strconcat (text, g_str_equal (text, description) ? " " : "", NULL);
  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, loan->spoken, -1);
}

#endif

void
tf_announce (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WINDOW (gtk_widget_get_root (widget)));
  g_return_if_fail (text != NULL);

  speak (GTK_WINDOW (gtk_widget_get_root (widget)), text);
}

typedef struct {
  GtkWindow *window;
  char *text;
  guint timer;
} News;

static void
news_free (News *news)
{
  g_signal_handlers_disconnect_by_data (news->window, news);
  g_clear_handle_id (&news->timer, g_source_remove);
  g_free (news->text);
  g_free (news);
}

static void
tell_news (News *news)
{
  news->timer = 0;
  if (gtk_window_is_active (news->window)) {
    speak (news->window, news->text);
    g_object_set_data (G_OBJECT (news->window), NEWS_KEY, NULL);
  }
}

static void
wait_afresh (News *news)
{
  g_clear_handle_id (&news->timer, g_source_remove);
  news->timer = g_timeout_add_once (SETTLING_MS, (GSourceOnceFunc) tell_news, news);
}

void
tf_announce_when_settled (GtkWidget *widget, const char *text)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  News *news = NULL;

  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (text != NULL);

  news = g_new (News, 1);
  *news = (News){ GTK_WINDOW (window), g_strdup (text) };
  g_object_set_data_full (G_OBJECT (window), NEWS_KEY, news, (GDestroyNotify) news_free);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (wait_afresh), news);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (wait_afresh), news);
  wait_afresh (news);
}
