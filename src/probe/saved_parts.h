/* The steps from a saved file to nodes, for saved*.c alone. Pasted text is tidied, parted by host, and then searched
 * for the tools' labels; line ends and indentation mean nothing there, since mail and web forms destroy them. */
#pragma once

#include "launch/hosts.h"
#include "model/node.h"

#define SAVED_LIMIT_MIB 256
#define SAVED_MOST_DEVICES 2048 /* on one node, with its virtual functions */
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-"

/* Fails if there are too many nodes, or too many devices on the last. */
bool saved_check_size(const GPtrArray *nodes, GError **error);

bool saved_read_json(const char *text, const char *path, GPtrArray *nodes, GError **error);

typedef struct {
    char *host;
    GString *text; /* words with one space between them */
    bool answered; /* it stands for a node, as a login node's prompt or the prose around the output does not */
} Transcript;

/* What each host printed, gathered from any number of files. */
typedef struct {
    GPtrArray *list;      /* of Transcript, in the order of first mention */
    GHashTable *by_host;  /* to a Transcript */
    GHashTable *by_label; /* a host or a folded list, to an array of Transcript */
    int64_t bytes;
} Transcripts;

Transcripts *transcripts_new(void);
void transcripts_free(Transcripts *transcripts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcripts, transcripts_free)
/* `text` is tidy. What names no host belongs to one that is called after `path`. */
bool transcripts_add(Transcripts *transcripts, const char *text, const char *path, GError **error);

typedef enum {
    LABEL_OTHER, /* only ends the value before it */
    LABEL_DEVICE,
    LABEL_TRANSPORT,
    LABEL_FIRMWARE,
    LABEL_GUID,
    LABEL_PART,
    LABEL_CA_TYPE,
    LABEL_BOARD,
    LABEL_CAPABILITIES,
    LABEL_MAX_SRQ,
    LABEL_DEVICE_COUNT,
    LABEL_PORT, /* those after it are facts of a port */
    LABEL_STATE,
    LABEL_PHYSICAL_STATE,
    LABEL_LINK_LAYER,
    LABEL_MTU,
    LABEL_RATE,
    LABEL_SPEED,
    LABEL_GID,
    LABEL_PORT_COUNT,
} LabelKind;

typedef struct {
    const char *text;
    size_t length;
    LabelKind kind;
    size_t offset; /* of the number that it fills, in a Device or a Port */
} Label;

typedef struct {
    const Label *label;
    int64_t index;     /* of "Port 1:" and "GID[ 0]:" */
    const char *value; /* borrowed; runs up to the next label, so prose may follow */
    size_t length;
} Labelled;

/* The label that `text` starts with, or NULL. */
const Label *label_at(const char *text);
/* The longest label that the first `length` bytes end with, or NULL. */
const Label *label_ending(const char *text, size_t length);
/* Of Labelled. */
GArray *labels_find(const char *text);

/* A value that the tools would not print leaves the fact as it was. */
void saved_set_device(Device *device, const Labelled *fact);
void saved_set_port(Port *port, const Labelled *fact);
/* Derives the rate, and forgets what means nothing on such a link. */
void saved_finish_port(Port *port);
/* These take a value as the tools or sysfs print it. */
void saved_set_state(Port *port, const char *value);
void saved_set_physical_state(Port *port, const char *value);
void saved_set_link_layer(Port *port, const char *value);
void saved_set_ca_type(Device *device, const char *text);
void saved_set_pci_ids(Device *device, int64_t vendor, int64_t part);

/* Adds a node to `nodes`, or several if the text shows one device name with different GUIDs. */
void saved_read_devices(const Transcript *transcript, GPtrArray *nodes);

/* Whether `text` starts as a line of lspci does. */
bool lspci_starts(const char *text);
/* Adds the adapters to a node that has none; otherwise completes its devices where it is clear which is which. */
void saved_read_lspci(const char *text, Node *node);
