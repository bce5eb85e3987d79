/* The schema's versions. */
#pragma once

#include "db/db.h"

/* The scripts in migrations/, in order: the first makes version 1 from an empty file. The texts are borrowed. */
GPtrArray *schema_migrations(void);

/* The file's version, which is 0 if it is empty. One that is not ours, or is above `newest`, fails the transaction. */
int64_t schema_version(Db *db, int64_t newest);

/* Applies those that the file lacks, all or none. Refuses a file that is not ours, is newer, or cannot be written. */
bool schema_migrate(Db *db, const GPtrArray *migrations, GError **error);
