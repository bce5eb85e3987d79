#include "tuner/engine/setup.h"

static void measurement_free(void *data)
{
    Measurement *measurement = data;
    g_free(measurement->candidate);
    g_free(measurement->failure);
    g_free(measurement);
}

Setup *setup_new(const char *spec, int64_t peers, int64_t send_bytes)
{
    Setup *setup = g_new(Setup, 1);
    *setup = (Setup){g_strdup(spec), peers, send_bytes, g_ptr_array_new_with_free_func(measurement_free)};
    return setup;
}

void setup_free(Setup *setup)
{
    if (!setup)
        return;
    g_free(setup->spec);
    g_ptr_array_unref(setup->measurements);
    g_free(setup);
}

Measurement *setup_add(Setup *setup, const char *candidate, const char *pattern, Exercise exercise)
{
    Measurement *measurement = g_new(Measurement, 1);
    *measurement = (Measurement){
        .candidate = g_strdup(candidate), .pattern = pattern, .exercise = exercise, .pinned_bytes = UNKNOWN};
    g_ptr_array_add(setup->measurements, measurement);
    return measurement;
}

void setup_fail(Setup *setup, const char *failure)
{
    FOR_EACH(Measurement, measurement, setup->measurements)
        if (!measurement->failure)
            measurement->failure = g_strdup(failure);
}

GPtrArray *setup_still_working(const Setup *setup)
{
    GPtrArray *working = g_ptr_array_new();
    FOR_EACH(Measurement, measurement, setup->measurements)
        if (!measurement->failure)
            g_ptr_array_add(working, measurement);
    return working;
}

const char *setup_first_failure(const Setup *setup)
{
    FOR_EACH(const Measurement, measurement, setup->measurements)
        if (measurement->failure)
            return measurement->failure;
    return NULL;
}
