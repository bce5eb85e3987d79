/* A running job's nodes as a table, with one row for those that are alike. */
#pragma once

#include "model/json.h"

/* `looks` have been through running_judge(). */
void report_ranks(GString *out, json_t *looks, double seconds);
