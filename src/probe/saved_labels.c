/* Finds the labels of ibv_devinfo, ibstat and ibstatus. Each is known by its end, since lines may be joined without
 * even a space: "mlx5_0transport:". Letter case means nothing, so a label that two tools share is listed once. */
#include "probe/saved_parts.h"

#include <stddef.h>

#define CASE_BIT ('a' ^ 'A')

// clang-format off
#define LABEL(text, kind) {text, sizeof(text) - 1, LABEL_##kind, 0}
#define NUMBER(text, kind, type, field) {text, sizeof(text) - 1, LABEL_##kind, offsetof(type, field)}
#define OF_DEVICE(text, field) NUMBER(text, DEVICE_COUNT, Device, field)
#define OF_PORT(text, field) NUMBER(text, PORT_COUNT, Port, field)

static const Label labels[] = {
    /* ibv_devinfo */
    LABEL("hca_id:", DEVICE),
    LABEL("transport:", TRANSPORT),
    LABEL("fw_ver:", FIRMWARE),
    LABEL("node_guid:", GUID),
    OF_DEVICE("vendor_id:", vendor_id),
    LABEL("vendor_part_id:", PART),
    LABEL("board_id:", BOARD),
    OF_DEVICE("phys_port_cnt:", port_count),
    OF_DEVICE("max_mr_size:", max_mr_bytes),
    OF_DEVICE("max_qp:", max_qp),
    OF_DEVICE("max_qp_wr:", max_qp_wr),
    LABEL("device_cap_flags:", CAPABILITIES),
    OF_DEVICE("max_cqe:", max_cqe),
    OF_DEVICE("max_mr:", max_mr),
    LABEL("max_srq:", MAX_SRQ),
    OF_DEVICE("max_srq_wr:", max_srq_wr),
    LABEL("port:", PORT),
    LABEL("state:", STATE),
    NUMBER("max_mtu:", MTU, Port, max_mtu),
    NUMBER("active_mtu:", MTU, Port, active_mtu),
    OF_PORT("sm_lid:", sm_lid),
    OF_PORT("port_lid:", lid),
    LABEL("link_layer:", LINK_LAYER),
    OF_PORT("max_msg_sz:", max_message_bytes),
    OF_PORT("active_width:", lanes),
    LABEL("active_speed:", SPEED),
    LABEL("phys_state:", PHYSICAL_STATE),
    LABEL("sys_image_guid:", OTHER), LABEL("hw_ver:", OTHER), LABEL("port_lmc:", OTHER),

    /* ibstat */
    LABEL("CA '", DEVICE),
    LABEL("CA: '", DEVICE),
    LABEL("CA type:", CA_TYPE),
    OF_DEVICE("Number of ports:", port_count),
    LABEL("Firmware version:", FIRMWARE),
    LABEL("Node GUID:", GUID),
    LABEL("Physical state:", PHYSICAL_STATE),
    LABEL("Rate:", RATE),
    OF_PORT("Base lid:", lid),
    OF_PORT("SM lid:", sm_lid),
    LABEL("Link layer:", LINK_LAYER),
    LABEL("Hardware version:", OTHER), LABEL("System image GUID:", OTHER), LABEL("Capability mask:", OTHER),

    /* ibstatus */
    LABEL("Infiniband device '", DEVICE),
    LABEL("phys state:", PHYSICAL_STATE),

    /* Other text that ends as one of these does. */
    LABEL("MCA '", OTHER), LABEL("_rate:", OTHER), LABEL("message rate:", OTHER), LABEL("error rate:", OTHER),
};

/* These have a number between their two halves. */
static const struct {
    Label label;
    const char *end;
} numbered[] = {
    {LABEL("Port", PORT), ":"},
    {LABEL("port", PORT), " status:"},
    {LABEL("GID[", GID), "]:"},
};
// clang-format on

const Label *label_at(const char *text)
{
    for (const Label *label = labels; label < labels + G_N_ELEMENTS(labels); label++)
        if (g_ascii_strncasecmp(text, label->text, label->length) == 0)
            return label;
    return NULL;
}

static bool ends_with(const char *text, size_t length, const char *end, size_t end_length)
{
    return length >= end_length && g_ascii_strncasecmp(text + length - end_length, end, end_length) == 0;
}

const Label *label_ending(const char *text, size_t length)
{
    const Label *found = NULL;
    for (const Label *label = labels; label < labels + G_N_ELEMENTS(labels); label++)
        if (length >= label->length && ((text[length - 2] ^ label->text[label->length - 2]) & ~CASE_BIT) == 0 &&
            ends_with(text, length, label->text, label->length) && (!found || label->length > found->length))
            found = label;
    return found;
}

/* Gives where the label starts, or NULL. */
static const char *numbered_ending(const char *text, size_t length, Labelled *fact)
{
    for (size_t i = 0; i < G_N_ELEMENTS(numbered); i++) {
        const Label *label = &numbered[i].label;
        if (!ends_with(text, length, numbered[i].end, strlen(numbered[i].end)))
            continue;
        size_t digits_end = length - strlen(numbered[i].end);
        size_t start = digits_end;
        while (start > 0 && digits_end - start < 4 && g_ascii_isdigit(text[start - 1]))
            start--;
        size_t word_end = start - ends_with(text, start, " ", 1);
        if (start < digits_end && ends_with(text, word_end, label->text, label->length)) {
            fact->label = label;
            fact->index = g_ascii_strtoll(text + start, NULL, 10);
            return text + word_end - label->length;
        }
    }
    return NULL;
}

static void end_last_value(GArray *facts, const char *end)
{
    if (facts->len == 0)
        return;
    Labelled *last = &g_array_index(facts, Labelled, facts->len - 1);
    last->length = end > last->value ? (size_t)(end - last->value) : 0;
}

/* "CA mlx4_0 CA type:", where the quotes are lost or are of another kind. `start` is that of the second label. */
static void add_unquoted_device(GArray *facts, const char *text, const char *start)
{
    const char *earliest = facts->len ? g_array_index(facts, Labelled, facts->len - 1).value : text;
    const char *name = start - 1;
    while (name > earliest && name[-1] != ' ')
        name--;
    if (name < earliest || !ends_with(earliest, (size_t)(name - earliest), "CA ", strlen("CA ")))
        return;
    Labelled fact = {label_at("CA '"), UNKNOWN, name, 0};
    end_last_value(facts, name - strlen("CA "));
    g_array_append_val(facts, fact);
}

GArray *labels_find(const char *text)
{
    GArray *facts = g_array_new(FALSE, FALSE, sizeof(Labelled));
    for (const char *end = text; (end = strpbrk(end, ":'"));) {
        size_t length = (size_t)(++end - text);
        Labelled fact = {label_ending(text, length), UNKNOWN, end + (*end == ' '), 0};
        const char *start = fact.label ? end - fact.label->length : numbered_ending(text, length, &fact);
        if (start) {
            if (fact.label->kind == LABEL_CA_TYPE && start > text)
                add_unquoted_device(facts, text, start);
            end_last_value(facts, start);
            g_array_append_val(facts, fact);
        }
    }
    end_last_value(facts, text + strlen(text));
    return facts;
}
