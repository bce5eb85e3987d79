#!/usr/bin/env bats
# verify between two nodes.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

ERRORS='[.findings[] | select(.severity == "error") | .id]'

# bats test_tags=full
@test "verify: passes after a tuning, and fails on a slow link and on a fall-back to TCP" {
    run -0 ibtune tune --hosts node1,node2 --mpi "$OPENIB_MPI" --budget 4m --out "$WORK/out"
    run -0 --separate-stderr ibtune verify --hosts node1,node2 --json
    assert_json '.speeds[0].verdict != "too-little-data"'

    inject_fault 1 "tc qdisc add dev eth1 root netem rate 20mbit delay 2ms" \
        "tc qdisc del dev eth1 root"
    run -1 --separate-stderr ibtune verify --hosts node1,node2 --json
    assert_json "$ERRORS == [\"regression\"]"
    undo_faults

    run -1 --separate-stderr on 1 OMPI_MCA_btl=self,tcp ibtune verify --hosts node1,node2 --json
    assert_json "$ERRORS == [\"fell-back\"]"
    assert_no_process_left
    ibtune report
    grep -q 'It failed when last verified' report.html
}
