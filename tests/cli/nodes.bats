#!/usr/bin/env bats
# Many nodes: how they are named, and what becomes of those that fail or are busy.
# shellcheck disable=SC2016,SC2154 # the stand-ins expand their own variables, and bats' run sets stderr
load helpers
load stand_ins

setup() {
    stand_ins_setup
}

LOST='[.findings[] | select(.id == "node-unreachable" and .severity == "error")]'
DEAD='[[ $host != dead* ]] || { echo "ssh: connect to host $host port 22: Connection timed out" >&2; exit 255; }'

@test "nodes that fail are findings with their cures, and the rest are stored" {
    fake_ssh "$DEAD" '[[ $host != locked ]] || { echo "me@$host: Permission denied (publickey)." >&2; exit 255; }' \
        '[[ $host != tpyo ]] || { echo "ssh: Could not resolve hostname $host: Name or service not known" >&2; exit 255; }'
    run -1 ibtune probe --json --hosts dead,far1,locked,tpyo,far2
    assert_json '[.nodes[].host] == ["far1", "far2"]'
    assert_json "$LOST"' | map(.subject) == ["dead", "locked", "tpyo"]'
    assert_json "$LOST"'[0] | (.message | endswith("Connection timed out.")) and (.fix | test("runs sshd"))'
    assert_json "$LOST"'[1].fix | test("ssh-copy-id")'
    assert_sql 'SELECT host FROM nodes ORDER BY host' $'far1\nfar2'
}

@test "a node that is lost after its login is left out too" {
    fake_ssh '[[ $host != frail ]] || { echo "ibtune agent ready"; echo "Connection reset" >&2; exit 255; }'
    run -1 ibtune probe --json --hosts frail,far
    assert_json '[.nodes[].host] == ["far"]'
    assert_json "$LOST"'[0] | .subject == "frail" and (.message | test("Connection reset"))'
}

@test "a node that stays silent is left out, and the rest go on" {
    fake_ssh '[[ $host != far2 ]] || exec sleep 50'
    SECONDS=0
    IBTUNE_LOGIN_SECONDS=3 run -1 ibtune probe --json --hosts 'far[1-3]'
    ((SECONDS < 30))
    assert_json '[.nodes[].host] == ["far1", "far3"]'
    assert_json '.findings[0] | .id == "node-unreachable" and .subject == "far2" and (.message | test("within 3 s"))'
    IBTUNE_LOGIN_SECONDS=soon run -2 --separate-stderr ibtune probe --hosts far1
    assert_one_message IBTUNE_LOGIN_SECONDS soon
}

@test "it is a failure if no node answers" {
    fake_ssh "$DEAD"
    run -1 --separate-stderr ibtune probe --json --hosts 'dead[1-3]'
    assert_one_message "none of the 3 nodes"
    assert_json "$LOST | length == 3"
}

@test "tune goes on with two nodes, still exits 1, and stops with one" {
    fake_ssh "$DEAD"
    run -1 --separate-stderr ibtune tune --dry-run --json --hosts far1,dead,far2
    assert_json '[.findings[] | select(.severity == "error") | .subject] == ["dead"]'
    run -1 --separate-stderr ibtune tune --dry-run --hosts far1,dead
    assert_one_message "only one of the nodes"
}

@test "more nodes than the soft limit has descriptors for are reached, and keep that limit" {
    fake_ssh 'ulimit -Sn >limit'
    ulimit -Sn 100
    run -0 ibtune probe --json --hosts 'far[1-70]'
    assert_json '.nodes | length == 70'
    [[ $(<limit) == 100 ]]
}

@test "only so many logins are under way at once" {
    # None ends before 64 have begun.
    fake_ssh 'echo 1 >>changes' 'until mapfile all <changes; ((${#all[@]} >= 64)); do sleep 0.3; done' \
        'echo -1 >>changes; exit 255'
    run -1 ibtune probe --hosts 'far[1-90]'
    [[ $(awk '(now += $1) > most {most = now} END {print most, NR}' changes) == "64 180" ]]
}

@test "a host file may be as launchers and editors write it" {
    fake_ssh
    printf '\xef\xbb\xbffar1 slots=4\r\n# spare\r\n\r\n  far[2-3]:8 # rack 2\r\nfar1\nfar4' >hosts
    run -0 ibtune probe --json --hostfile hosts
    assert_json '[.nodes[].host] == ["far1", "far2", "far3", "far4"]'
    printf 'far1 slots = 4\rfar2 4 all.q@far2 UNDEFINED\r' >hosts
    run -0 ibtune probe --json --hostfile hosts
    assert_json '[.nodes[].host] == ["far1", "far2"]'
}

@test "a bad host file is refused with its line, before any login" {
    fake_ssh
    local line
    for line in '-V' 'far2 far3' 'far2 slots=4 far3 slots=4' 'far[2-' ':4'; do
        printf 'far1\n%s\n' "$line" >hosts
        run -2 --separate-stderr ibtune probe --hostfile hosts
        assert_one_message "hosts, line 2"
    done
    echo '# none' >hosts
    run -2 ibtune probe --hostfile hosts
    run -2 ibtune probe --hostfile absent
    run -2 --separate-stderr ibtune probe --hostfile hosts --hosts far
    assert_one_message "not both"
    [[ ! -e ssh.log ]]
}

@test "a node with other work gets a warning" {
    timeout 20 sh -c 'while :; do :; done' 3>&- &
    local spinner=$!
    run ibtune probe --json
    kill "$spinner"
    assert_json 'any(.findings[]; .id == "node-busy" and .severity == "warning" and .subject == $host)' --arg host "$(uname -n)"
}
