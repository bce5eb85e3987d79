#!/usr/bin/env bats
# A database that is read-only, damaged or newer, through every command that uses one.
# shellcheck disable=SC2154,SC2086 # bats' run sets stderr, and each command is several words
load faults

WRITERS=(probe "tune --out elsewhere" bench)
READERS=(advise "emit --out elsewhere" "report --out elsewhere" runs "compare 1 2" "export 1")

setup() {
    faults_setup
    store_result openib eager=32832
    cp "$IBTUNE_DB" sound.db
}

# assert_refused_by_all PART...
assert_refused_by_all() {
    local command
    cp "$IBTUNE_DB" before.db
    for command in "${WRITERS[@]}" "${READERS[@]}" verify; do
        echo "$command"
        run -2 --separate-stderr ibtune $command
        assert_one_message "$IBTUNE_DB" "$@"
        [ -z "$output" ]
    done
    cmp before.db "$IBTUNE_DB"
    [[ $(ls -A db) == ibtune.db && ! -e elsewhere ]]
}

# zero_page TABLE: the first of its pages.
zero_page() {
    local page
    page=$(sqlite3 sound.db "SELECT rootpage - 1 FROM sqlite_master WHERE name = '$1'")
    dd if=/dev/zero of="$IBTUNE_DB" bs="$(sqlite3 sound.db 'PRAGMA page_size')" seek="$page" count=1 conv=notrunc status=none
}

@test "bad database: a newer one" {
    sqlite3 "$IBTUNE_DB" "PRAGMA user_version = 999"
    assert_refused_by_all "schema version 999" "newer ibtune"
}

@test "bad database: one that is cut off, or overwritten" {
    truncate -s 50000 "$IBTUNE_DB"
    assert_refused_by_all damaged
    echo "btl = self" >"$IBTUNE_DB"
    assert_refused_by_all "not a database"
}

@test "bad database: a damaged table gives the right answer or none" {
    local table expected
    expected=$(ibtune advise)
    for table in $(sqlite3 sound.db "SELECT name FROM sqlite_master WHERE type = 'table'"); do
        echo "$table"
        cp sound.db "$IBTUNE_DB"
        zero_page "$table"
        run --separate-stderr ibtune advise
        [[ $status == 0 && $output == "$expected" ]] || { [[ $status == 2 && -z $output ]] && assert_one_message damaged; }
        run -2 --separate-stderr ibtune probe
        assert_one_message damaged
    done
}

@test "bad database: a value that has turned to NULL is damage too" {
    local schema="PRAGMA writable_schema = 1; UPDATE sqlite_master SET sql = replace(sql, 'TEXT NOT NULL', 'TEXT')"
    sqlite3 "$IBTUNE_DB" "$schema WHERE name = 'settings'"
    sqlite3 "$IBTUNE_DB" "UPDATE settings SET value = NULL"
    run -2 --separate-stderr ibtune advise
    assert_one_message damaged
}

@test "bad database: damage that emit does not read never reaches the copy beside the files" {
    ibtune emit --out out
    cp out/ibtune.db published.db
    zero_page pairs
    run -2 --separate-stderr ibtune emit --out out
    assert_one_message "$IBTUNE_DB is damaged"
    cmp published.db out/ibtune.db
}

@test "bad database: a read-only one is read, and refused by writers before any work" {
    local command
    ibtune probe --from "$CONNECTX3"
    cp "$IBTUNE_DB" before.db
    mkdir -m 777 elsewhere
    for command in "${WRITERS[@]}"; do
        run -2 --separate-stderr as_reader $command
        assert_one_message "cannot write the database $IBTUNE_DB" --db
    done
    [ -z "$(ls -A elsewhere)" ]
    for command in "${READERS[@]}"; do
        run -0 as_reader $command
    done
    cmp before.db "$IBTUNE_DB"
}

# The cache is too small for the change, so its pages are in the file when the writer dies.
cut_a_write_short() {
    # shellcheck disable=SC2016 # sqlite3's shell expands it
    run -137 sqlite3 "$1" "PRAGMA cache_size = 1; BEGIN; DELETE FROM settings; DELETE FROM advice;
        UPDATE parameters SET value = hex(randomblob(200))" '.shell kill -KILL $PPID'
    [ -s "$1-journal" ]
}

@test "bad database: a write that was cut short counts for no reader, and its owner's next command undoes it" {
    local expected
    expected=$(ibtune advise)
    cut_a_write_short "$IBTUNE_DB"
    run ! cmp -s sound.db "$IBTUNE_DB"
    run -0 --separate-stderr as_reader advise
    [ "$output" = "$expected" ]
    [[ -s $IBTUNE_DB-journal && -z $(find . -name 'ibtune-scratch-*') ]]
    [ "$(ibtune advise)" = "$expected" ]
    cmp sound.db "$IBTUNE_DB"
    [ ! -e "$IBTUNE_DB-journal" ]
}

@test "bad database: another one in the place of the copy is set aside whole" {
    ibtune probe --from "$CONNECTX3" --db out/ibtune.db
    run -0 ibtune emit --out out
    assert_contains "$output" database-set-aside
    assert_sql "SELECT kind FROM runs" probe out/ibtune.db.replaced-1
    ibtune probe --from "$CONNECTX3"
    cut_a_write_short out/ibtune.db
    ibtune emit --out out
    [ "$(echo out/ibtune.db*)" = "out/ibtune.db out/ibtune.db.replaced-1" ]
    assert_sql "SELECT count(*) FROM runs; PRAGMA integrity_check" $'2\nok' out/ibtune.db
}

@test "bad database: the copy of one that the site has switched to WAL needs no write access" {
    sqlite3 "$IBTUNE_DB" "PRAGMA journal_mode = WAL"
    ibtune emit --out out
    assert_sql "PRAGMA journal_mode" delete out/ibtune.db
}
