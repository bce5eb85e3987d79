#!/usr/bin/env bats
# ibtune bench, as far as it goes without an adapter.
load helpers
load stand_ins

@test "bench without an adapter is one message with the cure" {
    [[ -z $(ls /sys/class/infiniband 2>/dev/null) ]] || skip "this host has an adapter"
    run -1 --separate-stderr ibtune bench --json
    assert_one_message "$(uname -n) has no RDMA adapter" --hosts
    assert_json '.points == [] and .findings[0].severity == "error"'
    assert_sql 'SELECT status FROM runs' failed
}

@test "bench refuses a malformed queue spec, and more than two hosts" {
    run -2 --separate-stderr ibtune bench --queues P,64k,256
    assert_one_message "'64k'" bytes
    run -2 --separate-stderr ibtune bench --hosts a,b,c
    assert_one_message "two hosts"
}

@test "bench takes the first two nodes of a larger Slurm job, unless they were named" {
    mkdir bin
    PATH=$PWD/bin:$PATH
    fake_allocation 'n[1-4]'
    run --separate-stderr ibtune bench --json --only link --budget 2s
    assert_json 'any(.findings[]; .id == "first-two-nodes" and .severity == "note" and .subject == "n1,n2")'
    assert_contains "$(<srun.log)" --ntasks=2
    run -2 --separate-stderr ibtune bench --hosts 'n[1-3]'
    assert_one_message "two hosts"
}

@test "bench refuses an unknown part, and specs that it would not measure" {
    run -2 --separate-stderr ibtune bench --only latency
    assert_one_message "'latency'" link
    run -2 --separate-stderr ibtune bench --only link --queues P,4096,16
    assert_one_message "--only queues"
}

@test "bench --all refuses options that it would not use, and needs two nodes" {
    run -2 --separate-stderr ibtune bench --all --only link
    assert_one_message "leave out --only"
    run -2 --separate-stderr ibtune bench --expect bandwidth=11G
    assert_one_message "needs --all"
    run -1 --separate-stderr ibtune bench --all --json
    assert_json '.pairs == [] and any(.findings[]; .id == "not-measured" and .severity == "error")'
}
