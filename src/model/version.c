#include "model/version.h"

static uint64_t take_part(const char **text)
{
    if (!g_ascii_isdigit(**text))
        return 0;
    char *end = NULL;
    uint64_t part = g_ascii_strtoull(*text, &end, 10);
    *text = *end == '.' ? end + 1 : end;
    return part;
}

int version_compare(const char *version, const char *bound)
{
    while (g_ascii_isdigit(*bound)) {
        uint64_t ours = take_part(&version);
        uint64_t theirs = take_part(&bound);
        if (ours != theirs)
            return ours < theirs ? -1 : 1;
    }
    return 0;
}

bool version_in(const char *version, const char *ranges)
{
    for (const char *range = ranges; version && *(range += strspn(range, " ")); range += strcspn(range, " ")) {
        const char *dash = range + strcspn(range, "- ");
        if (version_compare(version, range) >= 0 && version_compare(version, *dash == '-' ? dash + 1 : range) <= 0)
            return true;
    }
    return false;
}
