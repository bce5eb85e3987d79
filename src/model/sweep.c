#include "model/sweep.h"

static const char *const dimension_names[DIMENSION_COUNT] = {"queues", "eager", "cache", "rdma"};

static void point_free(void *data)
{
    SweepPoint *point = data;
    g_free(point->candidate);
    g_free(point->pattern);
    g_free(point->failure);
    g_free(point);
}

Sweep *sweep_new(void)
{
    return g_ptr_array_new_with_free_func(point_free);
}

void sweep_free(Sweep *sweep)
{
    if (sweep)
        g_ptr_array_unref(sweep);
}

SweepPoint *sweep_add(Sweep *sweep, Dimension dimension, const char *candidate, const char *pattern, int64_t bytes)
{
    SweepPoint *point = g_new(SweepPoint, 1);
    *point = (SweepPoint){
        .dimension = dimension,
        .candidate = g_strdup(candidate),
        .pattern = g_strdup(pattern),
        .bytes = bytes,
        .pinned_bytes = UNKNOWN,
    };
    g_ptr_array_add(sweep, point);
    return point;
}

const SweepPoint *sweep_find(const Sweep *sweep, Dimension dimension, const char *candidate, const char *pattern,
                             int64_t bytes)
{
    FOR_EACH(const SweepPoint, point, sweep)
        if (point->dimension == dimension && point->bytes == bytes && g_str_equal(point->candidate, candidate) &&
            g_str_equal(point->pattern, pattern))
            return point;
    return NULL;
}

bool sweep_point_worked(const SweepPoint *point)
{
    return !point->failure && point->seconds > 0;
}

char *candidate_from_limit(int64_t bytes)
{
    return bytes == UNLIMITED ? g_strdup("unlimited") : g_strdup_printf("%" PRId64, bytes);
}

int64_t candidate_limit(const char *candidate)
{
    gint64 bytes = UNKNOWN;
    if (g_str_equal(candidate, "unlimited"))
        return UNLIMITED;
    return g_ascii_string_to_signed(candidate, 10, 0, UNLIMITED, &bytes, NULL) ? bytes : UNKNOWN;
}

const char *dimension_name(Dimension dimension)
{
    return dimension_names[dimension];
}

Dimension dimension_from_name(const char *name)
{
    return (Dimension)name_index(name, dimension_names, G_N_ELEMENTS(dimension_names), DIMENSION_COUNT);
}
