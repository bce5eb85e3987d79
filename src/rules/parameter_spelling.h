/* How far apart two spellings are. */
#pragma once

#include "model/base.h"

/* The letters to add, drop, change or swap with a neighbour, whatever their case. Any more than `limit` is limit + 1.
 */
unsigned spelling_distance(const char *one, const char *other, unsigned limit);
