#include "tuner/engine/link.h"
#include "tuner/engine/adapter.h"

#define ENDS 2
#define REPLY_SECONDS 30.0 /* beyond the time to be measured; the agents' own deadlines are shorter */
#define CLOSE_SECONDS 5.0
#define PACKET_NUMBERS (1 << 24)

struct Link {
    const EngineEnd *ends; /* the first initiates */
    json_t *addresses;
    json_t *connected; /* the shape of the channel that is up and sound, if there is one */
    bool asked;        /* both ends owe a reply */
    double deadline;   /* for those replies */
    json_t *replies;   /* an array of the two latest */
    GError *broken;    /* why it can no longer be used */
};

static GError **first_error(Link *link)
{
    return link->broken ? NULL : &link->broken;
}

/* Takes over the arguments. */
static void ask(Link *link, const char *op, json_t *first, json_t *second, double seconds)
{
    agent_send(link->ends[0].agent, op, first, first_error(link));
    agent_send(link->ends[1].agent, op, second, first_error(link));
    link->asked = true;
    link->deadline = monotonic_seconds() + seconds;
}

/* Whether it was asked, and both ends answered. It waits for both in any case, so that neither is left busy. */
static bool collect(Link *link)
{
    if (!link->asked)
        return false;
    link->asked = false;
    json_array_clear(link->replies);
    for (size_t i = 0; i < ENDS; i++) {
        double seconds = MAX(link->deadline - monotonic_seconds(), 0);
        json_array_append_new(link->replies, agent_receive(link->ends[i].agent, seconds, first_error(link)));
    }
    return !link->broken;
}

static bool check_unbroken(const Link *link, GError **error)
{
    if (link->broken)
        g_propagate_error(error, g_error_copy(link->broken));
    return !link->broken;
}

bool link_check_plain(const Link *link, const Setup *setup, GError **error)
{
    if (!check_unbroken(link, error))
        return false;
    const char *failure = setup_first_failure(setup);
    return !failure ||
           fail(error, ERROR_FAILED,
                "RDMA does not work between %s and %s (%s); check that both ports are on one fabric, with one MTU",
                link->ends[0].node->host, link->ends[1].node->host, failure);
}

static bool check_ends(const EngineEnd ends[ENDS], GError **error)
{
    if (!engine_check_rail(ends[0].node, ends[0].rail, error) || !engine_check_rail(ends[1].node, ends[1].rail, error))
        return false;
    const Port *first = ends[0].rail.port;
    const Port *second = ends[1].rail.port;
    return port_is_ethernet(first) == port_is_ethernet(second) ||
           fail(error, ERROR_FAILED, "%s is on %s but %s is on %s; choose two hosts on one fabric", ends[0].node->host,
                first->link_layer, ends[1].node->host, second->link_layer);
}

Link *link_new(const EngineEnd ends[ENDS])
{
    Link *link = g_new(Link, 1);
    *link = (Link){.ends = ends, .replies = json_array()};
    return link;
}

void links_open(const LinkTask *tasks, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Link *link = tasks[i].link;
        if (check_ends(link->ends, &link->broken))
            ask(link, "engine-open", adapter_request(link->ends[0].rail), adapter_request(link->ends[1].rail),
                REPLY_SECONDS);
    }
    for (size_t i = 0; i < count; i++)
        if (collect(tasks[i].link))
            tasks[i].link->addresses = json_copy(tasks[i].link->replies);
}

Link *link_open(const EngineEnd ends[ENDS], GError **error)
{
    g_autoptr(Link) link = link_new(ends);
    links_open(&(LinkTask){.link = link}, 1);
    return check_unbroken(link, error) ? g_steal_pointer(&link) : NULL;
}

void links_close(const LinkTask *tasks, size_t count)
{
    /* An agent that does not answer has lost its connection, and frees everything as it exits. */
    for (size_t i = 0; i < count; i++)
        ask(tasks[i].link, "engine-close", NULL, NULL, CLOSE_SECONDS);
    for (size_t i = 0; i < count; i++) {
        Link *link = tasks[i].link;
        collect(link);
        json_decref(link->addresses);
        json_decref(link->replies);
        g_clear_error(&link->broken);
        json_decref(link->connected);
        g_free(link);
    }
}

void link_close(Link *link)
{
    if (link)
        links_close(&(LinkTask){.link = link}, 1);
}

/* NULL if that end did not fail, or only heard the other's alarm. */
static const char *own_failure(const Link *link, size_t end)
{
    const json_t *reply = json_array_get(link->replies, end);
    return json_is_true(json_object_get(reply, "alarmed")) ? NULL : json_get_text(reply, "failure");
}

/* NULL if neither end failed. Of two different failures either may be the cause, so both are told. */
static char *describe_failure(const Link *link)
{
    const char *first = own_failure(link, 0);
    const char *second = own_failure(link, 1);
    if (first && second && !g_str_equal(first, second))
        return g_strdup_printf("%s: %s; %s: %s", link->ends[0].node->host, first, link->ends[1].node->host, second);
    if (first || second)
        return g_strdup_printf("%s: %s", link->ends[first ? 0 : 1].node->host, first ? first : second);
    return NULL;
}

static json_t *join_request(const Link *link, size_t other_end, int first_packet)
{
    return json_pack("{s:O, s:O, s:i}", "address", json_array_get(link->addresses, other_end), "queue_pairs",
                     json_object_get(json_array_get(link->replies, other_end), "queue_pairs"), "first_packet",
                     first_packet);
}

static json_t *shape_of(const Setup *setup)
{
    return json_pack("{s:s, s:I, s:I}", "spec", setup->spec, "peers", (json_int_t)setup->peers, "send_bytes",
                     (json_int_t)setup->send_bytes);
}

static void ask_to_build(const LinkTask *task)
{
    Link *link = task->link;
    g_autoptr(json_t) shape = shape_of(task->setup);
    if (link->broken || json_equal(shape, link->connected))
        return;
    g_clear_pointer(&link->connected, json_decref);
    ask(link, "engine-build", json_copy(shape), json_copy(shape), REPLY_SECONDS);
}

/* A channel that cannot be made fails all of its measurements. */
static bool collect_channel_step(const LinkTask *task)
{
    if (!collect(task->link))
        return false;
    g_autofree char *failure = describe_failure(task->link);
    if (failure) {
        setup_fail(task->setup, failure);
        g_ptr_array_set_size(task->wanted, 0);
    }
    return !failure;
}

static void join_once_built(const LinkTask *task)
{
    if (!collect_channel_step(task))
        return;
    Link *link = task->link;
    int first_packet = g_random_int_range(0, PACKET_NUMBERS);
    ask(link, "engine-join", join_request(link, 1, first_packet), join_request(link, 0, first_packet), REPLY_SECONDS);
}

static void note_joined(const LinkTask *task)
{
    if (collect_channel_step(task))
        task->link->connected = shape_of(task->setup);
}

static void ask_to_run(const LinkTask *task)
{
    if (task->link->broken || !task->link->connected)
        return;
    g_autoptr(json_t) exercises = json_array();
    double seconds = REPLY_SECONDS;
    FOR_EACH(const Measurement, measurement, task->wanted) {
        json_array_append_new(exercises, exercise_to_json(&measurement->exercise));
        seconds += measurement->exercise.seconds;
    }
    ask(task->link, "engine-run", json_pack("{s:O, s:b}", "exercises", exercises, "initiator", true),
        json_pack("{s:O}", "exercises", exercises), seconds);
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

/* How many of the `asked` exercises both ends finished. An end that failed stops at the reading that did. */
static size_t count_finished(Link *link, size_t asked)
{
    size_t finished = asked;
    for (size_t end = 0; end < ENDS; end++) {
        bool failed = json_get_text(json_array_get(link->replies, end), "failure") != NULL;
        size_t count = json_array_size(readings_of(link->replies, end));
        if (failed ? count == 0 || count > asked : count != asked)
            fail(first_error(link), ERROR_FAILED, "%s gave %zu readings for %zu exercises", link->ends[end].node->host,
                 count, asked);
        finished = MIN(finished, count - failed);
    }
    return finished;
}

static void note_readings(const LinkTask *task)
{
    Link *link = task->link;
    if (!collect(link))
        return;
    GPtrArray *wanted = task->wanted;
    const json_t *replies = link->replies;
    size_t finished = count_finished(link, wanted->len);
    if (link->broken)
        return;
    for (size_t i = 0; i < finished; i++) {
        Measurement *measurement = wanted->pdata[i];
        const json_t *seconds = json_object_get(json_array_get(readings_of(replies, 0), i), "seconds");
        measurement->times[measurement->rounds++] = json_number_value(seconds);
        note_costs(measurement, replies, i);
    }
    char *failure = describe_failure(link);
    if (failure) {
        size_t culprit = own_failure(link, 0) ? 0 : 1;
        size_t last = json_array_size(readings_of(replies, culprit)) - 1;
        Measurement *measurement = g_ptr_array_remove_index(wanted, (guint)last);
        measurement->failure = failure;
        note_costs(measurement, replies, last);
        g_clear_pointer(&link->connected, json_decref);
    }
    g_ptr_array_remove_range(wanted, 0, (guint)finished);
}

void links_measure(const LinkTask *tasks, size_t count)
{
    static void (*const steps[])(const LinkTask *) = {ask_to_build, join_once_built, note_joined, ask_to_run,
                                                      note_readings};
    for (size_t step = 0; step < G_N_ELEMENTS(steps); step++)
        for (size_t i = 0; i < count; i++)
            steps[step](&tasks[i]);
}

bool link_measure(Link *link, Setup *setup, GPtrArray *wanted, GError **error)
{
    links_measure(&(LinkTask){link, setup, wanted}, 1);
    return check_unbroken(link, error);
}
