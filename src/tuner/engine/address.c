#include "tuner/engine/address.h"

#define HOP_LIMIT 64
#define FULL_MEMBER 0x8000
#define PARTITION_BITS 0x7fff

static json_t *partitions_to_json(const Address *address)
{
    size_t count = MAX_PARTITIONS;
    while (count > 0 && address->partitions[count - 1] == 0)
        count--;
    json_t *keys = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(keys, json_integer(address->partitions[i]));
    return keys;
}

#define ADDRESS_FORMAT "{s:i, s:I, s:I, s:i, s:i, s:I, s:b, s:o}"

json_t *address_to_json(const Address *address)
{
    return json_pack(ADDRESS_FORMAT, "lid", address->lid, "subnet",
                     (json_int_t)GUINT64_FROM_BE(address->gid.global.subnet_prefix), "interface",
                     (json_int_t)GUINT64_FROM_BE(address->gid.global.interface_id), "mtu", address->mtu, "reads_served",
                     address->reads_served, "max_message_bytes", (json_int_t)address->max_message_bytes, "needs_gid",
                     address->needs_gid, "partitions", partitions_to_json(address));
}

bool address_from_json(json_t *object, Address *address, GError **error)
{
    int lid = 0;
    int mtu = 0;
    int needs_gid = 0;
    json_t *partitions = NULL;
    json_int_t subnet = 0;
    json_int_t interface = 0;
    json_int_t max_message_bytes = 0;
    if (json_unpack(object, ADDRESS_FORMAT, "lid", &lid, "subnet", &subnet, "interface", &interface, "mtu", &mtu,
                    "reads_served", &address->reads_served, "max_message_bytes", &max_message_bytes, "needs_gid",
                    &needs_gid, "partitions", &partitions) != 0 ||
        max_message_bytes < 1 || max_message_bytes > UINT32_MAX)
        return fail(error, ERROR_FAILED, "the other end's address is malformed");
    address->lid = (uint16_t)lid;
    address->gid.global.subnet_prefix = GUINT64_TO_BE((uint64_t)subnet);
    address->gid.global.interface_id = GUINT64_TO_BE((uint64_t)interface);
    address->mtu = (enum ibv_mtu)mtu;
    address->max_message_bytes = (uint32_t)max_message_bytes;
    address->needs_gid = needs_gid;
    for (size_t i = 0; i < MAX_PARTITIONS; i++)
        address->partitions[i] = (uint16_t)json_integer_value(json_array_get(partitions, i));
    return true;
}

bool address_equal(const Address *a, const Address *b)
{
    return a->lid == b->lid && memcmp(a->gid.raw, b->gid.raw, sizeof a->gid.raw) == 0;
}

/* A limited member reaches only full ones. */
static bool keys_match(uint16_t a, uint16_t b)
{
    return (a & PARTITION_BITS) != 0 && (a & PARTITION_BITS) == (b & PARTITION_BITS) && ((a | b) & FULL_MEMBER);
}

/* The partition that stands earliest in the two tables; of two such, the lower. */
static bool choose_partition(const Address *own, const Address *remote, Path *path, GError **error)
{
    int best = INT_MAX;
    for (int here = 0; here < MAX_PARTITIONS; here++)
        for (int there = 0; there < MAX_PARTITIONS; there++) {
            int order = (here + there) * FULL_MEMBER + (own->partitions[here] & PARTITION_BITS);
            if (keys_match(own->partitions[here], remote->partitions[there]) && order < best) {
                best = order;
                path->partition_index = (uint16_t)here;
            }
        }
    return best != INT_MAX || fail(error, ERROR_FAILED,
                                   "the ports share no partition in which either is a full member; see the subnet "
                                   "manager's partitions.conf");
}

/* A LID means nothing outside its subnet, and only the subnet administrator knows the way to a router. */
static bool check_subnet(const Address *own, const Address *remote, GError **error)
{
    uint64_t here = GUINT64_FROM_BE(own->gid.global.subnet_prefix);
    uint64_t there = GUINT64_FROM_BE(remote->gid.global.subnet_prefix);
    return here == there ||
           fail(error, ERROR_FAILED, "the ports are on different InfiniBand subnets, %016" PRIx64 " and %016" PRIx64,
                here, there);
}

bool address_find_path(const Address *own, const Address *remote, Path *path, GError **error)
{
    *path = (Path){.route = {.dlid = remote->lid, .port_num = own->port}, .mtu = MIN(own->mtu, remote->mtu)};
    if (own->ethernet || own->needs_gid || remote->needs_gid) {
        path->route.is_global = 1;
        path->route.grh =
            (struct ibv_global_route){.dgid = remote->gid, .sgid_index = own->gid_index, .hop_limit = HOP_LIMIT};
    }
    return own->ethernet || (check_subnet(own, remote, error) && choose_partition(own, remote, path, error));
}
