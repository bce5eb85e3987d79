#include "tuner/dossier/gather.h"
#include "db/history.h"
#include "db/load.h"
#include "db/run_search.h"
#include "rules/catalogue.h"
#include "tuner/dossier/projection.h"
#include "tuner/dossier/replay.h"

int64_t dossier_usual_run(Db *db, GError **error)
{
    int64_t run = db_latest_finished_tuning(db);
    return run ? run : db_choose_run(db, NULL, "tune", error);
}

static bool add_run(Dossier *dossier, Db *db, int64_t id, GError **error)
{
    FOR_EACH(const RunRecord, run, dossier->runs)
        if (run->summary->id == id)
            return true;
    RunRecord *run = id ? db_load_run(db, id, error) : NULL;
    if (!run)
        return id == 0;
    g_ptr_array_add(dossier->runs, run);
    g_ptr_array_add(dossier->versions, db_load_run_version(db, id));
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

static bool add_companions(Dossier *dossier, Db *db, GError **error)
{
    int64_t since = dossier->tuning ? dossier->tuning->summary->id : 0;
    int64_t unfinished = if_newer(db_latest_run(db, "tune"), db_latest_finished_tuning(db));
    return add_run(dossier, db, db_latest_run_with_pairs(db), error) &&
           add_run(dossier, db, if_newer(db_latest_run(db, "probe"), since), error) &&
           add_run(dossier, db, dossier->tuning ? if_newer(unfinished, since) : db_latest_run_with_sweep(db), error) &&
           db_check(db, error);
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
    if (!add_run(dossier, db, run, error) || (!alone && !add_companions(dossier, db, error)))
        return NULL;
    if (dossier->tuning)
        FOR_EACH(const LibraryRecord, record, dossier->tuning->libraries)
            add_library(dossier, knowledge, record);
    return g_steal_pointer(&dossier);
}
