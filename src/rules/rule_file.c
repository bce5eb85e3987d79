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
    xmlDoc *document = xmlReadMemory(text, (int)length, NULL, NULL, XML_PARSE_NONET | XML_PARSE_NOCDATA);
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

static bool check_conditions(Knowledge *knowledge, xmlDoc *document, GError **error)
{
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *found = xmlXPathEval((const xmlChar *)"//@when | //@select | //@measured | //@essential", context);
    bool ok = true;
    for (int i = 0; ok && i < xmlXPathNodeSetGetLength(found->nodesetval); i++) {
        const xmlNode *attribute = found->nodesetval->nodeTab[i];
        const char *expression = element_attribute(attribute->parent, (const char *)attribute->name);
        g_autofree char *place = element_place(attribute->parent);
        ok = knowledge_compile(knowledge, expression) ||
             fail(error, ERROR_INPUT, "%s: '%s' is not an XPath expression", place, expression);
    }
    xmlXPathFreeObject(found);
    xmlXPathFreeContext(context);
    return ok;
}

/* Such an entry would never be looked at. */
static bool check_owners(xmlDoc *document, GError **error)
{
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *found = xmlXPathEval(
        (const xmlChar *)"(//rule | //knob | //remedy | //economy | //route)[not(ancestor::*/@transport)]", context);
    g_autofree char *place =
        xmlXPathNodeSetIsEmpty(found->nodesetval) ? NULL : element_place(found->nodesetval->nodeTab[0]);
    xmlXPathFreeObject(found);
    xmlXPathFreeContext(context);
    return !place || fail(error, ERROR_INPUT, "%s: this must stand inside <rules transport=\"...\">", place);
}

bool rule_file_check(Knowledge *knowledge, xmlDoc *document, GError **error)
{
    return check_schema(document, error) && check_conditions(knowledge, document, error) &&
           check_owners(document, error);
}
