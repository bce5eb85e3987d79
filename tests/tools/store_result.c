/* Fills $IBTUNE_DB as `ibtune tune` would, with made-up measurements, so that tests need neither an adapter nor a
 * launch.
 *
 *     store_result PROBE.json PREFIX TRANSPORT RANKS PPN GENERATION [KNOB=VALUE...] */
#include "db/db.h"
#include "db/hosts.h"
#include "model/environment.h"
#include "mpi/family.h"
#include "probe/saved.h"
#include "rules/advisor.h"
#include "tuner/lineup.h"

#include <stdio.h>

enum { PROBE = 1, PREFIX, TRANSPORT, RANKS, PPN, GENERATION, KNOBS };

/* Copying wins up to 32 KiB. */
static bool store_sweep(Db *db, int64_t run, const char *class, GError **error)
{
    g_autoptr(Sweep) sweep = sweep_new();
    for (int64_t bytes = KIB; bytes <= 256 * KIB; bytes *= 2) {
        sweep_add(sweep, DIMENSION_EAGER, "copy", "reused", bytes)->seconds = bytes <= 32 * KIB ? 1e-6 : 4e-6;
        sweep_add(sweep, DIMENSION_EAGER, "rendezvous", "reused", bytes)->seconds = 2e-6;
    }
    int64_t id = db_begin_sweep(db, run, class, "a,b", error);
    FOR_EACH(const SweepPoint, point, sweep)
        if (!id || !db_add_sweep_point(db, id, point, error))
            return false;
    return true;
}

static Advice *confirmed_advice(char **argv, const Lineup *lineup, const Library *library, GError **error)
{
    g_autoptr(Knowledge) knowledge = knowledge_load(error);
    g_autoptr(TextMap) choice = text_map_new();
    environment_collect(argv + KNOBS, "", 0, choice);
    Situation situation = {.knowledge = knowledge,
                           .node = lineup->weakest,
                           .kinds = lineup->kinds->len > 1 ? lineup->kinds : NULL,
                           .library = library,
                           .ranks = g_ascii_strtoll(argv[RANKS], NULL, 10),
                           .ppn = g_ascii_strtoll(argv[PPN], NULL, 10)};
    Advice *advice = knowledge ? advisor_advise(&situation, argv[TRANSPORT], choice, error) : NULL;
    if (!advice)
        return NULL;
    advice->confirmed_ranks = advice->ranks;
    advice->confirmed_ppn = advice->ppn;
    advice->gain = (Gain){1.5, 1.25, 1.75, 10};
    FOR_EACH(Setting, setting, advice->settings)
        setting->basis = BASIS_CONFIRMED;
    return advice;
}

static bool store(char **argv, GError **error)
{
    g_auto(GStrv) environment = g_get_environ();
    g_autoptr(GPtrArray) nodes = probe_saved((char *[]){argv[PROBE], NULL}, (char *[]){NULL}, NULL, error);
    g_autoptr(Library) library = nodes ? mpi_identify(argv[PREFIX], environment, error) : NULL;
    if (!library)
        return false;
    g_autoptr(Findings) findings = findings_new();
    g_auto(Lineup) lineup = {0};
    lineup_choose(&lineup, nodes, findings);
    g_autofree char *path = db_choose_path(NULL);
    g_autoptr(Advice) advice = confirmed_advice(argv, &lineup, library, error);
    g_autoptr(Db) db = advice ? db_open(path, error) : NULL;
    int64_t run = db ? db_begin_run(db, "tune", "store_result", error) : 0;
    int64_t id = run && db_add_nodes(db, run, nodes, NULL, error) ? db_add_library(db, run, library, error) : 0;
    if (!id)
        return false;
    FOR_EACH(const Node, kind, lineup.kinds) {
        g_autofree char *class = node_class(kind);
        if ((advice->between_nodes && !store_sweep(db, run, class, error)) ||
            !db_add_advice(db, id, class, advice, argv[GENERATION], error))
            return false;
    }
    return db_end_run(db, run, "done", advice->findings, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (argc >= KNOBS && store(argv, &error))
        return 0;
    fprintf(stderr, "store_result: %s\n", error ? error->message : "too few arguments");
    return 1;
}
