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

/* In these, `library` may be NULL. */
/* The version that an entry's ranges refer to: the library's, or that of a part such as its UCX. NULL if unknown. */
const char *catalogue_version(const Element *entry, const Library *library);
/* The same, or else the entry's assumed version. */
const char *catalogue_likely_version(const Element *entry, const Library *library);
/* Whether the library has listed the parameters of this entry's kind. */
bool catalogue_is_listing(const Element *entry, const Library *library);
/* What it has listed under this name or one of the entry's others; NULL if nothing. */
const Parameter *catalogue_listed(const Element *entry, const Library *library, const char *name);
/* NULL if the catalogue gives none for that version. */
const char *catalogue_default(const Element *entry, const char *version);
