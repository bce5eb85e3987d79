#!/usr/bin/env bats
# What probe says of a whole cluster: its classes, its odd nodes, what was expected of it, and its error counters.
load helpers

# cluster [FILTER]: writes cluster.json, with n1 to n8 alike until the jq filter changes their array.
cluster() {
    jq '.nodes[0] as $node | {nodes: ([range(1; 9) as $i | $node | .host = "n\($i)" | .devices[0].ports[0].lid = $i]
        | '"${1:-.}"')}' "$ROOT/tests/data/connectx-3.json" >cluster.json
}

teardown() {
    [[ ! -e ibsim.pid ]] || kill "$(cat ibsim.pid)"
}

@test "each class is shown once, with what sets it apart" {
    cluster '.[0].devices[0].ports[0].rate_mbps = 40000'
    run -0 ibtune probe --from cluster.json
    assert_contains "$output" "n[2-8] (7 nodes, least limits):" "differs from the largest group in: InfiniBand 40 Gb/s"
    [[ $(grep -c mlx4_0: <<<"$output") == 2 ]]
    run -0 ibtune probe --json --from cluster.json
    assert_json '[.classes[] | [.hosts, .count, (.differs | length)]] == [["n[2-8]", 7, 0], ["n1", 1, 1]]'
    assert_json '[.findings[] | [.id, .subject]] == [["link-slow", "n1"]]'
}

@test "a site's check may read a fact that differs on every node" {
    cluster
    mkdir rules
    echo '<rules><check id="high" severity="note" when="port/@lid > 6"><message>High.</message></check></rules>' \
        >rules/site.xml
    IBTUNE_RULES=$PWD/rules run -0 ibtune probe --json --from cluster.json
    assert_json '[.findings[] | [.id, .subject]] == [["high", "n[7-8]"]]'
}

@test "a cluster that is as expected passes" {
    cluster
    run -0 ibtune probe --json --from cluster.json --expect nodes=8,ports=1 --expect rate=56,firmware=2.42.5000
    assert_json '.findings == [] and .drain == ""'
}

@test "the nodes that fall short come as a list to drain" {
    cluster '.[1].devices[0].firmware = "2.40.7000" | .[2].devices[0].ports[0].rate_mbps = 40000 | .[6].devices = []'
    run -1 ibtune probe --from cluster.json --expect rate=56,firmware=2.42.5000
    assert_contains "$output" "scontrol update nodename='n[2-3,7]' state=drain" 2.40.7000
}

@test "a cluster can be wrong on every node alike, or too small" {
    cluster
    run -1 ibtune probe --json --from cluster.json --expect ports=2
    assert_json '.drain == "n[1-8]" and (.findings | length) == 1'
    run -1 ibtune probe --json --from cluster.json --expect nodes=9
    assert_json '.drain == "" and .findings[0].id == "expectation-unmet"'
}

@test "what probe cannot check, it says so of" {
    cluster 'del(.[0].devices[0].ports[0].rate_mbps)'
    run -0 ibtune probe --from cluster.json --expect rate=56,bandwidth=5G
    assert_contains "$output" "n1: --expect rate was not checked" "bench --all"
}

@test "firmware is expected of every card of a kind, however its numbers are padded" {
    local card="CA '%s' CA type: MT25418 Firmware version: %s Port 1: State: Active\n"
    # shellcheck disable=SC2059 # one form for both cards
    printf "n1: $card" a 2.5.0 b 2.5.0 >cards && printf "n2: $card" a 2.5.0 b 2.3.0 >>cards
    run -1 --separate-stderr ibtune probe --json --from cards --expect firmware=2.5.000
    assert_json '.drain == "n2"'
}

@test "a bad expectation is bad usage" {
    run -2 --separate-stderr ibtune probe --expect speed=100
    assert_one_message speed=100 rate=
}

# set_counter NAME=VALUE: at the switch. Returns once the simulator has done it.
set_counter() {
    echo "PerformanceSet \"sw\"[3] PortCounters.$1" >control
    # shellcheck disable=SC2016 # the inner shell expands it
    timeout 20 sh -c 'until grep -q "$0 has been set" ibsim.log; do sleep 0.05; done' "${1%=*}"
}

@test "the counters of the switch port are read, and left as they were" {
    PATH=$PATH:/usr/sbin
    command -v ibsim >/dev/null && command -v opensm >/dev/null || skip "ibsim or opensm is not installed"
    printf '%s\n' 'Switch 8 "sw"' '[3] "a"[1]' '' 'Hca 1 "a"' '[1] "sw"[3]' >net
    export IBSIM_SOCKNAME=ibtune$$ SIM_HOST=a OSM_CACHE_DIR=$PWD OSM_TMP_DIR=$PWD
    mkfifo control
    timeout 100 stdbuf -oL ibsim -s net <>control >ibsim.log 2>&1 3>&- &
    echo $! >ibsim.pid
    set_counter SymbolErrorCounter=500
    set_counter LocalLinkIntegrityErrors=15
    timeout 30 ibsim-run opensm -o -f opensm.log
    for _ in first again; do
        run --separate-stderr timeout 20 ibsim-run "$IBTUNE" probe --json
        assert_json '.nodes[0].devices[0].ports[0] | .switch_port == 3 and [.errors[] | [.name, .count, .saturated]] ==
            [["symbol_error", 500, 0], ["local_link_integrity_errors", 15, 1]]'
    done
    assert_json '.findings[] | select(.id == "link-errors") | .message | contains("500, at port 3 of the switch")'
    assert_json 'any(.findings[]; .id == "counter-saturated")'
}
