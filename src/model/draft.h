/* Files and folders that are not meant to last. Each is locked while its process lives, so the next one made in the
 * same folder can remove those that a killed process left. */
#pragma once

#include "model/base.h"

#include <sys/types.h>

#define RANDOM_PART "XXXXXX"

/* Whether it may have been made from `stem` and RANDOM_PART. */
bool name_is_temporary(const char *name, const char *stem);

/* A file that takes the place of another once it is whole. Its functions set errno when they fail. */
typedef struct {
    char *path; /* NULL unless it exists */
    char *target;
    int descriptor;
} Draft;

/* Creates it beside `target`. The umask applies to `mode`. */
bool draft_begin(Draft *draft, const char *target, mode_t mode);
bool draft_write(const Draft *draft, const char *text);
/* If `durable`, the new text is on the disk before the rename, and the rename before this returns. */
bool draft_commit(Draft *draft, bool durable);
/* Removes it, unless it was committed. */
void draft_clear(Draft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

/* A private folder in $TMPDIR. */
typedef struct {
    char *path;
    int descriptor;
} Scratch;

Scratch *scratch_new(GError **error);
/* With all that it holds. */
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)
