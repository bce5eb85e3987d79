#include "reports/export.h"
#include "reports/history.h"

#define REPLACEMENT 0xFFFD

char *export_text(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *clean = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        bool barred = (g_unichar_iscntrl(letter) && !strchr("\t\r\n", *at)) || letter == 0xFFFE || letter == 0xFFFF;
        g_string_append_unichar(clean, barred ? REPLACEMENT : letter);
    }
    return g_string_free(clean, FALSE);
}

static void set_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, json_from_text(text));
}

static void set_count(json_t *object, const char *key, int64_t count)
{
    json_object_set_new(object, key, json_from_count(count));
}

/* A time, rate or gain of 0 was not measured. */
static void set_measure(json_t *object, const char *key, double measure)
{
    json_object_set_new(object, key, json_from_measure(measure));
}

/* These two give what they add, borrowed. */
static json_t *add_list(json_t *object, const char *key)
{
    json_object_set_new(object, key, json_array());
    return json_object_get(object, key);
}

static json_t *add_object(json_t *list)
{
    json_array_append_new(list, json_object());
    return json_array_get(list, json_array_size(list) - 1);
}

static json_t *add_named(json_t *list, const char *name, const char *value)
{
    json_t *object = add_object(list);
    set_text(object, "name", name);
    set_text(object, "value", value);
    return object;
}

static void set_map(json_t *object, const char *key, const TextMap *map)
{
    json_t *list = add_list(object, key);
    FOR_EACH(const TextPair, pair, map)
        add_named(list, pair->name, pair->value);
}

static void fill_finding(json_t *object, const Finding *finding)
{
    set_text(object, "id", finding->id);
    set_text(object, "severity", severity_name(finding->severity));
    set_text(object, "subject", finding->subject);
    set_text(object, "message", finding->message);
    set_text(object, "fix", finding->fix);
    set_map(object, "settings", finding->settings);
}

static void fill_sweep(json_t *object, const SweepRecord *sweep)
{
    set_text(object, "class", sweep->node_class);
    set_text(object, "hosts", sweep->hosts);
    json_t *points = add_list(object, "points");
    FOR_EACH(const SweepPoint, point, sweep->points) {
        json_t *row = add_object(points);
        set_text(row, "dimension", point->dimension < DIMENSION_COUNT ? dimension_name(point->dimension) : NULL);
        set_text(row, "candidate", point->candidate);
        set_text(row, "pattern", point->pattern);
        set_count(row, "bytes", point->bytes);
        set_measure(row, "seconds", point->seconds);
        set_count(row, "pinned_bytes", point->pinned_bytes);
        set_count(row, "completion_errors", point->completion_errors);
        set_text(row, "failure", point->failure);
    }
}

static void fill_rail(json_t *object, const RailGroup *rail)
{
    set_text(object, "name", rail->name);
    json_t *pairs = add_list(object, "pairs");
    FOR_EACH(const Pair, pair, rail->pairs) {
        json_t *row = add_object(pairs);
        set_count(row, "round", (int64_t)pair->round + 1);
        set_text(row, "first_host", rail_group_host(rail, pair->ends[0]));
        set_text(row, "second_host", rail_group_host(rail, pair->ends[1]));
        set_measure(row, "send_latency_seconds", pair->send_latency_seconds);
        set_measure(row, "write_bytes_per_second", pair->write_bytes_per_second);
        set_text(row, "failure", pair->failure);
    }
}

static void fill_trial(json_t *object, const Trial *trial)
{
    set_text(object, "transport", trial->transport);
    set_text(object, "phase", trial->phase);
    set_count(object, "round", trial->round);
    set_count(object, "ranks", trial->ranks);
    set_count(object, "ppn", trial->ppn);
    set_text(object, "outcome", outcome_name(trial->outcome));
    set_text(object, "detail", trial->detail);
    set_measure(object, "wall_seconds", trial->wall_seconds);
    set_count(object, "pinned_bytes", trial->pinned_bytes);
    set_count(object, "buffered_bytes", trial->buffered_bytes);
    set_count(object, "rdma_bytes", trial->rdma_bytes);
    set_count(object, "tcp_bytes", trial->tcp_bytes);
    set_text(object, "output", trial->output);
    set_map(object, "knobs", trial->choice);
    set_map(object, "settings", trial->settings);
    json_t *cells = add_list(object, "cells");
    FOR_EACH(const Cell, cell, trial->cells) {
        json_t *row = add_object(cells);
        set_text(row, "pattern", cell->pattern);
        set_count(row, "bytes", cell->bytes);
        set_measure(row, "seconds", cell->seconds);
        set_measure(row, "reference_seconds", cell->reference_seconds);
    }
}

static void fill_result(json_t *object, const AdviceRecord *stored)
{
    const Advice *advice = stored->advice;
    set_text(object, "transport", advice->transport);
    json_object_set_new(object, "between_nodes", json_boolean(advice->between_nodes));
    set_count(object, "ranks", advice->ranks);
    set_count(object, "ppn", advice->ppn);
    set_count(object, "confirmed_ranks", advice->confirmed_ranks);
    set_count(object, "confirmed_ppn", advice->confirmed_ppn);
    set_count(object, "pinned_bytes_per_node", advice->pinned_bytes_per_node);
    set_count(object, "queue_pairs_per_node", advice->queue_pairs_per_node);
    set_measure(object, "gain_median", advice->gain.median);
    set_measure(object, "gain_low", advice->gain.low);
    set_measure(object, "gain_high", advice->gain.high);
    set_count(object, "gain_pairs", advice->gain.pairs);
    set_text(object, "generation", stored->generation);
    set_map(object, "knobs", advice->choice);
    json_t *settings = add_list(object, "settings");
    FOR_EACH(const Setting, setting, advice->settings) {
        json_t *row = add_named(settings, setting->name, setting->value);
        set_text(row, "scope", setting->scope);
        set_text(row, "basis", basis_name(setting->basis));
        set_text(row, "reason", setting->reason);
        set_text(row, "group", setting->group);
    }
}

static void fill_library(json_t *object, const LibraryRecord *record)
{
    const Library *library = record->library;
    set_text(object, "name", library->name);
    set_text(object, "family", library->family);
    set_text(object, "version", library->version);
    set_text(object, "prefix", library->prefix);
    set_text(object, "build", library->build);
    set_map(object, "facts", library->facts);
    json_t *components = add_list(object, "components");
    FOR_EACH(const char, component, library->components)
        set_text(add_object(components), "name", component);
    json_t *parameters = add_list(object, "parameters");
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(library->parameters), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next) {
        const Parameter *parameter = g_hash_table_lookup(library->parameters, name->data);
        set_text(add_named(parameters, name->data, parameter->value), "source", parameter->source);
    }
    json_t *classes = add_list(object, "classes");
    FOR_EACH(const ClassRecord, class, record->classes) {
        json_t *row = add_object(classes);
        set_text(row, "name", class->node_class);
        json_t *results = add_list(row, "results");
        FOR_EACH(const AdviceRecord, stored, class->advice)
            fill_result(add_object(results), stored);
        json_t *trials = add_list(row, "trials");
        FOR_EACH(const Trial, trial, class->trials)
            fill_trial(add_object(trials), trial);
    }
}

json_t *export_json(const RunRecord *run)
{
    json_t *object = run_summary_to_json(run->summary);
    json_t *findings = add_list(object, "findings");
    FOR_EACH(const Finding, finding, run->findings)
        fill_finding(add_object(findings), finding);
    json_t *nodes = add_list(object, "nodes");
    FOR_EACH(const Node, node, run->nodes)
        json_array_append_new(nodes, node_to_json(node));
    json_t *sweeps = add_list(object, "sweeps");
    FOR_EACH(const SweepRecord, sweep, run->sweeps)
        fill_sweep(add_object(sweeps), sweep);
    json_t *rails = add_list(object, "rails");
    FOR_EACH(const RailGroup, rail, run->rails)
        fill_rail(add_object(rails), rail);
    json_t *libraries = add_list(object, "libraries");
    FOR_EACH(const LibraryRecord, library, run->libraries)
        fill_library(add_object(libraries), library);
    return object;
}
