#include "tuner/proof.h"
#include "model/files.h"
#include "rules/trial_rules.h"
#include "tuner/confirm.h"
#include "tuner/proof_srun.h"

/* A setting that is sized for a larger job than the one that ran is not confirmed by it. */
static bool mark_confirmed(const Testbed *testbed, Advice *advice, GError **error)
{
    Situation as_run = testbed->situation;
    as_run.ranks = advice->confirmed_ranks;
    as_run.ppn = advice->confirmed_ppn;
    g_autoptr(Advice) for_that_job = advisor_advise(&as_run, advice->transport, advice->choice, error);
    if (!for_that_job)
        return false;
    FOR_EACH(Setting, setting, advice->settings) {
        const Setting *same = advice_find(for_that_job, setting->name);
        setting->basis = same && g_str_equal(same->value, setting->value) ? BASIS_CONFIRMED : BASIS_RULE;
    }
    return true;
}

static Advice *merge_paths(const Testbed *testbed, GError **error)
{
    g_autoptr(Advice) whole = NULL;
    FOR_EACH(PathResult, path, testbed->tuning->paths) {
        path->advice->confirmed_ppn = testbed->full.ppn;
        path->advice->confirmed_ranks = path->advice->between_nodes ? testbed->full.ranks : testbed->full.ppn;
        if (!mark_confirmed(testbed, path->advice, error))
            return NULL;
        if (whole)
            advice_merge(whole, path->advice);
        else
            whole = advice_copy(path->advice);
    }
    return g_steal_pointer(&whole);
}

/* False if nothing was tuned anyway. */
static bool retreat_to_baselines(Tuning *tuning)
{
    bool retreated = false;
    FOR_EACH(PathResult, path, tuning->paths)
        if (path_result_is_tuned(path)) {
            path_result_adopt(path, path->baseline);
            FOR_EACH(ClassGain, class, path->classes)
                class->gain = (Gain){0};
            g_ptr_array_set_size(path->losses, 0);
            retreated = true;
        }
    return retreated;
}

/* Trials force their transport. Only here does it show whether the files must select it too. */
static bool mend(Testbed *testbed, const Trial *failed, bool *mended, GError **error)
{
    PathResult *path = testbed->tuning->paths->pdata[0];
    g_autoptr(TextMap) choice = text_map_copy(path->advice->choice);
    g_autoptr(GError) mistake = NULL;
    *mended = failed->outcome != OUTCOME_HANG && failed->outcome != OUTCOME_CORRUPT &&
              trial_rules_remedy(&testbed->situation, failed, false, choice, &mistake);
    g_autoptr(Advice) advice =
        *mended ? advisor_advise(&testbed->situation, path->advice->transport, choice, &mistake) : NULL;
    if (mistake) {
        g_propagate_error(error, g_steal_pointer(&mistake));
        return false;
    }
    if (advice) {
        advice->gain = path->advice->gain;
        path_result_adopt(path, advice);
    } else if ((*mended = retreat_to_baselines(testbed->tuning))) {
        testbed_report(testbed, "candidate-failed", SEVERITY_NOTE, NULL,
                       "The tuned settings are dropped: from the written files, %s.", failed->detail);
    } else {
        testbed_report(testbed, "files-fail", SEVERITY_ERROR, "The database's trials table has the launch's output.",
                       "No files are written: with the transport no longer forced, %s.", failed->detail);
    }
    return true;
}

static void report_buffering(const Testbed *testbed, const Trial *trial)
{
    if (trial->buffered_bytes != UNKNOWN && trial->buffered_bytes < testbed->untouched_buffered_bytes)
        testbed_report(testbed, "buffering-differs", SEVERITY_WARNING,
                       "Such a program is faulty, and a larger eager limit hides that.",
                       "On %s, blocking sends of up to %" PRId64 " bytes complete before their receive is posted; left "
                       "alone, the library's transport allowed %" PRId64
                       ". A program that relies on more will deadlock.",
                       trial->transport, trial->buffered_bytes, testbed->untouched_buffered_bytes);
}

static void discard_generation(void *path)
{
    folder_remove(path);
    g_free(path);
}

bool prove_files(Testbed *testbed, GError **error)
{
    const Tuner *tuner = testbed->tuner;
    Tuning *tuning = testbed->tuning;
    g_autoptr(GPtrArray) unproved = g_ptr_array_new_with_free_func(discard_generation);
    for (bool again = true; again;) {
        g_autoptr(Advice) advice = merge_paths(testbed, error);
        char *generation = advice ? tuner->hooks->create_generation(tuner->out, tuning->library, error) : NULL;
        if (!generation)
            return false;
        g_ptr_array_add(unproved, generation);
        if (!tuner->hooks->write_files(tuning->library, advice, generation, error))
            return false;
        TrialPlan plan = {.phase = "files",
                          .stage = "launching from the written files",
                          .round = unproved->len - 1,
                          .transport = advice->transport,
                          .advice = advice,
                          .generation = generation,
                          .unforced = true,
                          .any_transport = testbed->foreign,
                          .measure_buffering = testbed->between_nodes,
                          .cells = testbed->cells,
                          .features = true};
        testbed->launches_ahead = 1;
        g_autoptr(Trial) trial = testbed_launch(testbed, &plan, error);
        if (!trial)
            return false;
        if (trial->outcome == OUTCOME_OK) {
            /* Mended settings have not met threads yet. */
            bool harmless = true;
            if (unproved->len > 1 && !confirm_threads(testbed, advice, &harmless, error))
                return false;
            if (!harmless) {
                report_unsafe(testbed, advice);
                return true;
            }
            report_buffering(testbed, trial);
            if (!prove_through_srun(testbed, &plan, error))
                return false;
            tuning->advice = g_steal_pointer(&advice);
            tuning->generation = generation;
            unproved->len--;
            return true;
        }
        if (!mend(testbed, trial, &again, error))
            return false;
    }
    return true;
}
