#include "rules/catalogue.h"
#include "model/version.h"

const Element *catalogue_entry(const Knowledge *knowledge, const char *name)
{
    return knowledge_find(knowledge, "parameter", NULL, name);
}

const char *catalogue_version(const Element *entry, const Library *library)
{
    const char *part = element_inherited(entry, "versioned-by");
    if (!library)
        return NULL;
    if (part)
        return text_map_get(library->facts, part);
    return g_strcmp0(element_inherited(entry, "family"), library->family) == 0 ? library->version : NULL;
}

const char *catalogue_likely_version(const Element *entry, const Library *library)
{
    const char *version = catalogue_version(entry, library);
    return version ? version : element_inherited(entry, "assumed-version");
}

bool catalogue_is_listing(const Element *entry, const Library *library)
{
    const char *listing = element_inherited(entry, "listing");
    return library && listing && has_word(text_map_get(library->facts, "listings"), listing);
}

const Parameter *catalogue_listed(const Element *entry, const Library *library, const char *name)
{
    if (!library)
        return NULL;
    const Parameter *parameter = g_hash_table_lookup(library->parameters, name);
    g_auto(GStrv) aliases = split_words(parameter ? NULL : element_attribute(entry, "listed-as"));
    for (char **alias = aliases; *alias && !parameter; alias++)
        parameter = g_hash_table_lookup(library->parameters, *alias);
    return parameter;
}

bool catalogue_has(const Knowledge *knowledge, const Library *library, const char *name)
{
    const Element *entry = catalogue_entry(knowledge, name);
    if (catalogue_listed(entry, library, name))
        return true;
    const char *versions = element_inherited(entry, "versions");
    return versions && !catalogue_is_listing(entry, library) &&
           version_in(catalogue_likely_version(entry, library), versions);
}

const char *catalogue_current(const Knowledge *knowledge, const Library *library, const char *name)
{
    const Element *entry = catalogue_entry(knowledge, name);
    const Parameter *parameter = catalogue_listed(entry, library, name);
    if (parameter && parameter->value)
        return parameter->value;
    return catalogue_default(entry, catalogue_likely_version(entry, library));
}

const char *catalogue_default(const Element *entry, const char *version)
{
    FOR_EACH_ELEMENT(value, entry, "default")
        if (version_in(version, element_attribute(value, "versions")))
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
