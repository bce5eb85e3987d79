/* Who meets whom: a few rounds of disjoint pairs, in which no two members meet twice. */
#pragma once

#include "model/rail_group.h"

size_t pairing_rounds(size_t members);
/* Adds the pairs of one round to the group, and lends them. Of an odd number one sits out, another in each round. */
GPtrArray *pairing_add_round(RailGroup *group, size_t round);
