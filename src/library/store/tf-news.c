#include "tf-news.h"

struct TfNews {
  GMutex lock;
  TfBulletin bulletin;
  GSource *source;
};

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_source_set_ready_time (source, -1);
  return callback (user_data);
}

TfNews *
tf_news_new (GSourceFunc callback, gpointer user_data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  TfNews *self = g_new0 (TfNews, 1);

  g_mutex_init (&self->lock);
  self->source = g_source_new (&funcs, sizeof (GSource));
  g_source_set_callback (self->source, callback, user_data, NULL);
  g_source_attach (self->source, g_main_context_get_thread_default ());
  return self;
}

void
tf_news_stop (TfNews *self)
{
  g_source_destroy (self->source);
}

void
tf_news_free (TfNews *self)
{
  g_source_unref (self->source);
  tf_bulletin_clear (&self->bulletin);
  g_mutex_clear (&self->lock);
  g_free (self);
}

void
tf_news_wake (TfNews *self)
{
  g_source_set_ready_time (self->source, 0);
}

static void
post_text (TfNews *self, char **field, const char *text)
{
  g_mutex_lock (&self->lock);
  if (g_strcmp0 (*field, text) != 0) {
    g_free (*field);
    *field = g_strdup (text);
    tf_news_wake (self);
  }
  g_mutex_unlock (&self->lock);
}

void
tf_news_post_problem (TfNews *self, const char *problem)
{
  post_text (self, &self->bulletin.problem, problem);
}

void
tf_news_post_notice (TfNews *self, const char *notice)
{
  post_text (self, &self->bulletin.notice, notice);
}

void
tf_news_post_recovery_due (TfNews *self)
{
  g_mutex_lock (&self->lock);
  self->bulletin.recovery_due = TRUE;
  g_mutex_unlock (&self->lock);
  tf_news_wake (self);
}

void
tf_news_post_merged (TfNews *self, const TfBest bests[TF_N_VARIANTS], TfGameId last_game)
{
  g_mutex_lock (&self->lock);
  self->bulletin.merged = TRUE;
  self->bulletin.last_game = last_game;
  memcpy (self->bulletin.bests, bests, sizeof self->bulletin.bests);
  g_mutex_unlock (&self->lock);
  tf_news_wake (self);
}

void
tf_news_take (TfNews *self, TfBulletin *bulletin)
{
  g_mutex_lock (&self->lock);
  *bulletin = self->bulletin;
  self->bulletin = (TfBulletin){ .problem = g_strdup (bulletin->problem) };
  g_mutex_unlock (&self->lock);
}

void
tf_bulletin_clear (TfBulletin *self)
{
  g_clear_pointer (&self->problem, g_free);
  g_clear_pointer (&self->notice, g_free);
}
