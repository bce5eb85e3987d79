/* What agent_start.c and agent.c share. */
#pragma once

#include "launch/agent.h"
#include "launch/connection.h"

struct Agent {
    char *host;
    Connection connection;
    double started_at;
    double patience; /* seconds from then to its greeting */
    bool ready;
    size_t unanswered; /* requests whose reply has not been read */
    size_t abandoned;  /* the oldest of those, which nobody waits for */
    double hung_up_at; /* 0 while the connection is open */
    GError *failure;   /* why it can no longer be used */
    const char *cure;
};

/* Waits until each is ready or has failed. Fails only on an interrupt. */
bool agents_connect(Agent *const *agents, size_t count, GError **error);
