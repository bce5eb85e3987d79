/* Agents are copies of this test program, on this machine under two of its names. */
#include "launch/child.h"
#include "launch/cluster.h"

#include <glib/gstdio.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define PATIENCE 20.0

static json_t *handle_echo(const json_t *arguments, GError **error G_GNUC_UNUSED)
{
    puts("{\"result\": \"stray output\"}");
    (void)fflush(stdout);
    g_usleep((gulong)(json_number_value(json_object_get(arguments, "delay")) * G_USEC_PER_SEC));
    return json_deep_copy(json_object_get(arguments, "value"));
}

static json_t *handle_crash(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    g_printerr("last words\n");
    _exit(EXIT_FAILURE);
}

static int serve(void)
{
    static const AgentHandler handlers[] = {{"echo", handle_echo}, {"crash", handle_crash}, {0}};
    return !agent_serve((const AgentHandler *const[]){cluster_handlers, handlers, NULL}, NULL);
}

static Cluster *open_pair(void)
{
    Cluster *cluster = cluster_open((const char *const[]){"localhost", g_get_host_name(), NULL}, NULL, NULL);
    assert_non_null(cluster);
    return cluster;
}

static json_t *echo(const char *value, double delay)
{
    return json_pack("{s:s, s:f}", "value", value, "delay", delay);
}

/* A shell that runs `setup` and then waits on its input. */
static Child *start_idler(const char *setup, const char *argument, const char *variable)
{
    g_autofree char *script = g_strconcat(setup, "; echo ready; read line", NULL);
    g_autofree char *assignment = g_strconcat("RUN=", variable, NULL);
    Child *child = child_start(&(Command){.argv = (const char *const[]){"/bin/sh", "-c", script, argument, NULL},
                                          .environment = (char *const[]){assignment, NULL}},
                               NULL);
    while (!child->output->len && !child_exited(child))
        children_exchange(&child, 1);
    return child;
}

static void assert_ended_by(Child *child, int signal_number)
{
    assert_true(child_wait(child, PATIENCE));
    assert_int_equal(child_exit_status(child), 128 + signal_number);
}

static void replies_come_in_order_and_errors_name_the_host(void **state G_GNUC_UNUSED)
{
    g_autoptr(Agent) agent = agent_start("localhost", NULL);
    g_autofree char *large = g_strnfill(MIB, 'x');
    assert_true(agent_send(agent, "echo", echo(large, 0), NULL));
    assert_true(agent_send(agent, "nonsense", NULL, NULL));
    assert_true(agent_send(agent, "echo", echo(large, 0), NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) first = agent_receive(agent, PATIENCE, NULL);
    assert_null(agent_receive(agent, PATIENCE, &error));
    g_autoptr(json_t) third = agent_receive(agent, PATIENCE, NULL);
    assert_string_equal(json_string_value(first), large);
    assert_string_equal(error->message, "localhost: unknown request 'nonsense'");
    assert_true(json_equal(first, third));
}

static void reaping_ends_the_marked_alone(void **state G_GNUC_UNUSED)
{
    g_autoptr(Cluster) cluster = cluster_open(NULL, NULL, NULL);
    g_autoptr(Cluster) other_run = cluster_open(NULL, NULL, NULL);
    const char *mark = cluster_mark(cluster);
    g_autoptr(Child) by_variable = start_idler(":", "rank", mark);
    g_autoptr(Child) by_argument = start_idler(":", mark, "");
    g_autoptr(Child) stubborn = start_idler("trap '' TERM", "rank", mark);
    g_autoptr(Child) stranger = start_idler(":", "rank", cluster_mark(other_run));
    g_autoptr(Child) ssh_master = start_idler(":", "ssh: /socket [mux]", mark);
    assert_true(cluster_reap(cluster, NULL));
    assert_ended_by(by_variable, SIGTERM);
    assert_ended_by(by_argument, SIGTERM);
    assert_ended_by(stubborn, SIGKILL);
    assert_false(child_exited(stranger));
    assert_false(child_exited(ssh_master));
}

static void a_short_mark_is_refused(void **state G_GNUC_UNUSED)
{
    g_autoptr(Agent) agent = agent_start("localhost", NULL);
    g_autoptr(GError) error = NULL;
    assert_null(agent_call(agent, "mark", json_pack("{s:s}", "mark", "q7zk-no-such-word"), PATIENCE, &error));
    assert_non_null(strstr(error->message, "at least"));
}

static void a_watch_runs_out_unless_reaping_comes_first(void **state G_GNUC_UNUSED)
{
    g_autoptr(Cluster) cluster = open_pair();
    assert_true(cluster_watch(cluster, 0.3, NULL));
    assert_true(cluster_reap(cluster, NULL));
    g_autoptr(Child) rank = start_idler(":", "rank", cluster_mark(cluster));
    assert_false(child_wait(rank, 0.6));
    assert_true(cluster_watch(cluster, 0.1, NULL));
    assert_ended_by(rank, SIGTERM);
}

static void an_agent_that_misses_a_deadline_cleans_up_while_busy(void **state G_GNUC_UNUSED)
{
    g_autoptr(Cluster) cluster = cluster_open(NULL, NULL, NULL);
    g_autoptr(Child) rank = start_idler(":", "rank", cluster_mark(cluster));
    g_autoptr(GError) error = NULL;
    assert_null(cluster_call(cluster, "echo", echo("late", 600), 0.1, &error));
    assert_non_null(strstr(error->message, "did not answer"));
    assert_ended_by(rank, SIGTERM);
    assert_null(cluster_call(cluster, "echo", echo("again", 0), PATIENCE, NULL));
}

static void a_lost_node_does_not_stop_the_reaping(void **state G_GNUC_UNUSED)
{
    g_autoptr(Cluster) cluster = open_pair();
    g_autoptr(Child) rank = start_idler(":", "rank", cluster_mark(cluster));
    assert_null(agent_call(cluster_agent(cluster, 0), "crash", NULL, PATIENCE, NULL));
    g_autoptr(GError) error = NULL;
    assert_false(cluster_reap(cluster, &error));
    assert_string_equal(error->message, "lost the connection to localhost: last words");
    assert_ended_by(rank, SIGTERM);
}

/* Prints its run's mark, and waits to be killed. */
static int own_a_cluster(void)
{
    g_autoptr(Cluster) cluster = cluster_open(NULL, NULL, NULL);
    g_print("%s", cluster_mark(cluster));
    return getchar();
}

static void sigkill_of_the_owner_leaves_nothing(void **state G_GNUC_UNUSED)
{
    g_autoptr(Child) owner =
        child_start(&(Command){.argv = (const char *const[]){"/proc/self/exe", "own", NULL}}, NULL);
    while (!owner->output->len && !child_exited(owner))
        children_exchange(&owner, 1);
    g_autoptr(Child) rank = start_idler(":", "rank", owner->output->str);
    kill(owner->pid, SIGKILL);
    assert_ended_by(rank, SIGTERM);
}

static void the_check_of_a_folder_leaves_it_empty(void **state G_GNUC_UNUSED)
{
    g_autoptr(Cluster) cluster = open_pair();
    g_autofree char *folder = g_dir_make_tmp("ibtune \xff\\'XXXXXX", NULL);
    assert_true(cluster_check_shared(cluster, folder, NULL));
    assert_int_equal(g_rmdir(folder), 0);
    g_autoptr(GError) error = NULL;
    assert_false(cluster_check_shared(cluster, folder, &error));
    assert_true(g_error_matches(error, IBTUNE_ERROR, ERROR_INPUT));
}

static void reaping_works_after_an_interrupt(void **state G_GNUC_UNUSED)
{
    g_autoptr(Cluster) cluster = open_pair();
    g_autoptr(Child) rank = start_idler(":", "rank", cluster_mark(cluster));
    (void)raise(SIGINT);
    g_autoptr(GError) error = NULL;
    assert_null(cluster_call(cluster, "nonsense", NULL, PATIENCE, &error));
    assert_true(g_error_matches(error, IBTUNE_ERROR, ERROR_INTERRUPTED));
    assert_true(cluster_reap(cluster, NULL)); /* which must skip the replies to "nonsense" */
    assert_ended_by(rank, SIGTERM);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return g_str_equal(argv[1], "agent") ? serve() : own_a_cluster();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replies_come_in_order_and_errors_name_the_host),
        cmocka_unit_test(reaping_ends_the_marked_alone),
        cmocka_unit_test(a_short_mark_is_refused),
        cmocka_unit_test(a_watch_runs_out_unless_reaping_comes_first),
        cmocka_unit_test(an_agent_that_misses_a_deadline_cleans_up_while_busy),
        cmocka_unit_test(a_lost_node_does_not_stop_the_reaping),
        cmocka_unit_test(sigkill_of_the_owner_leaves_nothing),
        cmocka_unit_test(the_check_of_a_folder_leaves_it_empty),
        cmocka_unit_test(reaping_works_after_an_interrupt), /* last, since an interrupt stays */
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
