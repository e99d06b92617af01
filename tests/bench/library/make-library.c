/* Fills a library with games, to time or try the window on. */

#include "tf-generator.h"

#include <stdlib.h>

int
main (int argc, char **argv)
{
  g_autoptr (TfSession) session = tf_session_new ();
  g_autoptr (TfLibrary) library = NULL;
  guint64 games = 0;
  guint64 moves = 0;
  TfSize size = { 0 };

  if ((argc != 3 && argc != 5)
      || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXUINT, &games, NULL)
      || (argc == 5
          && (!g_ascii_string_to_unsigned (argv[3], 10, 1, G_MAXUINT, &moves, NULL)
              || !tf_size_parse (argv[4], &size, NULL)))) {
    g_printerr ("Usage: make-library FOLDER GAMES [MOVES SIZE]\n"
                "Without a size, the games are varied, reviewed and spread over the years.\n"
                "Random play lasts a thousand moves on 6x6, and a million on 9x9.\n");
    return EXIT_FAILURE;
  }

  library = tf_library_new (argv[1], session);
  if (argc == 3)
    tf_generator_fill_years (library, session, (guint) games);
  else
    tf_generator_fill (session, (guint) games, (guint) moves, size);
  if (tf_library_flush (library))
    return EXIT_SUCCESS;

  g_printerr ("make-library: %s\n", tf_library_get_problem (library));
  return EXIT_FAILURE;
}
