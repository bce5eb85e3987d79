#include "rules/knowledge.h"
#include "model/embedded.h"
#include "rules/parameter_list.h"
#include "rules/rule_file.h"

#define DATA_FOLDER "rules/data/"
#define MAX_FILE_BYTES (16 * MIB)

/* Where an entry stands. */
typedef struct {
    GPtrArray *list;
    unsigned position;
} Slot;

struct Knowledge {
    GPtrArray *documents;
    GHashTable *lists;    /* "kind/transport" to a GPtrArray of Element */
    GHashTable *by_id;    /* "kind/transport/id" to Slot */
    GHashTable *compiled; /* XPath text to xmlXPathCompExpr */
    GPtrArray *nothing;
};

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
    g_autofree char *id = id_key(kind, transport, element_attribute(entry, "id"));
    Slot *slot = g_hash_table_lookup(knowledge->by_id, id);
    if (slot) {
        slot->list->pdata[slot->position] = entry;
        return;
    }
    slot = g_new(Slot, 1);
    *slot = (Slot){list, list->len};
    g_hash_table_insert(knowledge->by_id, g_steal_pointer(&id), slot);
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
    xmlDoc *document = rule_file_parse(name, text, length, error);
    if (!document)
        return false;
    g_ptr_array_add(knowledge->documents, document);
    if (!trusted && !rule_file_check(knowledge, document, error))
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
        .by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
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
        if (!rule_file_check(knowledge, document, error))
            return false;
    return true;
}

const GPtrArray *knowledge_entries(const Knowledge *knowledge, const char *kind, const char *transport)
{
    g_autofree char *key = list_key(kind, transport);
    const GPtrArray *list = g_hash_table_lookup(knowledge->lists, key);
    return list ? list : knowledge->nothing;
}

static const Element *find_own(const Knowledge *knowledge, const char *kind, const char *transport, const char *id)
{
    g_autofree char *key = id_key(kind, transport, id);
    const Slot *slot = g_hash_table_lookup(knowledge->by_id, key);
    return slot ? slot->list->pdata[slot->position] : NULL;
}

const Element *knowledge_find(const Knowledge *knowledge, const char *kind, const char *transport, const char *id)
{
    const Element *entry = find_own(knowledge, kind, transport, id);
    return entry || !transport ? entry : find_own(knowledge, kind, NULL, id);
}

xmlXPathCompExpr *knowledge_compile(Knowledge *knowledge, const char *expression)
{
    xmlXPathCompExpr *compiled = g_hash_table_lookup(knowledge->compiled, expression);
    if (!compiled && (compiled = xmlXPathCompile((const xmlChar *)expression)))
        g_hash_table_insert(knowledge->compiled, g_strdup(expression), compiled);
    return compiled;
}
