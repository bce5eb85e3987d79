/* The files that put a library's settings in force. */
#pragma once

#include "model/advice.h"
#include "model/library.h"

/* Writes them into `directory`, which is absolute and exists: a file for each scope that the advice uses, and the
 * scripts that point the library at them. */
bool site_files_write(const Library *library, const Advice *advice, const char *directory, GError **error);

/* Refuses a folder whose name a library's lists of files would misread, or, if jobs span nodes, a remote shell. */
bool site_files_check_folder(const char *directory, bool between_nodes, GError **error);

/* Adds what the launcher needs to hand the settings of scope "env" on to other nodes. */
void site_files_forward_variables(const Library *library, Advice *advice);

/* For the formats. */

typedef struct {
    const Library *library;
    const char *directory;
    Advice *advice; /* a copy, to which a format adds the settings that make the library read its file */
} SiteFiles;

bool write_device_ini(SiteFiles *files, GError **error);
bool write_mca_file(SiteFiles *files, GError **error);
bool write_ucx_conf(SiteFiles *files, GError **error);
bool write_scripts(SiteFiles *files, GError **error);

/* The comment that opens a file. */
GString *site_file_begin(const SiteFiles *files, const char *what);
/* A blank line, and the setting's reason and basis as a comment. */
void site_file_explain(GString *text, const Setting *setting);
