/* ibtune diagnose --job or --hosts: what a job that leaves no log is doing. */
#pragma once

#include "cli/command.h"

bool diagnose_ranks(Invocation *invocation, GError **error);
