/* Values that name things: components, connection managers, fabrics, providers and transports. */
#include "rules/catalogue.h"
#include "rules/parameter_check.h"
#include "rules/parameter_spelling.h"
#include "rules/parameter_standing.h"
#include "rules/parameter_value.h"

#define MAX_ITEMS 256
#define MOST_REPORTED 4 /* items of one list */
/* Shorter words, such as ucx and uct, differ by one letter on purpose. */
#define MIN_MISSPELT_LETTERS 4

typedef struct {
    const Judged *judged;
    const Element *choices;
    const char *noun;
    bool excluding;
} List;

static const Element *find_choice(const List *list, const char *item)
{
    bool any_case = element_attribute(list->choices, "any-case") != NULL;
    FOR_EACH_ELEMENT(choice, list->choices, "choice") {
        g_auto(GStrv) words = split_words(element_text(choice));
        for (char **word = words; *word; word++)
            if (any_case ? g_ascii_strcasecmp(*word, item) == 0 : g_str_equal(*word, item))
                return choice;
    }
    return NULL;
}

static bool version_has(const List *list, const Element *choice)
{
    const char *versions = element_attribute(choice, "versions");
    return choice && (!versions || (list->judged->version ? judged_in(list->judged, versions) : *versions));
}

/* The words that the installed library lists for these choices; NULL if it lists none. */
static char *listed_words(const List *list)
{
    const Library *library = list->judged->library;
    const char *fact = element_attribute(list->choices, "fact");
    const char *kind = element_attribute(list->choices, "listed-as");
    if (library && fact && text_map_get(library->facts, fact))
        return g_strdelimit(g_strdup(text_map_get(library->facts, fact)), ",", ' ');
    if (!library || !kind)
        return NULL;
    GString *words = g_string_new(NULL);
    FOR_EACH(const char, component, library->components)
        if (g_str_has_prefix(component, kind) && component[strlen(kind)] == ':')
            g_string_append_printf(words, "%s ", component + strlen(kind) + 1);
    return g_string_free(words, words->len == 0);
}

static bool is_there(const List *list, const char *item)
{
    const Element *choice = find_choice(list, item);
    g_autofree char *listed = listed_words(list);
    if (!listed || judged_in(list->judged, element_attribute(choice, "idle")))
        return version_has(list, choice);
    g_autofree char *word = choice ? g_ascii_strdown(item, -1) : g_strdup(item);
    const char *other = element_attribute(choice, "listed-as");
    return has_word(listed, word) || (other && has_word(listed, other));
}

static char *successor_of(const List *list, const Element *choice)
{
    g_auto(GStrv) words = split_words(element_attribute(choice, "successor"));
    for (char **word = words; *word; word++)
        if (is_there(list, *word))
            return g_strdup(*word);
    return NULL;
}

/* Of char *. */
static GPtrArray *all_there(const List *list)
{
    GPtrArray *all = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_ELEMENT(choice, list->choices, "choice") {
        g_auto(GStrv) words = split_words(element_text(choice));
        for (char **word = words; *word; word++)
            if (is_there(list, *word))
                g_ptr_array_add(all, g_strdup(*word));
    }
    return all;
}

static char *join_all_there(const List *list)
{
    g_autoptr(GPtrArray) all = all_there(list);
    g_ptr_array_add(all, NULL);
    return g_strjoinv(", ", (char **)all->pdata);
}

static char *nearest_to(const List *list, const char *item)
{
    g_autofree char *bare = g_strstrip(g_strdup(item));
    g_autoptr(GPtrArray) all = all_there(list);
    for (unsigned limit = 0; limit <= (strlen(bare) >= MIN_MISSPELT_LETTERS); limit++)
        FOR_EACH(const char, word, all)
            if (spelling_distance(bare, word, limit) <= limit)
                return g_strdup(word);
    return NULL;
}

static char *fix_for(const List *list, const Element *choice, const char *instead)
{
    if (instead)
        return g_strdup_printf("Write %s.", instead);
    if (list->excluding)
        return g_strdup("Take it out of the list.");
    if (element_attribute(choice, "fix") && !version_has(list, choice))
        return g_strdup(element_attribute(choice, "fix"));
    g_autofree char *words = join_all_there(list);
    return g_strdup_printf("Choose from: %s.", words);
}

/* Reports an item that is not there. Sets `instead` to the word to write, if there is one. */
static Finding *report_item(const List *list, const char *item, char **instead)
{
    const Judged *judged = list->judged;
    const Element *choice = find_choice(list, item);
    *instead = !choice ? nearest_to(list, item) : list->excluding ? NULL : successor_of(list, choice);
    g_autofree char *fix = fix_for(list, choice, *instead);
    if (list->excluding && !*instead)
        return judged_report(judged, "choice-idle", SEVERITY_NOTE, fix,
                             "%s has no %s '%s', so leaving it out changes nothing.", judged->reader, list->noun, item);
    if (version_has(list, choice))
        return judged_report(judged, "choice-unbuilt", SEVERITY_WARNING, fix, "This build of %s has no %s '%s'.",
                             judged->reader, list->noun, item);
    g_autofree char *versions = versions_in_words(element_attribute(choice, "versions"));
    return judged_report(judged, "choice-absent", SEVERITY_WARNING, fix, "%s has no %s '%s'%s%s.", judged->reader,
                         list->noun, item, *versions ? "; it is in " : "", versions);
}

static bool check_negation(const List *list, const char *items)
{
    if (!element_attribute(list->choices, "negation") || !strchr(items, '^'))
        return true;
    judged_report(list->judged, "negation-misplaced", SEVERITY_ERROR,
                  "Write one ^ at the start to leave out all that follow, or none to use only those named.",
                  "'%s' has a ^ inside the list. A list either includes or excludes.", list->judged->value);
    return false;
}

static void check_items(const List *list, const char *items, const char *separators)
{
    const Judged *judged = list->judged;
    g_autoptr(GString) mended = g_string_new(NULL);
    g_autoptr(GPtrArray) mendable = g_ptr_array_new();
    g_auto(GStrv) words = *separators ? g_strsplit_set(items, separators, MAX_ITEMS) : g_strsplit(items, "\n", 1);
    const char *at = items;
    int reported = 0;
    for (char **word = words; *word; at += strlen(*word) + 1, word++) {
        g_autofree char *instead = NULL;
        /* UCX reads a backslash as "this transport, not the alias of that name". */
        if (**word && reported < MOST_REPORTED && !is_there(list, *word + (**word == '\\'))) {
            reported++;
            Finding *finding = report_item(list, *word, &instead);
            if (instead)
                g_ptr_array_add(mendable, finding);
        }
        if (instead && g_strv_contains((const char *const *)words, instead))
            continue;
        if (mended->len)
            g_string_append_c(mended, at[-1]);
        g_string_append(mended, instead ? instead : *word);
    }
    g_string_prepend_len(mended, judged->value, items - judged->value);
    FOR_EACH(Finding, finding, mendable) {
        text_map_set(finding->settings, judged->name, mended->str);
        g_free(finding->fix);
        finding->fix = g_strdup_printf("Write %s.", mended->str);
    }
}

static const Element *choices_of(const Judged *judged)
{
    const char *shared = element_inherited(judged->entry, "choices");
    return knowledge_find(judged->knowledge, "choices", NULL, shared ? shared : judged->name);
}

char *parameter_choices(const Knowledge *knowledge, const Library *library, const char *name)
{
    const Element *entry = catalogue_entry(knowledge, name);
    Judged judged = {knowledge, library, entry, catalogue_version(entry, library), .name = name};
    List list = {.judged = &judged, .choices = choices_of(&judged)};
    return entry && list.choices ? join_all_there(&list) : NULL;
}

void parameter_check_choice(const Judged *judged)
{
    const Element *choices = choices_of(judged);
    if (!choices)
        return;
    const char *items = judged->value + (element_attribute(choices, "negation") ? strspn(judged->value, "^") : 0);
    const char *separators = element_attribute(choices, "separators");
    List list = {judged, choices, element_attribute(choices, "noun"),
                 items != judged->value || element_inherited(judged->entry, "excludes")};
    if (check_negation(&list, items))
        check_items(&list, items, separators ? separators : "");
}
