/* One MPI library: an installed build, or only a name and a version. */
#pragma once

#include "model/text_map.h"

typedef struct {
    char *value;
    char *source; /* "default", or the file or variable that set it */
} Parameter;

typedef struct {
    char *name;   /* "openmpi-4.1.4"; a second build of one version has a suffix */
    char *family; /* "openmpi" */
    char *version;
    char *prefix;           /* NULL if it is not installed */
    char *build;            /* a digest of what makes this build differ from another of the same version */
    TextMap *facts;         /* whatever else the family knows, such as "sysconfdir" or "ucx_version" */
    GPtrArray *components;  /* of char *, such as "btl:openib" */
    GHashTable *parameters; /* name to Parameter, as the library itself lists them */
    char **environment;     /* to run its programs in; never stored */
} Library;

Library *library_new(const char *family, const char *version);
void library_free(Library *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)

void library_set_parameter(Library *library, const char *name, const char *value, const char *source);
bool library_has_component(const Library *library, const char *component);
