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

# An active second port on each node, with no wire between them.
inject_unwired_rail() {
    local node
    for node in 1 2; do
        inject_fault $node "modprobe -d $LAB/kernel dummy numdummies=1; ip addr add 203.0.113.$node/24 dev dummy0;
            ip link set dummy0 up; rdma link add rxe1 type rxe netdev dummy0; chmod 666 /dev/infiniband/uverbs*" \
            "rdma link delete rxe1; ip link delete dummy0 && rmmod dummy"
    done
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
