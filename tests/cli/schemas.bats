#!/usr/bin/env bats
# A database of each schema version, from tests/data/databases, opens whole.
# shellcheck disable=SC2154,SC2016 # bats' run sets output, and jq expands its own variables
load helpers

SAMPLES=$ROOT/tests/data/databases
MIGRATIONS=("$ROOT"/src/db/migrations/*.sql)

load_sample() {
    rm -f "$IBTUNE_DB"
    sqlite3 -bail "$IBTUNE_DB" <"$SAMPLES/$1.sql"
    cp "$IBTUNE_DB" sample.db
}

# assert_every_row_is_in DATABASE: of the sample, with the columns that it had.
assert_every_row_is_in() {
    local table columns
    assert_sql "PRAGMA user_version; PRAGMA integrity_check; PRAGMA foreign_key_check" "${#MIGRATIONS[@]}"$'\nok' "$1"
    for table in $(sqlite3 sample.db "SELECT name FROM sqlite_master WHERE type = 'table'"); do
        columns=$(sqlite3 sample.db "SELECT group_concat(name) FROM pragma_table_info('$table')")
        diff <(sqlite3 -quote sample.db "SELECT $columns FROM $table") <(sqlite3 -quote "$1" "SELECT $columns FROM $table")
    done
}

assert_right_answers() {
    run -0 --separate-stderr ibtune advise --mpi openmpi-4.1.4 --json
    assert_json '.results[0] | .transport == "openib" and .ranks == 32 and .settings.btl_openib_eager_limit == "32832"'
    run -0 --separate-stderr ibtune runs --json
    assert_json '.runs | length == $count' --argjson count "$(sqlite3 sample.db "SELECT count(*) FROM runs")"
    [ "$(ibtune export 1 --format csv | wc -l)" = $(($(sqlite3 sample.db "SELECT count(*) FROM cells") + 1)) ]
    ibtune report 2
    grep -qF "1.50 times as fast (95% interval 1.25 to 1.75)" report.html
}

@test "schemas: each version has a sample, with just what its migrations make" {
    local version schema="SELECT type, name, sql FROM sqlite_master ORDER BY name"
    for ((version = 1; version <= ${#MIGRATIONS[@]}; version++)); do
        [[ -f $SAMPLES/$version.sql ]] || { echo "add $SAMPLES/$version.sql; see docs/database.md" && false; }
        load_sample $version
        sqlite3 -bail migrated.db <"${MIGRATIONS[version - 1]}"
        assert_sql "PRAGMA user_version" $version
        diff <(sqlite3 migrated.db "$schema") <(sqlite3 sample.db "$schema")
    done
}

@test "schemas: readers get the right answers from each, and leave it as it is" {
    local version
    for ((version = 1; version <= ${#MIGRATIONS[@]}; version++)); do
        load_sample $version
        assert_right_answers
        ibtune emit --out out$version
        assert_every_row_is_in out$version/ibtune.db
        cmp sample.db "$IBTUNE_DB"
    done
}

@test "schemas: a writer migrates each, and every row stays" {
    local version
    for ((version = 1; version <= ${#MIGRATIONS[@]}; version++)); do
        load_sample $version
        # It opens the database, and stops before it stores a run.
        run -2 ibtune tune --mpi "$PWD/absent"
        assert_every_row_is_in "$IBTUNE_DB"
        assert_right_answers
    done
}
