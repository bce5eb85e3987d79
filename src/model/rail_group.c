#include "model/rail_group.h"
#include "model/host_list.h"

static void pair_free(void *data)
{
    Pair *pair = data;
    g_free(pair->failure);
    g_free(pair);
}

RailGroup *rail_group_new(const char *name)
{
    RailGroup *group = g_new(RailGroup, 1);
    *group =
        (RailGroup){g_strdup(name), g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(pair_free)};
    return group;
}

void rail_group_free(RailGroup *group)
{
    if (!group)
        return;
    g_free(group->name);
    g_ptr_array_unref(group->members);
    g_ptr_array_unref(group->pairs);
    g_free(group);
}

void rail_group_add_member(RailGroup *group, RailMember member)
{
    RailMember *copy = g_new(RailMember, 1);
    *copy = member;
    g_ptr_array_add(group->members, copy);
}

Pair *rail_group_add_pair(RailGroup *group, size_t round, size_t first, size_t second)
{
    Pair *pair = g_new(Pair, 1);
    *pair = (Pair){.round = round, .ends = {first, second}};
    g_ptr_array_add(group->pairs, pair);
    return pair;
}

const char *rail_group_host(const RailGroup *group, size_t member)
{
    return ((const RailMember *)group->members->pdata[member])->node->host;
}

char *rail_group_fold(const RailGroup *group, const bool *chosen)
{
    g_autofree const char **hosts = g_new0(const char *, group->members->len + 1);
    size_t count = 0;
    for (size_t i = 0; i < group->members->len; i++)
        if (!chosen || chosen[i])
            hosts[count++] = rail_group_host(group, i);
    return hosts_fold(hosts);
}
