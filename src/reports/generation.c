#include "reports/generation.h"
#include "model/files.h"
#include "model/json.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define STEM "generation-"
#define LINK_DRAFT_STEM ".ibtune-link-"

char *generation_create(const char *out, const Library *library, GError **error)
{
    g_autofree char *folder = g_build_filename(out, library->name, NULL);
    if (!folder_create(folder, error))
        return NULL;
    for (int64_t number = folder_latest_number(folder, STEM) + 1;; number++) {
        g_autofree char *path = g_strdup_printf("%s/" STEM "%" PRId64, folder, number);
        if (mkdir(path, 0700) == 0 && chmod(path, 0755) == 0)
            return g_steal_pointer(&path);
        if (errno != EEXIST) {
            fail(error, ERROR_FAILED, "cannot create %s: %s", path, g_strerror(errno));
            return NULL;
        }
    }
}

static bool replace_link(const char *folder, const char *name, const char *target, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *temporary = g_strdup_printf("%s/" LINK_DRAFT_STEM "%08x", folder, g_random_int());
    if (symlink(target, temporary) == 0 && rename(temporary, path) == 0)
        return true;
    fail(error, ERROR_FAILED, "cannot create the link %s: %s", path, g_strerror(errno));
    unlink(temporary);
    return false;
}

static bool flush_to_disk(const char *path, GError **error)
{
    return path_flush(path) || fail(error, ERROR_FAILED, "cannot write %s to disk: %s", path, g_strerror(errno));
}

static bool flush_files(const char *generation, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(generation, 0, error);
    if (!listing)
        return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(generation, name, NULL);
        if (!flush_to_disk(path, error))
            return false;
    }
    return flush_to_disk(generation, error);
}

/* The links lead through CURRENT_LINK, so making them changes nothing that is in force. */
static bool link_files(const char *folder, const char *generation, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(generation, 0, error);
    if (!listing)
        return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *target = g_build_filename(CURRENT_LINK, name, NULL);
        if (!replace_link(folder, name, target, error))
            return false;
    }
    return flush_to_disk(folder, error);
}

static void remove_dead_links(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *target = g_file_read_link(path, NULL);
        if (target && (g_str_has_prefix(name, LINK_DRAFT_STEM) ||
                       (g_str_has_prefix(target, CURRENT_LINK "/") && !g_file_test(path, G_FILE_TEST_EXISTS))))
            unlink(path);
    }
}

static json_t *read_manifest(const char *generation)
{
    g_autofree char *path = g_build_filename(generation, GENERATION_MANIFEST, NULL);
    return json_load_file(path, 0, NULL);
}

char *generation_fact(const char *generation, const char *name)
{
    g_autoptr(json_t) manifest = read_manifest(generation);
    return g_strdup(json_get_text(manifest, name));
}

static bool cluster_result_is_in_force(const char *folder)
{
    g_autofree char *current = g_build_filename(folder, CURRENT_LINK, NULL);
    g_autoptr(json_t) manifest = read_manifest(current);
    return json_is_true(json_object_get(manifest, "between_nodes"));
}

char *generation_in_force(const char *out, const Library *library)
{
    g_autofree char *link = g_build_filename(out, library->name, CURRENT_LINK, NULL);
    g_autofree char *name = g_file_read_link(link, NULL);
    return g_build_filename(out, library->name, name ? name : CURRENT_LINK, NULL);
}

void generation_list(const char *generation, GPtrArray *names)
{
    g_autoptr(GDir) listing = g_dir_open(generation, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (!g_str_equal(name, GENERATION_MANIFEST) &&
            !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_texts);
}

bool generation_holds(const char *file)
{
    g_autofree char *generation = g_path_get_dirname(file);
    g_autoptr(json_t) manifest = read_manifest(generation);
    return manifest != NULL;
}

bool generation_publish(const char *generation, const Library *library, const Advice *advice, bool *in_force,
                        GError **error)
{
    g_autoptr(json_t) manifest =
        json_pack("{so so so sb so}", "mpi", json_from_text(library->name), "prefix", json_from_text(library->prefix),
                  "build", json_from_text(library->build), "between_nodes", advice->between_nodes, "partitions",
                  json_from_text(advice->partitions));
    g_autofree char *text = json_dumps(manifest, JSON_INDENT(2));
    if (!file_write(generation, GENERATION_MANIFEST, text, error) || !flush_files(generation, error))
        return false;
    g_autofree char *folder = g_path_get_dirname(generation);
    g_autofree char *name = g_path_get_basename(generation);
    *in_force = advice->between_nodes || !cluster_result_is_in_force(folder);
    if (!*in_force)
        return true;
    if (!link_files(folder, generation, error) || !replace_link(folder, CURRENT_LINK, name, error))
        return false;
    remove_dead_links(folder);
    return flush_to_disk(folder, error);
}

/* The manifest is written last, and each run tidies up first, so only the newest generations can lack it. */
static void remove_unfinished(const char *folder)
{
    g_autofree char *link = g_build_filename(folder, CURRENT_LINK, NULL);
    g_autofree char *target = g_file_read_link(link, NULL);
    g_autofree char *in_force = g_path_get_basename(target ? target : CURRENT_LINK);
    for (int64_t number = folder_latest_number(folder, STEM);; number--) {
        g_autofree char *name = g_strdup_printf(STEM "%" PRId64, number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *manifest = g_build_filename(path, GENERATION_MANIFEST, NULL);
        if (g_str_equal(name, in_force) || !g_file_test(path, G_FILE_TEST_IS_DIR) || access(manifest, F_OK) == 0 ||
            errno != ENOENT)
            return;
        folder_remove(path);
    }
}

void generation_tidy(const char *out, const Library *library)
{
    g_autofree char *folder = g_build_filename(out, library->name, NULL);
    remove_unfinished(folder);
    remove_dead_links(folder);
}
