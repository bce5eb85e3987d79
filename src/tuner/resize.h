/* Advice for a job of any size, computed again from what was stored. */
#pragma once

#include "launch/job_shape.h"
#include "rules/knowledge.h"
#include "tuner/recall.h"

/* `fixed` is the user's own settings, and may be NULL. What `shape` leaves unknown is assumed, and a finding says so.
 * The advice has the evidence's findings too, and one of severity error if the job cannot fit. */
Advice *resize_advice(Knowledge *knowledge, const Evidence *evidence, JobShape shape, const TextMap *fixed,
                      GError **error);
