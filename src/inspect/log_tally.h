/* Reads the message at each phrase that was found, and folds repeats. In a flood it reads a sample. */
#pragma once

#include "model/sighting.h"

/* The part of a log that is in memory. */
typedef struct {
    const char *name;
    const char *start;
    const char *end;
    int64_t offset;    /* the bytes of all logs before `start` */
    const char *slice; /* what is being searched */
    int64_t line;      /* the number of the line that holds `slice` */
} LogWindow;

typedef struct LogTally LogTally;

LogTally *log_tally_new(const GPtrArray *signatures, const LogWindow *window);
/* A PhraseFound, whose `data` is the tally. */
void log_tally_add(void *data, unsigned signature, const char *phrase);
/* Frees the tally. Of Sighting. */
GPtrArray *log_tally_finish(LogTally *tally);
