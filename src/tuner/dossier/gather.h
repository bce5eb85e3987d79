/* Gathers what a report shows, from the database and the rules alone. */
#pragma once

#include "db/db.h"
#include "model/dossier.h"
#include "rules/knowledge.h"

/* The last tuning that finished; failing that the last that began, and then the last run of any kind. 0 on failure. */
int64_t dossier_usual_run(Db *db, GError **error);
/* Unless it is to stand `alone`, the run is joined by those that docs/report.md lists. */
Dossier *dossier_gather(Db *db, Knowledge *knowledge, int64_t run, bool alone, GError **error);
