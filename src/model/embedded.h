/* Files built into the program, so that one binary is the whole product on any node and under any prefix. */
#pragma once

typedef struct {
    const char *path; /* below src/, such as "rules/data/adapters.xml" */
    const char *text;
} EmbeddedFile;

/* Ends with a NULL path. */
extern const EmbeddedFile embedded_files[];

/* The text of a file that must be there. */
const char *embedded_text(const char *path);
