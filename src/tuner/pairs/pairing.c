/* Some rounds of a round-robin tournament. On a circle with an odd number of seats, those meet whose numbers have the
 * round's sum. The one seat that would meet itself meets the member outside the circle, if there is one. */
#include "tuner/pairs/pairing.h"

#define MOST_ROUNDS 4

static size_t seats_for(size_t members)
{
    return members % 2 ? members : members - 1;
}

size_t pairing_rounds(size_t members)
{
    return members < 2 ? 0 : MIN(seats_for(members), MOST_ROUNDS);
}

GPtrArray *pairing_add_round(RailGroup *group, size_t round)
{
    size_t members = group->members->len;
    g_assert(round < pairing_rounds(members));
    size_t seats = seats_for(members);
    /* Sums far apart give partners far apart, so that no node meets only the nodes of one bad rack. */
    size_t sum = round * seats / pairing_rounds(members);
    GPtrArray *pairs = g_ptr_array_new();
    for (size_t seat = 0; seat < seats; seat++) {
        size_t opposite = (sum + seats - seat) % seats;
        size_t partner = opposite == seat ? seats : opposite;
        if (seat < partner && partner < members)
            g_ptr_array_add(pairs, rail_group_add_pair(group, round, seat, partner));
    }
    return pairs;
}
