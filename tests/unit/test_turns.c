/* Errands overlap while they wait for children, and at no other time. */
#include "launch/process.h"
#include "launch/turns.h"
#include "model/files.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static char *folder;
static int inside;
static int most_inside;

/* Each child ends only once all three have started. */
static bool meet_the_others(void *name, GError **error)
{
    const char *const argv[] = {"sh", "-c", "touch $0; until [ -e a -a -e b -a -e c ]; do sleep 0.01; done", name,
                                NULL};
    g_autoptr(Completed) completed = process_run(&(Command){argv, .directory = folder, .seconds = 20}, error);
    inside++;
    g_usleep(20000);
    most_inside = MAX(most_inside, inside);
    inside--;
    return completed && (!completed->timed_out || (fail)(error, ERROR_FAILED, "%s waited alone", (char *)name));
}

/* The others would go on for a minute or more. */
static bool work_until_b_fails(void *name, GError **error)
{
    if (g_str_equal(name, "b"))
        return (fail)(error, ERROR_FAILED, "b failed");
    for (int step = 0; step < 6000; step++) {
        const char *const argv[] = {"sleep", "0.01", NULL};
        if (!turn_is_wanted(error))
            return false;
        completed_free(process_run(&(Command){argv, .seconds = 20}, NULL));
    }
    inside++;
    return true;
}

static GPtrArray *three_names(void)
{
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, "a");
    g_ptr_array_add(names, "b");
    g_ptr_array_add(names, "c");
    return names;
}

static void children_run_at_once_and_errands_one_at_a_time(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) names = three_names();
    folder = g_dir_make_tmp("turns-XXXXXX", NULL);
    assert_true(turns_run(names, meet_the_others, NULL));
    assert_int_equal(most_inside, 1);
    folder_remove(folder);
    g_free(folder);
}

static void a_failure_stops_the_others_and_is_the_one_told(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) names = three_names();
    g_autoptr(GError) error = NULL;
    inside = 0;
    assert_false(turns_run(names, work_until_b_fails, &error));
    assert_string_equal(error->message, "b failed");
    assert_int_equal(inside, 0);
    assert_true(turn_is_wanted(NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(children_run_at_once_and_errands_one_at_a_time),
        cmocka_unit_test(a_failure_stops_the_others_and_is_the_one_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
