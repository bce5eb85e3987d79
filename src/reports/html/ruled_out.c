/* The candidates that were not taken, and why. */
#include "reports/html/sections.h"
#include "reports/html/wording.h"

#define ROWS_SHOWN 40
#define VERDICTS_ON_CANDIDATES "candidate-vetoed candidate-failed breaks-threads classes-differ"

typedef struct {
    Page *page;
    GHashTable *seen;
} Rows;

static void add_row(Rows *rows, const char *where, const char *candidate, const char *outcome, const char *reason)
{
    Page *page = rows->page;
    if (!g_hash_table_add(rows->seen, (char *)page_format(page, "%s\n%s\n%s", where, candidate, reason)) ||
        g_hash_table_size(rows->seen) > ROWS_SHOWN)
        return;
    if (g_hash_table_size(rows->seen) == 1)
        page_table(page, "Where|Candidate, as it differs from the chosen settings|Outcome|Why");
    page_markup(page, "<tr>");
    page_element(page, "td", "%s", where);
    page_value_cell(page, candidate);
    page_element(page, "td class=name", "%s", outcome);
    page_element(page, "td class=prose", "%s", reason);
}

static const char *describe_candidate(Page *page, const LibraryDossier *library, const Trial *trial)
{
    const Advice *chosen = NULL;
    FOR_EACH(const PathDossier, path, library->paths)
        if (g_str_equal(path->advice->transport, trial->transport))
            chosen = path->advice;
    if (trial->settings->len == 0)
        return "no settings";
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH(const TextPair, setting, trial->settings) {
        const Setting *same = chosen ? advice_find(chosen, setting->name) : NULL;
        if (!same || !g_str_equal(same->value, setting->value))
            g_string_append_printf(text, "\n%s=%s", setting->name, setting->value);
    }
    if (chosen)
        FOR_EACH(const Setting, setting, chosen->settings)
            if (!text_map_get(trial->settings, setting->name))
                g_string_append_printf(text, "\n%s unset", setting->name);
    return text->len ? page_format(page, "%s", text->str + 1) : "the same";
}

/* Launches without our settings are no candidates, and a baseline is kept in spite of a warning that nothing cures.
 * Where threads rule one out, a finding says so. */
static bool rules_out(const Trial *trial, const Trial *next)
{
    bool is_last_baseline =
        g_str_equal(trial->phase, "baseline") && (!next || !g_str_equal(next->phase, "baseline") || next->round == 0);
    return trial->outcome != OUTCOME_OK && !has_word("untouched srun threads", trial->phase) &&
           !(trial->outcome == OUTCOME_WARNING && is_last_baseline);
}

/* Returns how many launches of the race worked. */
static int64_t add_library(Rows *rows, const RunRecord *run, const LibraryDossier *library)
{
    Page *page = rows->page;
    const char *name = library->record->library->name;
    int64_t raced = 0;
    FOR_EACH(const ClassRecord, class, library->record->classes)
        for (unsigned i = 0; i < class->trials->len; i++) {
            const Trial *trial = class->trials->pdata[i];
            raced += trial->outcome == OUTCOME_OK && has_word("search program", trial->phase);
            if (rules_out(trial, i + 1 < class->trials->len ? class->trials->pdata[i + 1] : NULL))
                add_row(rows, page_format(page, "%s, %s, %s", name, trial->transport, trial->phase),
                        describe_candidate(page, library, trial), outcome_name(trial->outcome),
                        or_unknown(trial->detail));
        }
    FOR_EACH(const PathDossier, path, library->paths)
        FOR_EACH(const MatchRecord, match, path->matches)
            if (!match->adopted && match->challenger)
                add_row(rows, page_format(page, "%s, %s, confirm", name, match->challenger->transport),
                        describe_candidate(page, library, match->challenger), "tie", describe_gain(page, match->gain));
    FOR_EACH(const Finding, finding, run->findings)
        if (has_word(VERDICTS_ON_CANDIDATES, finding->id) && g_str_equal(finding->subject, name))
            add_row(rows, name, "a winner of the race", finding->id, finding->message);
    return raced;
}

static void add_sweep(Rows *rows, const SweepRecord *sweep)
{
    FOR_EACH(const SweepPoint, point, sweep->points) {
        int64_t limit = candidate_limit(point->candidate);
        if (point->failure && point->dimension != DIMENSION_COUNT)
            add_row(rows, page_format(rows->page, "verbs engine, %s", dimension_name(point->dimension)),
                    limit == UNKNOWN ? point->candidate
                                     : page_format(rows->page, "%s, %s", page_bytes(rows->page, limit), point->pattern),
                    "failed", point->failure);
    }
}

static void add_excused_threads(Page *page, const RunRecord *run, const LibraryRecord *library)
{
    const char *name = library->library->name;
    const Trial *trial = library_last_trial(library, "threads");
    if (trial && trial->outcome != OUTCOME_OK && run_is_done(run) && !run_has_finding(run, "breaks-threads", name))
        page_element(page, "p",
                     "%s fails with MPI_THREAD_MULTIPLE even without ibtune's settings, so that rules "
                     "nothing out. With them, %s.",
                     name, or_unknown(trial->detail));
}

void section_ruled_out(Page *page, const Dossier *dossier)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Rows rows = {page, seen};
    int64_t raced = 0;
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        raced += add_library(&rows, dossier->tuning, library);
    if (dossier->swept)
        FOR_EACH(const SweepRecord, sweep, dossier->swept->sweeps)
            add_sweep(&rows, sweep);
    if (g_hash_table_size(seen) > 0)
        page_end_table(page);
    else if (dossier->libraries->len > 0 || dossier->swept)
        page_element(page, "p", "No candidate failed or was vetoed.");
    page_more(page, ROWS_SHOWN, g_hash_table_size(seen));
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        add_excused_threads(page, dossier->tuning, library->record);
    if (raced > 0)
        page_element(page, "p class=aside",
                     "The race had %s that worked. Their times are not shown, since the winner of a race is partly "
                     "lucky. Candidates that would not fit the job are never launched.",
                     page_count(page, raced, "launch"));
}
