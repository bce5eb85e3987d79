#include "rules/settings_check.h"
#include "model/queue_spec.h"
#include "rules/catalogue.h"
#include "rules/company.h"
#include "rules/fact.h"
#include "rules/parameter_check.h"
#include "rules/scope.h"

typedef struct {
    const Situation *situation;
    const UserSettings *file;
    const GPtrArray *checks; /* of Element */
    GPtrArray *patterns;     /* of GRegex: what each is about */
    Company *company;
    GHashTable *versioned_arms;    /* each Branch that loads another library's module */
    GHashTable *versioned_choices; /* each choice that tests the version */
    GHashTable *latest;            /* name to the last UserSetting of that name so far */
    Findings *findings;
} Review;

static void review_clear(Review *review)
{
    g_ptr_array_unref(review->patterns);
    company_free(review->company);
    g_hash_table_unref(review->versioned_arms);
    g_hash_table_unref(review->versioned_choices);
    g_hash_table_unref(review->latest);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Review, review_clear)

static xmlNode *add_facts(Scope *scope, const char *name, const TextMap *attributes)
{
    xmlNode *element = fact_add(scope_facts(scope), name);
    for (unsigned i = 0; attributes && i < attributes->len; i++) {
        const TextPair *pair = attributes->pdata[i];
        fact_set_text(element, pair->name, pair->value);
    }
    return element;
}

static void add_queues(Scope *scope, const char *text)
{
    QueueSpec spec;
    if (!text || !queue_spec_parse(text, &spec, NULL))
        return;
    for (size_t i = 0; i < spec.count; i++) {
        const Queue *queue = &spec.queues[i];
        xmlNode *element = add_facts(scope, "queue", NULL);
        fact_set_text(element, "kind", (char[]){(char)queue->kind, '\0'});
        fact_set_count(element, "size", queue->size);
        fact_set_count(element, "buffers", queue->count + (queue->kind == QUEUE_PER_PEER ? queue->reserved : 0));
    }
}

static void add_file(Scope *scope, const Review *review)
{
    const UserSettings *file = review->file;
    xmlNode *element = add_facts(scope, "file", NULL);
    fact_set_text(element, "kind", file->kind);
    fact_set_text(element, "scheduler", file->scheduler);
    fact_set_count(element, "launches", file->launches);
    fact_set_count(element, "nodes", file->nodes);
    fact_set_count(element, "ppn", file->ppn);
}

static void add_setting(Scope *scope, const Review *review, const UserSetting *setting)
{
    static const char *const forms[] = {"mca", "variable", "ini", "command"};
    const UserSetting *earlier = g_hash_table_lookup(review->latest, setting->name);
    xmlNode *element = add_facts(scope, "this", NULL);
    fact_set_text(element, "name", setting->name);
    fact_set_text(element, "value", setting->value);
    fact_set_text(element, "form", forms[setting->form]);
    fact_set_text(element, "flaw", setting->flaw);
    fact_set_text(element, "type",
                  element_inherited(catalogue_entry(scope->situation->knowledge, setting->name), "type"));
    fact_set_count(element, "fragment", setting->is_fragment);
    fact_set_count(element, "option", setting->is_option && setting->branch && setting->branch->is_launch);
    if (earlier && earlier->branch == setting->branch && earlier->is_option == setting->is_option &&
        !earlier->is_fragment) {
        fact_set_text(element, "earlier", earlier->value);
        fact_set_text(element, "earlier_place", earlier->place);
    }
}

static bool check_in_company(const Review *review, const UserSetting *setting, Findings *findings, GError **error)
{
    g_autoptr(TextMap) sure = text_map_new();
    g_autoptr(TextMap) unsure = text_map_new();
    company_of(review->company, setting, sure, unsure);
    Situation situation = *review->situation;
    situation.fixed = sure;
    g_autoptr(Scope) scope = scope_new(&situation, NULL);
    add_facts(scope, "given", sure);
    add_facts(scope, "unsure", unsure);
    add_queues(scope, text_map_get(sure, "btl_openib_receive_queues"));
    add_file(scope, review);
    add_setting(scope, review, setting);
    for (unsigned i = 0; i < review->checks->len; i++) {
        const Element *check = review->checks->pdata[i];
        const char *transport = element_attribute(check, "within");
        if ((transport && (situation.ranks <= 0 || !situation.library)) ||
            !g_regex_match(review->patterns->pdata[i], setting->name, 0, NULL))
            continue;
        if (g_strcmp0(transport, scope->transport) != 0)
            scope_forget(scope);
        scope->transport = transport;
        scope_run_check(scope, check, setting->place, setting->name, findings);
    }
    return scope_check(scope, error);
}

static bool judge(const Review *review, const UserSetting *setting, Findings *findings, GError **error)
{
    const Situation *situation = review->situation;
    if (setting->form == FORM_MCA || setting->form == FORM_VARIABLE)
        parameter_check(situation->knowledge, situation->library, setting->name,
                        setting->value && *setting->value ? setting->value : NULL, setting->place, findings);
    return check_in_company(review, setting, findings, error);
}

static void note_version_test(Review *review, const UserSetting *setting)
{
    const Library *library = review->situation->library;
    if (!library || !setting->branch || setting->form != FORM_COMMAND)
        return;
    if (g_str_equal(setting->name, "version test"))
        g_hash_table_add(review->versioned_choices, (int *)&setting->branch->choice);
    if (g_str_equal(setting->name, "module load") && setting->value && !g_str_has_prefix(library->name, setting->value))
        g_hash_table_add(review->versioned_arms, (Branch *)setting->branch);
}

static bool may_be_for_another_version(const Review *review, const UserSetting *setting)
{
    for (const Branch *branch = setting->branch; branch; branch = branch->parent)
        if (g_hash_table_contains(review->versioned_arms, branch) ||
            g_hash_table_contains(review->versioned_choices, &branch->choice))
            return true;
    return false;
}

/* Turns into notes those findings that do not hold in every version. */
static bool soften(const Review *review, const UserSetting *setting, Findings *findings, GError **error)
{
    Situation situation = *review->situation;
    situation.library = NULL;
    Review general = *review;
    general.situation = &situation;
    g_autoptr(Findings) always = findings_new();
    if (!judge(&general, setting, always, error))
        return false;
    FOR_EACH(Finding, finding, findings) {
        bool holds = finding->severity == SEVERITY_NOTE;
        FOR_EACH(const Finding, other, always)
            holds = holds || g_str_equal(other->id, finding->id);
        if (holds)
            continue;
        g_autofree char *message = finding->message;
        finding->message = g_strconcat(message, " This branch may be meant for another version.", NULL);
        finding->severity = SEVERITY_NOTE;
    }
    return true;
}

static bool check_setting(Review *review, const UserSetting *setting, GError **error)
{
    g_autoptr(Findings) own = findings_new();
    if (!judge(review, setting, own, error) ||
        (own->len > 0 && may_be_for_another_version(review, setting) && !soften(review, setting, own, error)))
        return false;
    g_hash_table_insert(review->latest, setting->name, (UserSetting *)setting);
    findings_add_all(review->findings, own);
    return true;
}

static bool prepare(Review *review, GError **error)
{
    const Situation *situation = review->situation;
    FOR_EACH(const Element, check, review->checks) {
        g_autofree char *whole = g_strconcat("^(?:", element_attribute(check, "about"), ")$", NULL);
        GRegex *pattern = g_regex_new(whole, G_REGEX_RAW, 0, NULL);
        if (!pattern)
            return element_refuse(check, element_attribute(check, "about"), "is not a pattern", error);
        g_ptr_array_add(review->patterns, pattern);
    }
    g_auto(GStrv) names = split_words(element_text(knowledge_find(situation->knowledge, "let", NULL, "companions")));
    review->company = company_new(review->file, names);
    FOR_EACH(const UserSetting, setting, review->file->settings)
        note_version_test(review, setting);
    return true;
}

bool settings_check(const Situation *situation, const UserSettings *file, Findings *findings, GError **error)
{
    g_auto(Review) review = {
        .situation = situation,
        .file = file,
        .checks = knowledge_entries(situation->knowledge, "setting-check", NULL),
        .patterns = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref),
        .versioned_arms = g_hash_table_new(NULL, NULL),
        .versioned_choices = g_hash_table_new(g_int_hash, g_int_equal),
        .latest = g_hash_table_new(g_str_hash, g_str_equal),
        .findings = findings,
    };
    if (!prepare(&review, error))
        return false;
    FOR_EACH(const UserSetting, setting, file->settings)
        if (!check_setting(&review, setting, error))
            return false;
    return true;
}
