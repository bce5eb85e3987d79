/* Columns of a row as the model's types, for this folder alone. */
#pragma once

#include "db/sql.h"

const char *text_at(sqlite3_stmt *row, int column);
/* Of a NOT NULL column, which SQLite does not check as it reads. NULL there is damage, and fails the transaction. */
const char *sure_text_at(Db *db, sqlite3_stmt *row, int column);
/* UNKNOWN for NULL. */
int64_t count_at(sqlite3_stmt *row, int column);
/* A column that is no JSON object fails the database as damaged. */
json_t *object_at(Db *db, sqlite3_stmt *row, int column);
/* The node of a group. Advice loads each group several times, so its JSON is parsed only once. */
Node *weakest_at(Db *db, sqlite3_stmt *row, int column);
void add_map_at(Db *db, sqlite3_stmt *row, int column, TextMap *map);
