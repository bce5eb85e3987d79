/* Which parameters a library has. An installed library's own list overrules the catalogue. */
#pragma once

#include "model/library.h"
#include "rules/knowledge.h"

/* The catalogue's entry, whatever the version; NULL if there is none. */
const Element *catalogue_entry(const Knowledge *knowledge, const char *name);
bool catalogue_has(const Knowledge *knowledge, const Library *library, const char *name);
/* The value that holds without any setting of ours; NULL if it is not known. Borrowed. */
const char *catalogue_current(const Knowledge *knowledge, const Library *library, const char *name);
/* Where the library reads it: "mca", "ini", "ucx" or "env". For a name that the catalogue lacks, its spelling tells. */
const char *catalogue_scope(const Knowledge *knowledge, const char *name);
/* The name shared by parameters that must agree, or NULL. */
const char *catalogue_group(const Knowledge *knowledge, const char *name);
/* Those of a group that the library has, separated by blanks. NULL if `group` is. */
char *catalogue_group_members(const Knowledge *knowledge, const Library *library, const char *group);
