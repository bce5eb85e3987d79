/* The languages of the scripts that set a library's variables. Each function appends whole lines. */
#pragma once

#include "model/base.h"

typedef struct {
    const char *file;
    const char *first_line;
    const char *preamble;
    /* Opens a block that runs if each of these variables is unset or ours. */
    void (*open_guard)(GString *text, char *const *names);
    /* With `in_home`, the user's home folder goes before the value. */
    void (*set)(GString *text, const char *name, const char *value, bool in_home);
    void (*unset)(GString *text, const char *name);
    const char *otherwise;
    /* `addition` begins with the list's separator. */
    void (*append)(GString *text, const char *name, const char *addition);
    const char *close_guard;
    const char *epilogue;
} Dialect;

/* Ends with a NULL file. */
extern const Dialect dialects[];
