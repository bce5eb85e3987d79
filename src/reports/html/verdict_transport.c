/* Is MPI on RDMA? */
#include "reports/html/verdict.h"
#include "reports/html/wording.h"

static const char *describe_proof(Page *page, const RunRecord *run, const LibraryRecord *library, const Trial *proof)
{
    return page_format(
        page, "On %.10s, %s ran over %s from the written files, as %s on %s; %s", run->summary->started_at,
        library->library->name, proof->transport, page_count(page, proof->ranks, "rank"),
        page_count(page, proof->ranks / MAX(proof->ppn, 1), "node"),
        proof->rdma_bytes > 0 ? page_format(page, "the ports counted %s", page_bytes(page, proof->rdma_bytes))
                              : "the library said so, and the ports' counters could not be read");
}

/* The first sign in a verification that this library, or any if `name` is NULL, no longer runs as it was tuned. */
static const Finding *find_breakage(const RunRecord *verification, const char *name)
{
    FOR_EACH(const Finding, finding, verification->findings)
        if (g_str_equal(finding->id, "fabric-gone") ||
            (has_word("fell-back launch-fails library-fails file-gone", finding->id) &&
             (!name || g_str_equal(finding->subject, name))))
            return finding;
    return NULL;
}

static Tone say_breakage(Page *page, const RunRecord *verification, const Finding *breakage, GPtrArray *lines)
{
    SAY(lines, "In %s, %s: %s", name_run(page, verification), abridge(page, breakage->subject), breakage->message);
    return TONE_ERROR;
}

/* A verification that stands alone. */
static Tone judge_verified(Page *page, const RunRecord *verification, const LibraryRecord *library, GPtrArray *lines)
{
    const Trial *proof = NULL;
    FOR_EACH(const ClassRecord, class, library->classes)
        FOR_EACH(const Trial, trial, class->trials)
            if (trial->ranks > trial->ppn && trial_worked(trial) && !g_str_equal(trial->transport, OTHER_TRANSPORT))
                proof = trial;
    if (!proof || !run_is_done(verification)) {
        SAY(lines, "%s: no launch between nodes shows which layer carries its traffic.", library->library->name);
        return TONE_NOTE;
    }
    SAY(lines, "%s.", describe_proof(page, verification, library, proof));
    return TONE_GOOD;
}

/* Only the launch from the written files counts, since every other one forces its transport. */
static Tone judge_transport(Page *page, const Dossier *dossier, const LibraryDossier *library, GPtrArray *lines)
{
    const char *name = library->record->library->name;
    const Advice *advice = library->paths->len ? ((const PathDossier *)library->paths->pdata[0])->advice : NULL;
    const Trial *proof = library_last_trial(library->record, "files");
    const Finding *breakage = library->verification ? find_breakage(library->verification, name) : NULL;
    if (breakage)
        return say_breakage(page, library->verification, breakage, lines);
    if (!advice) {
        SAY(lines, "%s: the run ended without settings that work.", name);
        return TONE_WARNING;
    }
    if (!advice->between_nodes) {
        SAY(lines, "%s ran within one node only.", name);
        return TONE_NOTE;
    }
    if (g_str_equal(advice->transport, OTHER_TRANSPORT) || !proof || proof->outcome != OUTCOME_OK) {
        SAY(lines, "%s: no launch shows which layer carries its traffic.", name);
        return TONE_NOTE;
    }
    bool over_tcp = run_has_finding(dossier->tuning, "tcp-fallback", name);
    bool fails = run_has_finding(dossier->tuning, "defaults-fail", name);
    bool srun_differs =
        run_has_finding(dossier->tuning, "srun-differs", name) || run_has_finding(dossier->tuning, "srun-fails", name);
    SAY(lines, "%s.%s%s", describe_proof(page, dossier->tuning, library->record, proof),
        over_tcp ? " Without the files it runs over TCP."
        : fails  ? " Without the files it fails."
                 : "",
        srun_differs ? " That does not hold through srun." : "");
    return srun_differs ? TONE_WARNING : TONE_GOOD;
}

void answer_transport(Page *page, const Dossier *dossier)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    unsigned tones[TONE_ERROR + 1] = {0};
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        tones[judge_transport(page, dossier, library, lines)]++;
    const RunRecord *run = dossier->runs->pdata[0];
    if (g_str_equal(run->summary->kind, "verify")) {
        const Finding *breakage = find_breakage(run, NULL);
        if (breakage)
            tones[say_breakage(page, run, breakage, lines)]++;
        else
            FOR_EACH(const LibraryRecord, library, run->libraries)
                tones[judge_verified(page, run, library, lines)]++;
    }
    if (lines->len == 0) {
        SAY(lines, "This report holds no run that launched MPI.");
        tones[TONE_NOTE]++;
    }
    Tone worst = TONE_ERROR;
    while (worst > TONE_GOOD && tones[worst] == 0)
        worst--;
    add_answer(page, "Is MPI on RDMA?", worst,
               worst == TONE_GOOD    ? "Yes, with these settings"
               : worst == TONE_ERROR ? "It failed when last verified"
               : tones[TONE_GOOD]    ? "Only in part"
                                     : "Not shown",
               lines);
}
