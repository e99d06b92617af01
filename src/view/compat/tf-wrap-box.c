#include "tf-wrap-box.h"

#include "tf-wrap-layout.h"

struct _TfWrapBox {
  TfContainer parent_instance;
};

G_DEFINE_FINAL_TYPE (TfWrapBox, tf_wrap_box, TF_TYPE_CONTAINER)

static void
tf_wrap_box_class_init (TfWrapBoxClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "wrap");
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), TF_TYPE_WRAP_LAYOUT);
}

static void
tf_wrap_box_init (TfWrapBox *self)
{
}
