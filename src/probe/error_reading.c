#include "probe/error_reading.h"

#define READING_SECONDS 60.0

static void reading_free(void *data)
{
    ErrorReading *reading = data;
    g_clear_pointer(&reading->node, node_free);
    g_clear_error(&reading->failure);
    g_free(reading);
}

GPtrArray *error_readings_take(const GPtrArray *agents)
{
    GPtrArray *readings = g_ptr_array_new_with_free_func(reading_free);
    FOR_EACH(Agent, agent, agents) {
        ErrorReading *reading = g_new0(ErrorReading, 1);
        g_ptr_array_add(readings, reading);
        agent_abandon(agent);
        agent_send(agent, "link-errors", NULL, &reading->failure);
    }
    double deadline = monotonic_seconds() + READING_SECONDS;
    for (unsigned i = 0; i < agents->len; i++) {
        Agent *agent = agents->pdata[i];
        ErrorReading *reading = readings->pdata[i];
        double seconds = MAX(deadline - monotonic_seconds(), 0);
        g_autoptr(json_t) facts = reading->failure ? NULL : agent_receive(agent, seconds, &reading->failure);
        if (!facts)
            continue;
        json_object_set_new(facts, "host", json_from_text(agent_host(agent)));
        reading->node = node_from_json(facts);
    }
    return readings;
}
