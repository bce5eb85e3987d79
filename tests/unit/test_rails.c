/* Which ports are measured against each other. */
#include "tuner/pairs/rails.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

/* Each node is given as its adapters' names, with one port each. Those that begin with "eth" are Ethernet, with "far"
 * on another subnet, and with "down" down. */
static Node *node_with(size_t number, const char *adapters)
{
    g_autofree char *host = g_strdup_printf("n%zu", number);
    g_auto(GStrv) names = split_words(adapters);
    Node *node = node_new(host);
    for (char **name = names; *name; name++) {
        Port *port = device_add_port(node_add_device(node, *name), 1);
        port->state = g_strdup(g_str_has_prefix(*name, "down") ? "down" : "active");
        port->link_layer = g_strdup(g_str_has_prefix(*name, "eth") ? "Ethernet" : "InfiniBand");
        port_add_gid(port, 0)->address =
            g_strdup_printf("fe80:0000:0000:000%d:0000:0000:0000:%04zx", g_str_has_prefix(*name, "far"), number);
    }
    return node;
}

static void assert_rails(const char *cluster, const char *expected)
{
    g_auto(GStrv) descriptions = g_strsplit(cluster, ",", -1);
    g_autoptr(GPtrArray) nodes = nodes_new();
    for (size_t i = 0; descriptions[i]; i++)
        g_ptr_array_add(nodes, node_with(i + 1, descriptions[i]));
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(GPtrArray) groups = rails_find(nodes, findings);
    g_autoptr(GString) seen = g_string_new(NULL);
    FOR_EACH(const RailGroup, group, groups) {
        g_autofree char *hosts = rail_group_fold(group, NULL);
        g_string_append_printf(seen, "%s %s;", group->name, hosts);
    }
    FOR_EACH(const Finding, finding, findings)
        g_string_append_printf(seen, "%s %s;", severity_name(finding->severity), finding->subject);
    assert_string_equal(seen->str, expected);
}

static void each_active_port_meets_its_like(G_GNUC_UNUSED void **state)
{
    assert_rails("ib0 ib1 eth0, ib0 ib1 eth0, down0 ib1",
                 "ib0 port 1 (InfiniBand) n[1-2];ib1 port 1 (InfiniBand) n[1-3];eth0 port 1 (Ethernet) n[1-2];");
}

static void a_lone_port_joins_a_rail_of_its_fabric(G_GNUC_UNUSED void **state)
{
    assert_rails("ib7, ib0, ib0", "ib0 port 1 (InfiniBand) n[1-3];");
    assert_rails("ib0, ib1", "ib0 port 1 (InfiniBand) n[1-2];");
}

static void what_has_no_match_is_a_finding(G_GNUC_UNUSED void **state)
{
    assert_rails("ib0, eth0", "error n[1-2];");
    assert_rails("ib0 ib1, ib0, far0, down0,", "ib0 port 1 (InfiniBand) n[1-2];error n[3-5];warning n1;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_active_port_meets_its_like),
        cmocka_unit_test(a_lone_port_joins_a_rail_of_its_fabric),
        cmocka_unit_test(what_has_no_match_is_a_finding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
