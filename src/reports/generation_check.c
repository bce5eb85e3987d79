#include "reports/generation_check.h"
#include "reports/generation.h"

#include <sys/stat.h>

#define CURE "Write the files again with 'ibtune emit'."

static char *contents_of(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static double modified_at(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    struct stat status;
    return stat(path, &status) == 0 ? (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9 : 0;
}

static void add_name(GPtrArray *names, const char *name)
{
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, g_strdup(name));
}

/* A file that is gone leaves a dead link, or its path in another file. */
static GPtrArray *expected_names(const char *generation, const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    add_name(names, "env.sh");
    generation_list(generation, names);
    g_autofree char *base = g_path_get_basename(generation);
    g_autofree char *escaped = g_regex_escape_string(base, -1);
    g_autofree char *pattern = g_strdup_printf("/%s/([\\w.-]+)", escaped);
    g_autoptr(GRegex) mention = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    for (unsigned i = 0, present = names->len; mention && i < present; i++) {
        g_autofree char *text = contents_of(generation, names->pdata[i]);
        g_autoptr(GMatchInfo) match = NULL;
        for (bool found = text && g_regex_match(mention, text, 0, &match); found;
             found = g_match_info_next(match, NULL)) {
            g_autofree char *name = g_match_info_fetch(match, 1);
            add_name(names, name);
        }
    }
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *target = g_file_read_link(path, NULL);
        if (target && g_str_has_prefix(target, CURRENT_LINK "/"))
            add_name(names, name);
    }
    add_name(names, GENERATION_MANIFEST);
    return names;
}

static void report(Findings *findings, const char *library_name, const char *folder, const char *name, bool gone)
{
    g_autofree char *message = g_strdup_printf(
        "%s/%s %s.", folder, name, gone ? "is gone, or cannot be read" : "was edited after ibtune wrote it");
    findings_add(findings, gone ? "file-gone" : "file-edited", gone ? SEVERITY_ERROR : SEVERITY_WARNING, library_name,
                 message, gone ? CURE : CURE " To keep a value of your own, tune with --set.");
}

bool generation_check(const char *generation, const char *library_name, Findings *findings)
{
    g_autofree char *folder = g_path_get_dirname(generation);
    g_autofree char *script = contents_of(folder, "env.sh");
    if (!script) {
        report(findings, library_name, folder, "env.sh", true);
        return false;
    }
    double written = modified_at(generation, GENERATION_MANIFEST);
    g_autoptr(GPtrArray) names = expected_names(generation, folder);
    FOR_EACH(const char, name, names) {
        g_autofree char *original = contents_of(generation, name);
        /* Some editors put a file in place of the link. */
        g_autofree char *linked = contents_of(folder, name);
        if (!original || (written > 0 && modified_at(generation, name) > written))
            report(findings, library_name, generation, name, !original);
        else if (g_strcmp0(original, linked) != 0)
            report(findings, library_name, folder, name, !linked);
    }
    return true;
}
