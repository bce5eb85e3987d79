/* Single values, one on each line: parameters as NAME=VALUE, queue specs, versions, options and a rule's template. */
#include "fuzz.h"

#include "cli/options.h"
#include "model/expectation.h"
#include "model/queue_spec.h"
#include "model/version.h"
#include "mpi/family.h"
#include "rules/parameter_check.h"
#include "rules/scope.h"

#include <math.h>

#define MOST_LINES 4

static Knowledge *knowledge;

/* With the numbers that the text gave, and no others. */
static char *write_spec(const QueueSpec *spec)
{
    GString *text = g_string_new(NULL);
    for (const Queue *queue = spec->queues; queue < spec->queues + spec->count; queue++) {
        int64_t fifth = queue->kind == QUEUE_PER_PEER ? queue->reserved : queue->initial;
        const int64_t numbers[] = {queue->size, queue->count, queue->low, queue->window, fifth, queue->limit};
        require(queue->size > 0 && queue->low < queue->count && queue->window > 0);
        g_string_append_printf(text, "%s%c", text->len ? ":" : "", queue->kind);
        for (int i = 0; i < queue->numbers; i++)
            g_string_append_printf(text, queue->given >> i & 1 ? ",%" PRId64 : ",", numbers[i]);
        g_string_append_c(text, ',');
    }
    return g_string_free(text, FALSE);
}

static void read_queues(const char *text)
{
    QueueSpec spec;
    g_autoptr(GError) error = NULL;
    bool ok = queue_spec_parse(text, &spec, &error);
    require_answer(ok, error);
    if (!ok)
        return;
    int64_t bytes = queue_spec_receive_bytes(&spec, 1);
    require(bytes > 0 && queue_spec_receive_bytes(&spec, 100000000) >= bytes);
    g_autofree char *written = write_spec(&spec);
    require(queue_spec_parse(written, &spec, NULL));
    g_autofree char *written_again = write_spec(&spec);
    require_same(written, written_again);
    require(queue_spec_receive_bytes(&spec, 1) == bytes);
}

static void read_expectation(const char *text)
{
    g_auto(ClusterExpectation) expected = {0};
    g_autoptr(GError) error = NULL;
    bool ok = expectation_parse(&expected, (char *[]){(char *)text, NULL}, &error);
    require_answer(ok, error);
    require(!ok || (expected.nodes && expected.ports && expected.rate_mbps && expected.bandwidth));
}

static void read_option(const char *word)
{
    Options options = {0};
    g_autoptr(GError) error = NULL;
    bool ok = options_parse(&options, (char *[]){"check", (char *)word, NULL}, "check", "ranks memory budget tolerance",
                            &error);
    require_answer(ok, error);
    require(!ok || (options.ranks != 0 && options.memory != 0 && options.budget != 0 && !isnan(options.tolerance)));
    options_clear(&options);
}

static void read_version(const char *text, const char *ranges)
{
    require(version_compare(text, text) == 0);
    require(!version_in(text, ranges) || *ranges);
    g_autoptr(Library) library = mpi_named(text, NULL);
    require(!library || version_in(library->version, library->version));
}

static void expand_template(const char *text, const Library *library)
{
    g_autoptr(Node) node = node_new("n1");
    Situation situation = {.knowledge = knowledge, .node = node, .library = library ? library : some_library(0)};
    g_autoptr(Scope) scope = scope_new(&situation, NULL);
    g_free(scope_expand(scope, knowledge_entries(knowledge, "let", NULL)->pdata[0], text));
}

/* A number stands for the catalogue's entry in that place, so that mutation reaches them all. */
static void check_parameter(const char *name, const char *value, const Library *library)
{
    const GPtrArray *entries = knowledge_entries(knowledge, "parameter", NULL);
    if (g_ascii_isdigit(*name))
        name = element_attribute(entries->pdata[g_ascii_strtoull(name, NULL, 10) % entries->len], "id");
    g_autoptr(Findings) findings = findings_new();
    parameter_check(knowledge, library, name, value, NULL, findings);
    FOR_EACH(const Finding, finding, findings) {
        const char *mended = text_map_get(finding->settings, name);
        require(*finding->message && g_strcmp0(mended, value) != 0);
    }
}

static void read_line(const char *line, const Library *library)
{
    g_auto(GStrv) parts = g_strsplit(line, "=", 2);
    read_queues(line);
    read_expectation(line);
    if (*line == '-')
        read_option(line);
    else if (*line == '{')
        expand_template(line, library);
    else if (parts[0] && parts[1] && strchr(parts[0], '.'))
        read_version(parts[0], parts[1]);
    else if (parts[0] && parts[1] && *parts[0])
        check_parameter(parts[0], parts[1], library);
}

void fuzz(const char *text, size_t size)
{
    if (!knowledge)
        knowledge = knowledge_load_topics("catalogue", NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_LINES);
    for (char **line = lines; *line; line++)
        read_line(*line, some_library(size));
}
