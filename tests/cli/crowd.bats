#!/usr/bin/env bats
# Many commands at once, on one database or one folder.
# shellcheck disable=SC2154,SC2030,SC2031 # bats' run sets stderr, and each test is a subshell
load faults

setup() {
    faults_setup
    store_result openib eager=32832
    STARTED=()
}

# start NAME COMMAND...: in the background, with its output in NAME.out and NAME.err.
start() {
    "${@:2}" >"$1.out" 2>"$1.err" 3>&- &
    STARTED+=($!)
}

all_succeed() {
    local pid failed=0
    for pid in "${STARTED[@]}"; do
        wait "$pid" || failed=$((failed + 1))
    done
    STARTED=()
    ((failed == 0)) || { grep -H '^ibtune' ./*.err >&2; return 1; }
}

write_until_told() {
    until [[ -e enough ]]; do
        ibtune probe --from "$CONNECTX3" >/dev/null || return
        echo written
    done
}

@test "crowd: two writers lose no run, and 50 readers all get the right answer" {
    local expected reader writers
    expected=$(ibtune advise)
    start writer1 write_until_told
    start writer2 write_until_told
    writers=("${STARTED[@]}") STARTED=()
    for reader in {1..10}; do
        start "advise$reader-a" ibtune advise
        start "advise$reader-b" ibtune advise
        start "advise$reader-c" ibtune advise
        start "runs$reader" ibtune runs --json
        start "export$reader" ibtune export 1
    done
    all_succeed || { touch enough && false; }
    touch enough
    STARTED=("${writers[@]}")
    all_succeed

    for reader in advise*.out; do
        [ "$(<"$reader")" = "$expected" ]
    done
    [ "$(cksum export*.out | cut -d ' ' -f 1 | uniq | wc -l)" = 1 ]
    [[ -s writer1.out && -s writer2.out ]]
    assert_sql "SELECT count(*), min(status), max(status) FROM runs JOIN nodes ON run = runs.id WHERE kind = 'probe'
        AND host = (SELECT max(host) FROM nodes)" "$(cat writer?.out | wc -l)|done|done"
    assert_sound "$IBTUNE_DB"
}

@test "crowd: writers that all find no database make one" {
    local writer
    for writer in {1..4}; do
        start "writer$writer" ibtune probe --from "$CONNECTX3" --db new/ibtune.db
    done
    all_succeed
    assert_sql "SELECT count(*) FROM runs WHERE status = 'done'" 4 new/ibtune.db
}

@test "crowd: emits into one folder take turns, and each can be rolled back" {
    local ranks
    for ranks in 32 64 128 256; do
        start "emit$ranks" ibtune emit --out out --install --ranks $ranks --ppn 16
    done
    all_succeed
    [ "$(readlink "$FILES/current")" = generation-4 ]
    grep -q generation-4 "$SITE_FILE"
    assert_no_leftovers
    for ranks in 1 2 3 4; do
        ibtune emit --rollback
    done
    [ "$(<"$SITE_FILE")" = "$SITE_LINES" ]
}

# hold_up TOOL: its calls make the file `waiting`, and go on once there is a file `go`.
hold_up() {
    printf '#!/bin/sh\n: >%q\nuntil [ -e %q ]; do sleep 0.05; done\nexec /usr/bin/%s "$@"\n' "$PWD/waiting" "$PWD/go" \
        "$1" >"mpi/bin/$1.new"
    chmod +x "mpi/bin/$1.new"
    mv "mpi/bin/$1.new" "mpi/bin/$1"
}

await_hold_up() {
    until [[ -e waiting ]]; do
        kill -0 "${STARTED[0]}"
        sleep 0.05
    done
}

teardown() {
    touch go enough
}

@test "crowd: a tuning keeps another, and an emit, out of its folder" {
    needs_full_mode
    needs_shared_memory_only
    hold_up mpicc
    start first ibtune "${SHORT_TUNE[@]}" --out out
    await_hold_up
    run -1 --separate-stderr ibtune "${SHORT_TUNE[@]}" --out out
    assert_one_message "another ibtune is tuning into $PWD/out"
    run -1 --separate-stderr ibtune emit --out out
    assert_one_message "another ibtune is tuning into $PWD/out"
    touch go
    all_succeed
    [ "$(readlink "$FILES/current")" = generation-1 ]
    assert_no_leftovers
}

@test "crowd: an emit that waits for the library holds up no writer" {
    sqlite3 "$IBTUNE_DB" "DELETE FROM settings; DELETE FROM advice"
    hold_up ompi_info
    start emit ibtune emit --out out
    await_hold_up
    ibtune probe --from "$CONNECTX3"
    touch go
    all_succeed
}

@test "crowd: nor does a report that waits for gnuplot" {
    hold_up gnuplot
    start report ibtune report
    await_hold_up
    ibtune probe --from "$CONNECTX3"
    touch go
    all_succeed
}
