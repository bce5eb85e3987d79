#include "reports/explanation.h"
#include "model/json.h"
#include "reports/terminal.h"

#define MAX_FIELDS 6
#define LABEL_WIDTH 12

typedef struct {
    const char *key;
    int64_t value;
    const char *meaning;
} Field;

static size_t list_fields(const Explanation *explanation, const Queue *queue, Field fields[MAX_FIELDS])
{
    bool per_peer = queue->kind == QUEUE_PER_PEER;
    fields[0] = (Field){"size", queue->size, "bytes of data in each buffer"};
    fields[1] = (Field){"count", queue->count, per_peer ? "buffers for each peer" : "buffers for all peers"};
    fields[2] = (Field){"low", queue->low, "buffers left when more are posted"};
    if (per_peer) {
        fields[3] = (Field){"window", queue->window, "credits gathered before they are returned"};
        fields[4] = (Field){"reserved", queue->reserved, "further buffers for credit messages"};
        return 5;
    }
    fields[3] = (Field){"sends", queue->window, "sends in flight at most"};
    fields[4] = (Field){"initial", queue->initial, "buffers posted at first"};
    fields[5] = (Field){"limit", queue->limit, "buffers left when the queue grows"};
    return explanation->queues_grow ? MAX_FIELDS : 4;
}

static bool is_omitted(const Queue *queue, size_t field)
{
    return !(queue->given & 1U << field);
}

static int64_t times(int64_t one, int64_t other)
{
    int64_t product = 0;
    return __builtin_mul_overflow(one, other, &product) ? UNLIMITED : product;
}

typedef struct {
    int64_t shared;
    int64_t per_peer;
    int64_t peers; /* this and the rest are UNKNOWN without a job */
    int64_t per_rank;
    int64_t per_node;
    int64_t queue_pairs; /* on a node; UNKNOWN for XRC, which shares them */
} Cost;

static Cost cost_of(const Explanation *explanation)
{
    const QueueSpec *spec = explanation->queues;
    int64_t shared = queue_spec_receive_bytes(spec, 0);
    int64_t with_one = queue_spec_receive_bytes(spec, 1);
    Cost cost = {shared, with_one == UNLIMITED ? UNLIMITED : with_one - shared, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN};
    if (explanation->ranks == UNKNOWN)
        return cost;
    cost.peers = explanation->ranks - explanation->ppn;
    cost.per_rank = queue_spec_receive_bytes(spec, cost.peers);
    cost.per_node = times(cost.per_rank, explanation->ppn);
    if (spec->queues[0].kind != QUEUE_XRC)
        cost.queue_pairs = times(times(cost.peers, (int64_t)spec->count), explanation->ppn);
    return cost;
}

static int64_t queue_bytes(const Queue *queue)
{
    return times(queue->count, queue_buffer_bytes(queue->size));
}

static void write_queue(GString *out, const Explanation *explanation, size_t index)
{
    const Queue *queue = &explanation->queues->queues[index];
    g_autofree char *bytes = format_bytes(queue_bytes(queue));
    g_string_append_printf(out, "\n  Queue %zu, %s: %s%s\n", index + 1,
                           queue->kind == QUEUE_PER_PEER ? "per-peer (P)"
                           : queue->kind == QUEUE_SHARED ? "shared (S)"
                                                         : "shared through XRC (X)",
                           bytes, queue->kind == QUEUE_PER_PEER ? " for each peer" : "");
    Field fields[MAX_FIELDS];
    size_t count = list_fields(explanation, queue, fields);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(out, "    %-9s%8" PRId64 "  %s%s\n", fields[i].key, fields[i].value, fields[i].meaning,
                               is_omitted(queue, i) ? " (omitted, so computed)" : "");
}

static void write_cost(GString *out, const Explanation *explanation)
{
    Cost cost = cost_of(explanation);
    g_autofree char *shared = format_bytes(cost.shared);
    g_autofree char *per_peer = format_bytes(cost.per_peer);
    g_autofree char *per_rank = format_bytes(cost.per_rank);
    g_autofree char *per_node = format_bytes(cost.per_node);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "On each port, a rank pins up to %s in shared receive buffers, and %s for each peer. ",
                    shared, per_peer);
    if (cost.peers == UNKNOWN)
        g_string_append(text, "Give --ranks and --ppn for a job's total.");
    else
        g_string_append_printf(text, "With all %" PRId64 " peers on other nodes, that is %s a rank and %s a node.",
                               cost.peers, per_rank, per_node);
    if (cost.queue_pairs != UNKNOWN)
        g_string_append_printf(text, " A node then needs %" PRId64 " queue pairs.", cost.queue_pairs);
    g_string_append_c(out, '\n');
    terminal_wrap(out, "  ", 2, text->str);
}

static void write_row(GString *out, const char *label, const char *text)
{
    g_autofree char *lead = g_strdup_printf("  %-*s", LABEL_WIDTH - 2, label);
    if (text && *text)
        terminal_wrap(out, lead, LABEL_WIDTH, text);
}

void explanation_write(GString *out, const Explanation *explanation)
{
    g_autofree char *title = g_strjoin(" = ", explanation->name, explanation->value, NULL);
    g_autofree char *safe = terminal_safe(title);
    g_string_append_printf(out, "%s%s\n", out->len ? "\n" : "", safe);
    if (explanation->description)
        terminal_wrap(out, "  ", 2, explanation->description);
    write_row(out, "Status:", explanation->verdict);
    write_row(out, "Versions:", explanation->versions);
    write_row(out, "Takes:", explanation->type);
    write_row(out, "Default:", explanation->initial);
    FOR_EACH(const TextPair, pair, explanation->defaults) {
        g_autofree char *text = g_strdup_printf("%s in %s", pair->value, pair->name);
        write_row(out, "Default:", text);
    }
    write_row(out, "Instead:", explanation->successor);
    if (!explanation->queues)
        return;
    for (size_t i = 0; i < explanation->queues->count; i++)
        write_queue(out, explanation, i);
    write_cost(out, explanation);
}

static json_t *queue_to_json(const Explanation *explanation, const Queue *queue)
{
    json_t *omitted = json_array();
    json_t *object = json_pack("{ss# so so}", "kind", &(char){(char)queue->kind}, 1, "omitted", omitted, "bytes",
                               json_from_count(queue_bytes(queue)));
    Field fields[MAX_FIELDS];
    size_t count = list_fields(explanation, queue, fields);
    for (size_t i = 0; i < count; i++) {
        json_object_set_new(object, fields[i].key, json_integer(fields[i].value));
        if (is_omitted(queue, i))
            json_array_append_new(omitted, json_string(fields[i].key));
    }
    return object;
}

json_t *explanation_to_json(const Explanation *explanation)
{
    json_t *object =
        json_pack("{so so ss so so so so so so}", "name", json_from_text(explanation->name), "value",
                  json_from_text(explanation->value), "standing", explanation->standing, "description",
                  json_from_text(explanation->description), "takes", json_from_text(explanation->type), "versions",
                  json_from_text(explanation->versions), "default", json_from_text(explanation->initial), "defaults",
                  text_map_to_json(explanation->defaults), "instead", json_from_text(explanation->successor));
    if (!explanation->queues)
        return object;
    json_t *queues = json_array();
    for (size_t i = 0; i < explanation->queues->count; i++)
        json_array_append_new(queues, queue_to_json(explanation, &explanation->queues->queues[i]));
    json_object_set_new(object, "queues", queues);
    Cost cost = cost_of(explanation);
    json_object_set_new(object, "cost",
                        json_pack("{so so so so so so}", "shared_bytes", json_from_count(cost.shared), "bytes_per_peer",
                                  json_from_count(cost.per_peer), "peers", json_from_count(cost.peers),
                                  "bytes_per_rank", json_from_count(cost.per_rank), "bytes_per_node",
                                  json_from_count(cost.per_node), "queue_pairs_per_node",
                                  json_from_count(cost.queue_pairs)));
    return object;
}
