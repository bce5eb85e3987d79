/* Slurm's partitions. A list of them is names parted by commas, and NULL is an empty one. */
#pragma once

#include "model/base.h"

/* Without blanks, empty names, or the star that marks the default partition. Ends with NULL. */
char **partitions_split(const char *list);
/* Adds those of `more` to `*list`, which stays sorted and has each once. */
void partitions_add(char **list, const char *more);
bool partitions_overlap(const char *a, const char *b);
bool partitions_include(const char *list, const char *part);

/* A node as Slurm lists it. */
typedef struct {
    char *name;
    char *hostname;
    char *partitions;
} ListedNode;

typedef GPtrArray Roster; /* of ListedNode */

Roster *roster_new(void);
/* The result is borrowed. */
ListedNode *roster_add(Roster *roster, const char *name, const char *hostname);

/* Equal for a host's short name and its fully qualified one. An address stays whole. */
char *host_key(const char *host);
