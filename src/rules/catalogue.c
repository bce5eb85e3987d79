#include "rules/catalogue.h"
#include "model/version.h"

const Element *catalogue_entry(const Knowledge *knowledge, const char *name)
{
    return knowledge_find(knowledge, "parameter", NULL, name);
}

/* Some parameters follow the version of a part of the library, such as its UCX. */
static const char *version_for(const Element *entry, const Library *library)
{
    const char *part = element_inherited(entry, "versioned-by");
    if (part) {
        const char *version = text_map_get(library->facts, part);
        return version ? version : element_inherited(entry, "assumed-version");
    }
    return g_strcmp0(element_inherited(entry, "family"), library->family) == 0 ? library->version : NULL;
}

static const Parameter *listed(const Element *entry, const Library *library, const char *name)
{
    const Parameter *parameter = g_hash_table_lookup(library->parameters, name);
    g_auto(GStrv) aliases = split_words(parameter ? NULL : element_attribute(entry, "listed-as"));
    for (char **alias = aliases; *alias && !parameter; alias++)
        parameter = g_hash_table_lookup(library->parameters, *alias);
    return parameter;
}

bool catalogue_has(const Knowledge *knowledge, const Library *library, const char *name)
{
    const Element *entry = catalogue_entry(knowledge, name);
    if (listed(entry, library, name))
        return true;
    const char *listing = element_inherited(entry, "listing");
    if (!entry || (listing && has_word(text_map_get(library->facts, "listings"), listing)))
        return false;
    return version_in(version_for(entry, library), element_inherited(entry, "versions"));
}

const char *catalogue_current(const Knowledge *knowledge, const Library *library, const char *name)
{
    const Element *entry = catalogue_entry(knowledge, name);
    const Parameter *parameter = listed(entry, library, name);
    if (parameter && parameter->value)
        return parameter->value;
    FOR_EACH_ELEMENT(value, entry, "default")
        if (version_in(version_for(entry, library), element_attribute(value, "versions")))
            return element_text(value);
    return element_attribute(entry, "default");
}

const char *catalogue_scope(const Knowledge *knowledge, const char *name)
{
    const char *scope = element_inherited(catalogue_entry(knowledge, name), "scope");
    if (scope)
        return scope;
    return g_ascii_islower(*name) ? "mca" : g_str_has_prefix(name, "UCX_") ? "ucx" : "env";
}

const char *catalogue_group(const Knowledge *knowledge, const char *name)
{
    return element_inherited(catalogue_entry(knowledge, name), "group");
}

char *catalogue_group_members(const Knowledge *knowledge, const Library *library, const char *group)
{
    if (!group)
        return NULL;
    GString *names = g_string_new(NULL);
    FOR_EACH(const Element, entry, knowledge_entries(knowledge, "parameter", NULL)) {
        const char *name = element_attribute(entry, "id");
        if (g_strcmp0(element_inherited(entry, "group"), group) == 0 && catalogue_has(knowledge, library, name))
            g_string_append_printf(names, "%s%s", names->len ? " " : "", name);
    }
    return g_string_free(names, FALSE);
}
