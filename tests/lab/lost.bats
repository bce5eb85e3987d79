#!/usr/bin/env bats
# A node or a link that is lost while a tuning sweeps or races.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers
load jobs

TUNE=(tune --hosts "node1,node2" --mpi "$OPENIB_MPI")

# tune_until PROGRESS BUDGET: starts a tuning, and returns when it reports that stage.
tune_until() {
    ibtune "${TUNE[@]}" --budget "$2" --out "$WORK/out" >answer 2>log 3>&- &
    TUNING=$!
    until grep -qs "$1" log; do
        kill -0 $TUNING || { cat log >&2 && return 1; }
        sleep 0.2
    done
}

# As after a power cut, nothing reaches the node and no connection is closed. Then its processes are gone.
inject_lost_node() {
    inject_fault "$1" "modprobe -d $LAB/kernel -a sch_ingress cls_u32 act_gact; tc qdisc add dev eth1 clsact;
        tc filter add dev eth1 ingress protocol all u32 match u32 0 0 action drop;
        tc filter add dev eth1 egress protocol all u32 match u32 0 0 action drop" "tc qdisc del dev eth1 clsact"
}

# assert_it_stops PART...: of its last words.
assert_it_stops() {
    local status=0 since=$SECONDS
    wait $TUNING || status=$?
    echo "# it stopped after $((SECONDS - since)) s: $(tail -n 1 log)" >&3
    ((status == 1))
    assert_contains "$(tail -n 1 log)" node2 "the same command resumes" "$@"
    assert_sql "SELECT status FROM runs; PRAGMA integrity_check" $'interrupted\nok'
    [ ! -e out/openmpi-4.1.4/env.sh ]
    undo_faults
    assert_no_process_left
}

# The fault must not count against any settings, now or when the run is resumed.
assert_no_launch_is_blamed() {
    assert_sql "SELECT count(*) FROM trials WHERE phase IN ('search', 'confirm') AND outcome IN ('hang', 'crash')" 0
}

@test "lost: a link in mid-sweep stops the tuning, and no candidate is blamed" {
    tune_until Sweeping 4m
    inject_lost_rdma_packets 2
    assert_it_stops "link was lost"
    assert_sql "SELECT count(*) FROM sweeps; SELECT count(*) FROM trials" $'0\n0'
}

# bats test_tags=full
@test "lost: so does a node" {
    tune_until Sweeping 4m
    inject_lost_node 2
    assert_it_stops
    assert_sql "SELECT count(*) FROM sweeps; SELECT count(*) FROM trials" $'0\n0'
}

# bats test_tags=full
@test "lost: a link, and then a node, in mid-race stop the tuning, which then resumes to its end" {
    tune_until racing 15m
    inject_lost_rdma_packets 2
    assert_it_stops "link was lost"
    assert_no_launch_is_blamed

    rm log
    tune_until racing 15m
    inject_lost_node 2
    assert_it_stops
    assert_no_launch_is_blamed

    run -0 --separate-stderr ibtune "${TUNE[@]}" --budget 90s --out "$WORK/out" --json
    assert_json '.results[0] | .transport == "openib" and .resumed_launches >= 2'
    assert_sql "SELECT status FROM runs; SELECT count(*) FROM sweeps" $'done\n1'
    assert_no_process_left
}
