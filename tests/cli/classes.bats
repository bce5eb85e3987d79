#!/usr/bin/env bats
# Tuning hosts that have no adapter, and differ in CPU.
# shellcheck disable=SC2016,SC2154 # the stand-in expands its own variables; bats' run sets stderr
load helpers
load stand_ins

setup() {
    stand_ins_setup
}

@test "classes: shared memory is measured on one host, and the result speaks for its class alone" {
    [[ -z $(ls /sys/class/infiniband 2>/dev/null) ]] || skip "this host has an adapter"
    echo 'model name : Other CPU' >cpuinfo
    unshare -rm mount --bind cpuinfo /proc/cpuinfo || skip "this user cannot mount in a namespace of its own"
    fake_ssh "exec unshare -rm sh -c 'mount --bind $PWD/cpuinfo /proc/cpuinfo && exec sh -c \"\$0\"' \"\$2\""
    run -0 --separate-stderr ibtune tune --hosts "$(uname -n),other" --out "$PWD/out" --budget 10s --json \
        --set btl_vader_eager_limit=8192
    assert_json "[.results[0].paths[0].classes[].hosts] == [\"$(uname -n)\"]"
    assert_sql "SELECT count(DISTINCT class) FROM node_groups" 2
    assert_sql "SELECT class LIKE '%Other CPU' FROM advice" 0
}
