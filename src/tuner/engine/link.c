#include "tuner/engine/link.h"
#include "tuner/engine/adapter.h"

#define ENDS 2
#define REPLY_SECONDS 30.0 /* beyond the time to be measured; the agents' own deadlines are shorter */
#define CLOSE_SECONDS 5.0
#define PACKET_NUMBERS (1 << 24)

struct Link {
    const EngineEnd *ends; /* the first initiates */
    json_t *addresses;
    char *connected; /* describes the channel that is up and sound, if there is one */
};

/* Takes over the arguments. The result is an array of the two replies. */
static json_t *call_both(Link *link, const char *op, json_t *first, json_t *second, double seconds, GError **error)
{
    g_autoptr(json_t) arguments = json_pack("[o, o]", first, second);
    g_autoptr(json_t) replies = json_array();
    for (size_t i = 0; i < ENDS; i++)
        if (!agent_send(link->ends[i].agent, op, json_incref(json_array_get(arguments, i)), error))
            return NULL;
    for (size_t i = 0; i < ENDS; i++) {
        json_t *reply = agent_receive(link->ends[i].agent, seconds + REPLY_SECONDS, error);
        if (!reply)
            return NULL;
        json_array_append_new(replies, reply);
    }
    return g_steal_pointer(&replies);
}

static bool check_ends(const EngineEnd ends[ENDS], GError **error)
{
    if (!engine_check_node(ends[0].node, error) || !engine_check_node(ends[1].node, error))
        return false;
    const Port *first = node_best_rail(ends[0].node).port;
    const Port *second = node_best_rail(ends[1].node).port;
    return port_is_ethernet(first) == port_is_ethernet(second) ||
           fail(error, ERROR_FAILED, "%s is on %s but %s is on %s; choose two hosts on one fabric", ends[0].node->host,
                first->link_layer, ends[1].node->host, second->link_layer);
}

Link *link_open(const EngineEnd ends[ENDS], GError **error)
{
    if (!check_ends(ends, error))
        return NULL;
    g_autoptr(Link) link = g_new0(Link, 1);
    link->ends = ends;
    link->addresses = call_both(link, "engine-open", adapter_request(node_best_rail(ends[0].node)),
                                adapter_request(node_best_rail(ends[1].node)), 0, error);
    return link->addresses ? g_steal_pointer(&link) : NULL;
}

void link_close(Link *link)
{
    if (!link)
        return;
    /* An agent that does not answer has lost its connection, and frees everything as it exits. */
    for (size_t i = 0; i < ENDS; i++) {
        agent_abandon(link->ends[i].agent);
        agent_send(link->ends[i].agent, "engine-close", NULL, NULL);
    }
    for (size_t i = 0; i < ENDS; i++)
        json_decref(agent_receive(link->ends[i].agent, CLOSE_SECONDS, NULL));
    json_decref(link->addresses);
    g_free(link->connected);
    g_free(link);
}

/* The end that failed of itself, and not from the other's alarm; ENDS if none did. */
static size_t failed_end(const json_t *replies)
{
    size_t end = 0;
    while (end < ENDS && (!json_get_text(json_array_get(replies, end), "failure") ||
                          json_is_true(json_object_get(json_array_get(replies, end), "alarmed"))))
        end++;
    return end;
}

static char *describe_failure(const Link *link, const json_t *replies)
{
    size_t end = failed_end(replies);
    if (end == ENDS)
        return NULL;
    return g_strdup_printf("%s: %s", link->ends[end].node->host,
                           json_get_text(json_array_get(replies, end), "failure"));
}

static json_t *join_request(const Link *link, const json_t *built, size_t other_end, int first_packet)
{
    return json_pack("{s:O, s:O, s:i}", "address", json_array_get(link->addresses, other_end), "queue_pairs",
                     json_object_get(json_array_get(built, other_end), "queue_pairs"), "first_packet", first_packet);
}

/* The replies to the last step that was tried. */
static json_t *build_and_join(Link *link, const Setup *setup, GError **error)
{
    json_t *shape = json_pack("{s:s, s:I, s:I}", "spec", setup->spec, "peers", (json_int_t)setup->peers, "send_bytes",
                              (json_int_t)setup->send_bytes);
    g_autoptr(json_t) built = call_both(link, "engine-build", json_incref(shape), shape, 0, error);
    if (!built || failed_end(built) != ENDS)
        return g_steal_pointer(&built);
    int first_packet = g_random_int_range(0, PACKET_NUMBERS);
    return call_both(link, "engine-join", join_request(link, built, 1, first_packet),
                     join_request(link, built, 0, first_packet), 0, error);
}

static bool connect_channel(Link *link, Setup *setup, GError **error)
{
    g_autofree char *description = g_strdup_printf("%" PRId64 " x %s", setup->peers, setup->spec);
    if (g_strcmp0(description, link->connected) == 0)
        return true;
    g_clear_pointer(&link->connected, g_free);
    g_autoptr(json_t) replies = build_and_join(link, setup, error);
    if (!replies)
        return false;
    g_autofree char *failure = describe_failure(link, replies);
    if (failure)
        setup_fail(setup, failure);
    else
        link->connected = g_steal_pointer(&description);
    return true;
}

static json_t *run_exercises(Link *link, const GPtrArray *wanted, GError **error)
{
    g_autoptr(json_t) exercises = json_array();
    double seconds = 0;
    FOR_EACH(const Measurement, measurement, wanted) {
        json_array_append_new(exercises, exercise_to_json(&measurement->exercise));
        seconds += measurement->exercise.seconds;
    }
    return call_both(link, "engine-run", json_pack("{s:O, s:b}", "exercises", exercises, "initiator", true),
                     json_pack("{s:O}", "exercises", exercises), seconds, error);
}

static const json_t *readings_of(const json_t *replies, size_t end)
{
    return json_object_get(json_array_get(replies, end), "readings");
}

static void note_costs(Measurement *measurement, const json_t *replies, size_t index)
{
    for (size_t end = 0; end < ENDS; end++) {
        const json_t *reading = json_array_get(readings_of(replies, end), index);
        measurement->pinned_bytes = MAX(measurement->pinned_bytes, json_get_count(reading, "pinned_bytes"));
        measurement->completion_errors += MAX(json_get_count(reading, "completion_errors"), 0);
    }
}

/* How many exercises both ends finished. */
static size_t count_finished(const json_t *replies)
{
    size_t finished = SIZE_MAX;
    for (size_t end = 0; end < ENDS; end++) {
        bool failed = json_get_text(json_array_get(replies, end), "failure") != NULL;
        finished = MIN(finished, json_array_size(readings_of(replies, end)) - failed);
    }
    return finished;
}

bool link_measure(Link *link, Setup *setup, GPtrArray *wanted, GError **error)
{
    if (!connect_channel(link, setup, error))
        return false;
    if (!link->connected) {
        g_ptr_array_set_size(wanted, 0);
        return true;
    }
    g_autoptr(json_t) replies = run_exercises(link, wanted, error);
    if (!replies)
        return false;

    size_t finished = count_finished(replies);
    for (size_t i = 0; i < finished; i++) {
        Measurement *measurement = wanted->pdata[i];
        const json_t *seconds = json_object_get(json_array_get(readings_of(replies, 0), i), "seconds");
        measurement->times[measurement->rounds++] = json_number_value(seconds);
        note_costs(measurement, replies, i);
    }
    size_t culprit = failed_end(replies);
    if (culprit != ENDS) {
        size_t last = json_array_size(readings_of(replies, culprit)) - 1;
        Measurement *measurement = g_ptr_array_remove_index(wanted, (guint)last);
        measurement->failure = describe_failure(link, replies);
        note_costs(measurement, replies, last);
        g_clear_pointer(&link->connected, g_free);
    }
    g_ptr_array_remove_range(wanted, 0, (guint)finished);
    return true;
}
