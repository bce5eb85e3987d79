#!/usr/bin/env bats
# A folder that other hosts and other programs use too, on a file system whose locks may not reach them.
# shellcheck disable=SC2154 # bats' run sets stderr
load faults

setup_file() {
    cc -D_GNU_SOURCE -shared -fPIC -o "$BATS_FILE_TMPDIR/poor-locks.so" "$BATS_TEST_DIRNAME/poor-locks.c"
}

setup() {
    faults_setup
    store_result openib eager=32832
}

teardown() {
    touch go
}

with_locks() {
    LOCKS=$1 LD_PRELOAD=$BATS_FILE_TMPDIR/poor-locks.so "$IBTUNE" "${@:2}"
}

# start_tuning LOCKS: it stands still at its first compilation, with a generation that it has yet to finish.
start_tuning() {
    rm mpi/bin/mpicc
    printf '#!/bin/sh\n: >%q\nuntil [ -e %q ]; do sleep 0.05; done\nexit 1\n' "$PWD/waiting" "$PWD/go" >mpi/bin/mpicc
    chmod +x mpi/bin/mpicc
    LOCKS=$1 LD_PRELOAD=$BATS_FILE_TMPDIR/poor-locks.so "$IBTUNE" "${SHORT_TUNE[@]}" --out out >tune.out 2>&1 3>&- &
    TUNING=$!
    until [[ -e waiting ]]; do
        kill -0 $TUNING
        sleep 0.05
    done
    mkdir -p "$FILES/generation-1"
}

@test "shared folder: what a run on another host is using stays, and goes a day after that was killed" {
    needs_shared_memory_only
    start_tuning local
    ibtune emit --out out
    compgen -G 'out/.trials-*'
    [[ -d $FILES/generation-1 && $(readlink "$FILES/current") == generation-2 ]]

    kill -KILL $TUNING
    wait $TUNING || true
    rmdir "$FILES/generation-1"
    touch -d '25 hours ago' out/.ibtune-run-*
    ibtune emit --out out
    [ "$(echo out/.[a-z]*)" = out/.lock ]
}

@test "shared folder: what only looks like a leftover stays" {
    mkdir -p out/.trials-of-last-year
    touch out/.trials-of-last-year/notes
    ibtune emit --out out
    [ -e out/.trials-of-last-year/notes ]
}

@test "shared folder: a link in the place of the lock creates nothing" {
    mkdir out
    ln -s "$PWD/elsewhere" out/.lock
    ibtune emit --out out
    [ ! -e elsewhere ]
}

@test "shared folder: its lock is private, unless others write there too" {
    mkdir -m 755 out
    install -m 644 /dev/null out/.lock
    ibtune emit --out out
    [ "$(stat -c %a out/.lock)" = 600 ]
    chmod 775 out
    ibtune emit --out out
    [ "$(stat -c %a out/.lock)" = 664 ]
}

@test "shared folder: a lock that may only be read, or not even that, still keeps a second admin out" {
    install -d -m 777 out out/.trials-AbC123
    install -m 444 /dev/null out/.lock
    exec 9<out/.lock
    flock 9
    install -m 644 "$ROOT/tests/data/connectx-6.txt" node
    run -1 --separate-stderr as_reader emit --db out/own.db --from node --mpi openmpi-4.1.4 --out out
    assert_contains "$stderr" "another ibtune is tuning"
    chmod 0 out/.lock
    run -2 --separate-stderr as_reader emit --db out/own.db --from node --mpi openmpi-4.1.4 --out out
    assert_contains "$stderr" "out/.lock is another user's"
}

@test "shared folder: without locks, the copy of the database is read and replaced" {
    local expected
    ibtune emit --out out
    expected=$(ibtune advise)
    run -0 --separate-stderr with_locks none advise --db out/ibtune.db
    [ "$output" = "$expected" ]
    with_locks none emit --out out
    [ "$(echo out/ibtune.db*)" = out/ibtune.db ]
    assert_no_leftovers
}

@test "shared folder: without locks, a writer is told so" {
    cp "$IBTUNE_DB" before.db
    run -2 --separate-stderr with_locks none probe --from "$CONNECTX3"
    assert_one_message "$IBTUNE_DB" "has no locks" --db
    cmp before.db "$IBTUNE_DB"
}

@test "shared folder: a database in WAL mode is set aside with its log" {
    ibtune probe --from "$CONNECTX3" --db out/ibtune.db
    # shellcheck disable=SC2016 # sqlite3's shell expands it
    run -137 sqlite3 out/ibtune.db "PRAGMA journal_mode = WAL; UPDATE runs SET kind = 'logged'" '.shell kill -KILL $PPID'
    ibtune emit --out out
    assert_sql "SELECT kind FROM runs" tune out/ibtune.db
    assert_sql "SELECT kind FROM runs" logged out/ibtune.db.replaced-1
}
