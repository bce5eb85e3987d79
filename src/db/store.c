/* Writes the model's types as rows. */
#include "db/sql.h"
#include "model/release.h"

#include <math.h>

static SqlValue sql_map(const TextMap *map)
{
    return sql_json(text_map_to_json(map));
}

static int64_t commit_row(Db *db, int64_t row, GError **error)
{
    return sql_commit(db, error) ? row : 0;
}

void db_begin(Db *db)
{
    sql_begin(db);
}

bool db_commit(Db *db, GError **error)
{
    return sql_commit(db, error);
}

int64_t db_begin_run(Db *db, const char *kind, const char *command_line, GError **error)
{
    sql_begin(db);
    int64_t run = SQL_RUN(db, "INSERT INTO runs (kind, command_line, ibtune_version) VALUES (?, ?, ?)", sql_text(kind),
                          sql_text(command_line), sql_text(IBTUNE_VERSION));
    return commit_row(db, run, error);
}

bool db_end_run(Db *db, int64_t run, const char *status, const Findings *findings, GError **error)
{
    sql_begin(db);
    SQL_RUN(db, "UPDATE runs SET status = ?, ended_at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE id = ?",
            sql_text(status), sql_integer(run));
    FOR_EACH(const Finding, finding, findings)
        SQL_RUN(db,
                "INSERT INTO findings (run, name, severity, subject, message, fix, settings)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                sql_integer(run), sql_text(finding->id), sql_text(severity_name(finding->severity)),
                sql_text(finding->subject), sql_text(finding->message), sql_text(finding->fix),
                sql_map(finding->settings));
    return sql_commit(db, error);
}

static void add_parameters(Db *db, int64_t library, GHashTable *parameters)
{
    GHashTableIter iterator;
    void *name = NULL;
    void *value = NULL;
    g_hash_table_iter_init(&iterator, parameters);
    while (g_hash_table_iter_next(&iterator, &name, &value)) {
        const Parameter *parameter = value;
        SQL_RUN(db, "INSERT INTO parameters (library, name, value, source) VALUES (?, ?, ?, ?)", sql_integer(library),
                sql_text(name), sql_text(parameter->value), sql_text(parameter->source));
    }
}

int64_t db_add_library(Db *db, int64_t run, const Library *library, GError **error)
{
    sql_begin(db);
    int64_t row = SQL_RUN(
        db, "INSERT INTO libraries (run, name, family, version, prefix, build, facts) VALUES (?, ?, ?, ?, ?, ?, ?)",
        sql_integer(run), sql_text(library->name), sql_text(library->family), sql_text(library->version),
        sql_text(library->prefix), sql_text(library->build), sql_map(library->facts));
    FOR_EACH(const char, component, library->components)
        SQL_RUN(db, "INSERT INTO components (library, name) VALUES (?, ?)", sql_integer(row), sql_text(component));
    add_parameters(db, row, library->parameters);
    return commit_row(db, row, error);
}

int64_t db_begin_sweep(Db *db, int64_t run, const char *node_class, const char *hosts, GError **error)
{
    sql_begin(db);
    int64_t sweep = SQL_RUN(db, "INSERT INTO sweeps (run, class, hosts) VALUES (?, ?, ?)", sql_integer(run),
                            sql_text(node_class), sql_text(hosts));
    return commit_row(db, sweep, error);
}

bool db_add_sweep_point(Db *db, int64_t sweep, const SweepPoint *point, GError **error)
{
    sql_begin(db);
    SQL_RUN(db,
            "INSERT INTO sweep_points (sweep, dimension, candidate, pattern, bytes, seconds, pinned_bytes,"
            " completion_errors, failure) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            sql_integer(sweep), sql_text(dimension_name(point->dimension)), sql_text(point->candidate),
            sql_text(point->pattern), sql_integer(point->bytes), sql_real(point->failure ? NAN : point->seconds),
            sql_integer(point->pinned_bytes), sql_integer(point->completion_errors), sql_text(point->failure));
    return sql_commit(db, error);
}

bool db_add_trial(Db *db, int64_t library, const char *node_class, const Trial *trial, GError **error)
{
    sql_begin(db);
    int64_t row =
        SQL_RUN(db,
                "INSERT INTO trials (library, class, transport, phase, round, choice, settings, ranks, ppn, outcome,"
                " detail, output, wall_seconds, pinned_bytes, buffered_bytes, rdma_bytes, tcp_bytes)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                sql_integer(library), sql_text(node_class), sql_text(trial->transport), sql_text(trial->phase),
                sql_integer(trial->round), sql_map(trial->choice), sql_map(trial->settings), sql_integer(trial->ranks),
                sql_integer(trial->ppn), sql_text(outcome_name(trial->outcome)), sql_text(trial->detail),
                sql_text(trial->output), sql_real(trial->wall_seconds), sql_integer(trial->pinned_bytes),
                sql_integer(trial->buffered_bytes), sql_integer(trial->rdma_bytes), sql_integer(trial->tcp_bytes));
    FOR_EACH(const Cell, cell, trial->cells)
        SQL_RUN(db, "INSERT INTO cells (trial, pattern, bytes, seconds, reference_seconds) VALUES (?, ?, ?, ?, ?)",
                sql_integer(row), sql_text(cell->pattern), sql_integer(cell->bytes), sql_real(cell->seconds),
                sql_real(cell->reference_seconds));
    return sql_commit(db, error);
}

int64_t db_add_advice(Db *db, int64_t library, const char *node_class, const Advice *advice, const char *generation,
                      GError **error)
{
    Gain gain = advice->gain.pairs > 0 ? advice->gain : (Gain){NAN, NAN, NAN, 0};
    sql_begin(db);
    int64_t row = SQL_RUN(
        db,
        "INSERT INTO advice (library, class, transport, between_nodes, choice, ranks, ppn, confirmed_ranks,"
        " confirmed_ppn, pinned_bytes_per_node, queue_pairs_per_node, gain_median, gain_low, gain_high,"
        " gain_pairs, generation) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        sql_integer(library), sql_text(node_class), sql_text(advice->transport), sql_integer(advice->between_nodes),
        sql_map(advice->choice), sql_integer(advice->ranks), sql_integer(advice->ppn),
        sql_integer(advice->confirmed_ranks), sql_integer(advice->confirmed_ppn),
        sql_integer(advice->pinned_bytes_per_node), sql_integer(advice->queue_pairs_per_node), sql_real(gain.median),
        sql_real(gain.low), sql_real(gain.high), sql_integer(gain.pairs), sql_text(generation));
    FOR_EACH(const Setting, setting, advice->settings)
        SQL_RUN(db,
                "INSERT INTO settings (advice, scope, name, value, reason, basis, group_name)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                sql_integer(row), sql_text(setting->scope), sql_text(setting->name), sql_text(setting->value),
                sql_text(setting->reason), sql_text(basis_name(setting->basis)), sql_text(setting->group));
    return commit_row(db, row, error);
}
