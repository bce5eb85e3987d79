/* A sweep and a link's speed, from agents whose replies are sound but for those that the input replaces. Each of its
 * lines is a JSON array: the number of a reply, and then either what stands in for it or, if that has "seconds", each
 * of its readings. */
#include "fuzz.h"

#include "model/verdict.h"
#include "tuner/engine/engine.h"

static struct {
    GHashTable *changes; /* the number of a reply to its line */
    unsigned replies;
    size_t exercises; /* of the latest request */
} script;

bool send_request(Agent *agent, const char *op, json_t *arguments, GError **error) STANDS_IN_FOR(agent_send);
bool send_request(G_GNUC_UNUSED Agent *agent, G_GNUC_UNUSED const char *op, json_t *arguments,
                  G_GNUC_UNUSED GError **error)
{
    script.exercises = json_array_size(json_object_get(arguments, "exercises"));
    json_decref(arguments);
    return true;
}

json_t *receive_reply(Agent *agent, double seconds, GError **error) STANDS_IN_FOR(agent_receive);
json_t *receive_reply(G_GNUC_UNUSED Agent *agent, G_GNUC_UNUSED double seconds, G_GNUC_UNUSED GError **error)
{
    const json_t *line = g_hash_table_lookup(script.changes, GUINT_TO_POINTER(script.replies++));
    json_t *change = json_array_get(line, 1);
    if (change && !json_object_get(change, "seconds"))
        return json_deep_copy(change);
    json_t *readings = json_array();
    for (size_t i = 0; i < script.exercises; i++)
        json_array_append_new(readings, change ? json_deep_copy(change) : json_pack("{s:f}", "seconds", 1e-5));
    return json_pack("{s:[], s:o}", "queue_pairs", "readings", readings);
}

static Node *node_with_a_port(void)
{
    Node *node = node_new("n1");
    node->memlock_bytes = UNLIMITED;
    node->ram_bytes = 4 * GIB;
    Port *port = device_add_port(node_add_device(node, "fake0"), 1);
    port->state = g_strdup("active");
    port->link_layer = g_strdup("InfiniBand");
    port->lid = 1;
    return node;
}

static void free_line(void *line)
{
    json_decref(line);
}

void fuzz(const char *text, G_GNUC_UNUSED size_t size)
{
    g_autoptr(GHashTable) changes = g_hash_table_new_full(NULL, NULL, NULL, free_line);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        json_t *change = json_loads(*line, 0, NULL);
        if (change)
            g_hash_table_insert(changes, GUINT_TO_POINTER((unsigned)json_integer_value(json_array_get(change, 0))),
                                change);
    }
    script.changes = changes;
    g_random_set_seed(1);
    g_autoptr(Node) node = node_with_a_port();
    EngineEnd end = {NULL, node, node_best_rail(node)};
    SweepPlan plan = {
        {end, end}, (const char *const[]){"S,4096,64", "P,128,16:S,65536,32", NULL}, ALL_DIMENSIONS, 0, NULL, NULL};

    script.replies = 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(Sweep) sweep = engine_sweep(&plan, &error);
    require_answer(sweep, error);
    require(sweep || g_hash_table_size(changes) > 0);
    if (sweep)
        verdict_free(verdict_from_sweep(sweep));

    script.replies = 0;
    g_clear_error(&error);
    LinkSpeed speed;
    bool measured = engine_link_speed(plan.ends, 0, &speed, &error);
    require_answer(measured, error);
}
