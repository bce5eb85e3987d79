/* The sources of facts about this machine, in the order in which they fill a Node. What a source cannot find out stays
 * unknown. `root` is the folder that holds sys/ and proc/: "/", or a copy. */
#pragma once

#include "model/node.h"

/* The kernel, the CPU, memory and its limit. */
void probe_machine(Node *node, const char *root);
/* Adds the devices that libibverbs lists, with their limits and ports. */
void probe_verbs(Node *node);
/* Adds the devices and ports that libibverbs missed or could not open. */
void probe_umad(Node *node);
/* Completes each device and port with what only sysfs has. */
void probe_device_files(Node *node, const char *root);

/* Maps each counter's name to its sum over the active ports. */
json_t *probe_port_counters(const char *root);
