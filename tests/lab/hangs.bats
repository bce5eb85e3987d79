#!/usr/bin/env bats
# diagnose on running jobs of the real libraries.
# bats file_tags=full
load helpers
load jobs

SHARED_QUEUES=OMPI_MCA_btl_openib_receive_queues=P,65536,256,192,128:S,128,256,192,128:S,65536,1024,1008,64

teardown() {
    end_job
    lab_teardown
}

# start_job PREFIX SETTINGS MODE
start_job() {
    on 1 "echo \$\$ >job.pid; $(job_line "$1" "$2" "$3 80")" &>job.log &
    JOB=$!
}

end_job() {
    [[ ! -f job.id ]] || on 1 "scancel $(<job.id); while squeue -h -j $(<job.id) | grep -q .; do sleep 0.5; done"
    if [[ -f job.pid ]]; then
        on 1 kill "$(<job.pid)" || true
        wait "$JOB" || true
    fi
    rm -f job.id job.pid job.log
}

# submit_job LINE
submit_job() {
    "$ROOT/tests/lab/softroce" slurm
    printf '#!/bin/bash\n%s\n' "$1" >job.sh
    on 1 sbatch --parsable --nodes=2 --time=2 --output=job.log job.sh >job.id
}

# look OPTION...: both ranks are found, and their job goes on.
look() {
    run --separate-stderr ibtune diagnose --watch 3s --json "$@"
    [[ -z ${SHOW:-} ]] || jq -c . <<<"$output" >&3
    assert_json '[.nodes[] | [.host, .ranks, .ended]] == [["node1", 1, 0], ["node2", 1, 0]]'
    assert_json 'all(.nodes[]; (.program | startswith("behave")) and .world_size == 2 and .library != null)'
}

# A job that hangs in its first exchange prints nothing.
await_pinned_memory() {
    on 2 "for _ in {1..120}; do grep -qs '^VmPin:.*[0-9]\{4\} kB' /proc/[0-9]*/status && break; sleep 0.5; done; sleep 3"
}

@test "hangs: the ranks of each library are found, and look healthy on RDMA" {
    local job
    for job in "$OPENIB_MPI $OPENIB $PER_PEER" "$UCX_MPI $FORCE_UCX" "$INTEL_MPI $VERBS"; do
        start_job "${job%% *}" "${job#* }" exchange
        await_line job.log started
        look --hosts node1,node2
        assert_json '[.findings[].id] == ["job-healthy"] and all(.nodes[]; .pinned_bytes > 0)'
        end_job
    done
}

@test "hangs: a job that computes is not called hung, and one on TCP is told so" {
    start_job "$OPENIB_MPI" "$OPENIB $PER_PEER" compute
    await_line job.log started
    look --hosts node1,node2
    assert_json '[.findings[] | [.id, .severity]] == [["ranks-quiet", "note"]]'
    end_job
    for prefix in "$OPENIB_MPI" "$UCX_MPI"; do
        start_job "$prefix" "" exchange
        await_line job.log started
        look --hosts node1,node2
        assert_json '[.findings[].id] == ["tcp-fallback"]'
        end_job
    done
}

@test "hangs: low memlock is the likely cause of a hang" {
    inject_memlock
    start_job "$OPENIB_MPI" "$OPENIB $SHARED_QUEUES" exchange
    await_pinned_memory
    look --hosts node1,node2
    [[ $(<job.log) != *started* ]]
    assert_json '.findings[0] | .id == "memlock-low" and .severity == "error" and .subject == "node[1-2]"'
    assert_json '.findings[0] | (.message | contains("likely")) and (.fix | contains("limits.conf"))'
}

@test "hangs: under Slurm the job's ranks are reached by its id, and the cure is Slurm's" {
    build_behave "$OPENIB_MPI"
    submit_job "export $OPENIB $SHARED_QUEUES; $OPENIB_MPI/bin/mpirun \
        bash -c 'ulimit -l 8192; ./behave-${OPENIB_MPI##*/} exchange 80; true'"
    await_pinned_memory
    look --job "$(<job.id)"
    assert_json '.findings[0] | .id == "memlock-low" and .severity == "error" and (.fix | contains("slurmd"))'
    [ "$(on 1 squeue -h -j "$(<job.id)" -o %T)" = RUNNING ]
    end_job

    build_behave "$INTEL_MPI"
    submit_job ". $INTEL_MPI/env/vars.sh; $VERBS mpirun ./behave-${INTEL_MPI##*/} exchange 80"
    await_line job.log started
    look --job "$(<job.id)"
    assert_json '[.findings[].id] == ["job-healthy"]'
}

@test "hangs: packets that are lost in mid-job show as retries" {
    start_job "$UCX_MPI" "$FORCE_UCX UCX_TLS=rc,self UCX_RC_TIMEOUT=4s" exchange
    await_line job.log started
    inject_lost_rdma_packets 2
    look --hosts node1,node2 --watch 10s
    assert_json '.findings[0].id == "retry-exceeded"'
}
