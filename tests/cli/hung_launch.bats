#!/usr/bin/env bats
# An mpirun that hangs, ignores SIGTERM, and has a rank outside its process group.
# shellcheck disable=SC2154 # bats' run sets stderr
load faults

setup() {
    faults_setup
    needs_shared_memory_only
}

# hang_from LAUNCH LINE: from that launch on, mpirun runs the line and hangs.
hang_from() {
    cat >mpi/bin/mpirun <<SCRIPT
#!/bin/bash
[[ \$* == *--hostfile* ]] && echo >>"$PWD/launches" && ((\$(wc -l <"$PWD/launches") >= $1)) || exec /usr/bin/mpirun "\$@"
trap '' TERM
setsid sleep 600 &
: >"$PWD/hanging"
$2
exec sleep 600
SCRIPT
}

assert_hang_is_reported() {
    run -1 --separate-stderr watched ibtune "${SHORT_TUNE[@]}" --out out
    assert_contains "$stderr" "it hung"
    assert_no_process_left
    assert_sql "SELECT outcome FROM trials ORDER BY id DESC LIMIT 1" hang
    assert_sql "SELECT status FROM runs" failed
    [ -z "$(files_in_force)" ]
    run ! compgen -G "$FILES/generation-*"
}

@test "hung launch: one that falls silent is ended, and its files are not put in force" {
    hang_from 3 "echo starting"
    assert_hang_is_reported
    assert_contains "$stderr" files-fail
}

@test "hung launch: so is a first one that never prints anything" {
    needs_full_mode
    hang_from 1 :
    assert_hang_is_reported
}

@test "hung launch: it does not outlive a tuning that is killed" {
    needs_full_mode
    hang_from 1 :
    STARTED_BY=$BATS_TEST_TMPDIR "$IBTUNE" "${SHORT_TUNE[@]}" >/dev/null 2>&1 3>&- &
    until [[ -e hanging ]]; do
        kill -0 $!
        sleep 0.05
    done
    assert_contains "$(processes_left)" "sleep 600"
    kill -KILL $!
    assert_no_process_left
}
