/* Files that must be refused and left alone, full disks, other writers, and published copies. */
#include "db_fixture.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOBODY 65534

static char *digest_of(const char *path)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, bytes, (gssize)size);
}

static size_t count_files(void)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    size_t count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

static void assert_error(const GError *error, ErrorCode code, const char *pattern)
{
    assert_true(g_error_matches(error, IBTUNE_ERROR, (int)code));
    if (!g_pattern_match_simple(pattern, error->message))
        assert_string_equal(error->message, pattern);
}

static void assert_unchanged(const char *digest)
{
    g_autofree char *now = digest_of(DB_PATH);
    assert_string_equal(now, digest);
    assert_int_equal(count_files(), 1);
}

static void assert_refused(const char *pattern)
{
    g_autofree char *before = digest_of(DB_PATH);
    g_autoptr(GError) error = NULL;
    assert_null(db_open(DB_PATH, &error));
    assert_error(error, ERROR_INPUT, pattern);
    assert_unchanged(before);
}

/* Permissions do not bind root. */
static void assert_refused_to_a_user(mode_t folder_mode, mode_t file_mode, const char *pattern)
{
    db_close(open_test_db());
    assert_int_equal(chmod(DB_PATH, file_mode), 0);
    assert_int_equal(chmod(".", folder_mode), 0);
    assert_int_equal(seteuid(getuid() == 0 ? NOBODY : getuid()), 0);
    assert_refused(pattern);
    assert_int_equal(seteuid(getuid()), 0);
    assert_int_equal(chmod(".", 0700), 0);
}

static void the_option_wins_over_the_variable_and_the_data_folder(G_GNUC_UNUSED void **state)
{
    g_setenv("XDG_DATA_HOME", "/data", true);
    g_setenv("IBTUNE_DB", "variable.db", true);
    g_autofree char *option = db_choose_path("option.db");
    g_autofree char *variable = db_choose_path(NULL);
    g_setenv("IBTUNE_DB", "", true);
    g_autofree char *standard = db_choose_path(NULL);
    assert_string_equal(option, "option.db");
    assert_string_equal(variable, "variable.db");
    assert_string_equal(standard, "/data/ibtune/ibtune.db");
}

static void any_path_names_a_file(G_GNUC_UNUSED void **state)
{
    const char *const paths[] = {"new/folder/a.db", ":memory:", "file:b.db?mode=memory"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        db_close(db_open(paths[i], NULL));
        g_autofree char *plain = g_strconcat("./", paths[i], NULL);
        g_autofree char *runs = query_file(plain, "SELECT count(*) FROM runs");
        assert_string_equal(runs, "0");
    }
}

static void a_text_file_is_refused(G_GNUC_UNUSED void **state)
{
    const char *const texts[] = {"x", "btl_openib_eager_limit = 65536\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_true(g_file_set_contents(DB_PATH, texts[i], -1, NULL));
        assert_refused(DB_PATH " is not a database; *--db");
    }
}

static void a_folder_is_refused(G_GNUC_UNUSED void **state)
{
    g_autoptr(GError) error = NULL;
    assert_int_equal(mkdir(DB_PATH, 0700), 0);
    assert_null(db_open(DB_PATH, &error));
    assert_error(error, ERROR_INPUT, "*" DB_PATH ": Is a directory; *--db");
}

static void another_programs_database_is_refused(G_GNUC_UNUSED void **state)
{
    assert_rows("CREATE TABLE recipes (name)", "");
    assert_refused(DB_PATH " is another program's database; *--db");
    assert_rows("DROP TABLE recipes; PRAGMA application_id = 7", "");
    assert_refused(DB_PATH " is another program's database; *--db");
}

static void a_newer_schema_is_refused(G_GNUC_UNUSED void **state)
{
    db_close(open_test_db());
    assert_rows("PRAGMA user_version = 999", "");
    assert_refused("*" DB_PATH " has schema version 999*use a newer ibtune*");
}

static void a_truncated_database_is_refused(G_GNUC_UNUSED void **state)
{
    db_close(open_test_db());
    assert_int_equal(truncate(DB_PATH, 5000), 0);
    assert_refused("*" DB_PATH " is damaged; *");
}

static void a_read_only_file_is_refused(G_GNUC_UNUSED void **state)
{
    assert_refused_to_a_user(0777, 0444, "cannot write the database " DB_PATH ": Permission denied; *--db");
}

static void a_read_only_folder_is_refused(G_GNUC_UNUSED void **state)
{
    assert_refused_to_a_user(0555, 0666, "cannot write the database " DB_PATH "; *folder writable*");
}

static void a_full_disk_loses_nothing(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    g_autofree char *before = digest_of(DB_PATH);
    g_autofree char *large = g_strnfill(MIB, 'x');
    g_autoptr(GError) error = NULL;
    sql_script(db, "PRAGMA max_page_count = 1"); /* gives the result code of ENOSPC */
    assert_int_equal(db_begin_run(db, "tune", large, &error), 0);
    assert_error(error, ERROR_FAILED, "*" DB_PATH " is full; free some space*");
    assert_unchanged(before);

    sql_script(db, "PRAGMA max_page_count = 100000");
    assert_int_equal(db_begin_run(db, "tune", large, NULL), 1);
}

/* Makes writes past that size fail, as under a quota. Gives the limit that was in force. */
static rlim_t limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, limit.rlim_max}), 0);
    return limit.rlim_cur;
}

static void a_write_that_fails_halfway_loses_nothing(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    g_autofree char *before = digest_of(DB_PATH);
    g_autofree char *large = g_strnfill(MIB, 'x');
    g_autoptr(GError) error = NULL;
    rlim_t usual = limit_file_size(MIB / 2);
    int64_t run = db_begin_run(db, "tune", large, &error);
    limit_file_size(usual);
    assert_int_equal(run, 0);
    assert_error(error, ERROR_FAILED, "*" DB_PATH ": *quota*");
    assert_unchanged(before);
}

static void calls_in_one_transaction_stand_or_fall_together(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    db_begin(db);
    assert_int_equal(db_begin_run(db, "undone", "", NULL), 1);
    assert_int_equal(db_begin_sweep(db, 99, "class", "a,b", NULL), 0);
    db_begin(db);
    assert_int_equal(db_begin_run(db, "kept", "", NULL), 1);
    assert_rows("SELECT count(*) FROM runs", "0");
    assert_true(db_commit(db, NULL));
    assert_rows("SELECT kind FROM runs", "kept");
}

static void a_file_that_is_removed_in_use_is_named(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    g_autoptr(GError) error = NULL;
    assert_int_equal(unlink(DB_PATH), 0);
    assert_int_equal(db_begin_run(db, "tune", "", &error), 0);
    assert_error(error, ERROR_FAILED, "*" DB_PATH " was replaced or removed*");
}

static void *commit_later(void *db)
{
    g_usleep(G_USEC_PER_SEC / 4);
    return GINT_TO_POINTER(sql_commit(db, NULL));
}

static void a_writer_waits_for_another(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) first = open_test_db();
    g_autoptr(Db) second = open_test_db();
    sql_begin(first);
    sql_script(first, "INSERT INTO runs (kind, command_line) VALUES ('probe', '')");

    g_autoptr(GError) error = NULL;
    g_autoptr(Db) impatient = sql_connect(DB_PATH, NULL);
    sqlite3_busy_timeout(impatient->connection, 1);
    assert_int_equal(db_begin_run(impatient, "tune", "", &error), 0);
    assert_error(error, ERROR_FAILED, "*" DB_PATH " locked*let it finish*");

    GThread *thread = g_thread_new("first", commit_later, first);
    int64_t run = db_begin_run(second, "tune", "", NULL);
    assert_non_null(g_thread_join(thread));
    assert_int_equal(run, 2);
}

static void a_published_copy_is_whole_and_readable_by_all(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = db_open("private.db", NULL);
    for (int i = 0; i < 2; i++) {
        db_begin_run(db, "tune", "", NULL);
        assert_true(db_publish(db, DB_PATH, NULL, NULL));
    }
    assert_rows("SELECT count(*) FROM runs; PRAGMA integrity_check", "2;ok");
    struct stat status;
    assert_int_equal(stat(DB_PATH, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0644);
    assert_int_equal(count_files(), 2);
    db_close(open_test_db());
}

static void a_failed_publication_keeps_the_old_copy(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = db_open("private.db", NULL);
    assert_true(db_publish(db, DB_PATH, NULL, NULL));
    db_begin_run(db, "tune", "", NULL);
    g_autoptr(GError) error = NULL;
    rlim_t usual = limit_file_size(8 * KIB);
    bool published = db_publish(db, DB_PATH, NULL, &error);
    limit_file_size(usual);
    assert_false(published);
    assert_error(error, ERROR_FAILED, "*" DB_PATH "*");
    assert_rows("SELECT count(*) FROM runs", "0");
    assert_int_equal(count_files(), 2);
}

static void publishing_onto_itself_keeps_the_database_in_use(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    assert_true(db_publish(db, "./" DB_PATH, NULL, NULL));
    db_begin_run(db, "tune", "", NULL);
    assert_rows("SELECT count(*) FROM runs", "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(the_option_wins_over_the_variable_and_the_data_folder),
        DB_TEST(any_path_names_a_file),
        DB_TEST(a_text_file_is_refused),
        DB_TEST(a_folder_is_refused),
        DB_TEST(another_programs_database_is_refused),
        DB_TEST(a_newer_schema_is_refused),
        DB_TEST(a_truncated_database_is_refused),
        DB_TEST(a_read_only_file_is_refused),
        DB_TEST(a_read_only_folder_is_refused),
        DB_TEST(a_full_disk_loses_nothing),
        DB_TEST(a_write_that_fails_halfway_loses_nothing),
        DB_TEST(calls_in_one_transaction_stand_or_fall_together),
        DB_TEST(a_file_that_is_removed_in_use_is_named),
        DB_TEST(a_writer_waits_for_another),
        DB_TEST(a_published_copy_is_whole_and_readable_by_all),
        DB_TEST(a_failed_publication_keeps_the_old_copy),
        DB_TEST(publishing_onto_itself_keeps_the_database_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
