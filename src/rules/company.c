/* A setting meets all others but those in the other arms of its conditionals and, if it is an option of a launch, the
 * options of other launches. The settings of an arm follow each other in the file, so what it meets is a few spans.
 *
 * A position counts the file's settings from 1, and 0 is none. */
#include "rules/company.h"

typedef struct {
    unsigned first;
    unsigned last;
} Span;

/* Some settings of one name, by their positions. */
typedef struct {
    unsigned first;
    unsigned last;
    unsigned last_unlike; /* the last whose value is not that of `last` */
} Met;

typedef enum { PLAIN, OF_LAUNCH, FRAGMENT, KINDS } Kind;

typedef struct {
    const char *name;
    GArray *so_far[KINDS]; /* of Met: for each setting of that kind, it and all before it */
    GHashTable *last_in;   /* Branch to the position of the last one directly in it that is no fragment */
} Namesakes;

struct Company {
    const UserSettings *file;
    GPtrArray *names;    /* of Namesakes */
    GHashTable *arms;    /* Branch to the Span of all within it */
    GHashTable *choices; /* a choice to the Span of all its arms */
    GHashTable *options; /* a launch to the Span of its own options */
    GHashTable *ends;    /* UserSetting to the position of the next of its name, if that changes or unsets it */
};

static bool is_launch(const Branch *branch)
{
    return branch && branch->is_launch;
}

static const UserSetting *setting_at(const Company *company, unsigned position)
{
    return company->file->settings->pdata[position - 1];
}

static Met join(const Company *company, Met one, Met other)
{
    if (!one.last || !other.last)
        return one.last ? one : other;
    Met later = one.last > other.last ? one : other;
    Met earlier = one.last > other.last ? other : one;
    bool alike = g_strcmp0(setting_at(company, one.last)->value, setting_at(company, other.last)->value) == 0;
    unsigned unlike = alike ? earlier.last_unlike : earlier.last;
    return (Met){MIN(one.first, other.first), later.last, MAX(later.last_unlike, unlike)};
}

static void extend(GHashTable *spans, const void *key, unsigned position)
{
    Span *span = g_hash_table_lookup(spans, key);
    if (!span) {
        span = g_new(Span, 1);
        span->first = position;
        g_hash_table_insert(spans, (void *)key, span);
    }
    span->last = position;
}

static void add_to_spans(Company *company, unsigned position)
{
    const Branch *own = setting_at(company, position)->branch;
    if (is_launch(own))
        extend(company->options, own, position);
    for (const Branch *branch = own; branch; branch = branch->parent) {
        extend(company->arms, branch, position);
        extend(company->choices, &branch->choice, position);
    }
    extend(company->arms, NULL, position);
}

static void namesakes_free(void *data)
{
    Namesakes *namesakes = data;
    for (Kind kind = 0; kind < KINDS; kind++)
        g_array_unref(namesakes->so_far[kind]);
    g_hash_table_unref(namesakes->last_in);
    g_free(namesakes);
}

static Namesakes *namesakes_of(Company *company, const char *name)
{
    FOR_EACH(Namesakes, known, company->names)
        if (g_str_equal(known->name, name))
            return known;
    Namesakes *namesakes = g_new(Namesakes, 1);
    *namesakes = (Namesakes){.name = name, .last_in = g_hash_table_new(NULL, NULL)};
    for (Kind kind = 0; kind < KINDS; kind++)
        namesakes->so_far[kind] = g_array_new(FALSE, FALSE, sizeof(Met));
    g_ptr_array_add(company->names, namesakes);
    return namesakes;
}

static void add_to_namesakes(Company *company, unsigned position)
{
    const UserSetting *setting = setting_at(company, position);
    Namesakes *namesakes = namesakes_of(company, setting->name);
    GArray *so_far = namesakes->so_far[setting->is_fragment         ? FRAGMENT
                                       : is_launch(setting->branch) ? OF_LAUNCH
                                                                    : PLAIN];
    Met met = {position, position, 0};
    if (so_far->len > 0)
        met = join(company, g_array_index(so_far, Met, so_far->len - 1), met);
    g_array_append_val(so_far, met);
    if (!setting->is_fragment) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        g_hash_table_insert(namesakes->last_in, (Branch *)setting->branch, GUINT_TO_POINTER(position));
}

/* An option of a launch changes nothing for the rest of the file. */
static void note_end(Company *company, unsigned position, GHashTable *latest)
{
    UserSetting *setting = company->file->settings->pdata[position - 1];
    if (setting->is_fragment || is_launch(setting->branch))
        return;
    UserSetting *earlier = g_hash_table_lookup(latest, setting->name);
    if (earlier && branch_encloses(setting->branch, earlier->branch) && g_strcmp0(earlier->value, setting->value) != 0)
        g_hash_table_insert(company->ends, earlier, GUINT_TO_POINTER(position)); // NOLINT(performance-no-int-to-ptr)
    g_hash_table_insert(latest, setting->name, setting);
}

Company *company_new(const UserSettings *file, char *const *names)
{
    Company *company = g_new(Company, 1);
    *company = (Company){
        .file = file,
        .names = g_ptr_array_new_with_free_func(namesakes_free),
        .arms = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .choices = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, g_free),
        .options = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .ends = g_hash_table_new(NULL, NULL),
    };
    g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned position = 1; position <= file->settings->len; position++) {
        note_end(company, position, latest);
        add_to_spans(company, position);
        if (g_strv_contains((const char *const *)names, setting_at(company, position)->name))
            add_to_namesakes(company, position);
    }
    return company;
}

void company_free(Company *company)
{
    if (!company)
        return;
    g_ptr_array_unref(company->names);
    g_hash_table_unref(company->arms);
    g_hash_table_unref(company->choices);
    g_hash_table_unref(company->options);
    g_hash_table_unref(company->ends);
    g_free(company);
}

static Span span_of(GHashTable *spans, const void *key)
{
    return *(const Span *)g_hash_table_lookup(spans, key);
}

/* Of Span: the arm itself, and in each arm around it what stands before and after the conditional. */
static GArray *spans_met_in(const Company *company, const Branch *arm)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    Span own = span_of(company->arms, arm);
    g_array_append_val(spans, own);
    for (; arm; arm = arm->parent) {
        Span inner = arm->is_launch ? span_of(company->arms, arm) : span_of(company->choices, &arm->choice);
        Span outer = span_of(company->arms, arm->parent);
        g_array_append_vals(spans, (Span[]){{outer.first, inner.first - 1}, {inner.last + 1, outer.last}}, 2);
    }
    return spans;
}

static unsigned count_up_to(const GArray *so_far, unsigned position)
{
    unsigned low = 0;
    for (unsigned high = so_far->len; low < high;) {
        unsigned middle = (low + high) / 2;
        if (g_array_index(so_far, Met, middle).last <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Met met_in(const GArray *so_far, Span span)
{
    unsigned before = count_up_to(so_far, span.first - 1);
    unsigned through = count_up_to(so_far, span.last);
    if (before >= through)
        return (Met){0};
    Met met = g_array_index(so_far, Met, through - 1);
    return (Met){g_array_index(so_far, Met, before).last, met.last,
                 met.last_unlike >= span.first ? met.last_unlike : 0};
}

static Met met_in_all(const Company *company, const GArray *so_far, const GArray *spans)
{
    Met met = {0};
    for (unsigned i = 0; so_far->len > 0 && i < spans->len; i++)
        met = join(company, met, met_in(so_far, g_array_index(spans, Span, i)));
    return met;
}

static unsigned last_in(const Namesakes *namesakes, const Branch *branch)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(namesakes->last_in, branch));
}

/* The position of the last one that is surely made wherever `branch` runs, and that overrides those before it. */
static unsigned last_decisive(const Company *company, const Namesakes *namesakes, const Branch *branch, Met all,
                              Met options)
{
    if (company->file->launches <= 1) {
        unsigned last = MAX(options.last, last_in(namesakes, NULL));
        for (; branch; branch = branch->parent)
            last = MAX(last, last_in(namesakes, branch));
        return last;
    }
    /* Between two launches a variable can change, and then it is unclear which value a third one meets. */
    if (is_launch(branch) && last_in(namesakes, branch))
        return last_in(namesakes, branch);
    const UserSetting *first = setting_at(company, all.first);
    return !first->is_fragment && branch_encloses(first->branch, branch) ? all.first : 0;
}

void company_of(const Company *company, const UserSetting *one, TextMap *sure, TextMap *unsure)
{
    g_autoptr(GArray) spans = spans_met_in(company, one->branch);
    unsigned end = GPOINTER_TO_UINT(g_hash_table_lookup(company->ends, one));
    /* Another value, unlike an unset, hints at a launch in between that was not recognised. */
    const UserSetting *next = end ? setting_at(company, end) : NULL;
    bool meets_no_launch = next && !next->value && next->launches_before == one->launches_before;
    FOR_EACH(const Namesakes, namesakes, company->names) {
        if (g_str_equal(namesakes->name, one->name))
            continue;
        Met options = is_launch(one->branch)
                          ? met_in(namesakes->so_far[OF_LAUNCH], span_of(company->options, one->branch))
                          : met_in_all(company, namesakes->so_far[OF_LAUNCH], spans);
        Met fragments = met_in(namesakes->so_far[FRAGMENT], span_of(company->arms, NULL));
        Met all =
            join(company, met_in_all(company, namesakes->so_far[PLAIN], spans), join(company, options, fragments));
        if (!all.last)
            continue;
        const char *value = setting_at(company, all.last)->value;
        bool comes_too_late = meets_no_launch || (end && all.first > end);
        bool is_sure =
            value && !comes_too_late && last_decisive(company, namesakes, one->branch, all, options) > all.last_unlike;
        text_map_set(is_sure ? sure : unsure, namesakes->name, is_sure ? value : "1");
    }
    text_map_set(one->value ? sure : unsure, one->name, one->value ? one->value : "1");
}
