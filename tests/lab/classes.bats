#!/usr/bin/env bats
# Tuning nodes that differ in hardware.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

# add_twin NODE: a second node on that guest, numbered two higher, with its own name and sshd and another CPU model. It
# shares the guest's adapter and its one core.
add_twin() {
    local twin=node$(($1 + 2)) node
    inject_fault "$1" "sed 's/^model name.*/model name\t: Other CPU/' /proc/cpuinfo >/run/twin-cpuinfo
        unshare -um sh -c 'hostname $twin; mount --bind /run/twin-cpuinfo /proc/cpuinfo; mount -t tmpfs shm /dev/shm
        /usr/sbin/sshd -f /dev/null -p 2200 -h /root/.ssh/id_ed25519 -o StrictModes=no -o PidFile=/run/twin.pid'" \
        "kill \$(cat /run/twin.pid)"
    for node in 1 2; do
        inject_fault $node "printf 'Host $twin\nHostName node$1\nPort 2200\nControlPath ~/.ssh/$twin\n' >/run/ssh-$twin
            chmod 644 /run/ssh-$twin; sed -i '1i Include /run/ssh-$twin' /home/labuser/.ssh/config" \
            "ssh -q -S /home/labuser/.ssh/$twin -O exit $twin; sed -i /ssh-$twin/d /home/labuser/.ssh/config"
    done
}

# bats test_tags=full
@test "tune: two classes are measured at the same time, and one set of files serves a job on both" {
    add_twin 1
    add_twin 2
    # Two ranks share each core, so one that waits must give way.
    run --separate-stderr on 1 OMPI_MCA_mpi_yield_when_idle=1 ibtune tune --hosts "'node[1-4]'" --mpi "$OPENIB_MPI" \
        --budget 5m --out "$WORK/out" --json
    assert_json '[.findings[] | select(.severity == "error")] == []'
    assert_json '.results[0] | .confirmed_ranks == 4 and [.paths[0].classes[].hosts] == ["node[1-2]", "node[3-4]"]'
    assert_sql "SELECT hosts FROM sweeps ORDER BY 1" $'node1,node2\nnode3,node4'
    assert_sql "SELECT count(DISTINCT class), count(DISTINCT choice) FROM advice" "2|1"
    assert_sql "SELECT ranks, outcome FROM trials WHERE phase = 'files' ORDER BY id DESC LIMIT 1" "4|ok"
    assert_sql "SELECT count(*) > 0 FROM trials AS a JOIN trials AS b ON a.class < b.class
        WHERE abs(julianday(a.ended_at) - julianday(b.ended_at)) * 86400 + 1 < min(a.wall_seconds, b.wall_seconds)" 1
    build_other_program "$OPENIB_MPI"
    assert_other_program_uses_rdma "$OPENIB_MPI" ". $WORK/out/openmpi-4.1.4/env.sh"
    assert_no_process_left
}

# bats test_tags=full
@test "tune: a node that is alone in its class joins the last launch, and advise and emit give what that proved" {
    add_twin 2
    run --separate-stderr on 1 OMPI_MCA_mpi_yield_when_idle=1 ibtune tune --hosts node1,node2,node4 \
        --mpi "$OPENIB_MPI" --budget 130s --out "$WORK/out" --json
    assert_json 'any(.findings[]; .id == "class-of-one" and .subject == "node4")'
    assert_json '.results[0] | .confirmed_ranks == 3 and [.paths[0].classes[].hosts] == ["node[1-2]"]'
    local proved
    proved=$(jq -c '.results[0].settings' <<<"$output")
    run -0 --separate-stderr ibtune advise --mpi "$OPENIB_MPI" --json
    assert_json ".results[0] | .confirmed_ranks == 3 and (.settings | del(.btl_openib_device_param_files)) == $proved"
    run -0 --separate-stderr ibtune emit --out "$WORK/out" --diff
    [[ -z $output ]]
    assert_no_process_left
}

# bats test_tags=full
@test "tune: when one class loses a node, the other stops too" {
    add_twin 1
    add_twin 2
    on 1 OMPI_MCA_mpi_yield_when_idle=1 ibtune tune --hosts "'node[1-4]'" --mpi "$OPENIB_MPI" --budget 6m \
        --out "$WORK/out" >log 2>&1 3>&- &
    local tuning=$! status=0 deadline=$((SECONDS + 120))
    until grep -q 'as it is' log || ((SECONDS > deadline)); do sleep 1; done
    on 1 ssh -q -S /home/labuser/.ssh/node4 -O exit node4
    wait $tuning || status=$?
    ((status == 1))
    assert_contains "$(tail -n 3 log)" node4
    assert_sql "SELECT count(*) <= 3 FROM trials" 1
    assert_sql "SELECT status FROM runs" interrupted
    [[ ! -e out/openmpi-4.1.4/env.sh ]]
    assert_no_process_left
}
