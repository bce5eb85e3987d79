#!/usr/bin/env bats
# docs/limits.md: input at a limit is read, and input past it is refused. check.bats and saved.bats have more.
# shellcheck disable=SC2154 # bats' run sets lines
load helpers
load stand_ins

CONNECTX3=$ROOT/tests/data/connectx-3.json

setup() {
    stand_ins_setup
}

# refuses MESSAGE ARGUMENT...
refuses() {
    run -2 --separate-stderr ibtune "${@:2}"
    assert_one_message "$1"
}

# repeated COUNT TEXT
repeated() {
    yes -- "$2" | head -n "$1" | tr -d '\n'
}

@test "limits: node lists" {
    fake_ssh
    refuses "100000 hosts" probe --hosts 'far[1-999999999]'
    refuses "100000 hosts" probe --hosts 'far[1-1000]x[0-100]'
    refuses "host range" probe --hosts 'far[1-[2-3]]'
    refuses "8 ranges" probe --hosts "far$(repeated 9 '[1]')"
    refuses "not a host name" probe --hosts "$(repeated 250 f)[1-1000]"
}

@test "limits: host files" {
    fake_ssh
    yes far1 | head -n 100001 >ranks
    run -0 ibtune probe --json --hostfile ranks
    assert_json '[.nodes[].host] == ["far1"]'
    seq -f 'far%g-[1-99999]' 1000 >many
    refuses "line 2: the file names more than 100000 hosts" probe --hostfile many
    truncate -s 129M large
    refuses "128 MiB" probe --hostfile large
    refuses binary probe --hostfile /dev/zero
    repeated 600000 'a ' >long
    refuses "1 MiB" probe --hostfile long
}

@test "limits: the size of a batch job" {
    local advise=(advise --from "$CONNECTX3" --mpi openmpi-4.1.4)
    SLURM_TASKS_PER_NODE='1000(x100001)' refuses "100000000 ranks" "${advise[@]}"
    seq -f 'far%g' 100001 >many
    PBS_NODEFILE=many refuses "100000 hosts" "${advise[@]}"
}

@test "limits: saved text" {
    seq -f 'hca_id: d%g vendor_part_id: 4099' 2049 >devices
    refuses "2048 devices" probe --from devices
    jq -n '{nodes: [{host: "a", devices: [range(2049) | {name: tostring}]}]}' >devices.json
    refuses "2048 devices" probe --from devices.json
    seq -f 'hca_id: d fw_ver: 1.%g' 100001 >nodes
    refuses "100000 hosts" probe --from nodes
    yes -- $'---------------\nn[1-99999]\n---------------' | head -n 3000 >folded
    refuses "256 MiB" probe --from folded
    { printf '{"nodes":' && repeated 3000 '['; } >deep.json
    refuses depth probe --from deep.json
}

# shellcheck disable=SC2016 # the dollar signs are for the scripts under check
@test "limits: substitutions and words in a script" {
    { repeated 60 '$(mpirun ' && echo --mca pml ob1; } >nested.sh
    run ibtune check --json --mpi openmpi-4.1.4 nested.sh
    assert_json '[.settings[].name] == ["pml"]'
    repeated 65 '$(mpirun ' >nested.sh
    refuses "64 levels" check nested.sh
    { echo "a='$(repeated 8000 'b ')'" && repeated 130 ' $a'; } >words.sh
    refuses "1000000 words" check words.sh
}

@test "limits: queue specs and lists" {
    {
        echo "btl_openib_receive_queues = $(repeated 17 P,128,256:)"
        echo "btl_openib_receive_queues = P,128,256$(repeated 2048 :)"
        echo "btl = self,$(seq -s , -f 'absent%g' 9)"
    } >mca-params.conf
    run -1 ibtune check --json --mpi openmpi-1.10.7 mca-params.conf
    assert_json '[.findings[] | select(.id == "queue-spec-invalid").message | scan("16 queues|2048 bytes")] | length == 2'
    assert_json '[.findings[] | select(.id == "choice-absent")] | length == 4'
}

@test "limits: rule files" {
    mkdir rules
    export IBTUNE_RULES=$PWD/rules
    truncate -s 17M rules/a.xml
    refuses "16 MiB" explain btl
    { repeated 300 '<rules>' && repeated 300 '</rules>'; } >rules/a.xml
    refuses depth explain btl
}

@test "limits: an agent refuses a request that is too large or too deep, and goes on" {
    {
        printf '{"op": "counters", "filler": "%8388608s"}\n' ''
        echo "{\"op\": \"counters\", \"filler\": $(repeated 3000 '[')$(repeated 3000 ']')}"
        echo '{"op": "counters"}'
    } >requests
    run -0 --separate-stderr ibtune agent < <(cat requests && sleep 1)
    [[ ${lines[1]} == *error*"8 MiB"* && ${lines[2]} == *error* && ${lines[3]} == *result* ]]
}
