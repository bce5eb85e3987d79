/* The hidden command that ibtune runs on each node. */
#include "cli/command.h"
#include "launch/cluster.h"
#include "launch/load.h"
#include "probe/probe.h"
#include "probe/ranks.h"
#include "tuner/engine/engine.h"

static bool run(Invocation *invocation G_GNUC_UNUSED, GError **error)
{
    static const AgentHandler *const tables[] = {
        cluster_handlers, load_handlers, probe_handlers, rank_handlers, engine_handlers, NULL,
    };
    return agent_serve(tables, error);
}

const CommandInfo agent_command = {.name = "agent", .run = run};
