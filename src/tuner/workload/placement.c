#include "placement.h"

#include <stdlib.h>

#define HASH_FACTOR 1000003UL

unsigned long node_number(const char *name)
{
    unsigned long number = 0;
    for (; *name; name++)
        number = number * HASH_FACTOR + (unsigned char)*name;
    return number;
}

static int compare_seats(const void *left, const void *right)
{
    const Seat *a = left;
    const Seat *b = right;
    return a->node != b->node ? (a->node > b->node) - (a->node < b->node) : a->rank - b->rank;
}

void seats_by_node(Seat *seats, int count)
{
    qsort(seats, (size_t)count, sizeof *seats, compare_seats);
    for (int i = 0; i < count;) {
        Seat first = seats[i];
        for (; i < count && seats[i].node == first.node; i++)
            seats[i].node = (unsigned long)first.rank;
    }
    qsort(seats, (size_t)count, sizeof *seats, compare_seats);
}
