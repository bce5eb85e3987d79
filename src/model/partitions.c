#include "model/partitions.h"

char **partitions_split(const char *list)
{
    g_autofree char *words = g_strdup(list ? list : "");
    return split_words(g_strdelimit(words, ",*", ' '));
}

void partitions_add(char **list, const char *more)
{
    g_autofree char *both = g_strconcat(*list ? *list : "", ",", more, NULL);
    g_auto(GStrv) names = partitions_split(both);
    qsort(names, g_strv_length(names), sizeof *names, compare_texts);
    GString *joined = g_string_new(NULL);
    for (char **name = names; *name; name++)
        if (g_strcmp0(name[0], name[1]) != 0)
            g_string_append_printf(joined, "%s%s", joined->len ? "," : "", *name);
    g_free(*list);
    *list = g_string_free(joined, joined->len == 0);
}

/* Whether any name of `part` is in `list`, or with `wanted` false, is not. */
static bool has_any(const char *list, const char *part, bool wanted)
{
    g_auto(GStrv) all = partitions_split(list);
    g_auto(GStrv) names = partitions_split(part);
    for (char **name = names; *name; name++)
        if ((bool)g_strv_contains((const char *const *)all, *name) == wanted)
            return true;
    return false;
}

bool partitions_overlap(const char *a, const char *b)
{
    return has_any(a, b, true);
}

bool partitions_include(const char *list, const char *part)
{
    return !has_any(list, part, false);
}

static void listed_node_free(void *data)
{
    ListedNode *node = data;
    g_free(node->name);
    g_free(node->hostname);
    g_free(node->partitions);
    g_free(node);
}

Roster *roster_new(void)
{
    return g_ptr_array_new_with_free_func(listed_node_free);
}

ListedNode *roster_add(Roster *roster, const char *name, const char *hostname)
{
    ListedNode *node = g_new(ListedNode, 1);
    *node = (ListedNode){g_strdup(name), g_strdup(hostname), NULL};
    g_ptr_array_add(roster, node);
    return node;
}

char *host_key(const char *host)
{
    bool is_address = host[strspn(host, G_CSET_DIGITS ".")] == '\0';
    return g_ascii_strdown(host, is_address ? -1 : (gssize)strcspn(host, "."));
}
