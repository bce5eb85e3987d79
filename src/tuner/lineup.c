#include "tuner/lineup.h"

typedef struct {
    Tuner tuner; /* first, so that a team is a tuner */
    TunerHooks hooks;
    GPtrArray *nodes;
    Node *weakest;
    char *node_class;
    char *hosts;
} Team;

static void team_free(void *data)
{
    Team *team = data;
    cluster_close(team->tuner.cluster);
    g_ptr_array_unref(team->nodes);
    node_free(team->weakest);
    g_free(team->node_class);
    g_free(team->hosts);
    g_free(team);
}

static bool is_on_ethernet(const Node *node)
{
    const Port *port = node_best_rail(node).port;
    return port && port_is_ethernet(port);
}

/* No job can span InfiniBand and Ethernet, so neither can one set of files be proved on both. */
static GPtrArray *keep_to_one_link(const GPtrArray *probed, Findings *findings)
{
    g_autoptr(GPtrArray) infiniband = g_ptr_array_new();
    g_autoptr(GPtrArray) ethernet = g_ptr_array_new();
    FOR_EACH(Node, node, probed)
        g_ptr_array_add(is_on_ethernet(node) ? ethernet : infiniband, node);
    bool on_ethernet = ethernet->len > infiniband->len;
    const GPtrArray *others = on_ethernet ? infiniband : ethernet;
    g_autofree char *hosts = nodes_fold_hosts(others);
    g_autofree char *message =
        g_strdup_printf("These nodes are on %s and the others on %s, so no job can span both. They are not tuned, and "
                        "the files are not for them.",
                        on_ethernet ? "InfiniBand" : "Ethernet", on_ethernet ? "Ethernet" : "InfiniBand");
    if (others->len > 0)
        findings_add(findings, "other-fabric", SEVERITY_WARNING, hosts, message,
                     "Tune them in a run of their own, with another --out and the same --db.");
    return g_ptr_array_ref(on_ethernet ? ethernet : infiniband);
}

static void form_teams(Lineup *lineup, const GPtrArray *classes, Findings *findings)
{
    FOR_EACH(const NodeClass, class, classes) {
        g_autofree char *hosts = nodes_fold_hosts(class->nodes);
        if (class->nodes->len > 1) {
            Team *team = g_new(Team, 1);
            *team = (Team){.nodes = g_ptr_array_ref(class->nodes),
                           .weakest = nodes_weakest(class->nodes),
                           .node_class = g_strdup(class->name),
                           .hosts = g_steal_pointer(&hosts)};
            g_ptr_array_add(lineup->teams, team);
        } else if (lineup->teams->len > 0) {
            findings_add(findings, "class-of-one", SEVERITY_NOTE, hosts,
                         "No other node is of its hardware class. The settings fit it and it takes part in the launch "
                         "from the files, but no gain is measured on it.",
                         NULL);
        }
    }
}

void lineup_choose(Lineup *lineup, const GPtrArray *probed, Findings *findings)
{
    g_autoptr(GPtrArray) nodes = keep_to_one_link(probed, findings);
    g_autoptr(GPtrArray) classes = node_classes_of(nodes);
    *lineup =
        (Lineup){.nodes = g_ptr_array_new(), .kinds = nodes_new(), .teams = g_ptr_array_new_with_free_func(team_free)};
    FOR_EACH(const NodeClass, class, classes) {
        g_ptr_array_add(lineup->nodes, class->nodes->pdata[0]);
        g_ptr_array_add(lineup->kinds, nodes_weakest(class->nodes));
    }
    FOR_EACH(const NodeClass, class, classes)
        for (unsigned i = 1; i < class->nodes->len; i++)
            g_ptr_array_add(lineup->nodes, class->nodes->pdata[i]);
    lineup->weakest = nodes_weakest(lineup->nodes);
    lineup->node_class = node_class(lineup->weakest);
    if (classes->len > 1 && node_best_rail(lineup->weakest).port)
        form_teams(lineup, classes, findings);
}

void lineup_clear(Lineup *lineup)
{
    g_clear_pointer(&lineup->teams, g_ptr_array_unref);
    g_clear_pointer(&lineup->cluster, cluster_close);
    g_clear_pointer(&lineup->nodes, g_ptr_array_unref);
    g_clear_pointer(&lineup->kinds, g_ptr_array_unref);
    g_clear_pointer(&lineup->weakest, node_free);
    g_clear_pointer(&lineup->node_class, g_free);
}

void lineup_describe(const Lineup *lineup, Tuner *tuner, int64_t ranks, int64_t ppn)
{
    tuner->nodes = lineup->nodes;
    tuner->weakest = lineup->weakest;
    tuner->node_class = lineup->node_class;
    tuner->kinds = lineup->kinds->len > 1 ? lineup->kinds : NULL;
    tuner->teams = lineup->teams->len > 0 ? lineup->teams : NULL;
    tuner->between_nodes = lineup->nodes->len > 1 && node_best_rail(lineup->weakest).port;
    /* The largest job has a rank on each core of the class that has the most. */
    int64_t cores = 1;
    FOR_EACH(const Node, kind, lineup->kinds)
        cores = MAX(cores, kind->cores);
    tuner->ppn = ppn > 0 ? ppn : tuner->between_nodes ? cores : MAX(lineup->weakest->cores, 1);
    /* Settings for a fabric must hold for a job that uses it. */
    tuner->ranks = MAX(ranks > 0 ? ranks : (tuner->between_nodes ? lineup->nodes->len : 1) * tuner->ppn, 2);
    if (tuner->ppn >= tuner->ranks)
        tuner->ppn = tuner->between_nodes ? (tuner->ranks + 1) / 2 : tuner->ranks;
}

static char **hosts_of(const GPtrArray *nodes)
{
    char **hosts = g_new0(char *, nodes->len + 1);
    for (unsigned i = 0; i < nodes->len; i++)
        hosts[i] = g_strdup(((const Node *)nodes->pdata[i])->host);
    return hosts;
}

static Cluster *open_cluster(const GPtrArray *nodes, GError **error)
{
    g_auto(GStrv) hosts = hosts_of(nodes);
    return cluster_open((const char *const *)hosts, NULL, error);
}

static void show_nothing(G_GNUC_UNUSED const char *stage, G_GNUC_UNUSED const char *step, G_GNUC_UNUSED double left)
{
}

bool lineup_deploy(Lineup *lineup, Tuner *tuner, GError **error)
{
    bool as_probed = !tuner->kinds && lineup->nodes->len == cluster_size(tuner->cluster);
    if (!as_probed && !(tuner->cluster = lineup->cluster = open_cluster(lineup->nodes, error)))
        return false;
    FOR_EACH(Team, team, lineup->teams) {
        team->tuner = *tuner;
        team->tuner.teams = NULL;
        team->tuner.nodes = team->nodes;
        team->tuner.weakest = team->weakest;
        team->tuner.node_class = team->node_class;
        team->tuner.team_hosts = team->hosts;
        team->tuner.hooks = &team->hooks;
        team->hooks = *tuner->hooks;
        /* There is one line for progress, and the teams keep roughly in step. */
        if (team != lineup->teams->pdata[0])
            team->hooks.show_progress = show_nothing;
        if (!(team->tuner.cluster = open_cluster(team->nodes, error)))
            return false;
    }
    return true;
}
