/* The hardware classes and the findings of each run. */
#include "model/node_group.h"
#include "reports/html/sections.h"
#include "reports/html/wording.h"

#define CLASSES_SHOWN 30
#define FINDINGS_SHOWN 100

static void add_adapter(Page *page, const Node *node)
{
    Rail rail = node_best_rail(node);
    const Device *device = rail.device ? rail.device : node->devices->len ? node->devices->pdata[0] : NULL;
    page_markup(page, "<td>");
    page_element(page, "p", "%s", !device ? "none" : device->model ? device->model : or_unknown(device->name));
    if (device && device->firmware)
        page_element(page, "p class=aside", "firmware %s", device->firmware);
    page_markup(page, "<td>");
    if (!rail.port) {
        page_text(page, "no active port");
        return;
    }
    page_element(page, "p class=name", "%s%s", or_unknown(rail.port->link_layer),
                 rail.port->rate_mbps > 0 ? page_format(page, ", %g Gb/s", (double)rail.port->rate_mbps / 1000) : "");
    if (rail.port->active_mtu > 0)
        page_element(page, "p class=aside", "MTU %" PRId64, rail.port->active_mtu);
}

static void add_class(Page *page, const NodeClass *class, const NodeClass *largest)
{
    g_autoptr(Node) node = nodes_weakest(class->nodes);
    g_autofree char *hosts = nodes_fold_hosts(class->nodes);
    g_autofree char *partitions = nodes_partitions(class->nodes);
    g_auto(GStrv) differences = node_class_differences(class, largest);
    page_markup(page, "<tr>");
    page_element(page, "td class=number", "%u", class->nodes->len);
    page_markup(page, "<td class=wrap>");
    page_long_text(page, *hosts ? hosts : "unnamed");
    if (partitions)
        page_element(page, "p class=aside", "partitions: %s", abridge(page, partitions));
    if (*differences)
        page_element(page, "p class=odd", "Differs in: %s", page_keep(page, g_strjoinv(", ", differences)));
    add_adapter(page, node);
    page_markup(page, "<td>");
    page_element(page, "p", "%s", or_unknown(node->cpu_model));
    if (node->cores > 0)
        page_element(page, "p class=aside", "%s", page_count(page, node->cores, "core"));
    page_element(page, "td class=number", "%s", page_bytes(page, node->ram_bytes));
    page_element(page, "td class=number", "%s", page_bytes(page, node->memlock_bytes));
}

/* Returns where the table begins. */
static size_t add_classes(Page *page, const RunRecord *run)
{
    size_t start = page->html->len;
    g_autoptr(GPtrArray) classes = node_classes_of(run->nodes);
    if (classes->len == 0)
        return start;
    page_table(page, "#Nodes|Hosts|Adapter|Link|CPU|#Least RAM|#Least memlock");
    for (unsigned i = 0; i < MIN(classes->len, CLASSES_SHOWN); i++)
        add_class(page, classes->pdata[i], classes->pdata[0]);
    page_end_table(page);
    page_more(page, CLASSES_SHOWN, classes->len);
    return start;
}

static void add_finding(Page *page, const Finding *finding)
{
    static const char *const tags[] = {"td class=\"severity error\"", "td class=\"severity warning\"",
                                       "td class=\"severity note\""};
    page_markup(page, "<tr>");
    page_element(page, tags[finding->severity], "%s", severity_name(finding->severity));
    page_markup(page, "<td class=wrap>");
    page_long_text(page, finding->subject);
    page_markup(page, "<td>");
    page_element(page, "span", "%s", finding->message);
    page_element(page, "span class=aside", "[%s]", finding->id);
    page_markup(page, "<td>");
    page_text(page, "%s", finding->fix);
}

static void add_findings(Page *page, const RunRecord *run)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    FOR_EACH(Finding, finding, run->findings)
        g_ptr_array_add(sorted, finding);
    findings_sort(sorted);
    if (sorted->len == 0) {
        page_element(page, "p", run_is_done(run) ? "No findings." : "It did not finish, and stored no findings.");
        return;
    }
    page_table(page, "Severity|Subject|Finding|Fix");
    for (unsigned i = 0; i < MIN(sorted->len, FINDINGS_SHOWN); i++)
        add_finding(page, sorted->pdata[i]);
    page_end_table(page);
    page_more(page, FINDINGS_SHOWN, sorted->len);
}

void section_hardware(Page *page, const Dossier *dossier)
{
    const char *earlier = NULL;
    FOR_EACH(const RunRecord, run, dossier->runs) {
        if (dossier->runs->len > 1)
            page_element(page, "h3", "In %s", name_run(page, run));
        size_t start = add_classes(page, run);
        if (g_strcmp0(earlier, page->html->str + start) == 0) {
            g_string_truncate(page->html, start);
            page_element(page, "p", "The same hardware as above.");
        } else {
            earlier = page_format(page, "%s", page->html->str + start);
        }
        add_findings(page, run);
    }
}
