#include "tuner/recall.h"
#include "db/hosts.h"
#include "model/files.h"
#include "model/mca_files.h"
#include "mpi/family.h"
#include "tuner/recall_kind.h"

static Evidence *evidence_new(void)
{
    Evidence *evidence = g_new0(Evidence, 1);
    evidence->findings = findings_new();
    return evidence;
}

void evidence_free(Evidence *evidence)
{
    if (!evidence)
        return;
    library_free(evidence->library);
    reach_clear(&evidence->reach);
    g_clear_pointer(&evidence->kinds, g_ptr_array_unref);
    g_clear_pointer(&evidence->tuned_with, g_ptr_array_unref);
    g_free(evidence->own_files);
    advice_free(evidence->fabric);
    advice_free(evidence->local);
    g_free(evidence->device_ini);
    node_free(evidence->node);
    verdict_free(evidence->verdict);
    findings_free(evidence->findings);
    g_free(evidence);
}

static void adopt_sweep(Evidence *evidence, Db *db, const char *class, int64_t last_run)
{
    g_autoptr(Sweep) sweep = db_load_sweep(db, class, last_run);
    evidence->verdict = sweep->len > 0 ? verdict_from_sweep(sweep) : NULL;
}

static void report_mixture(Evidence *evidence)
{
    unsigned tuned = 0;
    FOR_EACH(const Kind, kind, evidence->kinds)
        tuned += kind->fabric != NULL;
    const char *subject = evidence->reach.partitions ? evidence->reach.partitions : evidence->node->host;
    const char *fix = "Name the job's partition with --partition, or tune these nodes together.";
    g_autofree char *untuned = g_strdup_printf("%u of them ha%s no result", evidence->kinds->len - tuned,
                                               evidence->kinds->len - tuned == 1 ? "s" : "ve");
    g_autofree char *message = g_strdup_printf(
        "The nodes are of %u classes that differ in adapter, firmware, link or CPU, and %s. So there are only the "
        "settings that are safe on all.",
        evidence->kinds->len, tuned < evidence->kinds->len ? untuned : "no one result holds for them all");
    findings_add(evidence->findings, "mixed-hardware", SEVERITY_WARNING, subject, message, fix);
    if (kinds_mix_link_layers(evidence->kinds))
        findings_add(
            evidence->findings, "mixed-link-layers", SEVERITY_WARNING, subject,
            "Some nodes are on InfiniBand and some on Ethernet, and RDMA cannot join the two. The settings are "
            "those that hold on both.",
            "Keep each job to one of them, and name its partition with --partition.");
}

/* From the kinds, and whatever results they have. */
static void sum_up(Evidence *evidence)
{
    const GPtrArray *kinds = evidence->kinds;
    if (kinds->len == 0)
        return;
    g_autoptr(GPtrArray) nodes = kinds_nodes(kinds);
    evidence->node = nodes_weakest(nodes);
    FOR_EACH(const Kind, kind, kinds) {
        evidence->node_count += kind->size;
        evidence->unproven = evidence->unproven || (kind->inherited && kinds->len > 1);
    }
    bool on_fabric = node_best_rail(evidence->node).port != NULL;
    if (!evidence->reach.has_strangers && !kinds_mix_link_layers(kinds)) {
        evidence->fabric = kinds_common_result(kinds, true);
        evidence->local = kinds_common_result(kinds, false);
    }
    bool mixed = kinds->len > 1 && !(on_fabric ? evidence->fabric : evidence->local);
    evidence->cautious = mixed || evidence->reach.has_strangers;
    if (mixed)
        report_mixture(evidence);
}

static char *find_device_ini(const StoredResult *result)
{
    g_autofree char *path = result->generation ? g_build_filename(result->generation, DEVICE_INI_NAME, NULL) : NULL;
    return path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

static char *find_own_files(const Memory *memory, const StoredResult *result)
{
    g_autoptr(GPtrArray) groups = db_load_node_groups(memory->db, result->run, NULL);
    FOR_EACH(const NodeGroup, group, groups)
        if (!partitions_overlap(memory->partitions, group->weakest->partitions))
            return NULL;
    return g_strdup(result->generation);
}

/* The files of one run have a section for each adapter in it, and those of several runs have no one INI. */
static void recall_kinds(Evidence *evidence, const Memory *memory, const GPtrArray *results)
{
    const StoredResult *first = NULL;
    bool one_run = true;
    FOR_EACH(Kind, kind, evidence->kinds) {
        const StoredResult *result = kind_recall(memory, kind, results);
        first = first ? first : result;
        one_run = one_run && result && result->run == first->run;
    }
    sum_up(evidence);
    if (!evidence->node || evidence->cautious)
        return;
    const Kind *kind = evidence->kinds->pdata[0];
    adopt_sweep(evidence, memory->db, first ? first->node_class : kind->name, first ? first->run : UNLIMITED);
    if (first && one_run) {
        evidence->device_ini = find_device_ini(first);
        evidence->own_files = find_own_files(memory, first);
        evidence->tuned_with = kinds_tuned_with(memory, evidence->kinds, first, results);
    }
    if (!first && results->len > 0)
        findings_add(evidence->findings, "other-hardware", SEVERITY_WARNING, evidence->library->name,
                     "It was tuned on other hardware only, and that result does not speak for these nodes.",
                     "Run 'ibtune tune' on them, or name another partition with --partition.");
}

/* The newest that speaks for a class of the target, or else the newest of all. */
static const StoredResult *leading_result(const Memory *memory, const GPtrArray *kinds, const GPtrArray *results)
{
    unsigned best = results->len;
    FOR_EACH(const Kind, kind, kinds) {
        unsigned place = 0;
        if (g_ptr_array_find((GPtrArray *)results, kind_find_result(memory, kind, results), &place))
            best = MIN(best, place);
    }
    return results->pdata[best < results->len ? best : 0];
}

/* A result for shared memory alone is taken as it was measured, wherever that was, unless hardware tells jobs apart. */
static bool stands_alone(const Evidence *evidence, const StoredResult *newest)
{
    const GPtrArray *kinds = evidence->kinds;
    if (kinds->len == 0)
        return true;
    return !newest->between_nodes && !evidence->reach.partitions &&
           (kinds->len == 1 || !node_best_rail(((Kind *)kinds->pdata[0])->node).port);
}

/* `results` are those for one library, of any build. */
static Evidence *recall_results(Db *db, const GPtrArray *results, const char *partitions, GError **error)
{
    g_autoptr(Evidence) evidence = evidence_new();
    g_autoptr(GPtrArray) cluster = db_load_cluster(db);
    g_autoptr(GPtrArray) target = target_choose(cluster, partitions, &evidence->reach, evidence->findings);
    Memory memory = {db, cluster, target, evidence->reach.partitions, evidence->findings};
    evidence->kinds = kinds_of(target);
    const StoredResult *newest = results->pdata[0];
    if (stands_alone(evidence, newest)) {
        g_autoptr(GPtrArray) measured = db_load_node_groups(db, newest->run, newest->node_class);
        g_ptr_array_unref(evidence->kinds);
        evidence->kinds = kinds_of(measured);
        g_ptr_array_set_size(evidence->kinds, (int)MIN(evidence->kinds->len, 1));
        report_changes(&memory, NULL, newest);
    }
    const StoredResult *leading = leading_result(&memory, evidence->kinds, results);
    g_autoptr(GPtrArray) of_build = g_ptr_array_new();
    FOR_EACH(StoredResult, result, results)
        if (g_str_equal(result->name, leading->name) && g_strcmp0(result->build, leading->build) == 0)
            g_ptr_array_add(of_build, result);
    const Library *library = evidence->library = db_load_library(db, leading->library);
    if (library)
        recall_kinds(evidence, &memory, of_build);
    if (!db_check(db, error) || !library)
        return NULL;
    if (!family_named(library->family)) {
        fail(error, ERROR_INPUT, "the result for %s needs a newer ibtune", library->name);
        return NULL;
    }
    if (library->prefix && !mpi_is_unchanged(library)) {
        evidence->unproven = true;
        findings_add(evidence->findings, "library-changed", SEVERITY_WARNING, library->name,
                     "The library's files differ from those that were measured, so no setting counts as confirmed.",
                     TUNE_AGAIN);
    }
    return g_steal_pointer(&evidence);
}

static Library *untuned_library(const Wanted *wanted, GError **error)
{
    if (wanted->name)
        return mpi_named(wanted->name, error);
    if (wanted->may_launch) {
        g_auto(GStrv) environment = g_get_environ();
        return mpi_identify(wanted->prefix, environment, error);
    }
    g_autofree char *name = mpi_name_at(wanted->prefix, error);
    return name ? mpi_named(name, error) : NULL;
}

/* Without `db` there is no sweep. */
static Evidence *recall_hardware(Db *db, const GPtrArray *groups, const Wanted *wanted, GError **error)
{
    Library *library = untuned_library(wanted, error);
    if (!library)
        return NULL;
    Evidence *evidence = evidence_new();
    evidence->library = library;
    g_autoptr(GPtrArray) target = target_choose(groups, wanted->partitions, &evidence->reach, evidence->findings);
    evidence->kinds = kinds_of(target);
    sum_up(evidence);
    if (db && evidence->node && !evidence->cautious)
        adopt_sweep(evidence, db, ((Kind *)evidence->kinds->pdata[0])->name, UNLIMITED);
    return evidence;
}

Evidence *recall_nothing(const GPtrArray *nodes, const Wanted *wanted, GError **error)
{
    g_autoptr(GPtrArray) groups = node_groups_of(nodes);
    return recall_hardware(NULL, groups, wanted, error);
}

static bool is_same_folder(const char *a, const char *b)
{
    return a && b && (g_str_equal(a, b) || path_is_same(a, b));
}

/* A second build of a version has a suffix. */
static bool is_build_of(const char *name, const char *version_name)
{
    return g_str_has_prefix(name, version_name) && strchr("-", name[strlen(version_name)]);
}

/* A prefix that was upgraded in place has results for another version, and the first of them goes to `outdated`. */
static GPtrArray *find_results(const GPtrArray *results, const Wanted *wanted, const StoredResult **outdated)
{
    GPtrArray *found = g_ptr_array_new();
    g_autofree char *installed = wanted->name ? NULL : mpi_name_at(wanted->prefix, NULL);
    FOR_EACH(StoredResult, result, results) {
        if (wanted->name ? g_ascii_strcasecmp(wanted->name, result->name) != 0
                         : !is_same_folder(wanted->prefix, result->prefix))
            continue;
        if (!installed || is_build_of(result->name, installed))
            g_ptr_array_add(found, result);
        else if (!*outdated)
            *outdated = result;
    }
    return found;
}

Evidence *recall(Db *db, const Wanted *wanted, GError **error)
{
    g_autoptr(GPtrArray) results = db_load_results(db, wanted->profile);
    const StoredResult *outdated = NULL;
    g_autoptr(GPtrArray) found = find_results(results, wanted, &outdated);
    if (found->len > 0)
        return recall_results(db, found, wanted->partitions, error);
    if (wanted->profile && db_check(db, error))
        fail(error, ERROR_INPUT, "there is no profile '%s' for %s; make one with 'ibtune tune --profile %s -- PROGRAM'",
             wanted->profile, wanted->name ? wanted->name : wanted->prefix, wanted->profile);
    if (wanted->profile)
        return NULL;
    g_autoptr(GPtrArray) groups = db_load_cluster(db);
    if (wanted->may_launch)
        db_end_reading(db);
    g_autoptr(Evidence) evidence = recall_hardware(db, groups, wanted, error);
    if (evidence && outdated) {
        g_autofree char *message =
            g_strdup_printf("What was measured under %s was %s.", outdated->prefix, outdated->name);
        findings_add(evidence->findings, "library-changed", SEVERITY_WARNING, evidence->library->name, message,
                     TUNE_AGAIN);
    }
    return evidence && db_check(db, error) ? g_steal_pointer(&evidence) : NULL;
}

GPtrArray *recall_all(Db *db, const char *partitions, GError **error)
{
    g_autoptr(GPtrArray) results = db_load_results(db, NULL);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)evidence_free);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const StoredResult, result, results) {
        if (!g_hash_table_add(names, result->name))
            continue;
        const StoredResult *outdated = NULL;
        g_autoptr(GPtrArray) found = find_results(results, &(Wanted){.name = result->name}, &outdated);
        Evidence *evidence = recall_results(db, found, partitions, error);
        if (!evidence)
            return NULL;
        g_ptr_array_add(all, evidence);
    }
    return db_check(db, error) ? g_steal_pointer(&all) : NULL;
}
