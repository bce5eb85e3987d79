/* How every command that touches nodes begins and ends: a stored run, agents on the nodes, their facts and health. */
#pragma once

#include "cli/command.h"
#include "db/db.h"
#include "launch/cluster.h"
#include "rules/knowledge.h"

typedef struct {
    Invocation *invocation;
    Knowledge *knowledge;
    char **hosts; /* NULL for this machine */
    const char *kind;
    char *request;  /* what was asked, as text. If set, a run of the same request that was cut short is resumed */
    Db *db;         /* NULL in a dry run */
    int64_t run;    /* 0 until the nodes have answered */
    bool resumable; /* it broke off for a reason that its trials are not to blame for, such as a lost node */
    Cluster *cluster;
    GPtrArray *nodes; /* of Node */
} Survey;

/* Reads the rules and the names of the nodes, and opens the database, so that bad input shows before any work. */
bool survey_begin(Survey *survey, Invocation *invocation, const char *kind, GError **error);
/* Reaches the nodes, unless --from gave them, stores their facts, and adds what is wrong with them to the findings. */
bool survey_probe(Survey *survey, GError **error);
/* Cleans the nodes and records how the run ended. Returns `ok`, unless that fails. */
bool survey_end(Survey *survey, bool ok, GError **error);

void survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)
