#include "tuner/program_race.h"
#include "rules/advisor.h"

#define REPEATS_FOR_A_KNOB 2 /* of the values that are close, beyond one launch of each */

Field *program_race_begin(Testbed *testbed, const Advice *baseline, GError **error)
{
    g_autoptr(Field) field = field_new(testbed, testbed->scored, "program");
    g_autoptr(Trial) trial = NULL;
    if (!field_launch(field, field_enter(field, baseline, NULL), &trial, error))
        return NULL;
    if (trial->outcome == OUTCOME_OK)
        return g_steal_pointer(&field);
    fail(error, ERROR_LIBRARY, "%s does not run with the baseline: %s; check that it was built with this library",
         testbed->tuner->program->words[0], trial->detail);
    return NULL;
}

/* `value` NULL leaves the knob as the baseline has it. */
static bool enter_variant(Field *field, const Advice *leader, const char *knob, const char *value, GError **error)
{
    g_autoptr(TextMap) choice = text_map_copy(leader->choice);
    if (value)
        text_map_set(choice, knob, value);
    else
        text_map_remove(choice, knob);
    g_autoptr(Advice) advice = advisor_advise(&field->testbed->situation, leader->transport, choice, error);
    if (advice && !findings_first_error(advice->findings))
        field_enter(field, advice, NULL);
    return advice != NULL;
}

static bool move_knob(Field *field, const char *knob, const char *options, int64_t most_launches, GError **error)
{
    const Advice *leader = field->entrants->pdata[search_best(field->search)];
    unsigned before = field->entrants->len;
    g_auto(GStrv) values = split_words(options);
    for (char **value = values; *value; value++)
        if (!enter_variant(field, leader, knob, *value, error))
            return false;
    if (!enter_variant(field, leader, knob, NULL, error))
        return false;
    int64_t last_round = field->round + MIN(field->entrants->len - before + REPEATS_FOR_A_KNOB, most_launches);
    /* Each new value is launched once, whatever the search expects of it. */
    for (size_t entrant = before; entrant < field->entrants->len; entrant++)
        if (field->round < last_round && field_has_room(field) && !field_launch(field, entrant, NULL, error))
            return false;
    return field->entrants->len == before || field_explore(field, last_round, error);
}

/* For each knob that the workload's race varied, its last value, which is its furthest from the default. */
static TextMap *furthest_values(const Field *workload)
{
    const Advice *baseline = workload->entrants->pdata[BASELINE];
    TextMap *values = text_map_new();
    FOR_EACH(const Advice, entrant, workload->entrants)
        FOR_EACH(const TextPair, knob, entrant->choice)
            if (!text_map_get(baseline->choice, knob->name))
                text_map_set(values, knob->name, knob->value);
    return values;
}

bool program_race(Field *field, const Field *workload, int64_t launches, GError **error)
{
    size_t winner = field_enter(field, workload->entrants->pdata[search_best(workload->search)], NULL);
    if (winner != BASELINE && field_has_room(field) && !field_launch(field, winner, NULL, error))
        return false;
    FOR_EACH(const TextPair, parameter, field->testbed->terms->varied) {
        g_autofree char *variable = g_strconcat(OVERRIDE, parameter->name, NULL);
        if (!move_knob(field, variable, parameter->value, G_MAXINT32, error))
            return false;
    }
    int64_t last_round = field->round + launches;
    g_autoptr(TextMap) knobs = furthest_values(workload);
    int64_t knobs_left = knobs->len;
    FOR_EACH(const TextPair, knob, knobs)
        if (!move_knob(field, knob->name, knob->value, (last_round - field->round) / knobs_left--, error))
            return false;
    return true;
}
