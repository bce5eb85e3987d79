#include "tuner/agreement.h"
#include "launch/turns.h"
#include "rules/advisor.h"
#include "tuner/confirm.h"

#define TUNE_APART "Tune each class apart, with an --out of its own, and keep each job to one class."

/* One class, on one path. */
typedef struct {
    Testbed *testbed;
    const PathResult *own;
    const Advice *baseline; /* the common one */
    const Advice *proposal;
    Confirmation vote;
    GPtrArray *losses; /* of char * */
} Party;

static void party_free(void *data)
{
    Party *party = data;
    g_ptr_array_unref(party->losses);
    g_free(party);
}

static bool are_equal(const Advice *a, const Advice *b)
{
    g_autoptr(TextMap) a_values = advice_values(a);
    g_autoptr(TextMap) b_values = advice_values(b);
    return g_str_equal(a->transport, b->transport) && text_map_equal(a_values, b_values);
}

/* One party's advice, with every remedy that any class needed. */
static Advice *remedy_for_all(const Party *author, const Advice *advice, const GPtrArray *parties, GError **error)
{
    if (author->testbed->foreign)
        return advice_copy(advice);
    g_autoptr(TextMap) choice = text_map_copy(advice->choice);
    FOR_EACH(const Party, party, parties)
        if (g_str_equal(party->own->baseline->transport, advice->transport))
            text_map_set_all(choice, party->own->baseline->choice);
    return advisor_advise(&author->testbed->situation, advice->transport, choice, error);
}

static bool cast_vote(void *item, GError **error)
{
    Party *party = item;
    g_ptr_array_set_size(party->losses, 0);
    party->vote = (Confirmation){.outcome = CONFIRM_UNFINISHED};
    if (are_equal(party->own->advice, party->proposal) && are_equal(party->own->baseline, party->baseline) &&
        path_result_is_tuned(party->own)) {
        party->vote = (Confirmation){.outcome = CONFIRMED, .gain = party->own->advice->gain};
        FOR_EACH(const char, loss, party->own->losses)
            g_ptr_array_add(party->losses, g_strdup(loss));
        return true;
    }
    return testbed_launches_left(party->testbed) < 2 * LEAST_PAIRS + 1 ||
           confirm_no_loss(party->testbed, party->baseline, party->proposal, party->losses, &party->vote, error);
}

static void report_objection(const Party *author, const Party *objector)
{
    const char *hosts = objector->testbed->tuner->team_hosts;
    if (objector->vote.outcome == CONFIRM_UNFINISHED)
        testbed_report(author->testbed, "budget-short", SEVERITY_WARNING, "Raise --budget.",
                       "Settings that are %.2f times as fast here could not be checked on %s, so they are not used.",
                       author->own->advice->gain.median, hosts);
    else
        testbed_report(
            author->testbed, "classes-differ", SEVERITY_NOTE, TUNE_APART,
            "Settings that are %.2f times as fast here %s on %s, and a job may span both, so they are not used.",
            author->own->advice->gain.median, objector->vote.outcome == CONFIRM_FAILED ? "fail" : "are slower", hosts);
}

/* It is carried if it costs no class anything, and gains on one. */
static bool is_carried(const Party *author, const GPtrArray *parties)
{
    bool gains = false;
    FOR_EACH(const Party, party, parties) {
        if (party->vote.outcome != CONFIRMED) {
            report_objection(author, party);
            return false;
        }
        gains = gains || gain_is_confirmed(party->vote.gain);
    }
    return gains;
}

static void adopt(Testbed *whole, PathResult *result, const Party *author, const GPtrArray *parties)
{
    whole->situation = author->testbed->situation;
    path_result_adopt(result, author->proposal);
    result->advice->gain = author->vote.gain;
    result->predicted_cells = author->own->predicted_cells;
    result->agreeing_cells = author->own->agreeing_cells;
    result->widened = author->own->widened;
    for (unsigned i = 0; i < parties->len; i++) {
        const Party *party = parties->pdata[i];
        ClassGain *class = result->classes->pdata[i];
        class->gain = party->vote.gain;
        if (class->gain.low < result->advice->gain.low)
            result->advice->gain = class->gain;
        FOR_EACH(const char, loss, party->losses)
            g_ptr_array_add(result->losses, g_strdup_printf("%s on %s", loss, class->hosts));
    }
}

static gboolean is_same_proposal(const void *a, const void *b)
{
    return are_equal(a, b);
}

/* The winners are put to all classes, that of the largest first. */
static bool put_winners(Testbed *whole, PathResult *result, const GPtrArray *parties, GError **error)
{
    g_autoptr(GPtrArray) put = g_ptr_array_new_with_free_func((GDestroyNotify)advice_free);
    FOR_EACH(const Party, author, parties) {
        if (!path_result_is_tuned(author->own))
            continue;
        Advice *proposal = remedy_for_all(author, author->own->advice, parties, error);
        if (!proposal)
            return false;
        bool is_new = !g_ptr_array_find_with_equal_func(put, proposal, is_same_proposal, NULL);
        g_ptr_array_add(put, proposal);
        if (!is_new || are_equal(proposal, result->baseline) || findings_first_error(proposal->findings))
            continue;
        FOR_EACH(Party, party, parties) {
            party->baseline = result->baseline;
            party->proposal = proposal;
        }
        if (!turns_run(parties, cast_vote, error))
            return false;
        if (is_carried(author, parties)) {
            adopt(whole, result, author, parties);
            break;
        }
    }
    return true;
}

/* A job of all classes must meet the terms of each. */
static void learn_from(Testbed *whole, const Testbed *team)
{
    FOR_EACH(const char, warning, team->tolerated)
        g_ptr_array_add(whole->tolerated, g_strdup(warning));
    whole->features = whole->features && team->features;
    whole->foreign = team->foreign;
    whole->buffered_bytes =
        whole->buffered_bytes == UNKNOWN ? team->buffered_bytes : MIN(whole->buffered_bytes, team->buffered_bytes);
    whole->untouched_buffered_bytes = MAX(whole->untouched_buffered_bytes, team->untouched_buffered_bytes);
    /* Its launch is larger than any of theirs. */
    whole->launch_seconds += team->launch_seconds;
}

static bool share_transport(const Testbed *whole, const GPtrArray *parties)
{
    const Party *first = parties->pdata[0];
    FOR_EACH(const Party, party, parties)
        if (!g_str_equal(party->own->baseline->transport, first->own->baseline->transport)) {
            testbed_report(whole, "classes-disagree", whole->between_nodes ? SEVERITY_ERROR : SEVERITY_NOTE, TUNE_APART,
                           "It works through %s on %s and through %s on %s, so no settings hold for a job on both.",
                           first->own->baseline->transport, first->testbed->tuner->team_hosts,
                           party->own->baseline->transport, party->testbed->tuner->team_hosts);
            return false;
        }
    return true;
}

/* Remedies that no class has run together have not met threads either. */
static bool check_joint_baseline(Testbed *whole, PathResult *result, const GPtrArray *parties, GError **error)
{
    FOR_EACH(const Party, party, parties)
        if (path_result_is_tuned(result) ||
            (!path_result_is_tuned(party->own) && are_equal(party->own->baseline, result->baseline)))
            return true;
    bool harmless = true;
    if (result->advice->settings->len > 0 && !confirm_threads(whole, result->advice, &harmless, error))
        return false;
    if (!harmless) {
        report_unsafe(whole, result->advice);
        g_ptr_array_remove(whole->tuning->paths, result);
    }
    return true;
}

static bool agree_on_path(Testbed *whole, const GPtrArray *parties, GError **error)
{
    const Party *first = parties->pdata[0];
    if (!share_transport(whole, parties))
        return true;
    g_autoptr(Advice) baseline = remedy_for_all(first, first->own->baseline, parties, error);
    if (!baseline)
        return false;
    if (findings_first_error(baseline->findings)) {
        findings_add_all(whole->tuner->findings, baseline->findings);
        return true;
    }
    whole->situation = first->testbed->situation;
    PathResult *result = tuning_add_path(whole->tuning, baseline);
    FOR_EACH(const Party, party, parties) {
        learn_from(whole, party->testbed);
        result->search_launches += party->own->search_launches;
        path_result_add_class(result, party->testbed->tuner->node_class, party->testbed->tuner->team_hosts, (Gain){0});
    }
    return put_winners(whole, result, parties, error) && check_joint_baseline(whole, result, parties, error);
}

/* NULL unless every class has that path. */
static GPtrArray *gather_parties(const GPtrArray *searches, unsigned path, double deadline)
{
    g_autoptr(GPtrArray) parties = g_ptr_array_new_with_free_func(party_free);
    FOR_EACH(const Paths, search, searches) {
        if (search->tuning->paths->len <= path)
            return NULL;
        Party *party = g_new(Party, 1);
        *party = (Party){path == 0 ? search->fabric : search->local, search->tuning->paths->pdata[path],
                         .losses = g_ptr_array_new_with_free_func(g_free)};
        party->testbed->seconds_after = party->testbed->tuner->deadline - deadline;
        party->testbed->deadline = deadline;
        g_ptr_array_add(parties, party);
    }
    return g_steal_pointer(&parties);
}

bool agreement_reach(Paths *whole, const GPtrArray *searches, GError **error)
{
    Testbed *const testbeds[] = {whole->fabric, whole->local};
    for (unsigned path = 0; path < G_N_ELEMENTS(testbeds) && whole->tuning->paths->len == path; path++) {
        double proof_seconds = (1 + whole->fabric->srun_launches) * whole->fabric->launch_seconds;
        g_autoptr(GPtrArray) parties = gather_parties(searches, path, whole->deadline - proof_seconds);
        if (parties && !agree_on_path(testbeds[path], parties, error))
            return false;
    }
    return true;
}
