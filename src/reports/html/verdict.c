/* The three answers at the top. Each claims no more than the runs show, and says what it rests on. */
#include "reports/html/sections.h"
#include "reports/html/wording.h"

#define LEAST_TO_COMPARE 3 /* two nodes have one pair, and nothing shows whether it is slow */

typedef enum { TONE_GOOD, TONE_NOTE, TONE_WARNING, TONE_ERROR } Tone;

/* `lines` is of char *. */
static void add_answer(Page *page, const char *question, Tone tone, const char *answer, const GPtrArray *lines)
{
    static const char *const tones[] = {"good", "note", "warning", "error"};
    g_string_append_printf(page->html, "<div class=\"answer %s\">", tones[tone]);
    page_element(page, "h3", "%s", question);
    page_element(page, "strong", "%s", answer);
    FOR_EACH(const char, line, lines)
        page_element(page, "p", "%s", line);
    page_markup(page, "</div>\n");
}

#define SAY(lines, ...) g_ptr_array_add(lines, (char *)page_format(page, __VA_ARGS__))

/* Borrowed, and each once, though several runs may have found it. */
static GPtrArray *gather_faults(Page *page, const Dossier *dossier)
{
    GPtrArray *faults = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const RunRecord, run, dossier->runs)
        FOR_EACH(Finding, finding, run->findings) {
            const char *key = page_format(page, "%d %s %s", finding->severity, finding->subject, finding->message);
            if (finding->severity != SEVERITY_NOTE && g_hash_table_add(seen, (char *)key))
                g_ptr_array_add(faults, finding);
        }
    findings_sort(faults);
    return faults;
}

typedef struct {
    int64_t nodes;  /* with an active port, in any of the runs */
    int64_t paired; /* of those, the ones in a pair that worked */
    int64_t failed_pairs;
} Coverage;

static Coverage measure_coverage(const Dossier *dossier)
{
    Coverage coverage = {0};
    g_autoptr(GHashTable) paired = g_hash_table_new(g_str_hash, g_str_equal);
    if (dossier->paired)
        FOR_EACH(const RailGroup, rail, dossier->paired->rails)
            FOR_EACH(const Pair, pair, rail->pairs) {
                coverage.failed_pairs += pair->failure != NULL;
                for (size_t end = 0; end < 2 && !pair->failure; end++)
                    g_hash_table_add(paired, (char *)rail_group_host(rail, pair->ends[end]));
            }
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const RunRecord, run, dossier->runs)
        FOR_EACH(const Node, node, run->nodes)
            if (node_active_ports(node) > 0 && (!node->host || g_hash_table_add(seen, node->host))) {
                coverage.nodes++;
                coverage.paired += node->host && g_hash_table_contains(paired, node->host);
            }
    return coverage;
}

static void answer_health(Page *page, const Dossier *dossier, const Findings *faults)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    int64_t errors = 0;
    FOR_EACH(const Finding, finding, faults)
        errors += finding->severity == SEVERITY_ERROR;
    const char *warnings = page_count(page, faults->len - errors, "warning");
    Coverage coverage = measure_coverage(dossier);
    if (coverage.nodes == 0)
        SAY(lines, "No node is known to have an active RDMA port, so nothing here speaks for a fabric.");
    else if (!dossier->paired)
        SAY(lines, "The probe saw %s with an active port. They were not measured pair by pair, so a slow one may hide.",
            page_count(page, coverage.nodes, "node"));
    else
        SAY(lines, "Of %s with an active port, %s measured in pairs on %.10s.",
            page_count(page, coverage.nodes, "node"),
            coverage.paired == coverage.nodes ? "each was" : page_format(page, "%" PRId64 " were", coverage.paired),
            dossier->paired->summary->started_at);
    if (coverage.failed_pairs > 0)
        SAY(lines, "%s failed.", page_count(page, coverage.failed_pairs, "pair"));
    FOR_EACH(const RunRecord, run, dossier->runs)
        if (run->summary->errors > 0 && dossier->runs->len > 1)
            SAY(lines, "The %s found %s.", name_run(page, run), page_count(page, run->summary->errors, "error"));
    bool complete = true;
    FOR_EACH(const RunRecord, run, dossier->runs)
        if (!run_is_done(run)) {
            SAY(lines, "The %s did not finish: it is marked as %s.", name_run(page, run), run->summary->status);
            complete = false;
        }
    const char *question = "Is the cluster healthy?";
    if (errors > 0)
        add_answer(page, question, TONE_ERROR,
                   page_format(page, "No: %s%s%s", page_count(page, errors, "error"), faults->len > errors ? ", " : "",
                               faults->len > errors ? warnings : ""),
                   lines);
    else if (coverage.failed_pairs > 0)
        add_answer(page, question, TONE_ERROR, "No: pairs failed", lines);
    else if (!complete)
        add_answer(page, question, TONE_WARNING, "Not established", lines);
    else if (faults->len > 0)
        add_answer(page, question, TONE_WARNING, page_format(page, "%s to look at", warnings), lines);
    else if (coverage.nodes == 0)
        add_answer(page, question, TONE_NOTE, "No fabric was seen", lines);
    else if (coverage.paired < MAX(coverage.nodes, LEAST_TO_COMPARE))
        add_answer(page, question, TONE_NOTE, "No fault found so far", lines);
    else
        add_answer(page, question, TONE_GOOD, "No fault found", lines);
}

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

static void answer_transport(Page *page, const Dossier *dossier)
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

/* Returns whether there was any. */
static bool say_regressions(Page *page, const Dossier *dossier, GPtrArray *lines)
{
    unsigned before = lines->len;
    FOR_EACH(const LibraryDossier, library, dossier->libraries) {
        const char *name = library->record->library->name;
        if (library->verification && run_has_finding(library->verification, "regression", name))
            SAY(lines, "%s has since slowed down, as %s found.", name, name_run(page, library->verification));
    }
    return lines->len > before;
}

static void answer_gain(Page *page, const Dossier *dossier)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    double least = G_MAXDOUBLE;
    double most = 0;
    bool any_tie = false;
    bool backed = true;
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        FOR_EACH(const PathDossier, path, library->paths) {
            if (path->matches->len == 0)
                SAY(lines, "%s: no gain was confirmed, so the baseline stays.", name_path(page, library, path));
            any_tie = any_tie || path->matches->len == 0;
            FOR_EACH(const MatchRecord, match, path->matches) {
                bool gains = gain_is_confirmed(match->gain);
                SAY(lines, "%s%s: %s.", name_path(page, library, path), name_place(page, dossier, path, match),
                    gains            ? describe_gain(page, match->gain)
                    : match->adopted ? page_format(page, "a tie, %s", describe_gain(page, match->gain))
                                     : "a tie, so the baseline stays");
                any_tie = any_tie || !gains;
                backed = backed && (!gains || match->challenger);
                least = gains ? MIN(least, match->gain.median) : least;
                most = gains ? MAX(most, match->gain.median) : most;
            }
        }
    const char *answer = lines->len ? "No gain in speed" : "Nothing was tuned";
    if (most > 0)
        answer = any_tie        ? page_format(page, "Up to %.2f times as fast", most)
                 : least < most ? page_format(page, "%.2f to %.2f times as fast", least, most)
                                : page_format(page, "%.2f times as fast", most);
    if (!backed)
        SAY(lines, "That is the stored figure; the launches behind it were not found.");
    if (lines->len > 0)
        SAY(lines, "The baseline is the library's defaults, plus the least that makes them work.");
    if (say_regressions(page, dossier, lines))
        add_answer(page, "What was gained?", TONE_WARNING, "Slower now than when tuned", lines);
    else
        add_answer(page, "What was gained?", most > 0 && backed ? TONE_GOOD : TONE_NOTE, answer, lines);
}

static const char *software_adapter(const Dossier *dossier)
{
    FOR_EACH(const RunRecord, run, dossier->runs)
        FOR_EACH(const Node, node, run->nodes) {
            const Device *device = node_best_rail(node).device;
            if (device && device->model && g_str_has_prefix(device->model, "Soft-"))
                return device->model;
        }
    return NULL;
}

static void add_caveats(Page *page, const Dossier *dossier)
{
    const char *emulation = software_adapter(dossier);
    if (emulation)
        page_element(
            page, "p class=notice",
            "These numbers come from %s, which is RDMA in software. They say nothing of a real adapter's speed.",
            emulation);
    bool within = false;
    bool between = false;
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        FOR_EACH(const PathDossier, path, library->paths)
            *(path->advice->between_nodes ? &between : &within) = true;
    if (within && !between)
        page_element(page, "p class=notice",
                     "MPI was measured on shared memory, within one node. Its numbers say nothing of a fabric.");
    if (dossier->tuning && dossier->tuning->summary->profile)
        page_element(page, "p class=notice", "This is the profile %s, and not the site's settings.",
                     dossier->tuning->summary->profile);
}

void section_verdict(Page *page, const Dossier *dossier)
{
    g_autoptr(GPtrArray) faults = gather_faults(page, dossier);
    add_caveats(page, dossier);
    page_markup(page, "<div class=answers>\n");
    answer_health(page, dossier, faults);
    answer_transport(page, dossier);
    answer_gain(page, dossier);
    page_markup(page, "</div>\n");
    add_next_steps(page, dossier, faults);
}
