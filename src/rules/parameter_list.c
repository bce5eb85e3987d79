#include "rules/parameter_list.h"

static void add_parameter(Element *list, const char *prefix, const char *word)
{
    g_autofree char *name = g_strconcat(prefix, word, NULL);
    char *equals = strchr(name, '=');
    Element *parameter = xmlNewChild(list, NULL, (const xmlChar *)"parameter", NULL);
    if (equals) {
        *equals = '\0';
        xmlNewProp(parameter, (const xmlChar *)"default", (const xmlChar *)equals + 1);
    }
    xmlNewProp(parameter, (const xmlChar *)"id", (const xmlChar *)name);
}

Element *parameter_list_expand(Element *list)
{
    g_auto(GStrv) prefixes = split_words(element_attribute(list, "prefixes"));
    g_auto(GStrv) words = split_words(element_text(list));
    for (char **word = words; *word; word++) {
        if (!*prefixes)
            add_parameter(list, "", *word);
        for (char **prefix = prefixes; *prefix; prefix++)
            add_parameter(list, *prefix, *word);
    }
    return list;
}
