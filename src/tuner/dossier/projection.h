/* What the rules' model says that stored settings pin in jobs of other sizes. */
#pragma once

#include "model/dossier.h"
#include "rules/knowledge.h"

/* Fills in the path's memory and limits, provided that the rules still give the stored figure for the stored job. */
void project_memory(Knowledge *knowledge, const RunRecord *run, const LibraryRecord *library, PathDossier *path);
