#include "rules/rule_file.h"

#include "model/embedded.h"
#include <libxml/parser.h>
#include <libxml/relaxng.h>

/* libxml2 made this argument const in 2.12. */
#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

static void keep_first_error(void *data, XmlError *cause)
{
    char **first = data;
    if (first && !*first && cause->level >= XML_ERR_ERROR)
        *first = g_strchomp(g_strdup_printf("%d: %s", cause->line, cause->message));
}

/* Our own message says more, with the rule's place. */
static void ignore_message(G_GNUC_UNUSED void *data, G_GNUC_UNUSED const char *format, ...)
{
}

xmlDoc *rule_file_parse(const char *name, const char *text, size_t length, GError **error)
{
    g_autofree char *cause = NULL;
    xmlSetStructuredErrorFunc(&cause, keep_first_error);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    /* Either would cut an element's text in two. */
    parser->sax->comment = NULL;
    parser->sax->processingInstruction = NULL;
    xmlDoc *document = xmlCtxtReadMemory(parser, text, (int)length, NULL, NULL, XML_PARSE_NONET | XML_PARSE_NOCDATA);
    xmlFreeParserCtxt(parser);
    xmlSetStructuredErrorFunc(NULL, keep_first_error);
    xmlSetGenericErrorFunc(NULL, ignore_message);
    if (!document) {
        fail(error, ERROR_INPUT, "%s:%s", name, cause ? cause : "1: the rule file is empty");
        return NULL;
    }
    if (document->intSubset) {
        xmlFreeDoc(document);
        fail(error, ERROR_INPUT, "%s: a rule file may have no DOCTYPE and no entities; remove them", name);
        return NULL;
    }
    document->name = (char *)xmlStrdup((const xmlChar *)name);
    return document;
}

static bool check_schema(xmlDoc *document, GError **error)
{
    g_autofree char *cause = NULL;
    const char *text = embedded_text("rules/data/rules.rng");
    xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewMemParserCtxt(text, (int)strlen(text));
    xmlRelaxNG *schema = xmlRelaxNGParse(parser);
    g_assert(schema);
    xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt(schema);
    xmlRelaxNGSetValidStructuredErrors(validator, keep_first_error, &cause);
    bool valid = xmlRelaxNGValidateDoc(validator, document) == 0;
    xmlRelaxNGFreeValidCtxt(validator);
    xmlRelaxNGFree(schema);
    xmlRelaxNGFreeParserCtxt(parser);
    return valid || fail(error, ERROR_INPUT, "%s:%s", document->name, cause ? cause : "1: not a rule file");
}

static bool is_one_of(const xmlChar *name, const char *names)
{
    return has_word(names, (const char *)name);
}

static bool check_attribute(Knowledge *knowledge, const Element *element, const xmlChar *name, GError **error)
{
    const char *text = element_attribute(element, (const char *)name);
    if (is_one_of(name, "when select measured essential") && !knowledge_compile(knowledge, text))
        return element_refuse(element, text, "is not an XPath expression", error);
    if (!is_one_of(name, "shows lacks") || !is_one_of(element->name, "proof complaint pitfall"))
        return true;
    g_autoptr(GRegex) pattern = g_regex_new(text, G_REGEX_RAW, 0, NULL);
    return pattern || element_refuse(element, text, "is not a regular expression", error);
}

// NOLINTNEXTLINE(misc-no-recursion): libxml2 refuses nesting deeper than 256
static bool check_element(Knowledge *knowledge, Element *element, GError **error)
{
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next)
        if (!check_attribute(knowledge, element, attribute->name, error))
            return false;
    /* Such an entry would never be looked at. */
    if (is_one_of(element->name, "rule knob remedy economy route") && !element_inherited(element, "transport")) {
        g_autofree char *place = element_place(element);
        return fail(error, ERROR_INPUT, "%s: this must stand inside <rules transport=\"...\">", place);
    }
    for (Element *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child))
        if (!check_element(knowledge, child, error))
            return false;
    return true;
}

bool rule_file_check(Knowledge *knowledge, xmlDoc *document, GError **error)
{
    return check_schema(document, error) && check_element(knowledge, xmlDocGetRootElement(document), error);
}
