/* A stored run for other programs. */
#pragma once

#include "model/json.h"
#include "model/run_record.h"

/* Every map is a list of names and values, so that each key of the result is also a name for XML. */
json_t *export_json(const RunRecord *run);
/* Appends the result of export_json() as XML. */
bool export_xml(GString *out, json_t *run, GError **error);
/* Appends a row for each cell of each trial, and one for a trial without cells. */
void export_csv(GString *out, const RunRecord *run);

/* For the formats: UTF-8, with U+FFFD for bad bytes and for control characters other than tabs and line ends. */
char *export_text(const char *text);
