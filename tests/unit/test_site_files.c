#include "launch/process.h"
#include "model/files.h"
#include "reports/site_files.h"
#include "rules_fixture.h"

#define FILE_LIST "OMPI_MCA_mca_base_param_files"
#define EAGER "OMPI_MCA_btl_openib_eager_limit"
#define QUEUES "OMPI_MCA_btl_openib_receive_queues"

static void install(Library *library)
{
    library->prefix = g_strdup("/opt/mpi");
    text_map_set(library->facts, "sysconfdir", "/opt/mpi/etc");
    library_set_parameter(library, "btl_openib_device_param_files", "/opt/mpi/shipped.ini", "default");
}

/* Returns the folder's absolute path. */
static char *write_files(const Site *site, const char *folder, const char *eager_limit)
{
    g_autoptr(TextMap) choice = text_map_new();
    text_map_set(choice, "eager", eager_limit);
    g_autoptr(Advice) advice = site_advise(site, "openib", choice);
    char *directory = path_absolute(folder);
    assert_true(folder_create(directory, NULL));
    assert_true(site_files_write(site->library, advice, directory, NULL));
    return directory;
}

/* `script` has the folder as $1. */
static void assert_shell_prints(const char *script, const char *folder, const char *expected)
{
    Command command = {
        .argv = (const char *[]){"/bin/sh", "-euc", script, "sh", folder, NULL},
        .environment = (char *[]){"HOME=/home/a user", NULL},
        .seconds = 20,
    };
    g_autoptr(Completed) completed = process_run(&command, NULL);
    assert_non_null(completed);
    assert_string_equal(completed->errors, "");
    assert_string_equal(g_strchomp(completed->output), expected);
}

static char *read_file(const char *path)
{
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void each_line_has_its_reason_and_basis(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    install(site->library);
    g_autofree char *folder = write_files(site, "out", "32832");
    g_autofree char *mca_text = read_file("out/openmpi-mca-params.conf");
    assert_contains(mca_text, "rendezvous. [rule]\nbtl_openib_eager_limit = 32832\n");
    /* Open MPI skips the last file of this list unless a colon follows. */
    g_autofree char *list = g_strdup_printf("= /opt/mpi/shipped.ini:%s/mca-btl-openib-device-params.ini:\n", folder);
    assert_contains(mca_text, list);
    g_autofree char *device = read_file("out/mca-btl-openib-device-params.ini");
    assert_contains(device, "[rule]\nvendor_part_id = 4119\n");
    assert_null(strstr(device, "btl_openib_eager_limit"));
}

static void the_script_survives_odd_characters_in_its_path(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    install(site->library);
    g_autofree char *folder = write_files(site, "it's \"$odd\" `x` \\ *;&#é", "32832");
    g_autofree char *expected = g_strdup_printf(
        "/home/a user/.openmpi/mca-params.conf,%s/openmpi-mca-params.conf,/opt/mpi/etc/openmpi-mca-params.conf",
        folder);
    assert_shell_prints(". \"$1/env.sh\"; . \"$1/env.sh\"; printenv " FILE_LIST, folder, expected);
}

static void before_version_4_the_list_has_colons(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    site_use_version(site, "3.1.6");
    install(site->library);
    g_autofree char *folder = write_files(site, "out", "32832");
    g_autofree char *expected = g_strdup_printf(
        "/home/a user/.openmpi/mca-params.conf:%s/openmpi-mca-params.conf:/opt/mpi/etc/openmpi-mca-params.conf",
        folder);
    assert_shell_prints(". \"$1/env.sh\"; printenv " FILE_LIST, folder, expected);
}

static void a_users_list_of_files_stays_in_front(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    install(site->library);
    g_autofree char *folder = write_files(site, "out", "32832");
    g_autofree char *expected = g_strdup_printf("/mine.conf,%s/openmpi-mca-params.conf", folder);
    assert_shell_prints("export " FILE_LIST "=/mine.conf; . \"$1/env.sh\"; printenv " FILE_LIST, folder, expected);
}

static void a_users_variable_wins_and_takes_its_group_with_it(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    g_autofree char *folder = write_files(site, "out", "32832");
    assert_shell_prints(". \"$1/env.sh\"; echo $" EAGER " ${" QUEUES "+set}", folder, "32832 set");
    assert_shell_prints("export " EAGER "=20000; . \"$1/env.sh\"; echo $" EAGER " ${" QUEUES
                        "-unset} $OMPI_MCA_btl_openib_allow_ib",
                        folder, "20000 unset 1");
}

static void a_newer_script_replaces_what_an_older_one_set(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    g_free(write_files(site, "old", "16448"));
    g_autofree char *folder = write_files(site, "new", "32832");
    assert_shell_prints(". old/env.sh; . \"$1/env.sh\"; printenv " EAGER, folder, "32832");
}

static void a_folder_that_launchers_would_misread_is_refused(void **state G_GNUC_UNUSED)
{
    assert_true(site_files_check_folder("/shared/out-1.0", true, NULL));
    assert_true(site_files_check_folder("/my files", false, NULL));
    assert_false(site_files_check_folder("/my files", true, NULL));
    assert_false(site_files_check_folder("/a\nb", false, NULL));
    g_autoptr(GError) error = NULL;
    assert_false(site_files_check_folder("/a,b", false, &error));
    assert_contains(error->message, "','");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(each_line_has_its_reason_and_basis),
        DB_TEST(the_script_survives_odd_characters_in_its_path),
        DB_TEST(before_version_4_the_list_has_colons),
        DB_TEST(a_users_list_of_files_stays_in_front),
        DB_TEST(a_users_variable_wins_and_takes_its_group_with_it),
        DB_TEST(a_newer_script_replaces_what_an_older_one_set),
        cmocka_unit_test(a_folder_that_launchers_would_misread_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
