/* --from: the output of ibv_devinfo, ibstat, ibstatus, lspci and probe --json, as people paste it. */
#include "fuzz.h"

#include "probe/saved.h"
#include "reports/nodes.h"
#include "rules/adapters.h"
#include "rules/health.h"

#define MOST_NODES_COMPARED 50
#define JUDGED_SHARE 8 /* the rules take far longer than the reading */

static GPtrArray *read_nodes(const char *text, size_t size)
{
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(GError) error = NULL;
    GPtrArray *nodes = probe_saved((char *[]){(char *)fuzz_file(text, size), NULL}, (char *[]){NULL}, findings, &error);
    require_answer(nodes, error);
    return nodes;
}

static char *as_json(const GPtrArray *nodes)
{
    if (!nodes)
        return NULL;
    json_t *list = json_array();
    FOR_EACH(const Node, node, nodes)
        json_array_append_new(list, node_to_json(node));
    g_autoptr(json_t) document = json_pack("{so}", "nodes", list);
    return json_dumps(document, JSON_COMPACT);
}

static void require_reads_as(const char *text, const char *json)
{
    g_autoptr(GPtrArray) nodes = read_nodes(text, strlen(text));
    g_autofree char *again = as_json(nodes);
    require_same(json, again);
}

static void show(const GPtrArray *nodes)
{
    g_autoptr(GPtrArray) classes = node_classes_of(nodes);
    g_autoptr(GString) text = g_string_new(NULL);
    report_classes(text, classes);
    node_free(nodes_weakest(nodes));
}

static void judge(const GPtrArray *nodes)
{
    static Knowledge *knowledge;
    if (!knowledge)
        knowledge = knowledge_load(NULL);
    adapters_name(knowledge, nodes);
    g_autoptr(Findings) findings = findings_new();
    require(health_check_nodes(knowledge, nodes, findings, NULL));
}

void fuzz(const char *text, size_t size)
{
    g_autoptr(GPtrArray) nodes = read_nodes(text, size);
    if (!nodes || nodes->len > MOST_NODES_COMPARED)
        return;
    show(nodes);
    g_autofree char *json = as_json(nodes);
    g_autofree char *from_windows = size % 2 ? as_from_windows(text, size) : NULL;
    require_reads_as(from_windows ? from_windows : json, json);
    if (size % JUDGED_SHARE == 0)
        judge(nodes);
}
