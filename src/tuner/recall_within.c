/* Recalling under a deadline. No signal ends a read from a hung NFS server, so a thread reads, and may be left behind.
 */
#include "tuner/recall.h"

/* The thread borrows nothing from its caller, whom it may outlive. */
typedef struct {
    char *path;
    char *site_path;
    char *name;
    char *prefix;
    char *profile;
    char *partitions;
    GAsyncQueue *done; /* gets the errand itself */
    Evidence *evidence;
    GError *error;
} Errand;

static void errand_free(Errand *errand)
{
    g_free(errand->path);
    g_free(errand->site_path);
    g_free(errand->name);
    g_free(errand->prefix);
    g_free(errand->profile);
    g_free(errand->partitions);
    g_async_queue_unref(errand->done);
    evidence_free(errand->evidence);
    g_clear_error(&errand->error);
    g_free(errand);
}

static Evidence *recall_from(Db *db, const Errand *errand, GError **error)
{
    Evidence *evidence =
        recall(db, &(Wanted){errand->name, errand->prefix, false, errand->profile, errand->partitions}, error);
    db_end_reading(db);
    return evidence;
}

typedef enum {
    KNOWS_NOTHING,
    KNOWS_A_NODE,
    KNOWS_THE_FABRIC,
    KNOWS_A_SWEEP,
    KNOWS_SHARED_MEMORY,
    KNOWS_SOME_RESULTS,
    KNOWS_A_RESULT
} Worth;

static Worth worth(const Evidence *evidence)
{
    if (!evidence || !evidence->node)
        return KNOWS_NOTHING;
    if (evidence->fabric)
        return KNOWS_A_RESULT;
    FOR_EACH(const Kind, kind, evidence->kinds)
        if (kind->fabric)
            return KNOWS_SOME_RESULTS;
    if (evidence->local)
        return KNOWS_SHARED_MEMORY;
    if (evidence->verdict)
        return KNOWS_A_SWEEP;
    return node_best_rail(evidence->node).port ? KNOWS_THE_FABRIC : KNOWS_A_NODE;
}

/* If the site's database knows no more, the outcome of the first stands, even if that is a failure. */
static void consult_site(Errand *errand)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(Db) db = db_open_read_only(errand->site_path, &cause);
    g_autoptr(Evidence) site = db ? recall_from(db, errand, &cause) : NULL;
    if (worth(site) > worth(errand->evidence)) {
        evidence_free(errand->evidence);
        g_clear_error(&errand->error);
        errand->evidence = g_steal_pointer(&site);
    } else if (cause && errand->evidence) {
        findings_add(errand->evidence->findings, "site-database", SEVERITY_WARNING, NULL, cause->message, NULL);
    }
}

static void *run_errand(void *data)
{
    Errand *errand = data;
    g_autoptr(Db) db = db_open_read_only(errand->path, &errand->error);
    errand->evidence = db ? recall_from(db, errand, &errand->error) : NULL;
    if (db && worth(errand->evidence) < KNOWS_A_RESULT && g_file_test(errand->site_path, G_FILE_TEST_EXISTS))
        consult_site(errand);
    g_async_queue_push(errand->done, errand);
    return NULL;
}

Evidence *recall_within(double seconds, const char *path, const char *site_path, const Wanted *wanted, GError **error)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){.path = g_strdup(path),
                       .site_path = g_strdup(site_path),
                       .name = g_strdup(wanted->name),
                       .prefix = g_strdup(wanted->prefix),
                       .profile = g_strdup(wanted->profile),
                       .partitions = g_strdup(wanted->partitions),
                       .done = g_async_queue_new()};
    /* A user at the limit of processes gets an error, where g_thread_new() would abort. */
    GThread *thread = g_thread_try_new("recall", run_errand, errand, error);
    if (thread && !g_async_queue_timeout_pop(errand->done, (guint64)(seconds * G_USEC_PER_SEC))) {
        g_thread_unref(thread);
        fail(error, ERROR_FAILED, "the database %s did not answer in %g s; it is locked, or its file system hangs",
             path, seconds);
        return NULL;
    }
    if (thread)
        g_thread_join(thread);
    if (errand->error)
        g_propagate_error(error, g_steal_pointer(&errand->error));
    Evidence *evidence = g_steal_pointer(&errand->evidence);
    errand_free(errand);
    return evidence;
}
