#include "launch/interrupt.h"
#include "launch/process.h"

#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static Completed *run_script(const char *script, Command command, GError **error)
{
    command.argv = (const char *const[]){"/bin/sh", "-c", script, NULL};
    return process_run(&command, error);
}

static int printed_pid(const Completed *completed)
{
    int pid = (int)strtol(completed->output, NULL, 10);
    assert_true(pid > 1);
    return pid;
}

/* A zombie, which a container's first process may never collect, has no command line. */
static bool ends_soon(int pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/cmdline", pid);
    for (double deadline = monotonic_seconds() + 5; monotonic_seconds() < deadline; g_usleep(10000)) {
        g_autofree char *line = NULL;
        if (!g_file_get_contents(path, &line, NULL, NULL) || !*line)
            return true;
    }
    return false;
}

static void streams_and_status_come_back(void **state G_GNUC_UNUSED)
{
    Command command = {.seconds = 20, .directory = "/", .environment = (char *const[]){"WORD=a b", NULL}};
    g_autoptr(Completed) completed =
        run_script("read x; echo \"$WORD\" $PWD; printf 'x\\0y' >&2; exit 3", command, NULL);
    assert_string_equal(completed->output, "a b /\n");
    assert_string_equal(completed->errors, "x y");
    assert_int_equal(completed->exit_status, 3);
    assert_false(completed->timed_out);
}

static void a_signal_shows_in_the_status(void **state G_GNUC_UNUSED)
{
    g_autoptr(Completed) completed = run_script("kill -PIPE $$", (Command){.seconds = 20}, NULL);
    assert_int_equal(completed->exit_status, 128 + SIGPIPE);
}

static void the_program_is_sought_in_the_given_path(void **state G_GNUC_UNUSED)
{
    Command command = {.argv = (const char *const[]){"true", NULL},
                       .environment = (char *const[]){"PATH=/nonexistent", NULL},
                       .seconds = 20};
    g_autoptr(GError) error = NULL;
    assert_null(process_run(&command, &error));
    assert_non_null(strstr(error->message, "cannot run true: not found"));
}

static void the_deadline_ends_a_group_that_ignores_sigterm(void **state G_GNUC_UNUSED)
{
    g_autoptr(Completed) completed =
        run_script("trap '' TERM; sleep 60 & echo $!; wait", (Command){.seconds = 1}, NULL);
    assert_true(completed->timed_out);
    assert_int_equal(completed->exit_status, 128 + SIGKILL);
    assert_true(ends_soon(printed_pid(completed)));
}

static void silence_counts_only_after_output(void **state G_GNUC_UNUSED)
{
    Command command = {.seconds = 50, .quiet_seconds = 0.2};
    g_autoptr(Completed) completed = run_script("sleep 0.5; echo begun; sleep 60", command, NULL);
    assert_string_equal(completed->output, "begun\n");
    assert_true(completed->timed_out);
    assert_true(completed->seconds < 20);
}

static void a_descendant_holding_the_output_is_not_awaited(void **state G_GNUC_UNUSED)
{
    g_autoptr(Completed) completed = run_script("sleep 60 & echo $!", (Command){.seconds = 20}, NULL);
    assert_int_equal(kill(printed_pid(completed), SIGKILL), 0);
    assert_false(completed->timed_out);
}

static void of_a_flood_the_end_is_kept(void **state G_GNUC_UNUSED)
{
    g_autoptr(Completed) completed = run_script("head -c 18000000 /dev/zero; echo end", (Command){.seconds = 60}, NULL);
    assert_int_equal(strlen(completed->output), 16 * MIB);
    assert_true(g_str_has_suffix(completed->output, "end\n"));
}

static void an_interrupt_is_an_error(void **state G_GNUC_UNUSED)
{
    g_autoptr(GError) error = NULL;
    assert_null(run_script("kill -INT $PPID; sleep 60", (Command){.seconds = 20}, &error));
    assert_true(g_error_matches(error, IBTUNE_ERROR, ERROR_INTERRUPTED));
    assert_int_equal(interrupt_signal(), SIGINT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streams_and_status_come_back),
        cmocka_unit_test(a_signal_shows_in_the_status),
        cmocka_unit_test(the_program_is_sought_in_the_given_path),
        cmocka_unit_test(the_deadline_ends_a_group_that_ignores_sigterm),
        cmocka_unit_test(silence_counts_only_after_output),
        cmocka_unit_test(a_descendant_holding_the_output_is_not_awaited),
        cmocka_unit_test(of_a_flood_the_end_is_kept),
        cmocka_unit_test(an_interrupt_is_an_error), /* last, since an interrupt stays */
    };
    interrupt_install();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
