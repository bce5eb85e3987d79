#!/usr/bin/env bats
# Disks that fill up: small file systems in a mount namespace of the test's own.
# shellcheck disable=SC2154 # bats' run sets stderr
load faults

setup() {
    faults_setup
    store_result openib eager=32832
}

teardown() {
    [[ -z ${HOLDER:-} ]] || kill "$HOLDER"
}

# shrink FOLDER: for ibtune, and for what `inside` runs, it is now a disk of 4 MiB with the same files.
shrink() {
    unshare -rm mount -t tmpfs none tmp 2>/dev/null || skip "this host allows no mount namespace"
    SMALL=$1
    cp -a "$SMALL" before
    # shellcheck disable=SC2016 # the shell expands it
    unshare -rm sh -ec 'mount -t tmpfs -o size=4m none "$0"; cp -a before/. "$0"; : >mounted; exec sleep 600' \
        "$SMALL" 3>&- &
    HOLDER=$!
    until [[ -e mounted ]]; do
        kill -0 $HOLDER
        sleep 0.02
    done
}

inside() {
    if [[ ${HOLDER:-} ]]; then
        nsenter -t "$HOLDER" -U -m -w --preserve-credentials "$@"
    else
        "$@"
    fi
}

ibtune() {
    watched inside "$IBTUNE" "$@"
}

leave_free() {
    inside sh -c "cat /dev/zero >>$SMALL/filler 2>/dev/null; truncate -s -$1K $SMALL/filler"
}

# Brings the small disk's files to where the test itself sees them.
look() {
    find "$SMALL" -mindepth 1 -delete
    inside tar -C "$SMALL" -c --exclude filler . | tar -C "$SMALL" -x
}

# with_ever_more_room STEP CHECK ARGUMENT...: from no room, in steps of so many KiB, until the command succeeds.
with_ever_more_room() {
    local free
    for ((free = 0; free < 2048; free += $1)); do
        leave_free $free
        run --separate-stderr ibtune "${@:3}"
        look
        ((status != 0)) || break
        assert_one_message "$PWD/$SMALL" space
        "$2"
    done
    ((status == 0 && free > 0))
}

database_is_as_before() {
    cmp before/ibtune.db db/ibtune.db || assert_sound "$IBTUNE_DB"
    assert_sql "SELECT count(*) FROM runs WHERE status = 'done'" 1
    assert_contains "$(ibtune advise)" eager_limit=32832
}

@test "full disk: the database keeps what it had, and is still read" {
    shrink db
    with_ever_more_room 16 database_is_as_before probe
}

files_are_whole() {
    assert_one_of "$(files_in_force)" "$OLD_FILES" "$NEW_FILES"
    cmp before/ibtune.db out/ibtune.db
    assert_no_leftovers
}

@test "full disk: the files in force and the database's copy stay whole" {
    ibtune emit --out out "${OTHER_SIZE[@]}"
    NEW_FILES=$(files_in_force)
    ibtune emit --out out
    OLD_FILES=$(files_in_force)
    shrink out
    leave_free 8
    run -1 ibtune emit --out out "${OTHER_SIZE[@]}"
    look
    [ "$(files_in_force)" = "$OLD_FILES" ]
    with_ever_more_room 128 files_are_whole emit --out out "${OTHER_SIZE[@]}"
    [ "$(files_in_force)" = "$NEW_FILES" ]
}

folder_is_as_before() {
    diff -r before "$SMALL"
}

@test "full disk: the library's site file stays whole" {
    shrink mpi/etc
    with_ever_more_room 4 folder_is_as_before emit --out out --install
    grep -q 'eager_limit = 32832' "$SITE_FILE"
}

@test "full disk: an earlier report or export stays whole" {
    mkdir pages
    echo earlier >pages/report.html
    echo earlier >pages/run.xml
    shrink pages
    leave_free 4
    run -1 --separate-stderr ibtune export --out pages/run.xml
    assert_one_message pages/run.xml space
    run -1 --separate-stderr ibtune report --out pages
    assert_one_message pages/report.html space
    look
    folder_is_as_before
}

@test "full disk: tune says so, writes no files, and resumes once there is room" {
    needs_full_mode
    needs_shared_memory_only
    mkdir out
    shrink out
    leave_free 0
    run -1 --separate-stderr ibtune "${SHORT_TUNE[@]}" --out out
    assert_one_message "$PWD/out is full" resumes
    assert_no_process_left
    inside rm out/filler
    ibtune "${SHORT_TUNE[@]}" --out out
    look
    assert_no_leftovers
    assert_sql "SELECT status FROM runs WHERE id > 1" "done"
}

@test "full disk: tune stops when its database has no room" {
    needs_shared_memory_only
    shrink db
    leave_free 56
    run -1 --separate-stderr ibtune "${SHORT_TUNE[@]}" --out out
    assert_one_message "$IBTUNE_DB is full"
    assert_no_process_left
    look
    database_is_as_before
    [ ! -e "$FILES" ]
}

into_a_full_disk() {
    ibtune "$@" >/dev/full
}

@test "full disk: standard output" {
    local command
    for command in advise "advise --json" runs export "export --json"; do
        # shellcheck disable=SC2086 # it is several words
        run -1 --separate-stderr into_a_full_disk $command
        assert_one_message "standard output" space
    done
}
