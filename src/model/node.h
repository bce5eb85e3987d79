/* What is known about one node. Every number may be UNKNOWN and every text NULL. The JSON keys are the field names. */
#pragma once

#include "model/json.h"

typedef struct {
    int64_t index;
    char *address; /* eight groups of four hex digits */
    char *type;    /* "IB/RoCE v1" or "RoCE v2" */
    char *netdev;
} Gid;

/* An error counter that is not zero. */
typedef struct {
    char *name; /* as in sysfs */
    char *side; /* "adapter", or "switch" for the other end of the cable */
    int64_t count;
    int64_t saturated; /* 1 if it is stuck at its largest value */
} ErrorCount;

typedef struct {
    int64_t number;
    char *state;          /* "down", "init", "armed" or "active" */
    char *physical_state; /* "polling", "disabled", "linkup", ... */
    char *link_layer;     /* "InfiniBand" or "Ethernet" */
    int64_t active_mtu;   /* bytes */
    int64_t max_mtu;
    int64_t rate_mbps;
    int64_t lanes;
    char *speed; /* "EDR" */
    int64_t lid;
    int64_t sm_lid;
    int64_t max_message_bytes;
    int64_t gid_index;  /* the GID to address this port by */
    GPtrArray *gids;    /* of Gid; only those in use */
    int64_t switch_lid; /* the other end, if its counters could be read */
    int64_t switch_port;
    GPtrArray *errors; /* of ErrorCount */
} Port;

typedef struct {
    char *name;
    char *model;
    char *driver;
    char *transport;   /* "InfiniBand" (RoCE too) or "iWARP" */
    int64_t vendor_id; /* as verbs reports it, which is what the INI matches */
    int64_t part_id;
    char *firmware;
    char *board_id;
    char *guid;
    int64_t port_count;
    int64_t numa_node;
    int64_t pcie_mts; /* megatransfers per second, on the slowest link between the adapter and the CPU */
    int64_t pcie_lanes;
    int64_t pcie_max_mts; /* of the adapter itself */
    int64_t pcie_max_lanes;
    int64_t max_qp;
    int64_t max_qp_wr;
    int64_t max_cqe;
    int64_t max_srq;
    int64_t max_srq_wr;
    int64_t max_mr;
    int64_t max_mr_bytes;
    int64_t max_inline_bytes;
    int64_t registrable_bytes; /* where the driver's translation table sets a limit */
    int64_t srq;               /* 1 if one was really created, 0 if that was refused */
    int64_t xrc;
    char *verbs_failure; /* why programs cannot use it, such as "cannot be opened: Permission denied" */
    GPtrArray *ports;    /* of Port */
} Device;

/* What one active port is to MPI, on some or all of a set of nodes. */
typedef struct {
    char *device;
    int64_t port;
    char *link_layer;
    char *role;         /* "use"; "other-link" or "slow", to avoid; "rival" if it might be the one to use instead */
    int64_t outrun;     /* 1 if it is slower than the node's best port, wherever it has this role */
    int64_t everywhere; /* 1 if it has this role on every node */
    char *host;         /* one on which it has */
} PortRole;

typedef struct {
    char *host;
    char *kernel;
    char *cpu_model;
    int64_t cores; /* that a job may use */
    int64_t ram_bytes;
    int64_t memlock_bytes;  /* the soft limit; may be UNLIMITED */
    int64_t memlock_exempt; /* 1 if the probe ran with CAP_IPC_LOCK, and so says nothing about users */
    char *launcher;         /* whose limits the probe had: "login", "systemd", "slurm", "gridengine" or "pbs" */
    char *partitions;       /* the Slurm partitions that hold it, parted by commas */
    int64_t gpus;
    GPtrArray *devices;    /* of Device */
    GPtrArray *port_roles; /* of PortRole; empty unless it stands for nodes whose ports differ */
} Node;

/* Each starts with everything unknown. The node owns what is added to it. */
Node *node_new(const char *host);
Device *node_add_device(Node *node, const char *name);
Port *device_add_port(Device *device, int64_t number);
Gid *port_add_gid(Port *port, int64_t index);
ErrorCount *port_add_error(Port *port, const char *name, const char *side, int64_t count);
PortRole *node_add_port_role(Node *node, const PortRole *like);
void node_clear_port_roles(Node *node);
void port_clear_errors(Port *port);
Node *node_copy(const Node *node);
void node_free(Node *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Node, node_free)

/* An empty array that frees its nodes. */
GPtrArray *nodes_new(void);

json_t *node_to_json(const Node *node);
/* A key that is missing or has the wrong type stays unknown. */
Node *node_from_json(const json_t *object);
/* Appends text that is equal for nodes that agree in the fields of these names, a set of char *. */
void node_append_key(const Node *node, GHashTable *names, GString *key);

bool port_is_active(const Port *port);
bool port_is_ethernet(const Port *port);
/* The GID at gid_index, or NULL. */
const Gid *port_gid(const Port *port);
/* Whether it starts with fe80::, which is InfiniBand's default subnet prefix and Ethernet's link-local one. */
bool gid_has_default_prefix(const Gid *gid);
int64_t node_active_ports(const Node *node);

/* One port of one device; both are borrowed from a node, and NULL if it has no active port. */
typedef struct {
    const Device *device;
    const Port *port;
} Rail;

/* The active port that MPI traffic should take: InfiniBand before Ethernet, and then the fastest. Failing that, a port
 * whose state saved text does not show. */
Rail node_best_rail(const Node *node);

/* A node with the facts of the first, and the least of each limit among all: what fits it fits each of them. */
Node *nodes_weakest(const GPtrArray *nodes);

/* Equal for nodes that one measurement can speak for: the adapter, firmware, link and CPU, as a readable line. */
char *node_class(const Node *node);
