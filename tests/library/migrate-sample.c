/* Makes the sample of the latest schema from an older one. */

#include "tf-database.h"

#include <stdlib.h>

int
main (int argc, char **argv)
{
  g_autoptr (sqlite3) db = argc == 3 ? tf_database_open_latest_to_read (argv[1], NULL) : NULL;
  g_autoptr (GError) error = NULL;

  if (db == NULL) {
    g_printerr ("Usage: migrate-sample OLDER_SAMPLE NEW_FILE\n");
    return EXIT_FAILURE;
  }

  if (tf_sql_run (db, "VACUUM INTO ?", g_variant_new ("(s)", argv[2]), &error))
    return EXIT_SUCCESS;

  g_printerr ("migrate-sample: %s\n", error->message);
  return EXIT_FAILURE;
}
