#include "cli/verify_targets.h"
#include "cli/libraries.h"
#include "model/files.h"
#include "reports/generation.h"

char *verify_out_folder(const Options *options, const StoredResult *result)
{
    if (options->out)
        return path_absolute(options->out);
    g_autofree char *folder = g_path_get_dirname(result->generation ? result->generation : "");
    return g_path_get_dirname(folder);
}

static bool is_in_force(const Options *options, const StoredResult *result)
{
    g_autofree char *out = verify_out_folder(options, result);
    g_autofree char *in_force = generation_in_force(out, &(Library){.name = result->name});
    return g_strcmp0(in_force, result->generation) == 0;
}

const StoredResult *verify_choose_result(const Options *options, const GPtrArray *results, const Library *library,
                                         const char *node_class, bool between_nodes)
{
    const StoredResult *best = NULL;
    int best_score = -1;
    FOR_EACH(const StoredResult, result, results) {
        if (g_strcmp0(result->prefix, library->prefix) != 0)
            continue;
        int score = 8 * is_in_force(options, result) + 4 * (result->between_nodes == between_nodes) +
                    2 * (g_strcmp0(result->build, library->build) == 0) + g_str_equal(result->node_class, node_class);
        if (score > best_score) {
            best = result;
            best_score = score;
        }
    }
    return best;
}

static const StoredResult *result_called(const GPtrArray *results, const char *word)
{
    g_autofree char *prefix = path_absolute(word);
    FOR_EACH(const StoredResult, result, results)
        if (result->prefix && (g_ascii_strcasecmp(result->name, word) == 0 || g_str_equal(result->prefix, prefix)))
            return result;
    return NULL;
}

static bool fail_as_untuned(const char *word, GError **error)
{
    return fail(error, ERROR_INPUT,
                "the database has no tuning of %s; run 'ibtune tune' first, or name another with --db", word);
}

static bool add_library(const StoredResult *result, GPtrArray *libraries, Findings *findings, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (libraries_find(&(Options){.mpi = (char *[]){result->prefix, NULL}}, "", libraries, findings, &cause))
        return true;
    if (g_error_matches(cause, IBTUNE_ERROR, ERROR_INTERRUPTED)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    findings_add(findings, "library-fails", SEVERITY_ERROR, result->name, cause->message,
                 "If it was removed on purpose, name the others with --mpi. If it needs a module, give --module.");
    return true;
}

GPtrArray *verify_find_libraries(const Options *options, const GPtrArray *results, Findings *findings, GError **error)
{
    g_autoptr(GPtrArray) libraries = g_ptr_array_new_with_free_func((GDestroyNotify)library_free);
    if (options->module && !libraries_find(&(Options){.module = options->module}, "", libraries, findings, error))
        return NULL;
    FOR_EACH(const Library, library, libraries)
        if (!result_called(results, library->prefix) && !fail_as_untuned(library->prefix, error))
            return NULL;
    for (char **word = options->mpi; word && *word; word++) {
        const StoredResult *result = result_called(results, *word);
        if (!(result ? add_library(result, libraries, findings, error) : fail_as_untuned(*word, error)))
            return NULL;
    }
    FOR_EACH(const StoredResult, result, results) {
        bool wanted =
            !options->mpi && !options->module && result->prefix && result == result_called(results, result->prefix);
        if (wanted && !add_library(result, libraries, findings, error))
            return NULL;
    }
    return g_steal_pointer(&libraries);
}
