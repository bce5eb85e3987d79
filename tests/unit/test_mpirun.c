/* Launches of the system's Open MPI on this host, under what a site or a Slurm job has set. */
#include "launch/process.h"
#include "model/files.h"
#include "mpi/family.h"

#include <glib/gstdio.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static char *folder;

/* mpirun asks srun for its version, and needs no more of it on one host. */
static int set_up(void **state G_GNUC_UNUSED)
{
    folder = g_dir_make_tmp("ibtune-mpirun-XXXXXX", NULL);
    g_autofree char *srun = g_build_filename(folder, "bin", "srun", NULL);
    g_autofree char *bin = g_path_get_dirname(srun);
    g_autofree char *path = g_strconcat(bin, ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
    return g_mkdir(bin, 0700) || !g_file_set_contents(srun, "#!/bin/sh\necho slurm 22.05.8\n", -1, NULL) ||
           g_chmod(srun, 0700);
}

static int tear_down(void **state G_GNUC_UNUSED)
{
    folder_remove(folder);
    g_free(folder);
    return 0;
}

/* Two ranks each print the line, after their shell has expanded it. */
static void assert_ranks_print(const char *variable_list, const char *line, const char *expected)
{
    if (!openmpi_family.is_at("/usr")) {
        print_message("there is no Open MPI in /usr\n");
        skip();
    }
    g_autofree char *name = mpi_name_at("/usr", NULL);
    g_autoptr(Library) library = mpi_named(name, NULL);
    library->prefix = g_strdup("/usr");
    library_set_parameter(library, "mca_base_env_list", variable_list, "environment");
    library->environment = g_get_environ();
    if (*variable_list)
        library->environment =
            g_environ_setenv(library->environment, "OMPI_MCA_mca_base_env_list", variable_list, TRUE);

    g_autoptr(Advice) settings = advice_new("ucx");
    advice_set(settings, "env", "UCX_TLS", "rc,sm", "a test");
    Launch launch = {(const char *const[]){g_get_host_name(), NULL}, 2, 2, settings, "mark", folder};
    g_autoptr(GPtrArray) words = mpi_launch_words(library, &launch, NULL);
    g_autofree char *script = g_strconcat("echo ", line, NULL);
    add_words(words, "--bind-to", "none", "sh", "-c", script, NULL);
    g_ptr_array_add(words, NULL);
    Command command = {.argv = (const char *const *)words->pdata, .environment = library->environment, .seconds = 120};
    g_autoptr(Completed) completed = process_run(&command, NULL);
    g_autofree char *twice = g_strconcat(expected, "\n", expected, "\n", NULL);
    assert_string_equal(completed->exit_status == 0 ? completed->output : completed->errors, twice);
}

static void enter_job(const char *nodes)
{
    g_setenv("SLURM_JOB_ID", "7", TRUE);
    g_setenv("SLURM_JOBID", "7", TRUE);
    g_setenv("SLURM_JOB_NODELIST", nodes, TRUE);
    g_setenv("SLURM_NODELIST", nodes, TRUE);
    g_setenv("SLURM_TASKS_PER_NODE", "1", TRUE);
}

static void variables_join_a_list_that_the_site_has(void **state G_GNUC_UNUSED)
{
    assert_ranks_print("SITE=1;HOME", "$SITE $IBTUNE_MARK $UCX_TLS", "1 mark rc,sm");
}

static void a_job_with_one_task_on_a_node_takes_more_ranks(void **state G_GNUC_UNUSED)
{
    enter_job(g_get_host_name());
    assert_ranks_print("", "$SLURM_JOB_ID $IBTUNE_MARK", "7 mark");
}

static void a_host_outside_the_job_is_not_refused(void **state G_GNUC_UNUSED)
{
    enter_job("elsewhere");
    assert_ranks_print("", "$SLURM_JOB_ID $IBTUNE_MARK", "mark");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variables_join_a_list_that_the_site_has),
        cmocka_unit_test(a_job_with_one_task_on_a_node_takes_more_ranks),
        cmocka_unit_test(a_host_outside_the_job_is_not_refused),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
