/* Finds many phrases at once. Only letters count, and not their case, so wrapping and quoting do not hide a phrase. */
#pragma once

#include "model/sighting.h"

enum {
    SLICE_BYTES = 16384,   /* the most that one search covers */
    SLICE_OVERHANG = 1024, /* how far past its end a phrase may run */
};

typedef struct PhraseFinder PhraseFinder;
/* `signature` is an index, and `at` the phrase's first letter. */
typedef void PhraseFound(void *data, unsigned signature, const char *at);

PhraseFinder *phrase_finder_new(const GPtrArray *signatures);
void phrase_finder_free(PhraseFinder *finder);

/* Reports the phrases that begin in the slice at `start`, and returns where the next slice begins. The text goes on to
 * `end`, where a NUL follows. Adds the slice's newlines to `lines`, after the last report. */
const char *phrase_finder_search(PhraseFinder *finder, const char *start, const char *end, int64_t *lines,
                                 PhraseFound *found, void *data);
