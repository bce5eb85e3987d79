/* The engine's side of an agent. A candidate that fails is a reply with a "failure"; an error means worse. */
#include "tuner/engine/binding.h"
#include "tuner/engine/engine.h"
#include "tuner/engine/traffic.h"

/* What lasts from one request to the next. */
static struct {
    Binding *binding;
    Adapter *adapter;
    Arena arena;
    Flow flow;
    bool sound; /* the channel is joined, and nothing has failed on it */
    uint32_t exercise_number;
} held;

static json_t *failure_reply(const GError *cause)
{
    return json_pack("{s:o}", "failure", json_from_text(cause->message));
}

static void drop_channel(void)
{
    channel_free(held.flow.channel);
    held.flow = (Flow){0};
    held.sound = false;
}

static void drop_adapter(void)
{
    drop_channel();
    arena_clear(&held.arena);
    g_clear_pointer(&held.adapter, adapter_close);
    g_clear_pointer(&held.binding, binding_undo);
}

static bool require(bool condition, GError **error)
{
    return condition || fail(error, ERROR_FAILED, "the engine got a request that is malformed or out of order");
}

static json_t *handle_open(const json_t *arguments, GError **error)
{
    drop_adapter();
    held.binding = binding_to_numa_node(json_get_count(arguments, "numa_node"));
    held.adapter = adapter_open(arguments, error);
    return held.adapter ? address_to_json(&held.adapter->address) : NULL;
}

static json_t *handle_build(const json_t *arguments, GError **error)
{
    drop_channel();
    const char *spec = json_get_text(arguments, "spec");
    int64_t peers = json_get_count(arguments, "peers");
    ChannelShape shape = {.peers = (size_t)peers, .send_bytes = json_get_count(arguments, "send_bytes")};
    if (!require(held.adapter && spec && peers >= 1 && peers <= MAX_PEERS, error) ||
        !queue_spec_parse(spec, &shape.spec, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    held.flow.channel = channel_new(held.adapter, &held.arena, &shape, &cause);
    return cause ? failure_reply(cause) : json_pack("{s:o}", "queue_pairs", channel_queue_pairs(held.flow.channel));
}

static json_t *handle_join(const json_t *arguments, GError **error)
{
    Remote remote = {.first_packet = (uint32_t)json_get_count(arguments, "first_packet")};
    if (!require(held.flow.channel, error) ||
        !address_from_json(json_object_get(arguments, "address"), &remote.address, error))
        return NULL;
    /* Random, and the same at both ends, so that what an earlier channel left in the arena passes no check. */
    held.exercise_number = remote.first_packet;
    g_autoptr(GError) cause = NULL;
    held.sound = channel_join(held.flow.channel, &remote, json_object_get(arguments, "queue_pairs"), &cause);
    return cause ? failure_reply(cause) : json_object();
}

/* Stops at the first failure, which belongs to the last reading. */
static json_t *handle_run(const json_t *arguments, GError **error)
{
    if (!require(held.sound, error))
        return NULL;
    Role role = json_is_true(json_object_get(arguments, "initiator")) ? ROLE_INITIATOR : ROLE_RESPONDER;
    const json_t *exercises = json_object_get(arguments, "exercises");
    g_autoptr(json_t) readings = json_array();
    g_autoptr(GError) cause = NULL;
    for (size_t i = 0; !cause && i < json_array_size(exercises); i++) {
        Exercise exercise;
        Reading reading;
        if (!exercise_from_json(json_array_get(exercises, i), &exercise, error))
            return NULL;
        held.sound = traffic_run(&held.flow, &exercise, role, ++held.exercise_number, &reading, &cause);
        json_array_append_new(readings, json_pack("{s:f, s:o, s:I}", "seconds", reading.seconds, "pinned_bytes",
                                                  json_from_count(reading.pinned_bytes), "completion_errors",
                                                  (json_int_t)reading.completion_errors));
    }
    json_t *reply = cause ? failure_reply(cause) : json_object();
    json_object_set(reply, "readings", readings);
    json_object_set_new(reply, "alarmed", json_boolean(held.flow.alarmed));
    return reply;
}

static json_t *handle_close(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    drop_adapter();
    return json_object();
}

const AgentHandler engine_handlers[] = {
    {"engine-open", handle_open}, {"engine-build", handle_build}, {"engine-join", handle_join},
    {"engine-run", handle_run},   {"engine-close", handle_close}, {NULL, NULL},
};
