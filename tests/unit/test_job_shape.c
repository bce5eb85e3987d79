/* The shape of a job, from each scheduler's variables. */
#include "db_fixture.h"
#include "launch/job_shape.h"

static void assert_shape(const char *variables, int64_t ranks, int64_t ppn, int64_t nodes)
{
    g_auto(GStrv) environment = split_words(variables);
    JobShape shape;
    assert_true(job_shape_read(environment, &shape, NULL));
    assert_int_equal(shape.ranks, ranks);
    assert_int_equal(shape.ppn, ppn);
    assert_int_equal(shape.nodes, nodes);
}

static void outside_a_job_nothing_is_known(G_GNUC_UNUSED void **state)
{
    assert_shape("PATH=/bin SLURM_NTASKS=", UNKNOWN, UNKNOWN, UNKNOWN);
}

static void slurm_gives_the_fullest_node(G_GNUC_UNUSED void **state)
{
    assert_shape("SLURM_TASKS_PER_NODE=2(x3),1", 7, 2, 4);
    assert_shape("SLURM_TASKS_PER_NODE=1,32(x10),4 SLURM_NTASKS=325", 325, 32, 12);
    assert_shape("SLURM_NTASKS=64 SLURM_JOB_NUM_NODES=4", 64, UNKNOWN, 4);
    assert_shape("SLURM_NTASKS_PER_NODE=8 SLURM_NNODES=4 NSLOTS=3", UNKNOWN, 8, 4);
}

static void host_files_are_counted_by_host(G_GNUC_UNUSED void **state)
{
    assert_true(g_file_set_contents("pbs", "a\nb\na\n\nb\na", -1, NULL));
    assert_shape("PBS_NODEFILE=pbs PBS_NUM_PPN=2", 5, 3, 2);
    assert_true(
        g_file_set_contents("sge", "a 4 all.q@a UNDEFINED\nb 6 all.q@b UNDEFINED\na 4 long.q@a UNDEFINED\n", -1, NULL));
    assert_shape("PE_HOSTFILE=sge NSLOTS=14", 14, 8, 2);
    assert_shape("PBS_NODEFILE=missing PBS_NP=32 PBS_NUM_PPN=8", 32, 8, UNKNOWN);
    assert_shape("PE_HOSTFILE=missing NSLOTS=32 NHOSTS=2", 32, UNKNOWN, 2);
}

static void nonsense_is_refused(G_GNUC_UNUSED void **state)
{
    g_auto(GStrv) cases = split_words("SLURM_TASKS_PER_NODE=2(x SLURM_TASKS_PER_NODE=2,,1 SLURM_TASKS_PER_NODE=0 "
                                      "SLURM_TASKS_PER_NODE=2(x99999999999999999999) SLURM_NTASKS=-4 NSLOTS=4k");
    for (char **variable = cases; *variable; variable++) {
        g_autoptr(GError) error = NULL;
        JobShape shape;
        assert_false(job_shape_read((char *[]){*variable, NULL}, &shape, &error));
        assert_non_null(strstr(error->message, strchr(*variable, '=') + 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outside_a_job_nothing_is_known),
        cmocka_unit_test(slurm_gives_the_fullest_node),
        DB_TEST(host_files_are_counted_by_host),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
