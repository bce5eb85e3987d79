/* Agents that share one step of the stand-in for srun. They are copies of this test program. */
#include "launch/cluster.h"
#include "model/files.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <unistd.h>

#include <cmocka.h>

#define PATIENCE 20.0

static json_t *handle_echo(const json_t *arguments, GError **error G_GNUC_UNUSED)
{
    g_usleep((gulong)(json_number_value(json_object_get(arguments, "delay")) * G_USEC_PER_SEC));
    return json_sprintf("%s%s", g_getenv("SLURMD_NODENAME"), json_get_text(arguments, "text"));
}

static json_t *echo(const char *text, double delay)
{
    return json_pack("{s:s, s:f}", "text", text, "delay", delay);
}

static Cluster *open_step(void)
{
    Cluster *cluster = cluster_open((const char *const[]){"n1", "n2", NULL}, NULL, NULL);
    assert_non_null(cluster);
    return cluster;
}

static void assert_echoes(Agent *agent, const char *text)
{
    g_autoptr(json_t) reply = agent_call(agent, "echo", echo(text, 0), PATIENCE, NULL);
    g_autofree char *expected = g_strconcat(agent_host(agent), text, NULL);
    assert_non_null(reply);
    assert_string_equal(json_string_value(reply), expected);
}

static void long_replies_come_whole_from_the_agent_that_was_asked(void **state G_GNUC_UNUSED)
{
    g_autoptr(Cluster) cluster = open_step();
    /* Backslashes, so that some pieces end in one of their own. */
    for (size_t length = 435; length < 1350; length += length % 450 == 0 ? 435 : 1) {
        g_autofree char *text = g_strnfill(length, '\\');
        assert_echoes(cluster_agent(cluster, length % 2), text);
    }
}

static void a_busy_agent_holds_up_no_other_and_is_left_alone(void **state G_GNUC_UNUSED)
{
    g_autoptr(Cluster) cluster = open_step();
    g_autofree char *large = g_strnfill(MIB, 'x');
    assert_true(agent_send(cluster_agent(cluster, 0), "echo", echo("", 600), NULL));
    assert_echoes(cluster_agent(cluster, 1), large);
    assert_null(agent_receive(cluster_agent(cluster, 0), 0.1, NULL));
    assert_echoes(cluster_agent(cluster, 1), "still there");
}

static int enter_job(void **state)
{
    g_autofree char *here = g_get_current_dir();
    char *folder = *state = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_strdup_printf("%s:%s/tests/tools:%s", folder, here, g_getenv("PATH"));
    g_setenv("PATH", path, TRUE);
    g_setenv("SLURM_JOB_ID", "7", TRUE);
    g_setenv("SLURM_JOB_NODELIST", "n[1-2]", TRUE);
    return chdir(folder) || symlink("/usr/bin/env", "prolog");
}

static int leave_job(void **state)
{
    folder_remove(*state);
    g_free(*state);
    return 0;
}

int main(int argc, char **argv G_GNUC_UNUSED)
{
    static const AgentHandler handlers[] = {{"echo", handle_echo}, {0}};
    if (argc > 1)
        return !agent_serve((const AgentHandler *const[]){cluster_handlers, handlers, NULL}, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_replies_come_whole_from_the_agent_that_was_asked),
        cmocka_unit_test(a_busy_agent_holds_up_no_other_and_is_left_alone),
    };
    return cmocka_run_group_tests(tests, enter_job, leave_job);
}
