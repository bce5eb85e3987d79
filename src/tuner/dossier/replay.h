/* Finds the interleaved launches behind a stored gain, and compares them cell by cell. */
#pragma once

#include "model/dossier.h"

/* Fills in the match from the launches that give exactly its gain, and leaves it as it is if none do. */
void replay_match(const LibraryRecord *library, MatchRecord *match);
