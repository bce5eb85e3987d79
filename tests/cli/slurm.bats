#!/usr/bin/env bats
# Inside a Slurm job, through a stand-in for srun.
# shellcheck disable=SC2016,SC2154 # the stand-ins expand their own variables, and bats' run sets stderr
load helpers
load stand_ins

setup() {
    stand_ins_setup
    fake_ssh
}

@test "slurm: one step reaches the job's nodes, and each answers for itself" {
    fake_allocation 'n[1-3]' 'echo $$ >>tasks; echo "Welcome"; ulimit -Sl $((16 * ${host#n}))'
    run -0 ibtune probe --json
    assert_json '[.nodes[] | [.host, .memlock_bytes]] == [["n1", 16384], ["n2", 32768], ["n3", 49152]]'
    [[ $(wc -l <srun.log) == 1 && ! -e ssh.log && -z $(ls -A node-tmp) ]]
    assert_contains "$(<srun.log)" --overlap --ntasks=3
    run -1 ps -p "$(paste -sd, tasks)"
}

@test "slurm: what the job exports for its own tasks does not shape the step" {
    fake_allocation n1 'env >seen'
    SLURM_NTASKS_PER_GPU=2 SLURM_EXACT=1 SLURM_CPU_BIND=mask_cpu:0x1 SRUN_OUTPUT=log SLURM_CONF=/site/slurm.conf \
        run -0 ibtune probe
    run -1 grep -E '^(SLURM_(NTASKS_PER_GPU|EXACT|CPU_BIND)|SRUN_OUTPUT)=' seen
    assert_contains "$(<seen)" SLURM_CONF=/site/slurm.conf SLURM_JOB_ID=
}

@test "slurm: of a heterogeneous job, the first component is taken" {
    fake_allocation 'n[1-2]'
    unset SLURM_JOB_NODELIST
    SLURM_JOB_NODELIST_HET_GROUP_0='n[1-2]' SLURM_JOB_NODELIST_HET_GROUP_1=n3 run -0 ibtune probe --json
    assert_json '[.nodes[].host] == ["n1", "n2"]'
}

@test "slurm: this host is reached through srun too" {
    fake_allocation "$(uname -n)" 'ulimit -Sl 16'
    run -0 ibtune probe --json
    assert_json '.nodes[0].memlock_bytes == 16384'
}

@test "slurm: hosts within the job go through srun, and with one outside all go through ssh" {
    fake_allocation 'n[1-3]'
    run -0 ibtune probe --json --hosts n3,n1
    assert_json '[.nodes[].host] == ["n3", "n1"]'
    [[ ! -e ssh.log ]]
    run -0 ibtune probe --hosts n1,far
    [[ $(wc -l <srun.log) == 1 && $(wc -l <ssh.log) == 2 ]]
}

@test "slurm: an agent that cannot start leaves the others in their step" {
    fake_allocation 'n[1-3]' '[[ $host != n2 ]] || exec < <(head -c 1000)'
    run -1 ibtune probe --json
    assert_json '[.nodes[].host] == ["n1", "n3"]'
    assert_json '.findings[0] | .subject == "n2" and (.message | test("not copied whole")) and (.fix | test("TMPDIR"))'
    [[ $(wc -l <srun.log) == 1 ]]
}

@test "slurm: after a node refuses the step, the others get a new one" {
    fake_allocation 'n[1-3]'
    DEAD_NODE=n2 run -1 ibtune probe --json
    assert_json '[.nodes[].host] == ["n1", "n3"]'
    assert_json '.findings[0] | .subject == "n2" and (.message | test("connection failure")) and (.fix | test("slurmd"))'
}

@test "slurm: a job that is over is named as the cause" {
    export SLURM_JOB_ID=7 SLURM_JOB_NODELIST=n1
    stand_in srun 'echo "srun: error: Unable to confirm allocation for job 7: Invalid job id specified" >&2; exit 1'
    run -1 --separate-stderr ibtune probe
    assert_one_message "Invalid job id" "unset SLURM_JOB_ID"
}

# tune_with_srun LINE: the line stands in for srun's launch of MPI, with the program in "$@". The node is this host.
tune_with_srun() {
    [[ -z $(ls /sys/class/infiniband 2>/dev/null) ]] || skip "this host has an adapter"
    fake_allocation "$(uname -n)"
    rm bin/srun
    stand_in srun "[[ \$* == *--mpi=pmix* ]] || exec '$ROOT/tests/tools/srun' \"\$@\"" \
        'while [[ $1 == -* ]]; do shift; done' "$1" 'exec mpirun --allow-run-as-root -H localhost:2 -n 2 "$@"'
    run --separate-stderr ibtune tune --json --budget 8s --set btl_vader_eager_limit=8192
    assert_json '.results | length == 1'
}

@test "slurm: it is a note if srun cannot launch the library at all" {
    tune_with_srun 'echo "srun: error: Invalid MPI type" >&2; exit 1'
    assert_json 'any(.findings[]; .id == "srun-unsupported" and .severity == "note" and (.message | test("Invalid MPI")))'
    [[ $status == 0 ]]
}

@test "slurm: it is an error if only the written files break srun" {
    tune_with_srun '[[ $(env) != *ibtune-out/openmpi* ]] || exit 3'
    assert_json 'any(.findings[]; .id == "srun-fails" and .severity == "error")'
    assert_sql "SELECT outcome FROM trials WHERE phase = 'srun' ORDER BY id" $'crash\nok'
    [[ $status == 1 ]]
}

@test "slurm: it is a warning if the library runs through srun, but complains" {
    tune_with_srun 'rule=$(printf -- "-%.0s" {1..70}); printf "%s\n" "$rule" "A parameter file was not found." "$rule" >&2'
    assert_json 'any(.findings[]; .id == "srun-differs" and .severity == "warning" and (.message | test("not found")))'
    assert_sql "SELECT outcome FROM trials WHERE phase = 'srun'" warning
    [[ $status == 0 ]]
}
