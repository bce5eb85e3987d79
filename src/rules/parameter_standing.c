#include "rules/parameter_standing.h"
#include "model/version.h"
#include "rules/catalogue.h"
#include "rules/parameter_spelling.h"

static bool holds_in(const char *version, const Element *entry, const char *attribute)
{
    const char *ranges = element_inherited(entry, attribute);
    return ranges && version_in(version, ranges);
}

static bool is_foreign(const Element *entry, const Library *library)
{
    const char *family = element_inherited(entry, "family");
    return library && family && !g_str_equal(family, library->family);
}

const Element *parameter_prefix(const Knowledge *knowledge, const char *name)
{
    const Element *longest = NULL;
    size_t most = 0;
    FOR_EACH(const Element, prefix, knowledge_entries(knowledge, "prefix", NULL)) {
        const char *id = element_attribute(prefix, "id");
        if (strlen(id) > most && g_str_has_prefix(name, id)) {
            longest = prefix;
            most = strlen(id);
        }
    }
    return longest;
}

static Standing standing_by_prefix(const Knowledge *knowledge, const Library *library, const char *name)
{
    const Element *prefix = parameter_prefix(knowledge, name);
    const char *version = catalogue_version(prefix, library);
    if (is_foreign(prefix, library))
        return STANDING_FOREIGN;
    if (version && element_attribute(prefix, "versions") && !holds_in(version, prefix, "versions"))
        return STANDING_ABSENT;
    return g_strcmp0(element_attribute(prefix, "covered"), "open") == 0 ? STANDING_HONOURED : STANDING_UNKNOWN;
}

static Standing standing_in_any_version(const Element *entry, const Library *library)
{
    const char *versions = element_inherited(entry, "versions");
    const char *idle = element_inherited(entry, "idle");
    if (versions && g_strcmp0(idle, versions) == 0)
        return STANDING_IDLE;
    return library && versions && (idle || !g_str_has_suffix(versions, "-")) ? STANDING_UNSURE : STANDING_HONOURED;
}

Standing parameter_standing(const Knowledge *knowledge, const Library *library, const char *name)
{
    const Element *entry = catalogue_entry(knowledge, name);
    const char *version = catalogue_version(entry, library);
    if (holds_in(version, entry, "idle"))
        return STANDING_IDLE;
    if (holds_in(version, entry, "deprecated"))
        return STANDING_DEPRECATED;
    if (catalogue_listed(entry, library, name))
        return STANDING_HONOURED;
    if (!entry)
        return standing_by_prefix(knowledge, library, name);
    if (is_foreign(entry, library))
        return STANDING_FOREIGN;
    if (!version)
        return standing_in_any_version(entry, library);
    if (element_inherited(entry, "versions") && !holds_in(version, entry, "versions") &&
        !holds_in(version, entry, "accepted"))
        return holds_in(version, entry, "unsure") ? STANDING_UNSURE : STANDING_ABSENT;
    /* The lists of UCX and Intel MPI leave out many names that work. */
    bool lists_all = g_strcmp0(element_inherited(entry, "listing"), "mca") == 0;
    return lists_all && catalogue_is_listing(entry, library) ? STANDING_UNLISTED : STANDING_HONOURED;
}

const char *standing_name(Standing standing)
{
    static const char *const names[] = {"honoured", "deprecated", "idle",    "unlisted",
                                        "unsure",   "absent",     "foreign", "unknown"};
    return names[standing];
}

static bool works(const Knowledge *knowledge, const Library *library, const char *name)
{
    Standing standing = parameter_standing(knowledge, library, name);
    return standing == STANDING_HONOURED || standing == STANDING_UNLISTED;
}

static char *first_that_works(const Knowledge *knowledge, const Library *library, const char *name,
                              const char *attribute)
{
    g_auto(GStrv) names = split_words(element_inherited(catalogue_entry(knowledge, name), attribute));
    for (char **other = names; *other; other++)
        if (works(knowledge, library, *other))
            return g_strdup(*other);
    return NULL;
}

/* Follows the attribute from the name, or else back to it. */
static char *counterpart(const Knowledge *knowledge, const Library *library, const char *name, const char *attribute)
{
    char *later = first_that_works(knowledge, library, name, attribute);
    if (later)
        return later;
    FOR_EACH(const Element, entry, knowledge_entries(knowledge, "parameter", NULL)) {
        const char *names = element_inherited(entry, attribute);
        const char *earlier = element_attribute(entry, "id");
        if (names && strstr(names, name) && has_word(names, name) && works(knowledge, library, earlier))
            return g_strdup(earlier);
    }
    return NULL;
}

char *parameter_successor(const Knowledge *knowledge, const Library *library, const char *name)
{
    return counterpart(knowledge, library, name, "successor");
}

char *parameter_replacement(const Knowledge *knowledge, const Library *library, const char *name)
{
    return counterpart(knowledge, library, name, "replaced-by");
}

/* Kept in the field that libxml2 leaves to its users. */
static uint32_t sketch_of(Element *entry)
{
    if (!entry->_private) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        entry->_private = GUINT_TO_POINTER(spelling_sketch(element_attribute(entry, "id")));
    return GPOINTER_TO_UINT(entry->_private);
}

const char *parameter_nearest(const Knowledge *knowledge, const Library *library, const char *name, unsigned limit)
{
    const char *nearest = NULL;
    unsigned least = UINT_MAX;
    uint32_t sketch = spelling_sketch(name);
    FOR_EACH(Element, entry, knowledge_entries(knowledge, "parameter", NULL)) {
        if (!spelling_may_be_near(sketch, sketch_of(entry), limit))
            continue;
        const char *known = element_attribute(entry, "id");
        unsigned distance = spelling_distance(name, known, limit);
        if (distance > limit || is_foreign(entry, library))
            continue;
        /* Of two that are equally near, the one that works wins. */
        unsigned rank = 2 * distance + !works(knowledge, library, known);
        if (rank < least) {
            nearest = known;
            least = rank;
        }
    }
    return nearest;
}

char *parameter_reader(const Element *entry, const Library *library)
{
    const char *part = element_inherited(entry, "versioned-by");
    const char *version = catalogue_version(entry, library);
    if (part)
        return g_strjoin(" ", g_str_equal(part, "ucx_version") ? "UCX" : "libfabric", version, NULL);
    if (version)
        return g_strdup(library->name);
    return g_strdup(g_strcmp0(element_inherited(entry, "family"), "intelmpi") == 0 ? "Intel MPI" : "Open MPI");
}

char *versions_in_words(const char *ranges)
{
    GString *words = g_string_new(NULL);
    g_auto(GStrv) parts = split_words(ranges);
    for (char **part = parts; *part; part++) {
        int first = (int)strcspn(*part, "-");
        const char *rest = *part + first;
        g_string_append_printf(words, "%s%.*s", words->len ? ", " : "", first, *part);
        if (*rest)
            g_string_append_printf(words, "%s%s", rest[1] ? " to " : " and later", rest + 1);
    }
    return g_string_free(words, FALSE);
}
