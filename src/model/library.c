#include "model/library.h"

static void parameter_free(void *data)
{
    Parameter *parameter = data;
    g_free(parameter->value);
    g_free(parameter->source);
    g_free(parameter);
}

Library *library_new(const char *family, const char *version)
{
    Library *library = g_new0(Library, 1);
    library->name = g_strdup_printf("%s-%s", family, version);
    library->family = g_strdup(family);
    library->version = g_strdup(version);
    library->facts = text_map_new();
    library->components = g_ptr_array_new_with_free_func(g_free);
    library->parameters = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, parameter_free);
    return library;
}

void library_free(Library *library)
{
    if (!library)
        return;
    g_free(library->name);
    g_free(library->family);
    g_free(library->version);
    g_free(library->prefix);
    g_free(library->build);
    text_map_free(library->facts);
    g_ptr_array_unref(library->components);
    g_hash_table_unref(library->parameters);
    g_strfreev(library->environment);
    g_free(library);
}

void library_set_parameter(Library *library, const char *name, const char *value, const char *source)
{
    Parameter *parameter = g_new(Parameter, 1);
    *parameter = (Parameter){g_strdup(value), g_strdup(source)};
    g_hash_table_insert(library->parameters, g_strdup(name), parameter);
}

bool library_has_component(const Library *library, const char *component)
{
    return g_ptr_array_find_with_equal_func(library->components, component, g_str_equal, NULL);
}
