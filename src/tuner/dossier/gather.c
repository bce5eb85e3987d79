#include "tuner/dossier/gather.h"
#include "db/history.h"
#include "db/load.h"
#include "rules/catalogue.h"
#include "tuner/dossier/projection.h"
#include "tuner/dossier/replay.h"

int64_t dossier_usual_run(Db *db, GError **error)
{
    int64_t run = db_latest_run(db, "tune", "done");
    run = run ? run : db_latest_run(db, "tune", NULL);
    return run ? run : db_choose_run(db, NULL, error);
}

static const RunRecord *find_run(const Dossier *dossier, int64_t id)
{
    FOR_EACH(const RunRecord, run, dossier->runs)
        if (run->summary->id == id)
            return run;
    return NULL;
}

static bool add_run(Dossier *dossier, Db *db, int64_t id, GError **error)
{
    if (find_run(dossier, id))
        return true;
    RunRecord *run = id ? db_load_run(db, id, error) : NULL;
    if (!run)
        return id == 0;
    g_ptr_array_add(dossier->runs, run);
    if (dossier->runs->len == 1 && g_str_equal(run->summary->kind, "tune"))
        dossier->tuning = run;
    if (!dossier->swept && run->sweeps->len > 0 && (!dossier->tuning || dossier->tuning == run))
        dossier->swept = run;
    if (!dossier->paired && run->rails->len > 0)
        dossier->paired = run;
    return true;
}

static int64_t if_newer(int64_t run, int64_t than)
{
    return run > than ? run : 0;
}

/* An older probe still counts if it saw more nodes, as when a few were tuned for the whole cluster. */
static bool add_probe(Dossier *dossier, Db *db, int64_t since, GError **error)
{
    int64_t probe = db_latest_run(db, "probe", NULL);
    int64_t most_nodes = 0;
    FOR_EACH(const RunRecord, run, dossier->runs)
        most_nodes = MAX(most_nodes, run->summary->node_count);
    return (probe < since && db_count_nodes(db, probe) <= most_nodes) || add_run(dossier, db, probe, error);
}

static bool add_verifications(Dossier *dossier, Db *db, GError **error)
{
    const RunSummary *tuning = dossier->tuning->summary;
    FOR_EACH(LibraryDossier, library, dossier->libraries) {
        if (tuning->profile || library->paths->len == 0)
            continue;
        bool between_nodes = ((const PathDossier *)library->paths->pdata[0])->advice->between_nodes;
        int64_t id = if_newer(db_latest_verification(db, library->record->library->name, between_nodes), tuning->id);
        if (!add_run(dossier, db, id, error))
            return false;
        library->verification = find_run(dossier, id);
    }
    return true;
}

static bool add_companions(Dossier *dossier, Db *db, GError **error)
{
    int64_t since = dossier->tuning ? dossier->tuning->summary->id : 0;
    if (!add_run(dossier, db, db_latest_run_with_pairs(db), error) || !add_probe(dossier, db, since, error))
        return false;
    if (!dossier->tuning)
        return add_run(dossier, db, db_latest_run_with_sweep(db), error);
    int64_t unfinished = if_newer(db_latest_run(db, "tune", NULL), db_latest_run(db, "tune", "done"));
    return add_verifications(dossier, db, error) && add_run(dossier, db, if_newer(unfinished, since), error);
}

static PathDossier *find_or_add_path(LibraryDossier *library, const Advice *advice)
{
    FOR_EACH(PathDossier, path, library->paths)
        if (path->advice->between_nodes == advice->between_nodes)
            return path;
    return library_dossier_add_path(library, advice);
}

/* Classes that were measured as one have each been given the same gain. */
static bool has_gain(const PathDossier *path, Gain gain)
{
    FOR_EACH(const MatchRecord, match, path->matches)
        if (match->gain.median == gain.median)
            return true;
    return false;
}

static void add_library(Dossier *dossier, Knowledge *knowledge, const LibraryRecord *record)
{
    LibraryDossier *library = dossier_add_library(dossier, record);
    FOR_EACH(const ClassRecord, class, record->classes)
        FOR_EACH(const AdviceRecord, stored, class->advice) {
            PathDossier *path = find_or_add_path(library, stored->advice);
            Gain gain = stored->advice->gain;
            library->generation = stored->generation;
            if (gain.pairs > 0 && !has_gain(path, gain))
                replay_match(record, path_dossier_add_match(path, class->node_class, gain));
        }
    FOR_EACH(PathDossier, path, library->paths) {
        FOR_EACH(const Setting, setting, path->advice->settings) {
            const char *value = catalogue_current(knowledge, record->library, setting->name);
            if (value)
                text_map_set(path->defaults, setting->name, value);
        }
        project_memory(knowledge, dossier->tuning, record, path);
    }
}

Dossier *dossier_gather(Db *db, Knowledge *knowledge, int64_t run, bool alone, GError **error)
{
    g_autoptr(Dossier) dossier = dossier_new();
    if (!add_run(dossier, db, run, error))
        return NULL;
    if (dossier->tuning)
        FOR_EACH(const LibraryRecord, record, dossier->tuning->libraries)
            add_library(dossier, knowledge, record);
    return (alone || add_companions(dossier, db, error)) && db_check(db, error) ? g_steal_pointer(&dossier) : NULL;
}
