#include "db/load.h"
#include "db/row.h"

bool db_check(const Db *db, GError **error)
{
    if (db->failure)
        g_propagate_error(error, g_error_copy(db->failure));
    return !db->failure;
}

bool db_is_empty(Db *db)
{
    return sql_number(db, "SELECT max(id) FROM runs") == 0;
}

static void result_free(void *data)
{
    StoredResult *result = data;
    g_free(result->name);
    g_free(result->prefix);
    g_free(result->build);
    g_free(result->node_class);
    g_free(result->generation);
    g_free(result);
}

GPtrArray *db_load_results(Db *db, const char *profile)
{
    GPtrArray *results = g_ptr_array_new_with_free_func(result_free);
    sqlite3_stmt *row =
        sql_query(db,
                  "SELECT advice.id, library, latest.run, latest.name, prefix, latest.build, latest.class, generation,"
                  " latest.between_nodes FROM latest_advice AS latest JOIN advice ON advice.id = latest.advice"
                  " JOIN libraries ON libraries.id = library WHERE latest.profile IS ?"
                  " ORDER BY latest.between_nodes DESC, advice.id DESC",
                  SQL_VALUES(sql_text(profile)));
    while (sql_next(db, row)) {
        StoredResult *result = g_new(StoredResult, 1);
        *result = (StoredResult){
            .advice = count_at(row, 0),
            .library = count_at(row, 1),
            .run = count_at(row, 2),
            .name = g_strdup(sure_text_at(db, row, 3)),
            .prefix = g_strdup(text_at(row, 4)),
            .build = g_strdup(text_at(row, 5)),
            .node_class = g_strdup(sure_text_at(db, row, 6)),
            .generation = g_strdup(text_at(row, 7)),
            .between_nodes = count_at(row, 8) == 1,
        };
        g_ptr_array_add(results, result);
    }
    return results;
}

Library *db_load_library(Db *db, int64_t id)
{
    Library *library = NULL;
    FOR_EACH_ROW(row, db, "SELECT family, ifnull(version, ''), name, prefix, build, facts FROM libraries WHERE id = ?",
                 sql_integer(id)) {
        library = library_new(sure_text_at(db, row, 0), sure_text_at(db, row, 1));
        g_free(library->name);
        library->name = g_strdup(sure_text_at(db, row, 2));
        library->prefix = g_strdup(text_at(row, 3));
        library->build = g_strdup(text_at(row, 4));
        add_map_at(db, row, 5, library->facts);
    }
    if (!library)
        return NULL;
    FOR_EACH_ROW(row, db, "SELECT name FROM components WHERE library = ?", sql_integer(id))
        g_ptr_array_add(library->components, g_strdup(sure_text_at(db, row, 0)));
    FOR_EACH_ROW(row, db, "SELECT name, value, source FROM parameters WHERE library = ?", sql_integer(id))
        library_set_parameter(library, sure_text_at(db, row, 0), text_at(row, 1), text_at(row, 2));
    return library;
}

Advice *db_load_advice(Db *db, int64_t id)
{
    Advice *advice = NULL;
    FOR_EACH_ROW(row, db,
                 "SELECT transport, between_nodes, choice, ranks, ppn, confirmed_ranks, confirmed_ppn,"
                 " pinned_bytes_per_node, queue_pairs_per_node, gain_median, gain_low, gain_high, gain_pairs"
                 " FROM advice WHERE id = ?",
                 sql_integer(id)) {
        advice = advice_new(text_at(row, 0));
        advice->between_nodes = count_at(row, 1) == 1;
        add_map_at(db, row, 2, advice->choice);
        advice->ranks = count_at(row, 3);
        advice->ppn = count_at(row, 4);
        advice->confirmed_ranks = count_at(row, 5);
        advice->confirmed_ppn = count_at(row, 6);
        advice->pinned_bytes_per_node = count_at(row, 7);
        advice->queue_pairs_per_node = count_at(row, 8);
        advice->gain = (Gain){sqlite3_column_double(row, 9), sqlite3_column_double(row, 10),
                              sqlite3_column_double(row, 11), count_at(row, 12)};
    }
    if (!advice)
        return NULL;
    FOR_EACH_ROW(row, db,
                 "SELECT scope, name, value, reason, basis, group_name FROM settings WHERE advice = ? ORDER BY id",
                 sql_integer(id)) {
        Setting *setting = advice_set(advice, sure_text_at(db, row, 0), sure_text_at(db, row, 1),
                                      sure_text_at(db, row, 2), text_at(row, 3));
        setting->basis = basis_from_name(sure_text_at(db, row, 4));
        setting->group = g_strdup(text_at(row, 5));
    }
    return advice;
}

static Trial *trial_at(Db *db, sqlite3_stmt *row)
{
    Trial *trial = trial_new(sure_text_at(db, row, 1), sure_text_at(db, row, 2));
    trial->round = count_at(row, 3);
    add_map_at(db, row, 4, trial->choice);
    add_map_at(db, row, 5, trial->settings);
    trial->ranks = count_at(row, 6);
    trial->ppn = count_at(row, 7);
    trial->outcome = outcome_from_name(sure_text_at(db, row, 8));
    trial->detail = g_strdup(text_at(row, 9));
    trial->output = g_strdup(text_at(row, 10));
    trial->wall_seconds = sqlite3_column_double(row, 11);
    trial->pinned_bytes = count_at(row, 12);
    trial->buffered_bytes = count_at(row, 13);
    trial->rdma_bytes = count_at(row, 14);
    trial->tcp_bytes = count_at(row, 15);
    FOR_EACH_ROW(cell, db, "SELECT pattern, bytes, seconds, reference_seconds FROM cells WHERE trial = ? ORDER BY id",
                 sql_integer(count_at(row, 0)))
        trial_add_cell(trial, sure_text_at(db, cell, 0), count_at(cell, 1), sqlite3_column_double(cell, 2),
                       sqlite3_column_double(cell, 3));
    return trial;
}

Trial *db_load_trial(Db *db, int64_t id)
{
    Trial *trial = NULL;
    FOR_EACH_ROW(row, db,
                 "SELECT id, transport, phase, round, choice, settings, ranks, ppn, outcome, detail, output,"
                 " wall_seconds, pinned_bytes, buffered_bytes, rdma_bytes, tcp_bytes FROM trials WHERE id = ?",
                 sql_integer(id))
        trial = trial_at(db, row);
    return trial;
}

static GPtrArray *node_groups_at(Db *db, sqlite3_stmt *row, int64_t run)
{
    GPtrArray *groups = node_groups_new();
    while (sql_next(db, row))
        node_groups_add(groups, weakest_at(db, row, 0), count_at(row, 1))->run = run;
    return groups;
}

GPtrArray *db_load_node_groups(Db *db, int64_t run, const char *first_class)
{
    const char *query = "SELECT weakest, size FROM node_groups WHERE run = ? ORDER BY class IS ? DESC, size DESC, id";
    return node_groups_at(db, sql_query(db, query, SQL_VALUES(sql_integer(run), sql_text(first_class))), run);
}

GPtrArray *db_load_class_groups(Db *db, int64_t run, const char *node_class)
{
    const char *query = "SELECT weakest, size FROM node_groups WHERE run = ? AND class = ? ORDER BY size DESC, id";
    return node_groups_at(db, sql_query(db, query, SQL_VALUES(sql_integer(run), sql_text(node_class))), run);
}

Sweep *db_load_sweep_points(Db *db, int64_t id)
{
    Sweep *sweep = sweep_new();
    FOR_EACH_ROW(row, db,
                 "SELECT dimension, candidate, pattern, bytes, seconds, pinned_bytes, completion_errors, failure"
                 " FROM sweep_points WHERE sweep = ? ORDER BY id",
                 sql_integer(id)) {
        SweepPoint *point = sweep_add(sweep, dimension_from_name(sure_text_at(db, row, 0)), sure_text_at(db, row, 1),
                                      sure_text_at(db, row, 2), count_at(row, 3));
        point->seconds = sqlite3_column_double(row, 4);
        point->pinned_bytes = count_at(row, 5);
        point->completion_errors = count_at(row, 6);
        point->failure = g_strdup(text_at(row, 7));
    }
    return sweep;
}

Sweep *db_load_sweep(Db *db, const char *node_class, int64_t last_run)
{
    int64_t id = UNKNOWN;
    FOR_EACH_ROW(row, db,
                 "SELECT max(sweeps.id) FROM sweeps JOIN runs ON runs.id = run"
                 " WHERE class = ? AND run <= ? AND status = 'done'",
                 sql_text(node_class), sql_integer(last_run))
        id = count_at(row, 0);
    return db_load_sweep_points(db, id);
}

Sweep *db_load_whole_sweep(Db *db, int64_t run, const char *node_class)
{
    int64_t id = UNKNOWN;
    FOR_EACH_ROW(row, db,
                 "SELECT max(id) FROM sweeps WHERE run = ? AND class = ? AND"
                 " (SELECT count(DISTINCT dimension) FROM sweep_points WHERE sweep = sweeps.id) = ?",
                 sql_integer(run), sql_text(node_class), sql_integer(DIMENSION_COUNT))
        id = count_at(row, 0);
    return id == UNKNOWN ? NULL : db_load_sweep_points(db, id);
}
