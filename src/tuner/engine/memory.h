/* Mapping and registering memory, and asking the kernel how much is pinned. */
#pragma once

#include "model/base.h"
#include <infiniband/verbs.h>

/* Fresh pages, already present, so that no fault falls into a timed loop. */
char *memory_map(size_t bytes, GError **error);
/* Keeps the pages, perhaps at another address. The new ones come as they are touched or registered. */
char *memory_grow(char *start, size_t old_bytes, size_t bytes, GError **error);
/* Takes NULL. */
void memory_unmap(char *start, size_t bytes);

/* For sending, receiving, and the other end's reads and writes. */
struct ibv_mr *memory_register(struct ibv_pd *pd, void *start, size_t bytes, GError **error);

/* This process's VmPin, or UNKNOWN. */
int64_t memory_pinned_bytes(void);
