/* The two agents, driven together: opens their adapters, connects a channel, and runs measurements over it. */
#pragma once

#include "tuner/engine/engine.h"
#include "tuner/engine/setup.h"

typedef struct Link Link;

Link *link_open(const EngineEnd ends[2], GError **error);
/* Leaves nothing pinned in the agents. */
void link_close(Link *link);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Link, link_close)

/* Adds a time to each of `wanted`, which are some of the setup's measurements, in order, and removes them from it. It
 * stops at one that fails; if the channel cannot be made, all fail. An error means that an agent is lost. */
bool link_measure(Link *link, Setup *setup, GPtrArray *wanted, GError **error);
/* After traffic so plain that it must work: fails, with the reason, if it did not or if the link broke. */
bool link_check_plain(const Link *link, const Setup *setup, GError **error);

/* The same for many links that share no agent. All take each step together, and one that breaks drops out. */
typedef struct {
    Link *link;
    Setup *setup;
    GPtrArray *wanted;
} LinkTask;

Link *link_new(const EngineEnd ends[2]);
void links_open(const LinkTask *tasks, size_t count);
void links_measure(const LinkTask *tasks, size_t count);
/* Also frees the links. */
void links_close(const LinkTask *tasks, size_t count);
