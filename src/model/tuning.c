#include "model/tuning.h"

static void class_gain_free(void *data)
{
    ClassGain *class = data;
    g_free(class->node_class);
    g_free(class->hosts);
    g_free(class);
}

static void path_result_free(void *data)
{
    PathResult *path = data;
    advice_free(path->advice);
    advice_free(path->baseline);
    g_ptr_array_unref(path->losses);
    g_ptr_array_unref(path->classes);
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

char *tuning_script(const Tuning *tuning)
{
    g_autofree char *folder = g_path_get_dirname(tuning->generation);
    return g_build_filename(tuning->in_force ? folder : tuning->generation, "env.sh", NULL);
}

PathResult *tuning_add_path(Tuning *tuning, const Advice *baseline)
{
    PathResult *path = g_new(PathResult, 1);
    *path = (PathResult){advice_copy(baseline), advice_copy(baseline), .losses = g_ptr_array_new_with_free_func(g_free),
                         .classes = g_ptr_array_new_with_free_func(class_gain_free)};
    g_ptr_array_add(tuning->paths, path);
    return path;
}

void path_result_adopt(PathResult *path, const Advice *advice)
{
    Advice *copy = advice_copy(advice);
    advice_free(path->advice);
    path->advice = copy;
}

bool path_result_is_tuned(const PathResult *path)
{
    bool gains = gain_is_confirmed(path->advice->gain);
    FOR_EACH(const ClassGain, class, path->classes)
        gains = gains || gain_is_confirmed(class->gain);
    return gains;
}

void path_result_add_class(PathResult *path, const char *node_class, const char *hosts, Gain gain)
{
    ClassGain *class = g_new(ClassGain, 1);
    *class = (ClassGain){g_strdup(node_class), g_strdup(hosts), gain};
    g_ptr_array_add(path->classes, class);
}

Gain path_result_gain_on(const PathResult *path, const char *node_class)
{
    FOR_EACH(const ClassGain, class, path->classes)
        if (g_str_equal(class->node_class, node_class))
            return class->gain;
    return path->classes->len > 0 ? (Gain){0} : path->advice->gain;
}

void planned_path_free(PlannedPath *path)
{
    g_free(path->transports);
    g_free(path);
}
