/* The index of a file's settings, against a walk through all of them. */
#include "inspect/reader.h"
#include "rules/company.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static char *names[] = {"a", "b", "c", NULL};

static bool is_launch(const Branch *branch)
{
    return branch && branch->is_launch;
}

static bool exclude_each_other(const Branch *one, const Branch *other)
{
    if (is_launch(one) && is_launch(other))
        return one != other;
    for (const Branch *a = one; a; a = a->parent)
        for (const Branch *b = other; b; b = b->parent)
            if (a != b && a->choice == b->choice && !a->is_launch)
                return true;
    return false;
}

static bool is_plain(const UserSetting *setting)
{
    return !setting->is_fragment && !is_launch(setting->branch);
}

static void walk(const UserSettings *file, const UserSetting *one, TextMap *sure, TextMap *unsure)
{
    const UserSetting *latest = NULL;
    const UserSetting *end = NULL;
    g_autoptr(TextMap) in_time = text_map_new();
    FOR_EACH(const UserSetting, other, file->settings) {
        if (is_plain(other) && g_str_equal(other->name, one->name)) {
            if (latest == one && branch_encloses(other->branch, one->branch) &&
                g_strcmp0(other->value, one->value) != 0)
                end = other;
            latest = other;
        }
        const char *held = text_map_get(sure, other->name);
        if (!g_strv_contains((const char *const *)names, other->name) || g_str_equal(other->name, one->name) ||
            (!other->is_fragment && exclude_each_other(other->branch, one->branch)) ||
            (held && g_strcmp0(held, other->value) == 0))
            continue;
        if (!end)
            text_map_set(in_time, other->name, "1");
        bool is_made = !other->is_fragment && (branch_encloses(other->branch, one->branch) ||
                                               (is_launch(other->branch) && file->launches == 1));
        bool overrides = (!held && !text_map_get(unsure, other->name)) || file->launches <= 1 ||
                         (is_launch(one->branch) && other->branch == one->branch);
        bool is_sure = other->value && is_made && overrides && text_map_get(in_time, other->name);
        text_map_remove(is_sure ? unsure : sure, other->name);
        text_map_set(is_sure ? sure : unsure, other->name, is_sure ? other->value : "1");
    }
    while (end && !end->value && end->launches_before == one->launches_before && sure->len > 0) {
        text_map_set(unsure, ((TextPair *)sure->pdata[0])->name, "1");
        g_ptr_array_remove_index(sure, 0);
    }
    text_map_set(one->value ? sure : unsure, one->name, one->value ? one->value : "1");
}

static void add_some_setting(Reader *reader, GRand *random)
{
    static const char *const values[] = {"x", "x", "x", "y", "y", NULL};
    const char *name = names[g_rand_int_range(random, 0, G_N_ELEMENTS(names))];
    const char *value = values[g_rand_int_range(random, 0, G_N_ELEMENTS(values))];
    reader_add(reader, 1, FORM_MCA, name ? name : "other", value)->is_fragment = g_rand_int_range(random, 0, 12) == 0;
}

static UserSettings *some_file(GRand *random)
{
    enum { OPEN, OTHERWISE, CLOSE, LAUNCH, STEPS = 9 };
    UserSettings *file = user_settings_new();
    g_auto(Reader) reader;
    reader_init(&reader, file, NULL);
    reader.path = "job.sh";
    for (int left = g_rand_int_range(random, 1, 40); left > 0; left--) {
        int step = g_rand_int_range(random, 0, STEPS);
        if (step == OPEN)
            reader_open(&reader);
        else if (step == OTHERWISE && !is_launch(reader.branch))
            reader_otherwise(&reader);
        else if (step == CLOSE)
            reader_close(&reader);
        else if (step == LAUNCH)
            reader_open_launch(&reader);
        for (int more = step < LAUNCH ? 0 : g_rand_int_range(random, 1, 3); more > 0; more--)
            add_some_setting(&reader, random);
        if (step == LAUNCH)
            reader_close(&reader);
    }
    return file;
}

static void test_the_index_agrees_with_a_walk(G_GNUC_UNUSED void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    unsigned sure_companions = 0;
    for (int round = 0; round < 1000; round++) {
        g_autoptr(UserSettings) file = some_file(random);
        g_autoptr(Company) company = company_new(file, names);
        FOR_EACH(const UserSetting, one, file->settings) {
            g_autoptr(TextMap) sure = text_map_new();
            g_autoptr(TextMap) unsure = text_map_new();
            g_autoptr(TextMap) expected_sure = text_map_new();
            g_autoptr(TextMap) expected_unsure = text_map_new();
            company_of(company, one, sure, unsure);
            walk(file, one, expected_sure, expected_unsure);
            assert_true(text_map_equal(sure, expected_sure));
            assert_true(text_map_equal(unsure, expected_unsure));
            sure_companions += sure->len > 1;
        }
    }
    assert_true(sure_companions > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_the_index_agrees_with_a_walk)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
