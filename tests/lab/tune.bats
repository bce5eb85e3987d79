#!/usr/bin/env bats
# The main job between two nodes, as an ordinary user.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

TUNE=(tune --hosts "node1,node2" --mpi "$OPENIB_MPI" --budget 4m)
QUEUE_SPECS='[.results[0].settings | to_entries[] | select(.key | endswith("receive_queues")) | .value]'

# Leaves the answer in $output. The arguments are the ids of the findings that may be errors.
tune_both_nodes() {
    run --separate-stderr ibtune "${TUNE[@]}" --out "$WORK/out" --json
    # shellcheck disable=SC2016 # jq expands these
    {
        assert_json '[.findings[] | select(.severity == "error") | .id] - ($allowed | split(" ")) == []' \
            --arg allowed "$*"
        assert_json '$status == if any(.findings[]; .severity == "error") then 1 else 0 end' --argjson status "$status"
    }
    assert_json '.results | length == 1'
    assert_json '.results[0] | .mpi == "openmpi-4.1.4" and .transport == "openib" and .between_nodes'
    assert_json '.engine | (.queue_specs | length > 0) and all(.eager_bytes, .cache_bytes, .read_bytes, .write_bytes; . != null)'
    assert_sql "SELECT DISTINCT dimension FROM sweep_points WHERE failure IS NULL ORDER BY 1" $'cache\neager\nqueues\nrdma'
    assert_no_process_left
}

assert_the_files_give_rdma() {
    build_other_program "$OPENIB_MPI"
    assert_other_program_uses_rdma "$OPENIB_MPI" ". $WORK/out/openmpi-4.1.4/env.sh"
}

@test "tune: sweeps all four dimensions, and its files move another program from TCP to RDMA" {
    tune_both_nodes
    assert_json '.results[0].gain | 0 < .low and .low <= .median and .median <= .high'
    [ -s out/openmpi-4.1.4/openmpi-mca-params.conf ]
    [ -s out/openmpi-4.1.4/mca-btl-openib-device-params.ini ]
    assert_sql "SELECT host FROM latest_nodes ORDER BY host" $'node1\nnode2' out/ibtune.db
    assert_sql "SELECT name, between_nodes FROM latest_advice" "openmpi-4.1.4|1" out/ibtune.db

    assert_the_files_give_rdma
    assert_other_program_uses_tcp "$OPENIB_MPI" true
}

# bats test_tags=full
@test "tune: a device that refuses shared queues gets per-peer queues only" {
    inject_no_srq
    tune_both_nodes
    assert_json 'any(.findings[]; .id == "no-srq")'
    assert_json "$QUEUE_SPECS"' | length > 0 and all(test("^P[,0-9]+(:P[,0-9]+)*$"))'
    assert_the_files_give_rdma
}

# bats test_tags=full
@test "tune: with 8 MiB of memlock it finishes, gives the cure, and emits settings that fit" {
    inject_memlock $((8 << 20))
    tune_both_nodes memlock-low
    assert_json 'any(.findings[]; .id == "memlock-low" and (.fix | test("memlock"; "i")))'
    assert_sql "SELECT pinned_bytes_per_node BETWEEN 1 AND ppn * (8 << 20) FROM advice" 1
    assert_the_files_give_rdma
}

@test "tune: a folder that the user may not write is named before anything is measured" {
    mkdir -m 555 locked
    local before
    before=$(rdma_bytes_sent 1)
    run -2 --separate-stderr ibtune "${TUNE[@]}" --out "$WORK/locked"
    assert_one_message "$WORK/locked"
    [ "$(rdma_bytes_sent 1)" = "$before" ]
    assert_no_process_left
}

@test "tune: a port that is down is named with its cure, and earlier files stay" {
    install -d -m 777 out out/openmpi-4.1.4
    echo earlier >out/openmpi-4.1.4/env.sh
    inject_port_down 2
    run -1 --separate-stderr ibtune "${TUNE[@]}" --out "$WORK/out" --json
    assert_json '.results == []'
    assert_json '.findings[0] | .severity == "error" and .fix != ""'
    assert_json '.findings[0] | .subject + " " + .message | test("node2") and test("down")'
    [ "$(<out/openmpi-4.1.4/env.sh)" = earlier ]
    assert_no_process_left
}

# interrupt_when COMMAND...: starts a tuning and, once the command succeeds, signals its group as a terminal does.
interrupt_when() {
    local tuning signalled status=0
    on 1 "echo \$\$ >pid; exec ibtune ${TUNE[*]} --out $WORK/out >log 2>&1" 3>&- &
    tuning=$!
    until "$@"; do
        kill -0 $tuning # fails the test if the tuning is over
        sleep 0.5
    done
    on 1 "kill -INT -- -$(<pid)"
    signalled=$SECONDS
    wait $tuning || status=$?

    [ $status = 130 ]
    ((SECONDS - signalled < 30))
    assert_no_process_left
    assert_sql "SELECT status FROM runs; PRAGMA integrity_check" $'interrupted\nok'
    [ ! -e out/openmpi-4.1.4/env.sh ]
}

far_node_has_sent() {
    (($(rdma_bytes_sent 2) > $1))
}

far_node_has_a_rank() {
    # shellcheck disable=SC2016 # the node expands it
    on 2 'daemon=$(pgrep -n -u labuser -x orted) && pgrep -P $daemon'
}

@test "tune: Ctrl-C during the first RDMA traffic leaves no process on any node" {
    interrupt_when far_node_has_sent $(($(rdma_bytes_sent 2) + (1 << 20)))
}

@test "tune: Ctrl-C during an MPI launch leaves no process on any node" {
    interrupt_when far_node_has_a_rank
}
