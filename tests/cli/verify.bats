#!/usr/bin/env bats
# verify on shared memory, with real launches of a private Open MPI.
# shellcheck disable=SC2154 # bats' run sets stderr
load stored

setup() {
    if compgen -G '/sys/class/infiniband/*' >/dev/null; then
        skip "this host has an RDMA adapter"
    fi
    stored_setup
    ln -s /usr/bin/mpicc.openmpi mpi/bin/mpicc
    cp /etc/openmpi/openmpi-mca-params.conf "$SITE_FILE"
    ibtune tune --mpi "$PWD/mpi" --out out --budget 25s --set btl_vader_eager_limit=8192 >/dev/null
    FILES=$PWD/out/$NAME
}

state() {
    find out -type f -exec sha256sum {} + | sort
    sqlite3 "$IBTUNE_DB" 'SELECT * FROM advice; SELECT * FROM settings; SELECT * FROM hosts; SELECT * FROM node_groups'
}

@test "verify: stores a run that compare reads, changes nothing, and fails on a regression that shows twice" {
    local before
    before=$(state)
    # As if the tuning had been far slower, so that no load on this host can fail the test.
    sqlite3 "$IBTUNE_DB" 'UPDATE cells SET seconds = seconds * 1e4'
    run -0 --separate-stderr ibtune verify --json
    assert_json 'all(.findings[]; .id | test("^(file|library|other)-") | not) and .speeds[0].after == 4'
    assert_sql "SELECT kind, status, trials FROM history WHERE run = 2" "verify|done|4"
    [ "$(state)" = "$before" ]
    run -0 ibtune compare 1 2 --json
    assert_json '.speeds[0] | .topic == "mpi" and .time_ratio < 0.01'

    sqlite3 "$IBTUNE_DB" 'UPDATE cells SET seconds = seconds / 1e10'
    run -1 --separate-stderr ibtune verify --json --mpi "$NAME"
    assert_json '[.findings[] | select(.severity == "error") | .id] == ["regression"]'
    assert_sql "SELECT count(DISTINCT trial) FROM trial_results WHERE run = 3 GROUP BY phase" $'4\n4'
}

@test "verify: notices a lost install, edited files and their fall-back, a rebuilt library, and files that are gone" {
    sqlite3 "$IBTUNE_DB" 'UPDATE cells SET seconds = seconds * 1e4'
    ibtune emit --install --out out
    ibtune emit --out out
    sed '$a btl = self,tcp' /etc/openmpi/openmpi-mca-params.conf >"$SITE_FILE"
    run -1 --separate-stderr ibtune verify --json
    assert_json '[.findings[] | select(.severity == "error") | .message] | length == 1 and (.[0] | test("site file alone.*TCP"))'
    assert_json 'any(.findings[]; .id == "install-gone")'

    echo 'btl = self,tcp' >>"$FILES/openmpi-mca-params.conf"
    sed -i '$a # mine' "$FILES/env.csh"
    touch -d tomorrow mpi/bin/mpirun
    run -1 --separate-stderr ibtune verify --json
    assert_json '[.findings[] | select(.severity == "error") | .id] == ["fell-back"]'
    assert_json '[.findings[] | select(.id == "file-edited")] | length == 2'
    assert_json 'any(.findings[]; .id == "library-rebuilt")'

    rm "$FILES"/{,current/}openmpi-mca-params.conf
    run -1 --separate-stderr ibtune verify --json
    assert_json 'any(.findings[]; .id == "file-gone" and (.message | contains("openmpi-mca-params.conf")))'

    rm -r out
    run -1 --separate-stderr ibtune verify --json
    assert_json 'any(.findings[]; .id == "file-gone") and .speeds == []'
    [ ! -e out ]

    run -2 --separate-stderr ibtune verify --mpi openmpi-5.0.1
    assert_one_message "no tuning of openmpi-5.0.1"
    rm -r mpi
    run -1 --separate-stderr ibtune verify --json
    assert_json 'any(.findings[]; .id == "library-fails")'
}
