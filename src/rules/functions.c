/* The functions that rules have beyond XPath 1.0. docs/rules.md lists them. */
#include "model/queue_layout.h"
#include "model/version.h"
#include "rules/catalogue.h"
#include "rules/scope.h"

#include <libxml/xpathInternals.h>
#include <math.h>

#define MAX_ARGUMENTS 8

typedef struct {
    const Scope *scope;
    const Knowledge *knowledge;
    const Library *library;
    int count;
    xmlXPathObject *values[MAX_ARGUMENTS];
    char *texts[MAX_ARGUMENTS];
} Call;

typedef struct {
    const char *name;
    int least_arguments;
    int most_arguments;
    bool needs_library;
    xmlXPathObject *(*run)(const Call *call); /* NULL for an argument that it cannot take */
} Function;

static double number(const Call *call, int index)
{
    return xmlXPathCastToNumber(call->values[index]);
}

static int64_t count(const Call *call, int index)
{
    double value = number(call, index);
    return isnan(value) ? UNKNOWN : value >= (double)UNLIMITED ? UNLIMITED : (int64_t)MAX(value, 0);
}

static xmlXPathObject *take_text(char *text)
{
    g_autofree char *owned = text;
    return xpath_from_text(owned);
}

static xmlXPathObject *choose(const Call *call)
{
    return xmlXPathObjectCopy(call->values[xmlXPathCastToBoolean(call->values[0]) ? 1 : 2]);
}

static xmlXPathObject *first_known(const Call *call)
{
    for (int i = 0; i < call->count; i++)
        if (xpath_is_known(call->values[i]))
            return xpath_from_text(call->texts[i]);
    return xpath_from_text(NULL);
}

static xmlXPathObject *extreme(const Call *call, double (*pick)(double, double))
{
    double result = NAN;
    for (int i = 0; i < call->count; i++)
        result = pick(result, number(call, i));
    return xmlXPathNewFloat(result);
}

static xmlXPathObject *least(const Call *call)
{
    return extreme(call, fmin);
}

static xmlXPathObject *greatest(const Call *call)
{
    return extreme(call, fmax);
}

static xmlXPathObject *power_of_two_below(const Call *call)
{
    return xmlXPathNewFloat(number(call, 0) < 1 ? 0 : exp2(floor(log2(number(call, 0)))));
}

/* From half a huge page on, UCX allocates whole ones. */
static xmlXPathObject *in_huge_pages(const Call *call)
{
    double page = 2 * (double)MIB;
    return xmlXPathNewFloat(number(call, 0) < page / 2 ? number(call, 0) : ceil(number(call, 0) / page) * page);
}

static xmlXPathObject *readable_bytes(const Call *call)
{
    return take_text(format_bytes(count(call, 0)));
}

/* first, 2 x first, ... up to last, each with `extra` added. */
static xmlXPathObject *doublings(const Call *call)
{
    GString *list = g_string_new(NULL);
    int64_t last = MIN(count(call, 1), UNLIMITED / 4);
    for (int64_t size = count(call, 0); size > 0 && size <= last; size *= 2)
        g_string_append_printf(list, "%" PRId64 " ", size + (call->count > 2 ? MIN(count(call, 2), GIB) : 0));
    return take_text(g_strchomp(g_string_free(list, FALSE)));
}

static xmlXPathObject *join(const Call *call)
{
    const xmlNodeSet *set = call->values[0]->type == XPATH_NODESET ? call->values[0]->nodesetval : NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, xmlFree, NULL);
    GString *list = g_string_new(NULL);
    for (int i = 0; set && i < set->nodeNr; i++) {
        xmlChar *text = xmlXPathCastNodeToString(set->nodeTab[i]);
        if (g_hash_table_add(seen, text))
            g_string_append_printf(list, "%s%s", list->len ? call->texts[1] : "", text);
    }
    return take_text(g_string_free(list, FALSE));
}

static xmlXPathObject *matches(const Call *call)
{
    g_autoptr(GRegex) pattern = g_regex_new(call->texts[1], G_REGEX_RAW, 0, NULL);
    return pattern ? xmlXPathNewBoolean(g_regex_match(pattern, call->texts[0], 0, NULL)) : NULL;
}

static xmlXPathObject *in_versions(const Call *call)
{
    const char *version = call->count > 1 ? call->texts[1] : call->library ? call->library->version : "";
    return xmlXPathNewBoolean(*version && version_in(version, call->texts[0]));
}

static xmlXPathObject *has_parameter(const Call *call)
{
    return xmlXPathNewBoolean(catalogue_has(call->knowledge, call->library, call->texts[0]));
}

static xmlXPathObject *has_component(const Call *call)
{
    return xmlXPathNewBoolean(library_has_component(call->library, call->texts[0]));
}

/* The libraries also take 32k and 0x8000. */
static xmlXPathObject *parameter_value(const char *text)
{
    char *unit = NULL;
    double value = text && g_ascii_isdigit(*text) ? g_ascii_strtod(text, &unit) : 0;
    const char *units = "kmg";
    const char *found = unit && *unit && !unit[1] ? strchr(units, g_ascii_tolower(*unit)) : NULL;
    if (found || (unit && !*unit && g_str_has_prefix(text, "0x")))
        return xmlXPathNewFloat(found ? ldexp(value, 10 * (int)(found - units + 1)) : value);
    return xpath_from_text(text);
}

static const char *fixed_value(const Call *call)
{
    const TextMap *fixed = call->scope->situation->fixed;
    const char *own = fixed ? text_map_get(fixed, call->texts[0]) : NULL;
    g_autofree char *variable = g_strconcat(OVERRIDE, call->texts[0], NULL);
    return own ? own : text_map_get(call->scope->variables, variable);
}

static xmlXPathObject *fixed(const Call *call)
{
    return parameter_value(fixed_value(call));
}

static xmlXPathObject *current(const Call *call)
{
    const char *value = fixed_value(call);
    return parameter_value(value ? value : catalogue_current(call->knowledge, call->library, call->texts[0]));
}

static xmlXPathObject *setting(const Call *call)
{
    const char *value = text_map_get(call->scope->settings, call->texts[0]);
    return value ? parameter_value(value) : current(call);
}

/* A component list is "a,b" for those alone, "^a,b" for all but those, or empty for all. */
static char *edit_component_list(const char *list, const char *component, bool allow)
{
    bool excludes = *list == '^' || !*list;
    g_auto(GStrv) names = g_strsplit(list + (*list == '^'), ",", -1);
    GString *edited = g_string_new(NULL);
    for (char **name = names; *name; name++)
        if (!g_str_equal(g_strstrip(*name), component))
            g_string_append_printf(edited, "%s%s", edited->len ? "," : "", *name);
    if (allow != excludes)
        g_string_append_printf(edited, "%s%s", edited->len ? "," : "", component);
    /* An empty value would not override the site's, so exclude something that does not exist. */
    if (excludes)
        g_string_prepend(edited, edited->len ? "^" : "^none");
    return g_string_free(edited, FALSE);
}

static xmlXPathObject *allows(const Call *call)
{
    const char *list = call->texts[0];
    g_autofree char *names = g_strdelimit(g_strdup(list), "^,", ' ');
    return xmlXPathNewBoolean(!*list || has_word(names, call->texts[1]) != (*list == '^'));
}

static xmlXPathObject *allowing(const Call *call)
{
    return take_text(edit_component_list(call->texts[0], call->texts[1], true));
}

static xmlXPathObject *excluding(const Call *call)
{
    return take_text(edit_component_list(call->texts[0], call->texts[1], false));
}

static xmlXPathObject *queues_fault(const Call *call)
{
    QueueSpec spec;
    g_autoptr(GError) error = NULL;
    return xpath_from_text(queue_spec_parse(call->texts[0], &spec, &error) ? NULL : error->message);
}

static xmlXPathObject *queues_fit(const Call *call)
{
    QueueSpec spec;
    if (!queue_spec_parse(call->texts[0], &spec, NULL))
        return xpath_from_text(call->texts[0]);
    queue_layout_resize(&spec, count(call, 1), count(call, 2));
    queue_layout_cap(&spec, count(call, 3), count(call, 4));
    return take_text(queue_layout_format(&spec));
}

static xmlXPathObject *queues_measure(const Call *call)
{
    QueueSpec spec;
    int64_t amount = UNKNOWN;
    if (queue_spec_parse(call->texts[0], &spec, NULL))
        amount = queue_layout_measure(&spec, call->texts[1], call->count > 2 ? count(call, 2) : 1);
    return xmlXPathNewFloat(amount == UNKNOWN ? NAN : (double)amount);
}

static const Function functions[] = {
    {"if", 3, 3, false, choose},
    {"known", 1, MAX_ARGUMENTS, false, first_known},
    {"min", 1, MAX_ARGUMENTS, false, least},
    {"max", 1, MAX_ARGUMENTS, false, greatest},
    {"power-of-two", 1, 1, false, power_of_two_below},
    {"huge-pages", 1, 1, false, in_huge_pages},
    {"bytes", 1, 1, false, readable_bytes},
    {"doublings", 2, 3, false, doublings},
    {"join", 2, 2, false, join},
    {"matches", 2, 2, false, matches},
    {"version-in", 1, 2, false, in_versions},
    {"has-parameter", 1, 1, true, has_parameter},
    {"has-component", 1, 1, true, has_component},
    {"fixed", 1, 1, false, fixed},
    {"current", 1, 1, true, current},
    {"setting", 1, 1, true, setting},
    {"allows", 2, 2, false, allows},
    {"allowing", 2, 2, false, allowing},
    {"excluding", 2, 2, false, excluding},
    {"queues-fault", 1, 1, false, queues_fault},
    {"queues-fit", 5, 5, false, queues_fit},
    {"queues", 2, 3, false, queues_measure},
};

static const Function *find_function(const xmlChar *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        if (g_str_equal(functions[i].name, name))
            return &functions[i];
    return NULL;
}

static void dispatch(xmlXPathParserContext *parser, int argument_count)
{
    const Function *function = find_function(parser->context->function);
    const Scope *scope = parser->context->funcLookupData;
    if (argument_count < function->least_arguments || argument_count > function->most_arguments) {
        xmlXPathErr(parser, XPATH_INVALID_ARITY);
        return;
    }
    Call call = {scope, scope->situation->knowledge, scope->situation->library, argument_count, {0}, {0}};
    for (int i = argument_count - 1; i >= 0; i--) {
        call.values[i] = valuePop(parser);
        call.texts[i] = xpath_to_text(call.values[i]);
    }
    xmlXPathObject *result = function->needs_library && !call.library ? xpath_from_text(NULL) : function->run(&call);
    if (result)
        valuePush(parser, result);
    else
        xmlXPathErr(parser, XPATH_INVALID_OPERAND);
    for (int i = 0; i < argument_count; i++) {
        xmlXPathFreeObject(call.values[i]);
        g_free(call.texts[i]);
    }
}

static xmlXPathFunction look_up(G_GNUC_UNUSED void *data, const xmlChar *name, G_GNUC_UNUSED const xmlChar *space)
{
    return find_function(name) ? dispatch : NULL;
}

void functions_register(Scope *scope)
{
    xmlXPathRegisterFuncLookup(scope->xpath, look_up, scope);
}
