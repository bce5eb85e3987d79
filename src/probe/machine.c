/* The facts of a node that are not about its adapters. */
#include "probe/sources.h"
#include "probe/sysfs.h"

#include <hwloc.h>
#include <linux/capability.h>
#include <sys/resource.h>
#include <unistd.h>

static void read_processors(Node *node)
{
    hwloc_topology_t topology = NULL;
    if (hwloc_topology_init(&topology) != 0)
        return;
    hwloc_topology_set_all_types_filter(topology, HWLOC_TYPE_FILTER_KEEP_NONE);
    hwloc_topology_set_type_filter(topology, HWLOC_OBJ_PACKAGE, HWLOC_TYPE_FILTER_KEEP_ALL);
    hwloc_topology_set_type_filter(topology, HWLOC_OBJ_CORE, HWLOC_TYPE_FILTER_KEEP_ALL);
    /* That back end moves us to each CPU in turn, which is slow on a busy node. */
    hwloc_topology_set_components(topology, HWLOC_TOPOLOGY_COMPONENTS_FLAG_BLACKLIST, "x86");
    if (hwloc_topology_load(topology) == 0) {
        node->cores = hwloc_get_nbobjs_by_depth(topology, hwloc_get_type_or_below_depth(topology, HWLOC_OBJ_CORE));
        hwloc_obj_t package =
            hwloc_get_obj_by_depth(topology, hwloc_get_type_or_above_depth(topology, HWLOC_OBJ_PACKAGE), 0);
        node->cpu_model = package ? g_strdup(hwloc_obj_get_info_by_name(package, "CPUModel")) : NULL;
    }
    hwloc_topology_destroy(topology);
}

static int64_t memlock_limit(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_MEMLOCK, &limit) != 0)
        return UNKNOWN;
    return (int64_t)MIN(limit.rlim_cur, (rlim_t)UNLIMITED);
}

/* The capability counts only in the first user namespace, which maps every id to itself. */
int64_t probe_memlock_exemption(const char *process)
{
    static const char label[] = "CapEff:";
    g_autofree char *status = sysfs_text(process, "status");
    const char *line = status ? strstr(status, label) : NULL;
    if (!line)
        return UNKNOWN;
    bool capable = g_ascii_strtoull(line + strlen(label), NULL, 16) >> CAP_IPC_LOCK & 1;
    g_autofree char *map = sysfs_text(process, "uid_map");
    return capable && (!map || g_str_has_suffix(map, " 4294967295"));
}

/* A server's management chip is a VGA controller too, so of those only NVIDIA's count. */
static bool is_gpu(const char *function)
{
    enum { NVIDIA = 0x10de, AMD = 0x1002, INTEL = 0x8086 };
    enum { VGA = 0x0300, GRAPHICS_3D = 0x0302, OTHER_DISPLAY = 0x0380, ACCELERATOR = 0x1200 };
    switch (sysfs_number(function, "class") / 0x100) {
    case GRAPHICS_3D:
        return true;
    case VGA:
        return sysfs_number(function, "vendor") == NVIDIA;
    case OTHER_DISPLAY:
        return sysfs_number(function, "vendor") == AMD || sysfs_number(function, "vendor") == INTEL;
    case ACCELERATOR:
        return sysfs_number(function, "vendor") == AMD;
    default:
        return false;
    }
}

static int64_t count_gpus(const char *root)
{
    g_autoptr(GPtrArray) functions = sysfs_list(root, "sys/bus/pci/devices");
    int64_t count = 0;
    FOR_EACH(const char, name, functions) {
        g_autofree char *function = g_build_filename(root, "sys/bus/pci/devices", name, NULL);
        count += is_gpu(function);
    }
    return functions->len ? count : UNKNOWN;
}

void probe_machine(Node *node, const char *root)
{
    node->kernel = sysfs_text(root, "proc/sys/kernel/osrelease");
    read_processors(node);
    long pages = sysconf(_SC_PHYS_PAGES);
    node->ram_bytes = pages > 0 ? (int64_t)pages * sysconf(_SC_PAGESIZE) : UNKNOWN;
    node->memlock_bytes = memlock_limit();
    g_autofree char *self = g_build_filename(root, "proc/self", NULL);
    node->memlock_exempt = probe_memlock_exemption(self);
    node->gpus = count_gpus(root);
}

const char *probe_launcher(char **environment)
{
    /* A job inherits the variables of the login that submitted it, so the batch systems come first. */
    static const struct {
        const char *variable;
        const char *launcher;
    } signs[] = {
        {"SLURMD_NODENAME", "slurm"}, {"SGE_JOB_SPOOL_DIR", "gridengine"}, {"PBS_JOBID", "pbs"},
        {"SSH_CONNECTION", "login"},  {"XDG_SESSION_ID", "login"},         {"INVOCATION_ID", "systemd"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (g_environ_getenv(environment, signs[i].variable))
            return signs[i].launcher;
    return NULL;
}
