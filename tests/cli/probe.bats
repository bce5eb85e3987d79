#!/usr/bin/env bats
# ibtune probe on this host, and on others through a stand-in for ssh that runs the command here.
# shellcheck disable=SC2016 # the stand-ins expand their own variables
load helpers
load stand_ins

setup() {
    stand_ins_setup
}

@test "probe reports and stores this host" {
    ulimit -Sl 32
    run -0 ibtune probe --json
    assert_json '.nodes | length == 1'
    assert_json '.nodes[0] | .host == $host and .kernel == $kernel' --arg host "$(uname -n)" --arg kernel "$(uname -r)"
    assert_json '.nodes[0] | .memlock_bytes == 32768 and .cores >= 1 and .ram_bytes > 0 and (.devices | type == "array")'
    assert_sql 'SELECT host FROM nodes' "$(uname -n)"
}

@test "a host without an adapter is a normal result" {
    [[ -z $(ls /sys/class/infiniband 2>/dev/null) ]] || skip "this host has an adapter"
    run -0 ibtune probe
    assert_contains "$output" "$(uname -n):" "no RDMA adapter"
}

@test "each node reports its own limits, in the order given, and keeps no file" {
    fake_ssh '[[ $host == far02 ]] && ulimit -Sl 16 || ulimit -Sl 32'
    run -0 ibtune probe --json --hosts 'far03,far[01-02]'
    assert_json '[.nodes[] | [.host, .memlock_bytes]] == [["far03", 32768], ["far01", 32768], ["far02", 16384]]'
    assert_contains "$(cat ssh.log)" BatchMode=yes ConnectTimeout ServerAliveInterval
    [[ -z $(ls -A node-tmp) ]]
}

@test "nodes are reached at the same time" {
    fake_ssh 'touch "$host.here"' 'until [[ -e far1.here && -e far2.here ]]; do sleep 0.05; done'
    run -0 timeout 20 "$IBTUNE" probe --hosts far1,far2
}

@test "a login's chatter does no harm" {
    fake_ssh 'printf "Welcome\n{\"result\": 1}\n\0\377no newline"' 'echo "quota nearly full" >&2'
    run -0 --separate-stderr ibtune probe --json --hosts far
    assert_json '.nodes[0].cores >= 1'
    [[ -z $stderr ]]
}

@test "the login shell may be csh" {
    command -v tcsh >/dev/null || skip "tcsh is not installed"
    fake_ssh
    LOGIN_SHELL=tcsh run -0 ibtune probe --json --hosts far
    assert_json '.nodes[0].cores >= 1'
}

@test "a temporary folder that is missing is passed over" {
    fake_ssh 'export TMPDIR=/nonexistent'
    run -0 ibtune probe --json --hosts far
    assert_json '.nodes[0].cores >= 1'
}

@test "an ssh master that holds the pipes open is not awaited" {
    fake_ssh 'sleep 60 3>&- & echo $! >"$host.master"' '[[ $host == good ]] || exit 255'
    run timeout 20 "$IBTUNE" probe --hosts good
    local good=$status
    run timeout 20 "$IBTUNE" probe --hosts bad
    kill "$(cat good.master)" "$(cat bad.master)"
    [[ $good == 0 && $status == 1 ]]
}

@test "an unknown host is bad input" {
    fake_ssh 'printf "ssh: Could not resolve hostname %s: Name or service not known\r\n" "$host" >&2; exit 255'
    run -2 --separate-stderr ibtune probe --json --hosts tpyo
    assert_one_message tpyo "Name or service not known. Check the name in --hosts"
    assert_json '.nodes == [] and .findings[0].id == "bad-input"'
}

@test "a refused login names the cure" {
    fake_ssh 'echo "me@$host: Permission denied (publickey,password)." >&2; exit 255'
    run -1 --separate-stderr ibtune probe --hosts far
    assert_one_message far "Permission denied" ssh-copy-id
}

@test "a node that lacks a library is told which" {
    # The copy that arrives asks for a library that does not exist.
    fake_ssh 'size=${2#*size=}; size=${size%%;*}' \
        'exec < <(head -c "$size" | LC_ALL=C sed "s/libibumad\.so/libabsent.so/")'
    run -1 --separate-stderr ibtune probe --hosts far
    assert_one_message far libabsent.so "Install the package"
}

@test "a copy that is cut short is not run" {
    fake_ssh 'exec < <(head -c 1000)'
    run -1 --separate-stderr ibtune probe --hosts far
    assert_one_message far "not copied whole"
    [[ -z $(ls -A node-tmp) ]]
}

@test "a host name that is an option or shell syntax never reaches ssh" {
    fake_ssh
    for list in -V 'a;b' 'node[3-1]' ''; do
        run -2 ibtune probe --hosts="$list"
    done
    [[ ! -e ssh.log ]]
}

@test "a signal ends a login that hangs" {
    fake_ssh 'echo $$ >ssh.pid; kill -INT $PPID; exec sleep 60'
    run -130 timeout 20 "$IBTUNE" probe --hosts far
    [[ ! -e /proc/$(cat ssh.pid) ]]
}

@test "libibumad describes an adapter that libibverbs does not list" {
    command -v ibsim >/dev/null || skip "ibsim is not installed"
    printf '%s\n' 'Switch 8 "sw"' '[1] "a"[1]' '' 'Hca 1 "a"' '[1] "sw"[1]' >net
    export IBSIM_SOCKNAME=ibtune$$ SIM_HOST=a
    ibsim -s -n net >ibsim.log 2>&1 3>&- &
    local simulator=$!
    run timeout 20 ibsim-run "$IBTUNE" probe --json
    kill "$simulator"
    assert_json '.nodes[0].devices[0] | .name == "ibsim0" and .verbs_failure != null and .srq == null'
    assert_json '.nodes[0].devices[0].ports[0] | .state == "init" and .physical_state == "linkup" and .sm_lid == 0'
}
