#include "reports/diff.h"
#include "model/draft.h"
#include "model/files.h"
#include "reports/generation.h"
#include "reports/site_files.h"

#include <sys/wait.h>

/* Either file may be missing. */
static bool add_diff(GString *diff, const char *label, const char *old_path, const char *new_text, GError **error)
{
    g_autoptr(Scratch) scratch = scratch_new(error);
    if (!scratch || !file_write(scratch->path, "new", new_text, error))
        return false;
    g_autofree char *new_path = g_build_filename(scratch->path, "new", NULL);
    const char *argv[] = {"diff", "-uNa", "--label", label, "--label", label, "--", old_path, new_path, NULL};
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &errors, &status, error))
        return false;
    g_string_append(diff, output);
    return (WIFEXITED(status) && WEXITSTATUS(status) <= 1) ||
           fail(error, ERROR_FAILED, "cannot compare with %s: %s", old_path, g_strchomp(errors));
}

bool diff_add_installation(GString *diff, const Installation *installation, GError **error)
{
    return !installation_changes(installation) ||
           add_diff(diff, installation->path, installation->path, installation->after, error);
}

/* Files name their own folder, and a new generation's number is no news. So the draft is read as if it lay at `place`.
 */
static char *read_draft(const char *draft, const char *name, const char *place)
{
    g_autofree char *path = g_build_filename(draft, name, NULL);
    g_autofree char *text = NULL;
    g_auto(GStrv) parts = g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? text : "", draft, -1);
    return g_strjoinv(place, parts);
}

bool diff_add_files(GString *diff, const Library *library, const Advice *advice, const char *out, bool install,
                    Findings *findings, GError **error)
{
    g_autoptr(Scratch) draft = scratch_new(error);
    if (!draft || !site_files_write(library, advice, draft->path, error))
        return false;
    g_autofree char *in_force = generation_in_force(out, library);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    generation_list(draft->path, names);
    generation_list(in_force, names);
    FOR_EACH(const char, name, names) {
        g_autofree char *label = g_build_filename(out, library->name, name, NULL);
        g_autofree char *old_path = g_build_filename(in_force, name, NULL);
        g_autofree char *text = read_draft(draft->path, name, in_force);
        if (!add_diff(diff, label, old_path, text, error) || !file_write(draft->path, name, text, error))
            return false;
    }
    g_auto(Installation) installation = {0};
    return !install || (install_plan(&installation, library, advice, draft->path, findings, error) &&
                        diff_add_installation(diff, &installation, error));
}
