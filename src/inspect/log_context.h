/* The message around a phrase, as its library wrote it. */
#pragma once

#include "model/base.h"

enum {
    CONTEXT_BEFORE = 500,  /* bytes of the log that are looked at before a phrase */
    CONTEXT_AFTER = 32768, /* and after it, where other ranks' lines come in between */
};

/* What mail, mpirun, srun and pdsh put before a line. */
typedef struct {
    const char *text;   /* the rest of the line */
    const char *writer; /* the labels of host and rank */
    size_t writer_length;
    size_t host_length; /* of the host's name at `writer`; 0 if there is none */
} LinePrefix;

LinePrefix log_prefix(const char *line);

/* If the line after `newline` is another writer's: about `reach` bytes of tidy text with which the writer of the line
 * before goes on. Otherwise NULL, and also if that line begins before `start`. */
char *log_continuation(const char *start, const char *newline, const char *end, size_t reach);

/* One line of tidy text, in which a # marks `phrase`, with about `reach` bytes after that. It leaves out the lines of
 * other writers, and ends at a rule of dashes. `host` gets the name in the line's prefix, or NULL. */
char *log_context(const char *start, const char *phrase, const char *end, size_t reach, char **host);
