/* Whether the engine can run on a rail, and within how much memory. */
#include "tuner/engine/room.h"
#include "tuner/engine/engine.h"

#define LEAST_ROOM (512 * KIB)
#define RAM_PARTS 4

static int64_t known_or_unlimited(int64_t bytes)
{
    return bytes == UNKNOWN ? UNLIMITED : bytes;
}

int64_t node_room(const Node *node, Rail rail)
{
    int64_t ram = known_or_unlimited(node->ram_bytes) / RAM_PARTS;
    int64_t registrable = known_or_unlimited(rail.device->registrable_bytes);
    return MIN(known_or_unlimited(node->memlock_bytes), MIN(ram, registrable));
}

static bool explain_missing_rail(const Node *node, GError **error)
{
    if (node->devices->len == 0)
        return fail(error, ERROR_FAILED,
                    "%s has no RDMA adapter; name hosts that have one with --hosts, or load the adapter's driver and "
                    "check it with ibv_devinfo",
                    node->host);
    return fail(error, ERROR_FAILED,
                "%s has no active RDMA port; check the cable, the switch, and the subnet manager or the network "
                "interface. 'ibtune probe' shows each port's state",
                node->host);
}

bool engine_check_rail(const Node *node, Rail rail, GError **error)
{
    const Device *device = rail.device;
    if (!device)
        return explain_missing_rail(node, error);
    if (device->verbs_failure)
        return fail(error, ERROR_FAILED,
                    "%s: %s %s; check that its libibverbs provider is installed and that this user may use "
                    "/dev/infiniband/uverbs*",
                    node->host, device->name, device->verbs_failure);
    if (device->transport && !g_str_equal(device->transport, "InfiniBand"))
        return fail(error, ERROR_FAILED, "%s: the transport of %s is %s; the verbs engine needs InfiniBand or RoCE",
                    node->host, device->name, device->transport);
    g_autofree char *room = format_bytes(node_room(node, rail));
    g_autofree char *least = format_bytes(LEAST_ROOM);
    return node_room(node, rail) >= LEAST_ROOM ||
           fail(error, ERROR_FAILED,
                "%s lets a process pin %s, and the verbs engine needs %s; set memlock to unlimited in "
                "/etc/security/limits.conf and log in again",
                node->host, room, least);
}
