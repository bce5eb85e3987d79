/* Where Open MPI looks for parameter files. */
#pragma once

#include "model/library.h"

#define MCA_FILE_NAME "openmpi-mca-params.conf"
#define MCA_USER_FILE ".openmpi/mca-params.conf" /* in the home folder */
#define DEVICE_INI_NAME "mca-btl-openib-device-params.ini"

/* The variable that lists the files, of which the leftmost wins, and what parts them. */
const char *mca_list_variable(const Library *library);
const char *mca_list_separator(const Library *library);

/* The library's own site file; NULL if it is not an installed Open MPI. */
char *mca_site_file(const Library *library);
/* The path of a file that holds the site's own lines alone: the site file itself, or, if `emit --install` has changed
 * that, a copy without our block, which is written into `directory`. */
char *mca_site_file_without_ours(const Library *library, const char *directory, GError **error);
/* The lines that `emit --install` put there; NULL if there are none. */
char *mca_installed_lines(const Library *library);
/* A copy of `environment` in which the library does not see those lines. It needs the file written into `directory`. */
char **mca_environment_without_ours(const Library *library, char *const *environment, const char *directory,
                                    GError **error);
