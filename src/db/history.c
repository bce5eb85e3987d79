#include "db/history.h"
#include "db/load.h"
#include "db/row.h"

static GPtrArray *load_summaries(Db *db, int64_t first, int64_t last)
{
    GPtrArray *summaries = g_ptr_array_new_with_free_func((GDestroyNotify)run_summary_free);
    FOR_EACH_ROW(row, db,
                 "SELECT id, kind, command_line, profile, status, started_at, ended_at,"
                 " (SELECT count(*) FROM nodes WHERE run = runs.id),"
                 " (SELECT count(*) FROM libraries JOIN trials ON library = libraries.id WHERE run = runs.id),"
                 " (SELECT count(*) FROM findings WHERE run = runs.id AND severity = 'error'),"
                 " (SELECT count(*) FROM findings WHERE run = runs.id AND severity = 'warning'),"
                 " (SELECT group_concat(name, ' ') FROM libraries WHERE run = runs.id), ibtune_version"
                 " FROM runs WHERE id BETWEEN ? AND ? ORDER BY id",
                 sql_integer(first), sql_integer(last)) {
        RunSummary *summary = g_new(RunSummary, 1);
        *summary = (RunSummary){
            .id = count_at(row, 0),
            .kind = g_strdup(sure_text_at(db, row, 1)),
            .command_line = g_strdup(sure_text_at(db, row, 2)),
            .profile = g_strdup(text_at(row, 3)),
            .status = g_strdup(sure_text_at(db, row, 4)),
            .started_at = g_strdup(sure_text_at(db, row, 5)),
            .ended_at = g_strdup(text_at(row, 6)),
            .node_count = count_at(row, 7),
            .trial_count = count_at(row, 8),
            .errors = count_at(row, 9),
            .warnings = count_at(row, 10),
            .library_names = g_strdup(text_at(row, 11)),
            .ibtune_version = g_strdup(text_at(row, 12)),
        };
        g_ptr_array_add(summaries, summary);
    }
    return summaries;
}

GPtrArray *db_list_runs(Db *db, GError **error)
{
    g_autoptr(GPtrArray) summaries = load_summaries(db, 0, INT64_MAX);
    return db_check(db, error) ? g_steal_pointer(&summaries) : NULL;
}

int64_t db_latest_run(Db *db, const char *kind, const char *status)
{
    int64_t run = 0;
    FOR_EACH_ROW(row, db,
                 "SELECT id FROM runs WHERE kind = ifnull(?, kind) AND status = ifnull(?, status)"
                 " ORDER BY id DESC LIMIT 1",
                 sql_text(kind), sql_text(status))
        run = count_at(row, 0);
    return run;
}

int64_t db_latest_run_with_pairs(Db *db)
{
    return sql_number(db, "SELECT max(run) FROM pairs");
}

int64_t db_latest_run_with_sweep(Db *db)
{
    return sql_number(db, "SELECT max(run) FROM sweeps");
}

/* The plus keeps SQLite from the index of names, by which it would go through all runs for each run. */
int64_t db_latest_verification(Db *db, const char *library_name, bool between_nodes)
{
    int64_t run = 0;
    FOR_EACH_ROW(row, db,
                 "SELECT id FROM runs WHERE kind = 'verify' AND ("
                 " EXISTS (SELECT 1 FROM libraries JOIN trials ON library = libraries.id"
                 "  WHERE run = runs.id AND status = 'done' AND +name = ? AND (ranks > ppn) = ?) OR"
                 " EXISTS (SELECT 1 FROM findings"
                 "  WHERE run = runs.id AND severity = 'error' AND (subject = ? OR name = 'fabric-gone')))"
                 " ORDER BY id DESC LIMIT 1",
                 sql_text(library_name), sql_integer(between_nodes), sql_text(library_name))
        run = count_at(row, 0);
    return run;
}

static bool fail_for_lack(const Db *db, int64_t run, GError **error)
{
    return fail(error, ERROR_INPUT, "the database %s has no run %" PRId64 "; 'ibtune runs' lists those that it has",
                db->path, run);
}

int64_t db_choose_run(Db *db, const char *word, GError **error)
{
    gint64 number = 0;
    if (word && g_ascii_strcasecmp(word, "latest") != 0 &&
        !g_ascii_string_to_signed(word, 10, 1, INT64_MAX, &number, NULL)) {
        fail(error, ERROR_INPUT, "'%s' names no run; give a number from 'ibtune runs', or 'latest'", word);
        return 0;
    }
    int64_t run = 0;
    FOR_EACH_ROW(row, db, "SELECT id FROM runs WHERE id = ?", sql_integer(number))
        run = count_at(row, 0);
    if (!number)
        run = db_latest_run(db, NULL, NULL);
    if (!db_check(db, error))
        return 0;
    if (!run && number)
        fail_for_lack(db, number, error);
    else if (!run)
        fail(error, ERROR_INPUT, "the database %s holds no run; run 'ibtune tune' first, or name another with --db",
             db->path);
    return run;
}

int64_t db_count_nodes(Db *db, int64_t run)
{
    g_autoptr(GPtrArray) summaries = load_summaries(db, run, run);
    return summaries->len > 0 ? ((const RunSummary *)summaries->pdata[0])->node_count : 0;
}

/* Not by findings_add(), which would fold stored rows that are alike. */
static void load_findings(Db *db, RunRecord *record)
{
    FOR_EACH_ROW(row, db,
                 "SELECT name, severity, subject, message, fix, settings FROM findings WHERE run = ? ORDER BY id",
                 sql_integer(record->summary->id)) {
        Finding *finding = g_new(Finding, 1);
        *finding = (Finding){
            .id = g_strdup(sure_text_at(db, row, 0)),
            .severity = severity_from_name(text_at(row, 1)),
            .subject = g_strdup(sure_text_at(db, row, 2)),
            .message = g_strdup(sure_text_at(db, row, 3)),
            .fix = g_strdup(sure_text_at(db, row, 4)),
            .settings = text_map_new(),
        };
        add_map_at(db, row, 5, finding->settings);
        g_ptr_array_add(record->findings, finding);
    }
}

static void load_nodes(Db *db, RunRecord *record)
{
    FOR_EACH_ROW(row, db, "SELECT facts FROM nodes WHERE run = ? ORDER BY id", sql_integer(record->summary->id)) {
        g_autoptr(json_t) facts = object_at(db, row, 0);
        g_ptr_array_add(record->nodes, node_from_json(facts));
    }
}

static void load_sweeps(Db *db, RunRecord *record)
{
    FOR_EACH_ROW(row, db, "SELECT id, class, hosts FROM sweeps WHERE run = ? ORDER BY id",
                 sql_integer(record->summary->id))
        run_record_add_sweep(record, sure_text_at(db, row, 1), sure_text_at(db, row, 2),
                             db_load_sweep_points(db, count_at(row, 0)));
}

typedef struct {
    RunRecord *record;
    GHashTable *positions; /* host to its place among the record's nodes */
    RailGroup *group;
    GHashTable *members; /* host to its place in the group */
} RailReader;

static size_t member_named(RailReader *reader, const char *host)
{
    void *place = NULL;
    if (g_hash_table_lookup_extended(reader->members, host, NULL, &place))
        return GPOINTER_TO_SIZE(place);
    RailMember member = {0};
    if (g_hash_table_lookup_extended(reader->positions, host, NULL, &place)) {
        member.position = GPOINTER_TO_SIZE(place);
        member.node = reader->record->nodes->pdata[member.position];
    } else {
        g_autoptr(json_t) facts = json_pack("{so}", "host", json_from_text(host));
        Node *node = node_from_json(facts);
        g_ptr_array_add(reader->record->unprobed, node);
        member.node = node;
    }
    g_hash_table_insert(reader->members, g_strdup(host), GSIZE_TO_POINTER(reader->group->members->len));
    rail_group_add_member(reader->group, member);
    return reader->group->members->len - 1;
}

static void load_pairs(Db *db, RunRecord *record)
{
    g_autoptr(GHashTable) positions = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) members = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < record->nodes->len; i++) {
        const Node *node = record->nodes->pdata[i];
        if (node->host)
            g_hash_table_insert(positions, node->host, GSIZE_TO_POINTER(i));
    }
    RailReader reader = {record, positions, NULL, members};
    FOR_EACH_ROW(row, db,
                 "SELECT rail, round, first_host, second_host, send_latency_seconds, write_bytes_per_second, failure"
                 " FROM pairs WHERE run = ? ORDER BY rail, id",
                 sql_integer(record->summary->id)) {
        if (!reader.group || !g_str_equal(reader.group->name, sure_text_at(db, row, 0))) {
            reader.group = rail_group_new(sure_text_at(db, row, 0));
            g_ptr_array_add(record->rails, reader.group);
            g_hash_table_remove_all(members);
        }
        size_t first = member_named(&reader, sure_text_at(db, row, 2));
        size_t second = member_named(&reader, sure_text_at(db, row, 3));
        Pair *pair = rail_group_add_pair(reader.group, (size_t)count_at(row, 1) - 1, first, second);
        pair->send_latency_seconds = sqlite3_column_double(row, 4);
        pair->write_bytes_per_second = sqlite3_column_double(row, 5);
        pair->failure = g_strdup(text_at(row, 6));
    }
}

static ClassRecord *class_named(LibraryRecord *library, GHashTable *classes, const char *name)
{
    ClassRecord *class = g_hash_table_lookup(classes, name);
    if (!class) {
        class = library_record_add_class(library, name);
        g_hash_table_insert(classes, class->node_class, class);
    }
    return class;
}

static void load_classes(Db *db, int64_t id, LibraryRecord *library)
{
    g_autoptr(GHashTable) classes = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_ROW(row, db, "SELECT id, class FROM trials WHERE library = ? ORDER BY id", sql_integer(id)) {
        Trial *trial = db_load_trial(db, count_at(row, 0));
        if (trial)
            g_ptr_array_add(class_named(library, classes, sure_text_at(db, row, 1))->trials, trial);
    }
    FOR_EACH_ROW(row, db, "SELECT id, class, generation FROM advice WHERE library = ? ORDER BY id", sql_integer(id)) {
        Advice *advice = db_load_advice(db, count_at(row, 0));
        if (advice)
            class_record_add_advice(class_named(library, classes, sure_text_at(db, row, 1)), advice, text_at(row, 2));
    }
}

static void load_libraries(Db *db, RunRecord *record)
{
    FOR_EACH_ROW(row, db, "SELECT id FROM libraries WHERE run = ? ORDER BY id", sql_integer(record->summary->id)) {
        Library *library = db_load_library(db, count_at(row, 0));
        if (library)
            load_classes(db, count_at(row, 0), run_record_add_library(record, library));
    }
}

RunRecord *db_load_run(Db *db, int64_t run, GError **error)
{
    g_autoptr(GPtrArray) summaries = load_summaries(db, run, run);
    if (!db_check(db, error) || (summaries->len == 0 && !fail_for_lack(db, run, error)))
        return NULL;
    g_autoptr(RunRecord) record = run_record_new(g_steal_pointer(&summaries->pdata[0]));
    load_findings(db, record);
    load_nodes(db, record);
    load_sweeps(db, record);
    load_pairs(db, record);
    load_libraries(db, record);
    return db_check(db, error) ? g_steal_pointer(&record) : NULL;
}

bool db_add_seen_nodes(Db *db, int64_t run, const GPtrArray *nodes, GError **error)
{
    sql_begin(db);
    FOR_EACH(const Node, node, nodes) {
        g_autofree char *class = node_class(node);
        SQL_RUN(db, "INSERT INTO nodes (run, host, class, facts) VALUES (?, ?, ?, ?)", sql_integer(run),
                sql_text(node->host), sql_text(class), sql_json(node_to_json(node)));
    }
    return sql_commit(db, error);
}
