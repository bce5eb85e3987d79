#include "rules/knowledge.h"
#include "model/embedded.h"
#include "rules/parameter_list.h"

#include <libxml/parser.h>
#include <libxml/relaxng.h>

#define DATA_FOLDER "rules/data/"
#define MAX_FILE_BYTES (16 * MIB)

struct Knowledge {
    GPtrArray *documents;
    GHashTable *lists;    /* "kind/transport" to a GPtrArray of Element */
    GHashTable *by_id;    /* "kind/transport/id" to Element */
    GHashTable *compiled; /* XPath text to xmlXPathCompExpr */
    GPtrArray *nothing;
};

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

static xmlDoc *parse(const char *name, const char *text, size_t length, GError **error)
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

static bool check(Knowledge *knowledge, xmlDoc *document, GError **error)
{
    return check_schema(document, error) && check_conditions(knowledge, document, error) &&
           check_owners(document, error);
}

static char *list_key(const char *kind, const char *transport)
{
    return g_strconcat(kind, "/", transport, NULL);
}

static char *id_key(const char *kind, const char *transport, const char *id)
{
    return g_strconcat(kind, "/", transport ? transport : "", "/", id, NULL);
}

static void index_entry(Knowledge *knowledge, Element *entry, const char *transport)
{
    const char *kind = (const char *)entry->name;
    g_autofree char *key = list_key(kind, transport);
    GPtrArray *list = g_hash_table_lookup(knowledge->lists, key);
    if (!list) {
        list = g_ptr_array_new();
        g_hash_table_insert(knowledge->lists, g_strdup(key), list);
    }
    char *id = id_key(kind, transport, element_attribute(entry, "id"));
    const Element *replaced = g_hash_table_lookup(knowledge->by_id, id);
    g_hash_table_insert(knowledge->by_id, id, entry);
    unsigned position = 0;
    if (replaced && g_ptr_array_find(list, replaced, &position))
        list->pdata[position] = entry;
    else
        g_ptr_array_add(list, entry);
}

// NOLINTNEXTLINE(misc-no-recursion): libxml2 refuses nesting deeper than 256
static void index_entries(Knowledge *knowledge, Element *group)
{
    g_auto(GStrv) transports = split_words(element_inherited(group, "transport"));
    for (Element *entry = xmlFirstElementChild(group); entry; entry = xmlNextElementSibling(entry)) {
        if (g_str_equal(entry->name, "rules"))
            index_entries(knowledge, entry);
        else if (g_str_equal(entry->name, "parameters"))
            index_entries(knowledge, parameter_list_expand(entry));
        else if (!*transports)
            index_entry(knowledge, entry, NULL);
        else
            for (char **transport = transports; *transport; transport++)
                index_entry(knowledge, entry, *transport);
    }
}

static bool add_file(Knowledge *knowledge, const char *name, const char *text, size_t length, bool trusted,
                     GError **error)
{
    xmlDoc *document = parse(name, text, length, error);
    if (!document)
        return false;
    g_ptr_array_add(knowledge->documents, document);
    if (!trusted && !check(knowledge, document, error))
        return false;
    index_entries(knowledge, xmlDocGetRootElement(document));
    return true;
}

static bool add_site_file(Knowledge *knowledge, const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &cause);
    if (!file)
        return fail(error, ERROR_INPUT, "cannot read the rule file %s: %s", path, cause->message);
    size_t length = g_mapped_file_get_length(file);
    if (length > MAX_FILE_BYTES)
        return fail(error, ERROR_INPUT, "the rule file %s is larger than 16 MiB; split it", path);
    return add_file(knowledge, path, length ? g_mapped_file_get_contents(file) : "", length, false, error);
}

static bool add_site_folder(Knowledge *knowledge, const char *folder, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &cause);
    if (!listing)
        return fail(error, ERROR_INPUT, "cannot read the rule folder %s: %s", folder, cause->message);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, ".xml"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_texts);
    FOR_EACH(const char, path, paths)
        if (!add_site_file(knowledge, path, error))
            return false;
    return true;
}

static bool add_built_in(Knowledge *knowledge, const char *topic, GError **error)
{
    g_autofree char *folder = g_strconcat(DATA_FOLDER, topic, *topic ? "/" : "", NULL);
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (g_str_has_prefix(file->path, folder) && !strchr(file->path + strlen(folder), '/') &&
            g_str_has_suffix(file->path, ".xml") &&
            !add_file(knowledge, file->path, file->text, strlen(file->text), true, error))
            return false;
    return true;
}

Knowledge *knowledge_load(GError **error)
{
    return knowledge_load_topics(NULL, error);
}

Knowledge *knowledge_load_topics(const char *topics, GError **error)
{
    g_autoptr(Knowledge) knowledge = g_new(Knowledge, 1);
    *knowledge = (Knowledge){
        .documents = g_ptr_array_new_with_free_func((GDestroyNotify)xmlFreeDoc),
        .lists = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref),
        .by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .compiled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)xmlXPathFreeCompExpr),
        .nothing = g_ptr_array_new(),
    };
    if (!add_built_in(knowledge, "", error))
        return NULL;
    g_auto(GStrv) wanted = split_words(topics);
    for (char **topic = wanted; *topic; topic++)
        if (!add_built_in(knowledge, *topic, error))
            return NULL;

    const char *site_folder = SYSCONFDIR "/ibtune/rules";
    if (g_file_test(site_folder, G_FILE_TEST_EXISTS) && !add_site_folder(knowledge, site_folder, error))
        return NULL;
    const char *more = g_getenv("IBTUNE_RULES");
    g_auto(GStrv) folders = g_strsplit(more ? more : "", ":", -1);
    for (char **folder = folders; *folder; folder++)
        if (**folder && !add_site_folder(knowledge, *folder, error))
            return NULL;
    return g_steal_pointer(&knowledge);
}

void knowledge_free(Knowledge *knowledge)
{
    if (!knowledge)
        return;
    g_hash_table_unref(knowledge->compiled);
    g_hash_table_unref(knowledge->by_id);
    g_hash_table_unref(knowledge->lists);
    g_ptr_array_unref(knowledge->documents);
    g_ptr_array_unref(knowledge->nothing);
    g_free(knowledge);
}

bool knowledge_check_built_in(Knowledge *knowledge, GError **error)
{
    FOR_EACH(xmlDoc, document, knowledge->documents)
        if (!check(knowledge, document, error))
            return false;
    return true;
}

const GPtrArray *knowledge_entries(const Knowledge *knowledge, const char *kind, const char *transport)
{
    g_autofree char *key = list_key(kind, transport);
    const GPtrArray *list = g_hash_table_lookup(knowledge->lists, key);
    return list ? list : knowledge->nothing;
}

const Element *knowledge_find(const Knowledge *knowledge, const char *kind, const char *transport, const char *id)
{
    g_autofree char *own_key = id_key(kind, transport, id);
    const Element *entry = g_hash_table_lookup(knowledge->by_id, own_key);
    if (entry || !transport)
        return entry;
    g_autofree char *general_key = id_key(kind, NULL, id);
    return g_hash_table_lookup(knowledge->by_id, general_key);
}

xmlXPathCompExpr *knowledge_compile(Knowledge *knowledge, const char *expression)
{
    xmlXPathCompExpr *compiled = g_hash_table_lookup(knowledge->compiled, expression);
    if (!compiled && (compiled = xmlXPathCompile((const xmlChar *)expression)))
        g_hash_table_insert(knowledge->compiled, g_strdup(expression), compiled);
    return compiled;
}
