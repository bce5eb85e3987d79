/* Pairs ranks across nodes, however the launcher has placed them. */
#ifndef PLACEMENT_H
#define PLACEMENT_H

typedef struct {
    unsigned long node; /* equal for the ranks of one node */
    int rank;
} Seat;

unsigned long node_number(const char *name);

/* Orders the seats node by node, as the nodes' first ranks come. The same place in the two halves is then a pair. */
void seats_by_node(Seat *seats, int count);

#endif
