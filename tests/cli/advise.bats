#!/usr/bin/env bats
# Settings for one job.
# shellcheck disable=SC2154,SC2030,SC2031 # bats' run sets stderr, and each test is a subshell
load stored

setup() {
    stored_setup
}

# assert_shape RANKS PPN [OPTION...]
assert_shape() {
    run -0 --separate-stderr ibtune advise --json "${@:3}"
    assert_json ".results[0] | .ranks == $1 and .ppn == $2"
}

@test "advise: the library on PATH gets its stored result, and nothing is launched or written" {
    store_result openib eager=32832
    cp "$IBTUNE_DB" before.db
    run -0 --separate-stderr ibtune advise --json
    assert_json '.results[0] | .mpi == "openmpi-4.1.4" and .gain.median == 1.5 and all(.reasons[]; .basis == "confirmed")'
    eval "$(ibtune advise --ranks 32 --ppn 16)"
    [ ! -e launched ]
    cmp before.db "$IBTUNE_DB"
    [ "$(in_force btl_openib_eager_limit)" = 32832 ]
}

@test "advise: a larger job gets smaller queues, which are not confirmed" {
    store_result openib eager=32832
    run -0 --separate-stderr ibtune advise --json --ranks 512 --ppn 16 --memory 4G
    assert_json '.results[0] | .gain == null and .pinned_bytes_per_node <= 2147483648'
    assert_json '.results[0].reasons | INDEX(.name) | .btl_openib_receive_queues.basis == "rule" and .btl.basis == "confirmed"'
}

@test "advise: a job that cannot fit gets an error and no settings" {
    store_result openib
    run -1 --separate-stderr ibtune advise --ranks 100000 --ppn 64
    [ -z "$output" ]
    assert_contains "$stderr" qp-exhaustion
}

@test "advise: the job's shape comes from Slurm, PBS or Grid Engine, unless it is given" {
    store_result openib
    SLURM_TASKS_PER_NODE='2(x3),1' assert_shape 7 2
    SLURM_TASKS_PER_NODE='8(x4)' assert_shape 8 2 --ppn 2
    SLURM_TASKS_PER_NODE='8(x4)' assert_shape 16 8 --ranks 16
    SLURM_TASKS_PER_NODE=nonsense assert_shape 64 4 --ranks 64 --ppn 4
    printf '%s\n' a a a b b >nodes
    PBS_NODEFILE=nodes assert_shape 5 3
    NSLOTS=9 NHOSTS=2 assert_shape 9 5
    SLURM_TASKS_PER_NODE=nonsense run -2 --separate-stderr ibtune advise
    [ -z "$output" ]
    assert_one_message SLURM_TASKS_PER_NODE nonsense
}

@test "advise: a user's setting stays, with those that must agree with it" {
    store_result openib eager=32832
    OMPI_MCA_btl_openib_eager_limit=8192 run -0 --separate-stderr ibtune advise
    [[ $output != *eager_limit* && $output != *receive_queues* && $output == *allow_ib* ]]
    assert_contains "$stderr" user-setting
    mkdir home/.openmpi
    echo 'btl = self,tcp' >home/.openmpi/mca-params.conf
    echo 'btl_openib_allow_ib = 0' >own.conf
    OMPI_MCA_mca_base_param_files=$PWD/own.conf run -0 --separate-stderr ibtune advise
    [[ $output != *OMPI_MCA_btl=* && $output != *allow_ib* && $output == *eager_limit* ]]
}

@test "advise: its own earlier exports are not taken for the user's" {
    store_result openib eager=32832
    eval "$(ibtune advise --ranks 512 --ppn 16 --memory 2G)"
    [ "$(in_force btl_openib_eager_limit)" = 12288 ]
    eval "$(ibtune advise)"
    [ "$(in_force btl_openib_eager_limit)" = 32832 ]
    [ "$(in_force btl_openib_max_send_size)" = 65536 ]
}

@test "advise: a default beats a value in an earlier env.sh, and in the site file" {
    local flags
    flags=$(in_force btl_openib_flags)
    store_result openib
    # With little memlock, these files turn RDMA off.
    ibtune emit --out out --install --from "$(probe_with '.memlock_bytes = 33554432')" --ranks 4 --ppn 2
    [ "$(in_force btl_openib_flags)" != "$flags" ]
    [ "$(eval "$(ibtune advise)" && in_force btl_openib_flags)" = "$flags" ]
    ibtune emit --rollback
    # shellcheck source=/dev/null
    . "out/$NAME/env.sh"
    [ "$(in_force btl_openib_flags)" != "$flags" ]
    [ "$(eval "$(ibtune advise)" && in_force btl_openib_flags)" = "$flags" ]
    assert_contains "$(ibtune advise --format args)" "--mca btl_openib_flags "
}

@test "advise: --format args survives an unquoted substitution, and names the device file" {
    store_result openib eager=32832
    ibtune emit --out out
    # shellcheck disable=SC2046 # splitting is under test
    run -0 printf '<%s>' $(ibtune advise --format args)
    assert_contains "$output" '<--mca><btl><^uct,ofi>' '<--mca><btl_openib_eager_limit><32832>' \
        ":$PWD/out/$NAME/generation-1/mca-btl-openib-device-params.ini:>"
}

@test "advise: --format args prints no -x where that would abort mpirun" {
    local options=(--mpi openmpi-4.1.4 --from "$ROOT/tests/data/connectx-6.txt" --ranks 4096 --ppn 64 --memory 16G --format args)
    run -0 --separate-stderr ibtune advise "${options[@]}"
    assert_contains "$output" "-x UCX_"
    OMPI_MCA_mca_base_env_list=PATH run -1 --separate-stderr ibtune advise "${options[@]}"
    [ -z "$output" ]
    assert_contains "$stderr" "--format env"
}

@test "advise: a stored value stays text" {
    # shellcheck disable=SC2016 # it must never be expanded
    local awkward='^openib,$(touch x);'\''`touch x` *'
    echo "btl = $awkward" >"$SITE_FILE"
    store_result openib
    eval "$(ibtune advise)"
    [ ! -e x ]
    [ "$OMPI_MCA_btl" = "${awkward/openib,/}" ]
    run -1 --separate-stderr ibtune advise --format args
    [ -z "$output" ]
}

@test "advise: shared memory joins a result between nodes, and never displaces it" {
    store_result vader eager=16448
    run -0 --separate-stderr ibtune advise --json
    assert_json '.results[0].transport == "vader" and any(.findings[]; .id == "shared-memory-only")'
    store_result openib eager=32832
    PROBE=$(probe_with '.devices = []') store_result vader eager=8256
    run -0 --separate-stderr ibtune advise --json
    assert_json '.results[0].settings | .btl_openib_eager_limit == "32832" and .btl_vader_eager_limit == "16448"'
}

@test "advise: a run that did not finish gives no advice" {
    store_result openib eager=32832
    store_result openib eager=16448
    sqlite3 "$IBTUNE_DB" "UPDATE runs SET status = 'failed' WHERE id = 2"
    assert_contains "$(ibtune advise)" eager_limit=32832
}

@test "advise: a library without a result gets the sweep of its own class, or else rules" {
    store_result openib
    run -0 --separate-stderr ibtune advise --json --mpi openmpi-1.4.3 --ranks 32 --ppn 16
    assert_json '.results[0] | .gain == null and .settings.btl_openib_eager_limit == "32832"'
    assert_json '[.results[0].reasons[].basis] | unique == ["measured", "rule"]'
    ibtune probe --from "$(probe_with '.devices[0].firmware = "2.50.0"')"
    run -0 --separate-stderr ibtune advise --json --mpi openmpi-1.4.3 --ranks 32 --ppn 16
    assert_json '[.results[0].reasons[].basis] | unique == ["rule"]'
}

@test "advise: new firmware, a new kernel, a rebuild and an upgrade are each reported" {
    store_result openib eager=32832
    ibtune probe --from "$CONNECTX3"
    run -0 --separate-stderr ibtune advise --json
    assert_json 'all(.findings[]; .severity == "note")'
    ibtune probe --from "$(probe_with '.devices[0].firmware = "2.50.0" | .kernel = "6.1"')"
    ibtune probe --from "$(probe_with '.devices = [] | .kernel = "login"')"
    echo >>mpi/bin/mpirun
    run -0 --separate-stderr ibtune advise --json
    assert_json '[.findings[] | select(.severity == "warning").id] == ["firmware-changed", "kernel-changed", "library-changed"]'
    assert_json '.results[0] | .gain == null and all(.reasons[]; .basis != "confirmed")'
    echo version=4.1.6 >mpi/share/openmpi/mpicc-wrapper-data.txt
    run -0 --separate-stderr ibtune advise --json
    assert_json '.results[0].mpi == "openmpi-4.1.6" and any(.findings[]; .id == "library-changed")'
}

@test "advise: with no hardware known it says so, and creates no database" {
    run -1 --separate-stderr ibtune advise
    [ -z "$output" ]
    assert_one_message "nothing is known about the hardware"
    [ ! -e "$IBTUNE_DB" ]
}

@test "advise: a database that is locked, hangs or is damaged leaves standard output empty" {
    store_result openib
    mkfifo hangs
    run -1 --separate-stderr timeout 20 "$IBTUNE" advise --db hangs
    [ -z "$output" ]
    assert_one_message "did not answer in 2 s"
    sqlite3 "$IBTUNE_DB" 'BEGIN EXCLUSIVE' ".shell timeout 20 '$IBTUNE' advise >stdout 2>stderr" || true
    [ ! -s stdout ]
    assert_contains "$(<stderr)" "did not answer in 2 s"
    sqlite3 "$IBTUNE_DB" "UPDATE node_groups SET weakest = '{'"
    run -2 --separate-stderr ibtune advise
    [ -z "$output" ]
    assert_one_message damaged
}

@test "advise: --from reads probe's JSON, also from Windows, and states what it assumes" {
    ibtune probe --json --from "$CONNECTX3" >saved.json
    sed '1s/^/\xef\xbb\xbf/; s/$/\r/' "$CONNECTX3" >windows.json
    local options=(--mpi openmpi-1.6.5 --ranks 512 --ppn 16)
    run -0 --separate-stderr ibtune advise "${options[@]}" --from saved.json
    assert_contains "$output" export
    [ "$(ibtune advise "${options[@]}" --from windows.json)" = "$output" ]
    run -0 --separate-stderr ibtune advise "${options[@]}" --from "$(probe_with 'del(.ram_bytes)')"
    assert_contains "$stderr" "RAM of a node is unknown"
}

@test "advise: a bad value in a file or an option is named" {
    run -2 --separate-stderr ibtune advise --from "$(probe_with '.devices[0].max_qp = "64k"')"
    assert_one_message changed.json max_qp 64k
    run -2 --separate-stderr ibtune advise --from "$(probe_with '.devices[0].ports[0].link_layer = "ethernet"')"
    assert_one_message link_layer ethernet
    run -2 --separate-stderr ibtune advise --from "$SITE_FILE"
    assert_one_message "$SITE_FILE" "no RDMA adapter"
    run -2 --separate-stderr ibtune advise --memory 64
    assert_one_message --memory 256G
    run -2 --separate-stderr ibtune advise --format csh
    assert_one_message "env or args"
    run -2 --separate-stderr ibtune advise --mpi mpich-4.0
    assert_one_message mpich-4.0
}

@test "advise: UCX variables travel with Open MPI, and replace the ucx.conf of an earlier env.sh" {
    local options=(--from "$(probe_with '.memlock_bytes = 268435456')" --ranks 64 --ppn 16)
    ibtune emit --out out --mpi openmpi-5.0.8 "${options[@]}"
    export UCX_CONFIG_DIR=$PWD/out/openmpi-5.0.8/current IBTUNE_SET_UCX_CONFIG_DIR=$PWD/out/openmpi-5.0.8/current
    run -0 --separate-stderr ibtune advise --mpi openmpi-5.0.8 "${options[@]}"
    assert_contains "$output" "export UCX_RCACHE_MAX_SIZE" "OPAL_*,UCX_RCACHE_MAX_SIZE" "unset UCX_CONFIG_DIR"
    run -0 --separate-stderr ibtune advise --mpi intelmpi-3.1 "${options[@]}" --format args
    assert_contains "$output" "-genv I_MPI_"
}
