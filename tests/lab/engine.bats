#!/usr/bin/env bats
# The verbs engine, through ibtune bench.
# shellcheck disable=SC2016 # jq expands its own variables
load helpers

STOCK=P,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64
SMALL=P,4096,16,12,6:P,32768,16,12,6

bench() {
    run -0 --separate-stderr ibtune bench --json --budget 12s "$@"
}

assert_all_dimensions_worked() {
    assert_json '[.points[] | select(.seconds > 0) | .dimension] | unique == ["cache", "eager", "queues", "rdma"]'
    assert_json 'all(.points[] | select(.dimension != "queues"); .failure == null and .completion_errors == 0)'
    assert_json 'all(.verdict[]; . != null)'
}

# assert_spec_failed SPEC REASON
assert_spec_failed() {
    assert_json 'any(.points[]; .candidate == $spec and .seconds == null and (.failure | contains($reason)))' \
        --arg spec "$1" --arg reason "$2"
    assert_json '.verdict.queue_specs == [$spec]' --arg spec $SMALL
}

@test "engine: sweeps four dimensions between nodes, over RDMA, and stores every point" {
    local before
    before=$(port_counter 2 sent_pkts)
    bench --hosts node1,node2 --queues $STOCK --queues $SMALL
    assert_all_dimensions_worked
    assert_json '.loopback == false and .send_latency_seconds > 0 and .write_bytes_per_second > 0'
    assert_json '.verdict.queue_specs | length == 2'
    assert_json '[.points[] | select(.candidate == $spec) | .pinned_bytes] | min > 78 * 1048576' --arg spec $STOCK
    assert_json '[.points[] | select(.dimension == "cache" and .pattern == "rotating")] as $rotating |
        ([$rotating[] | select(.candidate == "0") | .pinned_bytes] | max) <
        ([$rotating[] | select(.candidate == "unlimited") | .pinned_bytes] | min)'
    (($(port_counter 2 sent_pkts) - before > 1000))
    assert_sql 'SELECT count(*) FROM sweep_points' "$(jq '.points | length' <<<"$output")"
    assert_no_process_left
}

@test "engine: runs in loopback, and says so" {
    run -0 --separate-stderr ibtune bench --budget 6s --queues $SMALL
    assert_contains "$output" "In loopback on node1" "Send latency" "Eager limit" "Registration cache" "Verdict" $SMALL
    assert_sql 'SELECT count(DISTINCT dimension), count(failure) FROM sweep_points' '4|0'
}

@test "engine: --only measures the parts that it names" {
    run -0 --separate-stderr ibtune bench --hosts node1,node2 --only rdma --budget 2s
    assert_contains "$output" "Largest RDMA read"
    [[ $output != *"Send latency"* && $output != *"Receive queues"* ]]
    assert_sql 'SELECT DISTINCT dimension FROM sweep_points' rdma
}

@test "engine: sends are inline, writes are posted in batches, and few of either are signalled" {
    # A loaded host makes few round trips in the time.
    cc -D_GNU_SOURCE -DWATCHED_MESSAGES=64 -shared -fPIC -o watch-verbs.so "$ROOT/tests/lab/watch-verbs.c"
    run -0 --separate-stderr on 1 "WATCH_VERBS_LOG=$WORK/counts LD_PRELOAD=$WORK/watch-verbs.so" \
        ibtune bench --json --hosts node1,node2 --only link
    assert_json '.points == [] and .send_latency_seconds > 0 and .write_bytes_per_second > 0'
    run -0 jq --slurp 'INDEX(.loop)' counts
    assert_json '.send | .inline == .messages and .signalled * 16 <= .messages'
    assert_json '.write | .posts * 8 <= .messages and .signalled * 16 <= .messages'
}

@test "engine: keeps the rules of an InfiniBand adapter that Soft-RoCE does not enforce" {
    local mixed=P,128,8,6,2:S,4096,32,24,8:S,65536,16,12,4
    cc -D_GNU_SOURCE -shared -fPIC -o strict-adapter.so "$ROOT/tests/lab/strict-adapter.c" -libverbs
    # On the guest's own disk: its kernel can hang where two processes append to one shared file.
    local calls=/tmp/${WORK##*/}.calls
    run -0 --separate-stderr on 1 "STRICT_ADAPTER_LOG=$calls LD_PRELOAD=$WORK/strict-adapter.so" \
        ibtune bench --json --budget 6s --queues $SMALL --queues $mixed
    [[ $(on 1 sort -u "$calls") == "joined: by LID" ]]
    assert_all_dimensions_worked
    assert_json 'all(.points[]; .failure == null) and .write_bytes_per_second > 0'
}

# bats test_tags=full
@test "engine: a device that refuses shared queues fails only those specs" {
    inject_no_srq
    bench --hosts node1,node2 --queues $STOCK --queues $SMALL
    assert_all_dimensions_worked
    assert_spec_failed $STOCK "shared receive queue"
}

# bats test_tags=full
@test "engine: sweeps four dimensions within a memlock of 8 MiB" {
    inject_memlock
    bench --hosts node1,node2 --queues $STOCK --queues $SMALL
    assert_all_dimensions_worked
    assert_spec_failed $STOCK "may pin 8 MiB"
    assert_json '[.points[].pinned_bytes] | max <= 8388608'
}

# bats test_tags=full
@test "engine: a credit window that can never fill is a stall, and the sweep goes on" {
    bench --hosts node1,node2 --queues P,4096,4,2,8 --queues $SMALL
    assert_spec_failed P,4096,4,2,8 stalled
}

# bats test_tags=full
@test "engine: a spec that crawls runs out of time, and the sweep goes on" {
    bench --hosts node1,node2 --queues P,8,2,1,1 --queues $SMALL
    assert_spec_failed P,8,2,1,1 "too slow"
}

# bats test_tags=full
@test "engine: reads that fail are counted, and the verdict turns to writes" {
    cc -D_GNU_SOURCE -shared -fPIC -o refuse-reads.so "$ROOT/tests/lab/refuse-reads.c"
    run -0 --separate-stderr on 1 "LD_PRELOAD=$WORK/refuse-reads.so ibtune bench --json --budget 20s --queues $SMALL"
    assert_json 'all(.points[] | select(.pattern == "read"); .completion_errors > 0 and (.failure | contains("access")))'
    # A rendezvous is read by the other end than the one that starts it, which sees only flushed requests.
    assert_json 'any(.points[] | select(.candidate == "rendezvous"); .failure | contains("access"))'
    assert_json '.verdict | .read_bytes == 0 and .write_bytes != 0 and .write_is_faster'
}

# bats test_tags=full
@test "engine: a port that is down is one message" {
    inject_port_down 2
    run -1 --separate-stderr ibtune bench --hosts node1,node2
    assert_one_message "node2 has no active RDMA port" cable
}

# bats test_tags=full
@test "engine: an interrupt leaves no process" {
    run -130 --separate-stderr on 1 timeout --preserve-status -s INT 10 ibtune bench --hosts node1,node2 --budget 2m
    assert_sql 'SELECT status FROM runs' interrupted
    assert_no_process_left
}

# bats test_tags=full
@test "engine: a sweep during which link errors grew names the port, and is not stored" {
    inject_link_errors 2
    run -1 --separate-stderr ibtune bench --json --hosts node1,node2 --only link --only eager --budget 4s
    assert_json '[.findings[] | select(.id == "link-errors-grew") | .message | select(contains("port 1 of rxe0 on node2"))] |
        length == 2 and any(contains("the sweep")) and any(contains("bandwidth"))'
    assert_json '.points == [] and .verdict == null'
    assert_sql 'SELECT count(*) FROM sweeps' 0
}
