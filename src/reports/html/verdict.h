/* The three answers at the top, a file each. Each claims no more than the runs show, and says what it rests on. */
#pragma once

#include "model/dossier.h"
#include "reports/html/page.h"

typedef enum { TONE_GOOD, TONE_NOTE, TONE_WARNING, TONE_ERROR } Tone;

/* `faults` are the errors and warnings of all runs, the errors first. */
void answer_health(Page *page, const Dossier *dossier, const Findings *faults);
void answer_transport(Page *page, const Dossier *dossier);
void answer_gain(Page *page, const Dossier *dossier);

/* For those. `lines` is of char *, and SAY adds one that `page` keeps. */
void add_answer(Page *page, const char *question, Tone tone, const char *answer, const GPtrArray *lines);
#define SAY(lines, ...) g_ptr_array_add(lines, (char *)page_format(page, __VA_ARGS__))
