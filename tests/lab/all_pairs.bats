#!/usr/bin/env bats
# ibtune bench --all. A node that is also named by its address counts twice, which gives more than two.
# bats file_tags=full
load helpers

# bench_all STATUS HOSTS OPTION...
bench_all() {
    run "-$1" --separate-stderr ibtune bench --all --budget 4s --hosts "${@:2}"
}

# Only what node2 sends is slow, to 10 MB/s.
inject_slow_sender() {
    inject_fault 2 "tc qdisc add dev eth1 root netem rate 80mbit" "tc qdisc del dev eth1 root"
}

# kill_midway NODE ID: in the background, ends that process or group, a shell word, once the node sends by RDMA.
kill_midway() {
    local before
    before=$(port_counter "$1" sent_pkts)
    DEADLINE=100 on "$1" "for _ in {1..900}; do ((\$(<$LAB_PORT/hw_counters/sent_pkts) > $before)) &&
        { kill -KILL -- $2; exit; }; sleep 0.1; done; false" 3>&- &
    KILLER=$!
}

@test "all pairs: a sound link meets the expectation, and is stored" {
    bench_all 0 node1,node2 --expect bandwidth=12M
    assert_contains "$output" "rxe0 port 1 (Ethernet) on 2 nodes: node[1-2]" "1 measured, 0 failed" "Write bandwidth"
    assert_sql 'SELECT round, first_host, second_host, write_bytes_per_second > 12e6 FROM pairs' '1|node1|node2|1'
    assert_no_process_left
}

@test "all pairs: of two nodes on a slow link, neither is singled out" {
    inject_slow_sender
    bench_all 1 node1,node2 --expect bandwidth=12M --json
    assert_json '[.findings[] | select(.severity == "error")] | length == 1 and (.[0] |
        .id == "slow-link" and .subject == "node[1-2]" and (.message | contains("neither can be singled out")) and
        (.fix | contains("state=drain")))'
}

@test "all pairs: of three nodes, the slow one is told from its partners" {
    inject_slow_sender
    bench_all 1 node1,192.0.2.1,node2 --expect bandwidth=12M --json
    assert_json '[.pairs[] | select(.failure == null) | .round] == [1, 2, 3]'
    assert_json '[.findings[] | select(.severity == "error") | [.id, .subject]] == [["slow-node", "node2"]]'
    assert_json '.drain == "node2"'
}

@test "all pairs: four nodes meet in three rounds of two pairs, and are counted" {
    bench_all 1 node1,node2,192.0.2.1,192.0.2.2 --json --expect nodes=5
    assert_json '[.findings[] | select(.severity == "error") | .id] == ["expectation-unmet"]'
    assert_json '[.pairs[] | select(.write_bytes_per_second > 0) | .round] == [1, 1, 2, 2, 3, 3]'
    assert_sql 'SELECT count(*) FROM pairs' 6
}

@test "all pairs: a rail that fails is a result, and the other is measured" {
    inject_unwired_rail
    bench_all 1 node1,node2 --json
    assert_json '[.pairs[] | [.rail[:4], .failure == null]] | sort == [["rxe0", true], ["rxe1", false]]'
    assert_json 'any(.findings[]; .id == "pair-failed" and (.message | contains("rxe1")))'
    assert_sql 'SELECT count(failure), count(write_bytes_per_second) FROM pairs' '1|1'
}

@test "all pairs: two rails that work are each measured, on their own ports" {
    inject_second_rail
    bench_all 0 node1,node2 --json --expect ports=2,bandwidth=1M
    assert_json '[.pairs[] | [.rail[:4], .write_bytes_per_second > 0]] == [["rxe0", true], ["rxe1", true]]'
    assert_json '.drain == ""'
    (($(on 2 cat /sys/class/infiniband/rxe1/ports/1/hw_counters/sent_pkts) > 1000))
}

@test "all pairs: a Slurm job's nodes are measured on both rails" {
    "$ROOT/tests/lab/softroce" slurm
    inject_second_rail
    run -0 --separate-stderr on 1 timeout 120 salloc -Q -N2 ibtune bench --all --budget 6s --json
    assert_json '.hosts == ["node1", "node2"]'
    assert_json '[.pairs[] | [.rail[:4], .write_bytes_per_second > 0]] == [["rxe0", true], ["rxe1", true]]'
    assert_no_process_left
}

@test "all pairs: a node that is lost over ssh is to be drained, and its partners are not" {
    # shellcheck disable=SC2016 # the wrapper expands its own variables
    printf '%s\n' '#!/bin/bash' '[[ " $* " != *" node2 "* ]] || echo $$ >ssh.pid' 'exec /usr/bin/ssh "$@"' >bin/ssh
    chmod +x bin/ssh
    kill_midway 1 "\$(<ssh.pid)"
    run -1 --separate-stderr ibtune bench --all --json --hosts node1,192.0.2.1,node2
    wait $KILLER
    assert_json '[.findings[] | select(.severity == "error") | [.id, .subject]] == [["node-unreachable", "node2"]]'
    assert_json '.drain == "node2" and any(.pairs[]; .failure == null)'
}

@test "all pairs: a node that is lost under srun is to be drained, and its partner is not" {
    "$ROOT/tests/lab/softroce" slurm
    # shellcheck disable=SC2016 # the prolog expands its own variables
    printf '%s\n' '#!/bin/bash' "cd $WORK" 'echo $SLURM_TASK_PID >$SLURMD_NODENAME.pid' >prolog
    chmod +x prolog
    # Each task leads a process group.
    kill_midway 2 "-\$(<node2.pid)"
    run -1 --separate-stderr on 1 "SLURM_TASK_PROLOG=$WORK/prolog timeout 120 salloc -Q -N2" \
        ibtune bench --all --json --expect bandwidth=1M
    wait $KILLER
    assert_json '[.findings[] | select(.severity == "error") | [.id, .subject]] ==
        [["node-unreachable", "node2"], ["not-measured", "node1"]]'
    assert_json '.drain == "node2"'
    assert_no_process_left
}

@test "all pairs: link errors that grow name their port" {
    inject_link_errors 2
    bench_all 0 node1,node2 --json
    assert_json '[.findings[] | select(.id == "link-errors-grew") | .message] |
        length == 1 and (.[0] | test("port_rcv_errors grew by [0-9]+ at port 1 of rxe0 on node2"))'
}
