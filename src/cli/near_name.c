#include "cli/near_name.h"
#include "rules/parameter_spelling.h"

#define SHORTEST_BEGINNING 3
#define SHORT_WORD 6 /* a word up to this long is another word after two slips */

const char *near_name(const char *typed, const char *const *names)
{
    size_t length = strlen(typed);
    unsigned limit = length > SHORT_WORD ? 2 : 1;
    const char *nearest = NULL;
    unsigned least = limit + 1;
    for (const char *const *name = names; *name; name++) {
        unsigned distance = spelling_distance(typed, *name, limit);
        if (length >= SHORTEST_BEGINNING && g_str_has_prefix(*name, typed))
            distance = MIN(distance, limit);
        if (distance < least) {
            nearest = *name;
            least = distance;
        }
    }
    return nearest;
}
