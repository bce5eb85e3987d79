/* Putting a generation's settings into the library's own site file, where every job gets them, and taking them out. */
#pragma once

#include "model/advice.h"
#include "model/library.h"

typedef struct {
    char *path; /* of the site file; NULL if the library has none that is safe to change */
    char *before;
    char *after;
    char *backup; /* the file that holds the earlier text; NULL if none was needed */
    int64_t step; /* the number of the backup that a rollback goes back to */
    int lock;
} Installation;

void installation_clear(Installation *installation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Installation, installation_clear)

/* Works out the change, and writes nothing. `generation` holds the files of `advice`. What no site file can carry
 * becomes a finding. */
bool install_plan(Installation *installation, const Library *library, const Advice *advice, const char *generation,
                  Findings *findings, GError **error);
/* Saves a numbered backup beside the file, and then replaces it by rename. Fails if it has changed since the
 * plan. */
bool install_apply(Installation *installation, GError **error);

/* Gives our block back the lines of the last backup, and leaves every other line as it is now. */
bool rollback_plan(Installation *installation, const Library *library, GError **error);
/* Uses up the backup, so that the next rollback goes one step further. */
bool rollback_apply(Installation *installation, GError **error);

bool installation_changes(const Installation *installation);
