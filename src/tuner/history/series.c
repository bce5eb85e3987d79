#include "tuner/history/series.h"
#include "tuner/testbed.h"

static void series_free(void *data)
{
    Series *series = data;
    g_array_unref(series->launches);
    g_free(series);
}

GArray *launch_times_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(LaunchTime));
}

bool trial_is_timed(const Trial *trial)
{
    FOR_EACH(const Cell, cell, trial->cells)
        if (cell->seconds <= 0)
            return false;
    return trial->cells->len > 0 && trial_worked(trial);
}

LaunchTime trial_launch_time(const Trial *trial)
{
    g_autoptr(GArray) cells = traffic_of_trial(trial);
    return trial_times(trial, cells, NULL);
}

static bool are_alike(const Trial *a, const Trial *b)
{
    if (a->ranks != b->ranks || a->ppn != b->ppn || a->cells->len != b->cells->len)
        return false;
    FOR_EACH(const Cell, cell, a->cells)
        if (!trial_find_cell(b, cell->pattern, cell->bytes))
            return false;
    return true;
}

Series *series_find(const GPtrArray *all, const char *node_class, const Trial *trial)
{
    FOR_EACH(Series, series, all)
        if (g_str_equal(series->node_class, node_class) && are_alike(series->first, trial))
            return series;
    return NULL;
}

/* Times from the race are left out, since its winner was partly lucky. */
static bool speaks_for_advice(const ClassRecord *class, const Trial *trial)
{
    if (has_word("files " PHASE_VERIFY " " PHASE_VERIFY_AGAIN, trial->phase))
        return true;
    if (!has_word("baseline confirm agree", trial->phase))
        return false;
    FOR_EACH(const AdviceRecord, stored, class->advice) {
        g_autoptr(TextMap) values = advice_values(stored->advice);
        if (g_strcmp0(stored->advice->transport, trial->transport) == 0 && text_map_equal(values, trial->settings))
            return true;
    }
    return false;
}

GPtrArray *series_of(const LibraryRecord *library)
{
    GPtrArray *all = g_ptr_array_new_with_free_func(series_free);
    FOR_EACH(const ClassRecord, class, library->classes)
        FOR_EACH(const Trial, trial, class->trials) {
            if (!trial_is_timed(trial) || !speaks_for_advice(class, trial))
                continue;
            Series *series = series_find(all, class->node_class, trial);
            if (!series) {
                series = g_new(Series, 1);
                *series = (Series){class->node_class, trial, launch_times_new()};
                g_ptr_array_add(all, series);
            }
            LaunchTime time = trial_launch_time(trial);
            g_array_append_val(series->launches, time);
        }
    return all;
}
