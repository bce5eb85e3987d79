#include "model/tuning.h"

static void path_result_free(void *data)
{
    PathResult *path = data;
    advice_free(path->advice);
    advice_free(path->baseline);
    g_ptr_array_unref(path->losses);
    g_free(path);
}

Tuning *tuning_new(const Library *library)
{
    Tuning *tuning = g_new0(Tuning, 1);
    tuning->library = library;
    tuning->paths = g_ptr_array_new_with_free_func(path_result_free);
    tuning->finished = g_queue_new();
    return tuning;
}

void tuning_free(Tuning *tuning)
{
    if (!tuning)
        return;
    g_ptr_array_unref(tuning->paths);
    g_queue_free_full(tuning->finished, (GDestroyNotify)trial_free);
    advice_free(tuning->advice);
    g_free(tuning->generation);
    g_free(tuning);
}

PathResult *tuning_add_path(Tuning *tuning, const Advice *baseline)
{
    PathResult *path = g_new(PathResult, 1);
    *path =
        (PathResult){advice_copy(baseline), advice_copy(baseline), .losses = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(tuning->paths, path);
    return path;
}

void path_result_adopt(PathResult *path, const Advice *advice)
{
    Advice *copy = advice_copy(advice);
    advice_free(path->advice);
    path->advice = copy;
}

void planned_path_free(PlannedPath *path)
{
    g_free(path->transports);
    g_free(path);
}
