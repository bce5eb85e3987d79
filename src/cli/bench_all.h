/* ibtune bench --all: every node and rail, in pairs. */
#pragma once

#include "cli/survey.h"
#include "model/expectation.h"

/* The survey has probed its nodes. */
bool bench_all(Survey *survey, const ClusterExpectation *expected, double deadline, GError **error);
