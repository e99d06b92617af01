/* Every page can be used without sight and without a mouse. */

#include "tf-expect.h"
#include "tf-player.h"
#include "tf-scenes.h"

#define MOST_TABS 100

static gboolean
is_control (const TfWidget *widget)
{
  static const TfRole roles[] = {
    TF_ROLE_BUTTON,    TF_ROLE_CHECK_BOX, TF_ROLE_COMBO_BOX,   TF_ROLE_GRID,
    TF_ROLE_MENU_ITEM, TF_ROLE_SLIDER,    TF_ROLE_SPIN_BUTTON, TF_ROLE_RADIO_BUTTON,
  };
  const TfRole role = tf_widget_get_role (widget);

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    if (role == roles[i])
      return tf_widget_has_state (widget, TF_STATE_SENSITIVE)
             && tf_widget_has_state (widget, TF_STATE_FOCUSABLE);

  return FALSE;
}

/* The controls of the newest window. */
static GPtrArray *
list_controls (void)
{
  g_autoptr (GPtrArray) windows = tf_widget_list_windows ();
  GPtrArray *widgets = tf_widget_list (windows->pdata[windows->len - 1]);

  for (guint i = widgets->len; i-- > 0;)
    if (!is_control (widgets->pdata[i]))
      g_ptr_array_remove_index (widgets, i);

  return widgets;
}

static void
complain (const TfScene *scene, const TfWidget *control, const char *fault)
{
  g_autofree char *name = tf_widget_get_name (control);

  g_test_message ("In scene %s, “%s” with role %u %s", scene->name, name,
                  tf_widget_get_role (control), fault);
  g_test_fail ();
}

static void
check_names (const TfScene *scene, const GPtrArray *controls)
{
  for (guint i = 0; i < controls->len; i++) {
    g_autofree char *name = tf_widget_get_name (controls->pdata[i]);

    /* For want of a name, GTK 4.8 gives the widget's type. */
    if (g_regex_match_simple ("^($|Gtk|Adw|Tf)", name, 0, 0))
      complain (scene, controls->pdata[i], "has no name");
  }
}

static void
check_tabbing (const TfScene *scene, GPtrArray *unreached)
{
  for (guint tab = 0; tab < MOST_TABS && unreached->len > 0; tab++) {
    tf_input_press ("Tab");
    tf_screen_catch_up ();
    for (guint i = unreached->len; i-- > 0;)
      if (tf_widget_has_state (unreached->pdata[i], TF_STATE_FOCUSED))
        g_ptr_array_remove_index (unreached, i);
  }

  for (guint i = 0; i < unreached->len; i++)
    complain (scene, unreached->pdata[i], "is not reached by Tab");
}

static void
check_scene (const TfScene *scene)
{
  g_autoptr (GPtrArray) controls = NULL;

  tf_expect_shown (scene->landmark);

  /* That one is all libadwaita's. */
  if (g_str_equal (scene->name, "about"))
    return;

  controls = list_controls ();
  /* A dialog may be only text. */
  g_assert_true (controls->len > 0 || scene->kind == TF_SCENE_DIALOG);

  check_names (scene, controls);

  /* A popover rightly keeps the focus from the rest of the window. */
  if (scene->kind != TF_SCENE_POPOVER)
    check_tabbing (scene, controls);
}

static void
test_every_control (void)
{
  tf_process_setenv ("ADW_DEBUG_HIGH_CONTRAST", "1");
  tf_screen_set_text_percent (200);
  tf_player_set_desktop_setting ("gtk-decoration-layout=:");
  tf_scenes_launch ();
  tf_scenes_visit (check_scene);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/access/every-control", test_every_control);

  return g_test_run ();
}
