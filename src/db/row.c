#include "db/row.h"

const char *text_at(sqlite3_stmt *row, int column)
{
    return (const char *)sqlite3_column_text(row, column);
}

const char *sure_text_at(Db *db, sqlite3_stmt *row, int column)
{
    const char *text = text_at(row, column);
    if (!text && !db->failure)
        sql_explain(db, SQLITE_CORRUPT, &db->failure);
    return text ? text : "";
}

int64_t count_at(sqlite3_stmt *row, int column)
{
    return sqlite3_column_type(row, column) == SQLITE_NULL ? UNKNOWN : sqlite3_column_int64(row, column);
}

json_t *object_at(Db *db, sqlite3_stmt *row, int column)
{
    json_t *object = json_loads(sure_text_at(db, row, column), 0, NULL);
    if (!json_is_object(object) && !db->failure)
        sql_explain(db, SQLITE_CORRUPT, &db->failure);
    return object;
}

Node *weakest_at(Db *db, sqlite3_stmt *row, int column)
{
    const char *text = sure_text_at(db, row, column);
    Node *node = g_hash_table_lookup(db->weakest_nodes, text);
    if (!node) {
        g_autoptr(json_t) facts = object_at(db, row, column);
        node = node_from_json(facts);
        if (db->failure)
            return node;
        g_hash_table_insert(db->weakest_nodes, g_strdup(text), node);
    }
    return node_copy(node);
}

void add_map_at(Db *db, sqlite3_stmt *row, int column, TextMap *map)
{
    g_autoptr(json_t) object = object_at(db, row, column);
    g_autoptr(TextMap) stored = text_map_from_json(object);
    text_map_set_all(map, stored);
}
