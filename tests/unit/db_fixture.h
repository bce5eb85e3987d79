/* What the tests of src/db/ share. */
#pragma once

#include "db/sql.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

/* The test runs in an empty folder, which is removed afterwards. */
#define DB_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch_folder, leave_scratch_folder)
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

#define DB_PATH "test.db"

Db *open_test_db(void);

/* Through a connection of its own, so only what is committed shows. Columns are joined by "|" and rows by ";". */
char *query_file(const char *path, const char *sql);
#define assert_rows(sql, expected) \
    do { \
        g_autofree char *rows = query_file(DB_PATH, sql); \
        assert_string_equal(rows, expected); \
    } while (0)
