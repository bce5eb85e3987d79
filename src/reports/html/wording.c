#include "reports/html/wording.h"
#include "reports/terminal.h"

#define ABRIDGED_LETTERS 80

const char *name_run(Page *page, const RunRecord *run)
{
    return page_format(page, "run %" PRId64 " (%s) of %s", run->summary->id, run->summary->kind,
                       page_date(page, run->summary->started_at));
}

const char *name_path(Page *page, const LibraryDossier *library, const PathDossier *path)
{
    return page_format(page, "%s %s (%s)", library->record->library->name,
                       path->advice->between_nodes ? "between nodes" : "on shared memory", path->advice->transport);
}

const char *name_place(Page *page, const Dossier *dossier, const PathDossier *path, const MatchRecord *match)
{
    g_autofree char *hosts = path->matches->len > 1 ? run_hosts_of_class(dossier->tuning, match->node_class) : NULL;
    return hosts ? page_format(page, " on %s", abridge(page, hosts)) : "";
}

const char *describe_gain(Page *page, Gain gain)
{
    return page_format(page, "%.2f times as fast (95%% interval %.2f to %.2f)", gain.median, gain.low, gain.high);
}

const char *abridge(Page *page, const char *text)
{
    const char *safe = page_keep(page, terminal_safe(text));
    if (g_utf8_strlen(safe, -1) <= ABRIDGED_LETTERS)
        return safe;
    return page_format(page, "%s…", page_keep(page, g_utf8_substring(safe, 0, ABRIDGED_LETTERS)));
}

int64_t count_on_fabric(const RunRecord *run)
{
    int64_t count = 0;
    FOR_EACH(const Node, node, run->nodes)
        count += node_active_ports(node) > 0;
    return count;
}
