/* The host files of MPI launchers and batch systems. */
#pragma once

#include "model/base.h"

/* The file's hosts as a list for hosts_parse(). A line has a name or a bracket list; what follows that, such as
 * ":4", "slots=4" or a comment, is passed over. */
char *host_file_read(const char *path, GError **error);

/* Gets the words of a line that has any, without its comment, and may change them. */
typedef bool HostLineVisitor(char **words, void *data, GError **error);
/* Stops at the first failure, and adds its place to the error. */
bool host_file_visit(const char *path, HostLineVisitor *visit, void *data, GError **error);
