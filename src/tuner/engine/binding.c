#include "tuner/engine/binding.h"

#include <hwloc.h>

struct Binding {
    hwloc_topology_t topology;
    hwloc_cpuset_t before;
};

static void binding_free(Binding *binding)
{
    hwloc_bitmap_free(binding->before);
    hwloc_topology_destroy(binding->topology);
    g_free(binding);
}

static bool bind_near(Binding *binding, unsigned numa_node)
{
    if (hwloc_topology_load(binding->topology) != 0 || hwloc_get_cpubind(binding->topology, binding->before, 0) != 0)
        return false;
    hwloc_obj_t node = hwloc_get_numanode_obj_by_os_index(binding->topology, numa_node);
    if (!node)
        return false;
    hwloc_cpuset_t near = hwloc_bitmap_alloc();
    hwloc_bitmap_and(near, node->cpuset, binding->before);
    bool bound = !hwloc_bitmap_iszero(near) && hwloc_set_cpubind(binding->topology, near, 0) == 0;
    hwloc_bitmap_free(near);
    return bound;
}

Binding *binding_to_numa_node(int64_t numa_node)
{
    hwloc_topology_t topology = NULL;
    if (numa_node == UNKNOWN || hwloc_topology_init(&topology) != 0)
        return NULL;
    Binding *binding = g_new(Binding, 1);
    *binding = (Binding){topology, hwloc_bitmap_alloc()};
    if (bind_near(binding, (unsigned)numa_node))
        return binding;
    binding_free(binding);
    return NULL;
}

void binding_undo(Binding *binding)
{
    if (!binding)
        return;
    hwloc_set_cpubind(binding->topology, binding->before, 0);
    binding_free(binding);
}
