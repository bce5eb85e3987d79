/* How far apart two spellings are. */
#pragma once

#include "model/base.h"

/* The letters to add, drop, change or swap with a neighbour, whatever their case. Any more than `limit` is limit + 1.
 */
unsigned spelling_distance(const char *one, const char *other, unsigned limit);

/* A name's length and letters, by which most pairs are seen at once to be more than `limit` apart. */
uint32_t spelling_sketch(const char *name);
bool spelling_may_be_near(uint32_t one, uint32_t other, unsigned limit);
