#include "probe/sysfs.h"

char *sysfs_text(const char *folder, const char *file)
{
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL) || !*g_strstrip(text))
        return NULL;
    return g_steal_pointer(&text);
}

int64_t sysfs_number(const char *folder, const char *file)
{
    g_autofree char *text = sysfs_text(folder, file);
    if (!text || !g_ascii_isdigit(*text))
        return UNKNOWN;
    return g_ascii_strtoll(text, NULL, g_str_has_prefix(text, "0x") ? 16 : 10);
}

char *sysfs_link_name(const char *folder, const char *link)
{
    g_autofree char *path = g_build_filename(folder, link, NULL);
    g_autofree char *target = g_file_read_link(path, NULL);
    return target ? g_path_get_basename(target) : NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *sysfs_list(const char *folder, const char *subfolder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = g_build_filename(folder, subfolder, NULL);
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}
