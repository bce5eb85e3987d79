/* The sources of facts about this machine, in the order in which they fill a Node. What a source cannot find out stays
 * unknown. `root` is the folder that holds sys/ and proc/: "/", or a copy. */
#pragma once

#include "model/node.h"

/* The kernel, the CPU, memory and its limit. */
void probe_machine(Node *node, const char *root);
/* 1 if the process with this folder in proc/ may lock any amount, whatever its limit. */
int64_t probe_memlock_exemption(const char *process);
/* Adds the devices that libibverbs lists, with their limits and ports. */
void probe_verbs(Node *node);
/* Adds the devices and ports that libibverbs missed or could not open. */
void probe_umad(Node *node);
/* The set of names of the devices that only manage the planes of another, and are no adapters. */
GHashTable *probe_management_twins(const char *root);
/* Completes each device and port with what only sysfs has. */
void probe_device_files(Node *node, const char *root);
/* Fills in the PCIe link of a device, from its folder in sys/class/infiniband. */
void probe_pcie(Device *device, const char *folder);
/* Adds the error counters of each active port. */
void probe_adapter_errors(Node *node, const char *root);
/* Adds those of the switch port at the other end, where we may ask for them. */
void probe_switch_errors(Node *node);
/* What started a process with this environment, and so set its limits; NULL if that does not show. */
const char *probe_launcher(char **environment);

/* Maps each counter's name to its sum over the active ports. One that only slower ports have is left out, since it
 * would stand still while the fastest carries the traffic. */
json_t *probe_port_counters(const char *root);
