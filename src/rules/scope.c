#include "rules/scope.h"

#include <libxml/xpathInternals.h>
#include <math.h>

#define MAX_DEPTH 40
/* Each of those levels could double a text. */
#define MAX_TEXT_BYTES (16 * MIB)

static xmlXPathObject *value_of(Scope *scope, const Element *element);

static void note_mistake(Scope *scope, const Element *source, const char *what, const char *text)
{
    g_autofree char *place = element_place(source);
    if (!scope->mistake)
        fail(&scope->mistake, ERROR_INPUT, "%s: %s '%s'", place, what, text);
}

/* Digits become a number, so that "0" is false, and an unknown becomes an empty set, as a missing fact is. */
xmlXPathObject *xpath_from_text(const char *text)
{
    if (!text || !*text)
        return xmlXPathNewNodeSet(NULL);
    if (text[strspn(text, G_CSET_DIGITS)] == '\0')
        return xmlXPathNewFloat(g_ascii_strtod(text, NULL));
    return xmlXPathNewCString(text);
}

/* XPath's own conversion would write 2^31 with an exponent. */
char *xpath_to_text(xmlXPathObject *value)
{
    if (value->type == XPATH_BOOLEAN)
        return g_strdup(value->boolval ? "1" : "0");
    if (value->type == XPATH_NUMBER && isnan(value->floatval))
        return g_strdup("");
    if (value->type == XPATH_NUMBER && fabs(value->floatval) < (double)UNLIMITED)
        return g_strdup_printf("%" PRId64, (int64_t)floor(value->floatval));
    if (value->type == XPATH_NUMBER)
        return g_strdup_printf("%" PRId64, value->floatval > 0 ? UNLIMITED : -UNLIMITED);
    xmlChar *text = xmlXPathCastToString(value);
    char *copy = g_strdup((const char *)text);
    xmlFree(text);
    return copy;
}

bool xpath_is_known(xmlXPathObject *value)
{
    if (value->type == XPATH_NUMBER)
        return !isnan(value->floatval);
    return value->type == XPATH_BOOLEAN || xmlXPathCastToBoolean(value);
}

// NOLINTBEGIN(misc-no-recursion): one value may be defined by others, to at most MAX_DEPTH
static xmlXPathObject *evaluate(Scope *scope, const Element *source, const char *expression)
{
    xmlXPathCompExpr *compiled = knowledge_compile(scope->situation->knowledge, expression);
    xmlXPathContext *xpath = scope->xpath;
    xmlXPathObject *result = NULL;
    if (compiled && scope->depth < MAX_DEPTH && !scope->mistake) {
        /* A variable is evaluated in the middle of another expression, whose place must survive. */
        xmlNode *node = xpath->node;
        int size = xpath->contextSize;
        int position = xpath->proximityPosition;
        xpath->node = xmlDocGetRootElement(xpath->doc);
        scope->depth++;
        result = xmlXPathCompiledEval(compiled, xpath);
        scope->depth--;
        xpath->node = node;
        xpath->contextSize = size;
        xpath->proximityPosition = position;
    }
    if (result && result->type == XPATH_STRING && xmlStrlen(result->stringval) > MAX_TEXT_BYTES) {
        note_mistake(scope, source, "a text of more than 16 MiB comes from", expression);
        g_clear_pointer(&result, xmlXPathFreeObject);
    }
    if (!result)
        note_mistake(scope, source,
                     scope->depth < MAX_DEPTH ? "bad syntax, a bad pattern, or an unknown variable or function, in"
                                              : "a value is defined by itself in",
                     expression);
    return result ? result : xpath_from_text(NULL);
}

static xmlXPathObject *define(Scope *scope, const char *name)
{
    const char *chosen = text_map_get(scope->variables, name);
    if (chosen)
        return xpath_from_text(chosen);
    const Knowledge *knowledge = scope->situation->knowledge;
    const Element *let = knowledge_find(knowledge, "let", scope->transport, name);
    if (let)
        return value_of(scope, let);
    const Element *knob = knowledge_find(knowledge, "knob", scope->transport, name);
    if (knob)
        return value_of(scope, element_child(knob, "start"));
    return knowledge_find(knowledge, "remedy", scope->transport, name) ? xmlXPathNewFloat(0) : NULL;
}

static xmlXPathObject *look_up(void *data, const xmlChar *name, G_GNUC_UNUSED const xmlChar *space)
{
    Scope *scope = data;
    xmlXPathObject *value = g_hash_table_lookup(scope->cache, name);
    if (!value && (value = define(scope, (const char *)name)))
        g_hash_table_insert(scope->cache, g_strdup((const char *)name), value);
    return xmlXPathObjectCopy(value);
}

bool scope_test(Scope *scope, const Element *element, const char *attribute)
{
    const char *expression = element_attribute(element, attribute);
    if (!expression)
        return false;
    xmlXPathObject *result = evaluate(scope, element, expression);
    bool holds = xmlXPathCastToBoolean(result);
    xmlXPathFreeObject(result);
    return holds;
}

bool scope_applies(Scope *scope, const Element *element)
{
    g_auto(GStrv) needs = split_words(element_attribute(element, "needs"));
    for (char **need = needs; *need; need++) {
        xmlXPathObject *fact = evaluate(scope, element, *need);
        bool known = xpath_is_known(fact);
        xmlXPathFreeObject(fact);
        if (!known)
            return false;
    }
    return !element_attribute(element, "when") || scope_test(scope, element, "when");
}

char *scope_expand(Scope *scope, const Element *source, const char *template)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = template; *at;) {
        size_t length = strcspn(at, "{");
        g_string_append_len(text, at, (gssize)length);
        at += length;
        if (!*at)
            break;
        const char *end = strchr(at, '}');
        if (!end) {
            note_mistake(scope, source, "a { is not closed in", template);
            break;
        }
        g_autofree char *expression = g_strndup(at + 1, (size_t)(end - at - 1));
        xmlXPathObject *result = evaluate(scope, source, expression);
        g_autofree char *part = xpath_to_text(result);
        xmlXPathFreeObject(result);
        g_string_append(text, part);
        at = end + 1;
    }
    g_auto(GStrv) words = split_words(text->str);
    return g_strjoinv(" ", words);
}

static xmlXPathObject *value_of(Scope *scope, const Element *element)
{
    const char *select = element_attribute(element, "select");
    if (select)
        return evaluate(scope, element, select);
    FOR_EACH_ELEMENT(branch, element, "case")
        if (scope_applies(scope, branch))
            return value_of(scope, branch);
    g_autofree char *text = scope_expand(scope, element, element_text(element));
    return xpath_from_text(text);
}
// NOLINTEND(misc-no-recursion)

char *scope_value(Scope *scope, const Element *element)
{
    xmlXPathObject *value = value_of(scope, element);
    char *text = xpath_to_text(value);
    xmlXPathFreeObject(value);
    return text;
}

int64_t scope_count(Scope *scope, const char *name)
{
    xmlXPathObject *value = look_up(scope, (const xmlChar *)name, NULL);
    double number = value ? xmlXPathCastToNumber(value) : NAN;
    xmlXPathFreeObject(value);
    if (isnan(number) || number < 0)
        return UNKNOWN;
    return number >= (double)UNLIMITED ? UNLIMITED : (int64_t)number;
}

void scope_run_check(Scope *scope, const Element *check, const char *place, const char *subject, Findings *findings)
{
    if (!scope_applies(scope, check))
        return;
    const char *finding = element_attribute(check, "finding");
    g_autofree char *severity = scope_expand(scope, check, element_attribute(check, "severity"));
    g_autofree char *message = scope_value(scope, element_child(check, "message"));
    g_autofree char *fix = scope_value(scope, element_child(check, "fix"));
    findings_add_at(findings, place, finding ? finding : element_attribute(check, "id"), severity_from_name(severity),
                    subject, message, fix);
}

void scope_run_checks(Scope *scope, const char *subject, Findings *findings)
{
    FOR_EACH(const Element, check, knowledge_entries(scope->situation->knowledge, "check", scope->transport))
        scope_run_check(scope, check, NULL, subject, findings);
}

xmlNode *scope_facts(const Scope *scope)
{
    return xmlDocGetRootElement(scope->xpath->doc);
}

Scope *scope_new(const Situation *situation, const char *transport)
{
    Scope *scope = g_new(Scope, 1);
    *scope = (Scope){
        .situation = situation,
        .transport = transport,
        .variables = text_map_new(),
        .settings = text_map_new(),
        .xpath = xmlXPathNewContext(situation_facts(situation)),
        .cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)xmlXPathFreeObject),
    };
    xmlXPathRegisterVariableLookup(scope->xpath, look_up, scope);
    functions_register(scope);
    return scope;
}

void scope_free(Scope *scope)
{
    if (!scope)
        return;
    xmlDoc *facts = scope->xpath->doc;
    g_hash_table_unref(scope->cache);
    xmlXPathFreeContext(scope->xpath);
    xmlFreeDoc(facts);
    text_map_free(scope->variables);
    text_map_free(scope->settings);
    g_clear_error(&scope->mistake);
    g_free(scope);
}

bool scope_check(Scope *scope, GError **error)
{
    if (scope->mistake)
        g_propagate_error(error, g_error_copy(scope->mistake));
    return !scope->mistake;
}

void scope_set_variable(Scope *scope, const char *name, const char *value)
{
    text_map_set(scope->variables, name, value);
    scope_forget(scope);
}

void scope_forget(Scope *scope)
{
    g_hash_table_remove_all(scope->cache);
}
