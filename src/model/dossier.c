#include "model/dossier.h"
#include "model/node_group.h"

static void match_free(void *data)
{
    MatchRecord *match = data;
    g_array_unref(match->cells);
    g_free(match);
}

static void path_free(void *data)
{
    PathDossier *path = data;
    text_map_free(path->defaults);
    g_ptr_array_unref(path->matches);
    g_array_unref(path->memory);
    g_free(path);
}

static void library_dossier_free(void *data)
{
    LibraryDossier *library = data;
    g_ptr_array_unref(library->paths);
    g_free(library);
}

Dossier *dossier_new(void)
{
    Dossier *dossier = g_new0(Dossier, 1);
    dossier->runs = g_ptr_array_new_with_free_func((GDestroyNotify)run_record_free);
    dossier->libraries = g_ptr_array_new_with_free_func(library_dossier_free);
    return dossier;
}

void dossier_free(Dossier *dossier)
{
    g_ptr_array_unref(dossier->libraries);
    g_ptr_array_unref(dossier->runs);
    g_free(dossier);
}

LibraryDossier *dossier_add_library(Dossier *dossier, const LibraryRecord *record)
{
    LibraryDossier *library = g_new(LibraryDossier, 1);
    *library = (LibraryDossier){.record = record, .paths = g_ptr_array_new_with_free_func(path_free)};
    g_ptr_array_add(dossier->libraries, library);
    return library;
}

PathDossier *library_dossier_add_path(LibraryDossier *library, const Advice *advice)
{
    PathDossier *path = g_new(PathDossier, 1);
    *path = (PathDossier){.advice = advice,
                          .defaults = text_map_new(),
                          .matches = g_ptr_array_new_with_free_func(match_free),
                          .memory = g_array_new(FALSE, FALSE, sizeof(MemoryPoint))};
    g_ptr_array_insert(library->paths, advice->between_nodes ? 0 : -1, path);
    return path;
}

MatchRecord *path_dossier_add_match(PathDossier *path, const char *node_class, Gain gain)
{
    MatchRecord *match = g_new(MatchRecord, 1);
    *match =
        (MatchRecord){node_class, gain, gain_is_confirmed(gain), NULL, g_array_new(FALSE, FALSE, sizeof(MatchCell))};
    g_ptr_array_add(path->matches, match);
    return match;
}

const Trial *library_last_trial(const LibraryRecord *library, const char *phase)
{
    const Trial *last = NULL;
    FOR_EACH(const ClassRecord, class, library->classes)
        FOR_EACH(const Trial, trial, class->trials)
            if (g_str_equal(trial->phase, phase))
                last = trial;
    return last;
}

char *run_hosts_of_class(const RunRecord *run, const char *class)
{
    g_autoptr(GPtrArray) classes = node_classes_of(run->nodes);
    FOR_EACH(const NodeClass, each, classes)
        if (g_str_equal(each->name, class))
            return nodes_fold_hosts(each->nodes);
    return g_strdup(class);
}
