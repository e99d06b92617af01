/* Every page and dialog holds long strings, in a narrow window and in large text. With "-m slow"
 * it also goes through every real language. */

#include "tf-expect.h"
#include "tf-player.h"
#include "tf-scenes.h"

#define NARROW 360

/* What a small laptop or a phone has room for. */
#define TALLEST 720

/* A header bar reaches a pixel past each side of its window. */
#define OVERHANG 2

/* The width that everything must fit in. */
static int limit;

/* Those of the newest window. */
static GPtrArray *
list_widgets (void)
{
  g_autoptr (GPtrArray) windows = NULL;

  /* A game that has just started takes a moment to show itself to screen readers. */
  tf_widget_free (tf_expect_widget (TF_ROLE_BUTTON, "*"));
  windows = tf_widget_list_windows ();
  return tf_widget_list (windows->pdata[windows->len - 1]);
}

static void
check_extent (const TfScene *scene, const char *what, int extent, int most)
{
  if (extent > most) {
    g_test_message ("In scene %s, %s takes %d px of %d", scene->name, what, extent, most);
    g_test_fail ();
  }
}

/* A window grows rather than cut its content off. What is in a popover, floats over the page or
 * scrolls does not make it grow, so each widget is measured too. */
static void
check_fit (const TfScene *scene)
{
  g_autoptr (GPtrArray) widgets = NULL;
  TfArea window;

  if (scene->kind != TF_SCENE_POPOVER)
    tf_player_shrink (limit, TALLEST);

  window = tf_screen_locate (tf_screen_get_active ());
  check_extent (scene, "the window's width", window.width, limit);
  check_extent (scene, "the window's height", window.height, TALLEST);

  widgets = list_widgets ();
  for (guint i = 0; i < widgets->len; i++) {
    g_autofree char *name = tf_widget_get_name (widgets->pdata[i]);

    /* Only new GTK leaves widgets nameless, and for some of those its extents are garbage. */
    if (*name != '\0')
      check_extent (scene, name, tf_widget_locate (widgets->pdata[i]).width,
                    MAX (limit, window.width) + OVERHANG);
  }
}

static void
check_text (const TfScene *scene, const char *text)
{
  /* The type of a widget that has no name, a key, or GTK's close button where it is untranslated.
   */
  static const char toolkit[] =
      "^(Gtk|Adw|Tf)\\w+$|^(Ctrl|Control|Shift|Alt)\\b|^Close( the window)?$";

  if (g_regex_match_simple ("[A-Za-z]{2}", text, 0, 0)
      && !g_regex_match_simple (toolkit, text, 0, 0)) {
    g_test_message ("In scene %s, “%s” bypasses gettext", scene->name, text);
    g_test_fail ();
  }
}

static void
check_fit_and_texts (const TfScene *scene)
{
  g_autoptr (GPtrArray) widgets = NULL;

  check_fit (scene);

  /* That one is all libadwaita's. */
  if (g_str_equal (scene->name, "about"))
    return;

  widgets = list_widgets ();
  for (guint i = 0; i < widgets->len; i++) {
    g_autofree char *name = tf_widget_get_name (widgets->pdata[i]);
    g_autofree char *description = tf_widget_get_description (widgets->pdata[i]);

    /* Beside each of these rows stand the names of keys. */
    if (g_str_equal (scene->name, "shortcuts")
        && tf_widget_get_role (widgets->pdata[i]) != TF_ROLE_LIST_ITEM)
      continue;

    check_text (scene, name);
    check_text (scene, description);
  }
}

/* Text of twice the size is given twice the width. */
static void
visit_at_scale (int scale, void (*check) (const TfScene *scene))
{
  g_autofree char *width = g_strdup_printf ("%d", scale * NARROW);

  limit = scale * NARROW;
  tf_screen_set_text_percent (scale * 100);
  tf_player_set_desktop_setting ("gtk-decoration-layout=:close\ngtk-font-name=Cantarell 11");
  tf_player_set_setting ("window-width", width);
  tf_scenes_launch ();
  tf_scenes_visit (check);
}

static void
test_narrow (void)
{
  tf_player_use_pseudo_locale ();
  visit_at_scale (1, check_fit_and_texts);
}

static void
test_large_text (void)
{
  tf_player_use_pseudo_locale ();
  visit_at_scale (2, check_fit);
}

/* The language is the last part of the test's path. */
static void
test_language (void)
{
  /* LANGUAGE picks the catalogue under any locale but C. */
  tf_process_setenv ("LC_ALL", "de_DE.UTF-8");
  tf_process_setenv ("LANGUAGE", strrchr (g_test_get_path (), '/') + 1);
  visit_at_scale (1, check_fit);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) languages = NULL;

  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/fit/pseudo/narrow", test_narrow);
  tf_player_add_test ("/fit/pseudo/large-text", test_large_text);

  /* German has the longest words. */
  languages = g_strsplit (g_test_slow () ? g_getenv ("TWOFOLD_LANGUAGES") : "de", " ", -1);
  for (guint i = 0; languages[i] != NULL; i++) {
    g_autofree char *path = g_strconcat ("/fit/language/", languages[i], NULL);

    tf_player_add_test (path, test_language);
  }

  return g_test_run ();
}
