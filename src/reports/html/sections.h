/* The sections of the report, a file each. One that has nothing to show writes nothing, and gets no heading. */
#pragma once

#include "model/dossier.h"
#include "reports/html/page.h"

void section_verdict(Page *page, const Dossier *dossier);
void section_hardware(Page *page, const Dossier *dossier);
void section_settings(Page *page, const Dossier *dossier);
void section_speed(Page *page, const Dossier *dossier);
void section_sweeps(Page *page, const Dossier *dossier);
void section_memory(Page *page, const Dossier *dossier);
void section_pairs(Page *page, const Dossier *dossier);
void section_ruled_out(Page *page, const Dossier *dossier);
void section_provenance(Page *page, const Dossier *dossier);

/* The end of the verdict. `faults` are the errors and warnings of all runs, the errors first. */
void add_next_steps(Page *page, const Dossier *dossier, const Findings *faults);
