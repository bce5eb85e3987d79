#include "rules/parameter_spelling.h"

#define MAX_LETTERS 127
#define SKETCH_LETTERS 24 /* bits; the others hold the length */

static bool same(char one, char other)
{
    return one == other || (g_ascii_isalpha(one) && (one ^ other) == ('a' ^ 'A'));
}

/* Letters share bits, which only lets more pairs through to the full comparison. */
uint32_t spelling_sketch(const char *name)
{
    uint32_t letters = 0;
    size_t length = 0;
    for (; name[length] && length < UINT8_MAX; length++)
        letters |= UINT32_C(1) << (guchar)g_ascii_tolower(name[length]) % SKETCH_LETTERS;
    return (uint32_t)length << SKETCH_LETTERS | letters;
}

/* A slip changes the length by one at most, and brings in or takes out one letter at most. */
bool spelling_may_be_near(uint32_t one, uint32_t other, unsigned limit)
{
    const uint32_t letters = (UINT32_C(1) << SKETCH_LETTERS) - 1;
    return abs((int)(one >> SKETCH_LETTERS) - (int)(other >> SKETCH_LETTERS)) <= (int)limit &&
           __builtin_popcount(one & ~other & letters) <= (int)limit &&
           __builtin_popcount(other & ~one & letters) <= (int)limit;
}

unsigned spelling_distance(const char *one, const char *other, unsigned limit)
{
    /* Names of one family begin alike, and that costs nothing. */
    for (; *one && *one == *other; one++)
        other++;
    size_t rows = strnlen(one, MAX_LETTERS + 1);
    size_t columns = strnlen(other, MAX_LETTERS + 1);
    if (MAX(rows, columns) > MAX_LETTERS || MAX(rows, columns) - MIN(rows, columns) > limit)
        return limit + 1;
    uint8_t costs[3][MAX_LETTERS + 1] = {0};
    for (size_t column = 0; column <= columns; column++)
        costs[0][column] = (uint8_t)column;
    for (size_t row = 1; row <= rows; row++) {
        uint8_t *here = costs[row % 3];
        const uint8_t *above = costs[(row + 2) % 3];
        const uint8_t *two_above = costs[(row + 1) % 3];
        uint8_t least = here[0] = (uint8_t)row;
        /* Cells farther than `limit` from the diagonal are above it anyway. */
        size_t first = row > limit ? row - limit : 1;
        size_t last = MIN(columns, row + limit);
        if (first > 1)
            here[first - 1] = (uint8_t)(limit + 1);
        if (last < columns)
            here[last + 1] = (uint8_t)(limit + 1);
        for (size_t column = first; column <= last; column++) {
            int cost = MIN(above[column], here[column - 1]) + 1;
            int changed = above[column - 1] + !same(one[row - 1], other[column - 1]);
            cost = MIN(cost, changed);
            if (row > 1 && column > 1 && same(one[row - 1], other[column - 2]) && same(one[row - 2], other[column - 1]))
                cost = MIN(cost, two_above[column - 2] + 1);
            here[column] = (uint8_t)cost;
            least = MIN(least, here[column]);
        }
        if (least > limit)
            return limit + 1;
    }
    return MIN(costs[rows % 3][columns], limit + 1);
}
