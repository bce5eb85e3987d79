#include "tuner/field.h"
#include "tuner/confirm.h"

Field *field_new(Testbed *testbed, const GArray *cells, const char *phase)
{
    Field *field = g_new(Field, 1);
    *field = (Field){
        .testbed = testbed,
        .cells = cells,
        .phase = phase,
        .search = search_new(cells->len, testbed->tuner->tolerance),
        .entrants = g_ptr_array_new_with_free_func((GDestroyNotify)advice_free),
        .numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    return field;
}

void field_free(Field *field)
{
    if (!field)
        return;
    search_free(field->search);
    g_ptr_array_unref(field->entrants);
    g_hash_table_unref(field->numbers);
    g_free(field);
}

size_t field_enter(Field *field, const Advice *advice, const char *const *routes)
{
    g_autoptr(TextMap) values = advice_values(advice);
    g_autofree char *settings = text_map_describe(values);
    size_t known = GPOINTER_TO_SIZE(g_hash_table_lookup(field->numbers, settings));
    if (known)
        return known - 1;
    g_autofree char *own_route = g_strdup_printf("%u", field->entrants->len);
    g_assert(routes || field->cells->len == 1);
    search_add(field->search, routes ? routes : (const char *[]){own_route}, advice->choice->len);
    g_ptr_array_add(field->entrants, advice_copy(advice));
    g_hash_table_insert(field->numbers, g_steal_pointer(&settings), GSIZE_TO_POINTER(field->entrants->len));
    return field->entrants->len - 1;
}

void field_record(Field *field, size_t entrant, const Trial *trial)
{
    g_autofree double *times = g_new(double, field->cells->len);
    LaunchTime launch = trial_times(trial, field->cells, times);
    search_record(field->search, entrant, times, launch.reference);
}

bool field_has_room(const Field *field)
{
    return testbed_launches_left(field->testbed) >= LEAST_CONFIRMING_LAUNCHES + 1 &&
           !testbed_had_left(field->testbed, field->phase);
}

bool field_launch(Field *field, size_t entrant, Trial **trial, GError **error)
{
    const Advice *advice = field->entrants->pdata[entrant];
    TrialPlan plan = {.phase = field->phase,
                      .stage = "racing candidates",
                      .round = field->round++,
                      .transport = advice->transport,
                      .advice = advice,
                      .as_pair = true,
                      .features = true,
                      .cells = field->cells};
    g_autoptr(Trial) launched = testbed_launch(field->testbed, &plan, error);
    if (!launched)
        return false;
    if (launched->outcome == OUTCOME_OK)
        field_record(field, entrant, launched);
    else
        search_rule_out(field->search, entrant);
    if (trial)
        *trial = g_steal_pointer(&launched);
    return true;
}

bool field_explore(Field *field, int64_t last_round, GError **error)
{
    field->testbed->launches_ahead = (double)(last_round - field->round + LEAST_CONFIRMING_LAUNCHES);
    while (field->round < last_round && field_has_room(field)) {
        size_t entrant = search_next(field->search);
        if (entrant == NO_CANDIDATE)
            break;
        if (!field_launch(field, entrant, NULL, error))
            return false;
    }
    return true;
}
