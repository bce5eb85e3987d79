/* Drafts and scratch folders: those of a killed process go, and those in use stay. */
#include "db_fixture.h"
#include "model/draft.h"
#include "model/files.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static size_t count_entries(void)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    size_t count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

static void a_draft_in_use_stays_and_an_abandoned_one_goes(void **state G_GNUC_UNUSED)
{
    g_auto(Draft) in_use = {0};
    assert_true(draft_begin(&in_use, "slow", 0600));
    pid_t child = fork();
    if (child == 0) {
        draft_begin(&(Draft){0}, "never", 0600);
        kill(getpid(), SIGKILL);
    }
    waitpid(child, NULL, 0);
    assert_int_equal(count_entries(), 2);

    assert_true(file_write(".", "quick", "text", NULL));
    assert_true(draft_commit(&in_use, true));
    assert_int_equal(count_entries(), 2);
    assert_int_equal(access("slow", F_OK) | access("quick", F_OK), 0);
}

static void so_it_is_with_scratch_folders(void **state G_GNUC_UNUSED)
{
    g_autoptr(Scratch) in_use = scratch_new(NULL);
    Scratch *abandoned = scratch_new(NULL);
    assert_true(file_write(abandoned->path, "plot", "text", NULL));
    close(abandoned->descriptor);
    abandoned->descriptor = -1;

    scratch_free(scratch_new(NULL));
    assert_int_equal(access(in_use->path, F_OK), 0);
    assert_int_equal(access(abandoned->path, F_OK), -1);
    scratch_free(abandoned);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(a_draft_in_use_stays_and_an_abandoned_one_goes),
        DB_TEST(so_it_is_with_scratch_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
