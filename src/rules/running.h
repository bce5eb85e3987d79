/* Judges a running job by the rules of the topic "ranks". `looks` is a result of probe_ranks(). */
#pragma once

#include "model/finding.h"
#include "rules/knowledge.h"

#define RUNNING_TOPIC "ranks"

/* A pattern for the names of the variables that are settings. */
char *running_settings_pattern(Knowledge *knowledge, GError **error);

/* Adds the findings, the likely cause first. In each look it puts `rdma_bytes` and `grew` in place of the two readings
 * of the port counters, and takes out `launches`. */
bool running_judge(Knowledge *knowledge, json_t *looks, double seconds, Findings *findings, GError **error);
