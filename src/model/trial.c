#include "model/trial.h"

static const char *const outcome_names[] = {"ok",       "crash",   "hang", "corrupt",
                                            "fallback", "warning", "harm", "link-errors"};

static void cell_free(void *data)
{
    Cell *cell = data;
    g_free(cell->pattern);
    g_free(cell);
}

Trial *trial_new(const char *transport, const char *phase)
{
    Trial *trial = g_new0(Trial, 1);
    trial->transport = g_strdup(transport);
    trial->phase = g_strdup(phase);
    trial->choice = text_map_new();
    trial->settings = text_map_new();
    trial->pinned_bytes = trial->buffered_bytes = trial->rdma_bytes = trial->tcp_bytes = UNKNOWN;
    trial->cells = g_ptr_array_new_with_free_func(cell_free);
    return trial;
}

void trial_free(Trial *trial)
{
    if (!trial)
        return;
    g_free(trial->transport);
    g_free(trial->phase);
    text_map_free(trial->choice);
    text_map_free(trial->settings);
    g_free(trial->detail);
    g_free(trial->output);
    g_ptr_array_unref(trial->cells);
    g_free(trial);
}

void trial_add_cell(Trial *trial, const char *pattern, int64_t bytes, double seconds, double reference_seconds)
{
    Cell *cell = g_new(Cell, 1);
    *cell = (Cell){g_strdup(pattern), bytes, seconds, reference_seconds};
    g_ptr_array_add(trial->cells, cell);
}

const Cell *trial_find_cell(const Trial *trial, const char *pattern, int64_t bytes)
{
    FOR_EACH(const Cell, cell, trial->cells)
        if (cell->bytes == bytes && g_str_equal(cell->pattern, pattern))
            return cell;
    return NULL;
}

bool trials_share_settings(const Trial *a, const Trial *b)
{
    return g_str_equal(a->transport, b->transport) && text_map_equal(a->settings, b->settings);
}

bool trial_ran_to_its_end(const Trial *trial)
{
    return trial->outcome != OUTCOME_CRASH && trial->outcome != OUTCOME_HANG && trial->outcome != OUTCOME_CORRUPT;
}

bool trial_worked(const Trial *trial)
{
    return trial->outcome == OUTCOME_OK || trial->outcome == OUTCOME_WARNING;
}

const char *outcome_name(Outcome outcome)
{
    return outcome_names[outcome];
}

Outcome outcome_from_name(const char *name)
{
    return (Outcome)name_index(name, outcome_names, G_N_ELEMENTS(outcome_names), OUTCOME_CRASH);
}
