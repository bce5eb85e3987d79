/* Turns the values that the tools print into facts. */
#include "probe/saved_parts.h"

#include <arpa/inet.h>
#include <infiniband/verbs.h>

#define VALUE_BYTES 96
#define HEX_DIGITS "0123456789abcdefABCDEF"

typedef struct {
    char text[VALUE_BYTES];
} Value;

/* In the order of their bits in active_speed. */
static const struct {
    const char *name;
    int64_t lane_mbps;
} speeds[] = {{"SDR", 2500},  {"DDR", 5000},  {"QDR", 10000},  {"FDR10", 10000}, {"FDR", 14000},
              {"EDR", 25000}, {"HDR", 50000}, {"NDR", 100000}, {"XDR", 200000}};

static Value value_of(const Labelled *fact)
{
    Value value = {0};
    memcpy(value.text, fact->value, MIN(fact->length, sizeof value.text - 1));
    g_strchomp(value.text);
    return value;
}

static void replace(char **fact, char *text)
{
    g_free(*fact);
    *fact = text;
}

static bool starts_as(const char *text, const char *start)
{
    return g_ascii_strncasecmp(text, start, strlen(start)) == 0;
}

/* Not the start of "4,096", nor of "41xx", which someone blanked out. */
static void set_number(int64_t *fact, const char *text)
{
    char *end = NULL;
    uint64_t number = g_ascii_strtoull(text, &end, starts_as(text, "0x") ? 16 : 10);
    if (g_ascii_isdigit(*text) && *end != 'x' && !((*end == ',' || *end == '.') && g_ascii_isdigit(end[1])))
        *fact = (int64_t)MIN(number, (uint64_t)UNLIMITED);
}

/* In the form of Device.guid; NULL if it is blanked out. */
static char *read_guid(const Labelled *fact)
{
    Value value = value_of(fact);
    g_autoptr(GString) guid = g_string_new(NULL);
    const char *at = value.text + (starts_as(value.text, "0x") ? 2 : 0);
    for (int group = 0; group < 4; group++, at += 4) {
        at += *at == ':';
        if (strspn(at, HEX_DIGITS) < 4)
            return NULL;
        g_string_append_len(group ? g_string_append_c(guid, ':') : guid, at, 4);
    }
    return g_ascii_strdown(guid->str, -1);
}

/* Mellanox's is "MT" and the part ID. Others are for the adapter table to recognise. */
void saved_set_ca_type(Device *device, const char *text)
{
    if (device->part_id != UNKNOWN) /* the ID itself was shown, and MT25208 stands for two */
        return;
    if (starts_as(text, "MT") && g_ascii_isdigit(text[2]))
        set_number(&device->part_id, text + 2);
    else if (g_ascii_isalpha(*text))
        replace(&device->model, g_strdup(text));
}

void saved_set_pci_ids(Device *device, int64_t vendor, int64_t part)
{
    /* To verbs, and so to a device INI, these vendors may report another number. */
    bool has_other = vendor == 0x15b3 || vendor == 0x1867 || vendor == 0x1077 || vendor == 0x1fc1 || vendor == 0x8086;
    device->vendor_id = has_other ? UNKNOWN : vendor;
    device->part_id = part;
}

/* Most board IDs are one code. A phrase has a certain end only where the usual next label follows. */
static bool is_phrase(const Labelled *board, size_t first_word)
{
    static const char next[] = "phys_port_cnt";
    return strncmp(board->value + board->length, next, strlen(next)) == 0 &&
           strcspn(value_of(board).text, G_CSET_DIGITS) >= first_word;
}

void saved_set_device(Device *device, const Labelled *fact)
{
    Value value = value_of(fact);
    char *text = value.text;
    size_t word = strcspn(text, " ,;<");
    switch (fact->label->kind) {
    case LABEL_TRANSPORT:
        if (starts_as(text, "InfiniBand") || starts_as(text, "iWARP"))
            replace(&device->transport, g_strdup(starts_as(text, "iWARP") ? "iWARP" : "InfiniBand"));
        break;
    case LABEL_FIRMWARE:
        word -= word > 0 && text[word - 1] == '.';
        if (g_ascii_isdigit(*text) || (g_ascii_isalpha(*text) && memchr(text, '.', word)))
            replace(&device->firmware, g_strndup(text, word));
        break;
    case LABEL_GUID:
        if (!device->guid)
            device->guid = read_guid(fact);
        break;
    case LABEL_PART:
        set_number(&device->part_id, text);
        break;
    case LABEL_CA_TYPE:
        saved_set_ca_type(device, text);
        break;
    case LABEL_BOARD:
        if (word > 0)
            replace(&device->board_id, is_phrase(fact, word) ? g_strdup(text) : g_strndup(text, word));
        break;
    case LABEL_CAPABILITIES:
        text[strlen("0x12345678")] = '\0'; /* the name of a flag may follow at once */
        if (starts_as(text, "0x"))
            device->xrc = (g_ascii_strtoull(text, NULL, 16) & IBV_DEVICE_XRC) != 0;
        break;
    case LABEL_MAX_SRQ: /* mthca subtracts its reserve even from none */
        set_number(&device->max_srq, *text == '-' && g_ascii_isdigit(text[1]) ? "0" : text);
        if (device->max_srq == 0)
            device->srq = 0;
        break;
    case LABEL_DEVICE_COUNT:
        set_number(G_STRUCT_MEMBER_P(device, fact->label->offset), text);
        break;
    default:
        break;
    }
}

/* `meanings` has pairs: how a value starts, and our word for it. sysfs puts a code first: "4: ACTIVE". */
static void set_word(char **fact, const char *value, const char *const *meanings)
{
    value += strspn(value, "0123456789:_ ");
    value += starts_as(value, "PORT_") ? strlen("PORT_") : 0;
    for (; *meanings; meanings += 2)
        if (starts_as(value, meanings[0]))
            replace(fact, g_strdup(meanings[1]));
}

// clang-format off
void saved_set_state(Port *port, const char *value)
{
    static const char *const meanings[] = {"down", "down", "init", "init", "armed", "armed", "active", "active", NULL};
    set_word(&port->state, value, meanings);
}

void saved_set_physical_state(Port *port, const char *value)
{
    static const char *const meanings[] = {
        "sleep", "sleep", "polling", "polling", "disabled", "disabled", "linkup", "linkup", "link_up", "linkup",
        "PortConfiguration", "training", "configuration", "training", "LinkError", "recovery",
        "link_error", "recovery", "PhyTest", "test", "phy_test", "test", "phy test", "test", NULL};
    set_word(&port->physical_state, value, meanings);
}

void saved_set_link_layer(Port *port, const char *value)
{
    static const char *const meanings[] = {"IB", "InfiniBand", "InfiniBand", "InfiniBand", "Ethernet", "Ethernet", NULL};
    set_word(&port->link_layer, value, meanings);
}
// clang-format on

/* "25.0 Gbps (32)" */
static void set_speed(Port *port, const char *text)
{
    const char *bracket = strchr(text, '(');
    int64_t code = bracket ? g_ascii_strtoll(bracket + 1, NULL, 10) : 0;
    for (size_t bit = 0; bit < G_N_ELEMENTS(speeds); bit++)
        if (code == INT64_C(1) << bit)
            replace(&port->speed, g_strdup(speeds[bit].name));
}

/* "40", "40 (FDR10)" or "40 Gb/sec (4X QDR)"; but not a benchmark's "3200 MB/s" or "5%". */
static void set_rate(Port *port, const char *text)
{
    const char *unit = text + strspn(text, "0123456789. ");
    if (*unit == '%' || (unit[strcspn(unit, " /")] == '/' && !starts_as(unit, "Gb/sec")) ||
        g_str_has_prefix(unit, "GB/"))
        return;
    const char *detail = text + strspn(text, "0123456789. Gb/sec");
    if (*detail++ == '(') {
        size_t digits = strspn(detail, G_CSET_DIGITS);
        if (digits > 0 && detail[digits] == 'X') {
            set_number(&port->lanes, detail);
            detail += digits + 1 + (detail[digits + 1] == ' ');
        }
        for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++)
            if (starts_as(detail, speeds[i].name) && detail[strlen(speeds[i].name)] == ')')
                replace(&port->speed, g_strdup(speeds[i].name));
    }
    double gbps = g_ascii_isdigit(*text) ? g_ascii_strtod(text, NULL) : 0;
    if (gbps >= 1 && gbps < 100000)
        port->rate_mbps = gbps == 2 ? 2500 : (int64_t)(gbps * 1000); /* ibstat drops the fraction of 1X SDR */
}

/* "::ffff:192.0.2.1, RoCE v2". The indexes rise, so a table that is shown again adds nothing. */
static void add_gid(Port *port, int64_t index, const char *text)
{
    g_autofree char *written = g_strndup(text, strspn(text, HEX_DIGITS ":."));
    const Gid *last = port->gids->len ? port->gids->pdata[port->gids->len - 1] : NULL;
    uint16_t groups[8];
    if ((last && last->index >= index) || inet_pton(AF_INET6, written, groups) != 1)
        return;
    GString *address = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
        g_string_append_printf(address, "%s%04x", i ? ":" : "", ntohs(groups[i]));
    Gid *gid = port_add_gid(port, index);
    gid->address = g_string_free(address, FALSE);
    const char *type = text + strlen(written);
    if (starts_as(type, ", RoCE v"))
        gid->type = g_strdup(starts_as(type, ", RoCE v2") ? "RoCE v2" : "IB/RoCE v1");
}

void saved_set_port(Port *port, const Labelled *fact)
{
    Value value = value_of(fact);
    int64_t mtu = UNKNOWN;
    switch (fact->label->kind) {
    case LABEL_STATE:
        saved_set_state(port, value.text);
        break;
    case LABEL_PHYSICAL_STATE:
        saved_set_physical_state(port, value.text);
        break;
    case LABEL_LINK_LAYER:
        saved_set_link_layer(port, value.text);
        break;
    case LABEL_MTU:
        set_number(&mtu, value.text);
        if (mtu >= 256 && (mtu & (mtu - 1)) == 0)
            G_STRUCT_MEMBER(int64_t, port, fact->label->offset) = mtu;
        break;
    case LABEL_RATE:
        set_rate(port, value.text);
        break;
    case LABEL_SPEED:
        set_speed(port, value.text);
        break;
    case LABEL_GID:
        add_gid(port, fact->index, value.text);
        break;
    case LABEL_PORT_COUNT:
        set_number(G_STRUCT_MEMBER_P(port, fact->label->offset), value.text);
        break;
    default:
        break;
    }
}

void saved_finish_port(Port *port)
{
    bool down = g_strcmp0(port->state, "down") == 0;
    if (down)
        port->rate_mbps = UNKNOWN;
    if (port_is_ethernet(port))
        port->lid = port->sm_lid = UNKNOWN;
    if (down || port_is_ethernet(port) || port->lanes > 12) { /* the lanes and speed of Ethernet are made up */
        port->lanes = UNKNOWN;
        replace(&port->speed, NULL);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++)
        if (port->rate_mbps == UNKNOWN && port->lanes > 0 && g_strcmp0(port->speed, speeds[i].name) == 0)
            port->rate_mbps = port->lanes * speeds[i].lane_mbps;
}
