#!/usr/bin/env bats
# diagnose on running ranks, for which plain processes with a launcher's variables stand in.
# shellcheck disable=SC2154,SC2016 # bats' run sets stderr, and the stand-ins expand their own variables
load helpers
load stand_ins

# Each test's ranks are in a job of its own, so that other ranks on this machine stay out of sight.
setup() {
    stand_ins_setup
    JOB=$BASHPID
    RANKS=()
    fake_allocation n1
    unset SLURM_JOB_ID SLURM_JOB_NODELIST
    fake_squeue "$JOB RUNNING $UID n1"
}

teardown() {
    ((${#RANKS[@]} == 0)) || kill -KILL "${RANKS[@]}" 2>/dev/null || true
}

fake_squeue() {
    stand_in squeue 'echo "$*" >squeue.log' "printf '%s\\n' ${*@Q}"
}

# start [VARIABLE=VALUE...] COMMAND...: in the job, and returns once env has given way to the command.
start() {
    env SLURM_JOB_ID="$JOB" "$@" >/dev/null 2>&1 3>&- &
    RANKS+=($!)
    disown
    until grep -qas "SLURM_JOB_ID=" "/proc/$!/environ"; do sleep 0.02; done
}

# rank NUMBER [VARIABLE=VALUE...] COMMAND...: as Open MPI's mpirun starts it.
rank() {
    start OMPI_COMM_WORLD_RANK="$1" "${@:2}"
}

look() {
    run "$1" --separate-stderr ibtune diagnose --job "$JOB" --watch 1s "${@:2}"
}

@test "hangs: ranks that sleep are likely hung, and are left as they were" {
    rank 0 sleep 60
    rank 1 sleep 60
    local before
    before=$(grep ctxt_switches "/proc/${RANKS[0]}/status")
    look -0 --json
    assert_json '.findings[0] | .id == "ranks-asleep" and .subject == "n1" and (.message | contains("likely hung"))'
    assert_json '.nodes[0] | .ranks == 2 and .asleep == 2 and .program == "sleep" and .with_device == 0'
    kill -0 "${RANKS[@]}"
    # Any signal, and any tracer, would have woken it.
    [ "$(grep ctxt_switches "/proc/${RANKS[0]}/status")" = "$before" ]
    assert_contains "$(<srun.log)" --overlap --nodelist=n1
}

@test "hangs: a rank that computes is not called hung" {
    rank 0 sh -c 'while :; do :; done'
    look -0 --json
    assert_json '[.findings[] | [.id, .severity]] == [["ranks-quiet", "note"]] and .nodes[0].busy == 1'
    [[ $output != *hung* ]]
}

@test "hangs: a stopped rank comes first, and stays stopped" {
    rank 0 sleep 60
    rank 1 sleep 60
    kill -STOP "${RANKS[1]}"
    look -1
    assert_contains "${lines[0]}" "error: n1: A signal or a debugger has stopped 1 of the 2 ranks"
    assert_contains "$output" "1 asleep, 1 stopped"
    grep -q '^State:.T' "/proc/${RANKS[1]}/status"
}

@test "hangs: only settings leave the node, and no secret does" {
    rank 0 UCX_TLS=rc,self FI_PROVIDER=verbs OMPI_MCA_btl_openib_pkey=0x8001 I_MPI_FABRICS=$'ofi\e[2J' \
        AWS_SECRET=hush UCX_API_TOKEN=hush OMPI_MCA_orte_precondition_transports=hush I_MPI_HYDRA_UUID=hush \
        OMPI_MCA_mca_base_env_list=A=hush PSM3_UUID=hush FI_PASSWORD=hush MY_UCX_TLS=hush \
        sh -c 'exec sleep 60' hush
    stand_in prolog '"$@" | tee -a wire.log'
    look -0 --json
    assert_json '.nodes[0].settings | keys == ["FI_PROVIDER", "I_MPI_FABRICS", "OMPI_MCA_btl_openib_pkey", "UCX_TLS"]'
    look -0
    assert_contains "$output" UCX_TLS=rc,self
    [[ $output$stderr != *hush* && $output != *$'\e'* && ! -e $IBTUNE_DB ]]
    grep -q UCX_TLS wire.log
    run -1 grep hush wire.log
}

@test "hangs: the limit is the rank's own" {
    rank 0 prlimit --memlock=32768 sleep 60
    look -0 --json
    assert_json '.nodes[0].memlock_bytes == 32768'
}

@test "hangs: wrappers, plain tasks and other jobs' ranks are not ranks of the job" {
    mkfifo hold
    start PMI_RANK=0 MPI_LOCALRANKID=0 PMI_SIZE=1 sh -c 'timeout 20 cat hold; true'
    start SLURM_PROCID=1 PMIX_RANK=1 sleep 60
    rank 2 SLURM_JOB_ID=1 sleep 60
    look -0 --json
    echo >hold
    assert_json '.nodes[0] | .ranks == 1 and .program == "cat"'
}

@test "hangs: a task of srun is a rank if it has loaded MPI" {
    cc -shared -o libmpi.so.40 -x c /dev/null
    start SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=3 LD_PRELOAD="$PWD/libmpi.so.40" sleep 60
    look -0 --json
    assert_json '.nodes[0] | .ranks == 1 and (.library | endswith("/libmpi.so.40"))'
    assert_json '.findings[0] | .id == "ranks-missing" and (.message | contains("3 ranks, and only 1"))'
}

@test "hangs: --hosts goes over ssh, and on without a node that is lost" {
    rank 0 UCX_RNDV_THRESH=12345 sleep 60
    fake_ssh '[[ $host != n2 ]] || { echo "ssh: connect to host n2 port 22: No route to host" >&2; exit 255; }'
    run -1 --separate-stderr ibtune diagnose --hosts 'n[1-2]' --watch 1s --json
    assert_json '.findings[0] | .id == "node-unreachable" and .subject == "n2"'
    assert_json '[.nodes[].host] == ["n1"] and (.nodes[0].settings.UCX_RNDV_THRESH | contains("12345"))'
    kill -0 "${RANKS[0]}"
}

@test "hangs: a job without ranks is an error" {
    look -1 --json
    assert_json '[.findings[].id] == ["no-ranks"]'
}

@test "hangs: an element of an array is known by its own number, also from inside another job" {
    rank 0 sleep 60
    stand_in prolog 'echo "$SLURM_JOB_ID ${SLURM_NTASKS:-none}" >seen' 'exec "$@"'
    SLURM_JOB_ID=5 SLURM_JOB_NODELIST=other SLURM_NTASKS=9 run -0 ibtune diagnose --job 3_7 --watch 1s
    assert_contains "$(<squeue.log)" --jobs=3_7
    [ "$(<seen)" = "$JOB none" ]
}

@test "hangs: a job that cannot be looked at is refused with the reason" {
    fake_squeue "$JOB PENDING $UID"
    look -2
    assert_one_message "is PENDING, not running"
    fake_squeue "$JOB RUNNING $((UID + 1)) n1"
    look -2
    assert_one_message "belongs to user $((UID + 1))"
    fake_squeue "8 RUNNING $UID n1" "9 RUNNING $UID n2"
    look -2
    assert_one_message "several parts"
    stand_in squeue 'echo "slurm_load_jobs error: Invalid job id specified" >&2' 'exit 1'
    look -2
    assert_one_message "Slurm has no job $JOB"
    [ ! -e srun.log ]
}

@test "hangs: bad usage is refused" {
    run -2 --separate-stderr ibtune diagnose --job '7;ls'
    assert_one_message "--job takes" "7;ls"
    run -2 --separate-stderr ibtune diagnose --job 7 --hosts n1
    assert_one_message "either --job or --hosts"
    run -2 --separate-stderr ibtune diagnose --job 7 job.log
    assert_one_message "job.log" "not both"
    run -2 --separate-stderr ibtune diagnose --job 7 --watch 2h
    assert_one_message "from 1s to 1h"
    run -2 --separate-stderr ibtune diagnose --watch 5s
    assert_one_message "--job or --hosts"
}
