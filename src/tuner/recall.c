#include "tuner/recall.h"
#include "model/mca_files.h"
#include "mpi/family.h"

#include <sys/stat.h>

#define TUNE_AGAIN "Run 'ibtune tune' again."

static Evidence *evidence_new(Library *library)
{
    Evidence *evidence = g_new0(Evidence, 1);
    evidence->library = library;
    evidence->findings = findings_new();
    return evidence;
}

void evidence_free(Evidence *evidence)
{
    if (!evidence)
        return;
    library_free(evidence->library);
    advice_free(evidence->fabric);
    advice_free(evidence->local);
    g_free(evidence->device_ini);
    node_free(evidence->node);
    verdict_free(evidence->verdict);
    findings_free(evidence->findings);
    g_free(evidence);
}

/* Nodes off the fabric, such as a login node, count only if there are no others. True if the rest are of one class. */
static bool adopt_hardware(Evidence *evidence, const GPtrArray *groups)
{
    bool on_fabric = false;
    FOR_EACH(const NodeGroup, group, groups)
        on_fabric = on_fabric || node_best_rail(group->weakest).port;
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(GHashTable) classes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(const NodeGroup, group, groups)
        if (!on_fabric || node_best_rail(group->weakest).port) {
            g_ptr_array_add(nodes, group->weakest);
            g_hash_table_add(classes, node_class(group->weakest));
            evidence->node_count += group->size;
        }
    evidence->node = nodes->len > 0 ? nodes_weakest(nodes) : NULL;
    return g_hash_table_size(classes) <= 1;
}

static void adopt_sweep(Evidence *evidence, Db *db, int64_t last_run)
{
    g_autofree char *class = node_class(evidence->node);
    g_autoptr(Sweep) sweep = db_load_sweep(db, class, last_run);
    evidence->verdict = sweep->len > 0 ? verdict_from_sweep(sweep) : NULL;
}

static const char *firmware_of(const Node *node)
{
    const Device *device = node_best_rail(node).device;
    return device ? device->firmware : NULL;
}

static const char *kernel_of(const Node *node)
{
    return node->kernel;
}

static void compare_fact(const char *what, const char *(*fact_of)(const Node *), const GPtrArray *measured,
                         const NodeGroup *latest, Findings *findings)
{
    const char *now = fact_of(latest->weakest);
    const char *then = NULL;
    FOR_EACH(const NodeGroup, group, measured)
        if (!then || g_strcmp0(fact_of(group->weakest), now) == 0)
            then = fact_of(group->weakest);
    if (!now || !then || g_str_equal(now, then))
        return;
    g_autofree char *id = g_strconcat(what, "-changed", NULL);
    g_autofree char *message =
        g_strdup_printf("The latest probe found %s %s on %" PRId64 " node%s, and the settings were measured with %s.",
                        what, now, latest->size, latest->size == 1 ? "" : "s", then);
    findings_add(findings, id, SEVERITY_WARNING, latest->weakest->host, message, TUNE_AGAIN);
}

static void compare_with_latest_probe(Evidence *evidence, Db *db, int64_t run, const GPtrArray *measured)
{
    int64_t probe = db_latest_probe(db);
    if (probe <= run)
        return;
    g_autoptr(GPtrArray) latest = db_load_node_groups(db, probe, NULL);
    FOR_EACH(const NodeGroup, group, latest)
        if (!evidence->fabric || node_best_rail(group->weakest).port) {
            compare_fact("firmware", firmware_of, measured, group, evidence->findings);
            compare_fact("kernel", kernel_of, measured, group, evidence->findings);
        }
}

static bool is_beside(const StoredResult *local, const StoredResult *result)
{
    return !local->between_nodes && g_str_equal(local->name, result->name) &&
           g_strcmp0(local->build, result->build) == 0 && g_str_equal(local->node_class, result->node_class);
}

static char *find_device_ini(const StoredResult *result)
{
    g_autofree char *path = result->generation ? g_build_filename(result->generation, DEVICE_INI_NAME, NULL) : NULL;
    return path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

static Evidence *recall_result(Db *db, const GPtrArray *results, const StoredResult *result, GError **error)
{
    g_autoptr(Evidence) evidence = evidence_new(db_load_library(db, result->library));
    evidence->device_ini = find_device_ini(result);
    evidence->fabric = result->between_nodes ? db_load_advice(db, result->advice) : NULL;
    FOR_EACH(const StoredResult, local, results)
        if (is_beside(local, result))
            evidence->local = db_load_advice(db, local->advice);
    g_autoptr(GPtrArray) measured = db_load_node_groups(db, result->run, result->node_class);
    adopt_hardware(evidence, measured);
    if (evidence->node)
        adopt_sweep(evidence, db, result->run);
    compare_with_latest_probe(evidence, db, result->run, measured);
    if (!db_check(db, error))
        return NULL;
    const Library *library = evidence->library;
    if (!family_named(library->family)) {
        fail(error, ERROR_INPUT, "the result for %s needs a newer ibtune", library->name);
        return NULL;
    }
    evidence->rebuilt = library->prefix && !mpi_is_unchanged(library);
    if (evidence->rebuilt)
        findings_add(evidence->findings, "library-changed", SEVERITY_WARNING, library->name,
                     "The library's files differ from those that were measured, so no setting counts as confirmed.",
                     TUNE_AGAIN);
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
    Evidence *evidence = evidence_new(library);
    if (!adopt_hardware(evidence, groups))
        findings_add(evidence->findings, "mixed-hardware", SEVERITY_WARNING, evidence->node->host,
                     "The nodes differ in adapter, firmware, link or CPU. The settings are for this node's adapter, "
                     "within the limits of all.",
                     "Ask for each kind of node apart, with --from.");
    else if (db && evidence->node)
        adopt_sweep(evidence, db, UNLIMITED);
    return evidence;
}

Evidence *recall_nothing(const GPtrArray *nodes, const Wanted *wanted, GError **error)
{
    g_autoptr(GPtrArray) groups = node_groups_of(nodes);
    return recall_hardware(NULL, groups, wanted, error);
}

static bool is_same_folder(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return a && b &&
           (g_str_equal(a, b) || (stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
                                  first.st_ino == second.st_ino));
}

/* A second build of a version has a suffix. */
static bool is_build_of(const char *name, const char *version_name)
{
    return g_str_has_prefix(name, version_name) && strchr("-", name[strlen(version_name)]);
}

/* A prefix that was upgraded in place has results for another version, and the first of them goes to `outdated`. */
static const StoredResult *find_result(const GPtrArray *results, const Wanted *wanted, const StoredResult **outdated)
{
    g_autofree char *installed = wanted->name ? NULL : mpi_name_at(wanted->prefix, NULL);
    FOR_EACH(const StoredResult, result, results) {
        if (wanted->name ? g_ascii_strcasecmp(wanted->name, result->name) != 0
                         : !is_same_folder(wanted->prefix, result->prefix))
            continue;
        if (!installed || is_build_of(result->name, installed))
            return result;
        *outdated = *outdated ? *outdated : result;
    }
    return NULL;
}

Evidence *recall(Db *db, const Wanted *wanted, GError **error)
{
    g_autoptr(GPtrArray) results = db_load_results(db, wanted->profile);
    const StoredResult *outdated = NULL;
    const StoredResult *result = find_result(results, wanted, &outdated);
    if (result)
        return recall_result(db, results, result, error);
    if (wanted->profile && db_check(db, error))
        fail(error, ERROR_INPUT, "there is no profile '%s' for %s; make one with 'ibtune tune --profile %s -- PROGRAM'",
             wanted->profile, wanted->name ? wanted->name : wanted->prefix, wanted->profile);
    if (wanted->profile)
        return NULL;
    g_autoptr(GPtrArray) groups = db_load_node_groups(db, db_latest_probe(db), NULL);
    g_autoptr(Evidence) evidence = recall_hardware(db, groups, wanted, error);
    if (evidence && outdated) {
        g_autofree char *message =
            g_strdup_printf("What was measured under %s was %s.", outdated->prefix, outdated->name);
        findings_add(evidence->findings, "library-changed", SEVERITY_WARNING, evidence->library->name, message,
                     TUNE_AGAIN);
    }
    return evidence && db_check(db, error) ? g_steal_pointer(&evidence) : NULL;
}

GPtrArray *recall_all(Db *db, GError **error)
{
    g_autoptr(GPtrArray) results = db_load_results(db, NULL);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)evidence_free);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const StoredResult, result, results) {
        if (!g_hash_table_add(names, result->name))
            continue;
        Evidence *evidence = recall_result(db, results, result, error);
        if (!evidence)
            return NULL;
        g_ptr_array_add(all, evidence);
    }
    return db_check(db, error) ? g_steal_pointer(&all) : NULL;
}
