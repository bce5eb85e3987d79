/* What the tests of the rules share: a healthy cluster to vary. */
#pragma once

#include "db_fixture.h"
#include "rules/advisor.h"

/* 256 ranks of Open MPI 4.1.4, 16 to a node, on ConnectX-5 InfiniBand with 128 GiB and no memlock limit. */
typedef struct {
    Situation situation;
    Node *node;
    Device *device;
    Port *port;
    Library *library;
    TextMap *fixed;
} Site;

Site *site_new(void);
void site_free(Site *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Site, site_free)

void site_use_version(Site *site, const char *version);
void site_use_job(Site *site, int64_t ranks, int64_t ppn);

/* Fails the test on a mistake in a rule. */
Advice *site_advise(const Site *site, const char *transport, const TextMap *choice);

/* "unset" if the advice leaves it alone. */
const char *advised(const Advice *advice, const char *name);
bool has_finding(const Findings *findings, const char *id);

#define assert_no_error(error) assert_string_equal((error) ? (error)->message : "", "")
void assert_contains(const char *text, const char *part);
