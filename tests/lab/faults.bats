#!/usr/bin/env bats
# Provokes faults with the real libraries, and gives what they print to diagnose. With KEEP_LOGS set to a folder, the
# logs are saved there with neutral names: that is how tests/data/logs is made.
# bats file_tags=full
load helpers
load jobs

neutral() {
    sed -e "s|$WORK|/home/user/run|g; s|$LAB/opt|/opt|g; s|$LAB/[a-z.0-9-]*|/build|g; s|labuser|user|g" \
        -e 's|/home/conda/[^ ]*/work/|/build/|g; s|node\([12]\)|cn0\1|g; s|rxe\([01]\)|roce\1|g'
}

# judge NAME: the first finding for NAME.log is the one in the table.
judge() {
    neutral <"$1.raw" | head -n 400 >"$1.log"
    if [[ ${KEEP_LOGS:-} ]]; then
        cp "$1.log" "$KEEP_LOGS/"
        return
    fi
    run --separate-stderr "$IBTUNE" diagnose --json "$1.log"
    assert_first_finding "$1.log"
}

# until_judged LAUNCH NAME ...: a dying job sometimes loses its message, or dies of the same fault in another way.
until_judged() {
    local _
    for _ in 1 2 3 4; do
        "$@"
        judge "$2" && return
    done
    return 1
}

launch() {
    on 1 "$(job_line "$2" "$3" "${4:-exchange} 0" "${5:-}" "${LIMIT:-25}")" &>"$1.raw" || true
}

# provoke NAME PREFIX SETTINGS [MODE [LAUNCHER-WORDS]]: the job may fail or hang.
provoke() {
    until_judged launch "$@"
}

@test "faults: wrong settings of openib" {
    provoke openib-defaults-on-roce "$OPENIB_MPI" ""
    provoke openib-no-connection-manager "$OPENIB_MPI" "$OPENIB"
    provoke openib-bad-queues "$OPENIB_MPI" "$OPENIB OMPI_MCA_btl_openib_receive_queues=P,65536,16:Q,4096,16"
    provoke openib-wrong-device "$OPENIB_MPI" "$OPENIB $PER_PEER OMPI_MCA_btl_openib_if_include=mlx5_7"
    provoke openib-no-self "$OPENIB_MPI" "$KNOWN_DEVICE $PER_PEER OMPI_MCA_btl=openib" exchange "-n 1"
    provoke openib-no-shared-memory "$OPENIB_MPI" "OMPI_MCA_btl=self" exchange "--oversubscribe -H node1:2 -n 2"
    provoke openib-removed-sm "$OPENIB_MPI" "$KNOWN_DEVICE $PER_PEER OMPI_MCA_btl=openib,sm,self"
}

@test "faults: programs and queues that do not agree with openib" {
    provoke openib-unknown-device "$OPENIB_MPI" "$PER_PEER"
    provoke openib-fork "$OPENIB_MPI" "$OPENIB $PER_PEER" fork
    provoke openib-crash "$OPENIB_MPI" "$OPENIB $PER_PEER" crash
    provoke openib-mismatched-queues "$OPENIB_MPI" "$OPENIB" exchange "-H node1 -n 1 -x $PER_PEER \
        ./behave-${OPENIB_MPI##*/} exchange 0 : -H node2 -n 1 -x ${PER_PEER%%=*}=P,128,16,12,6:P,1024,16,12,6:P,65536,16,12,6"
}

@test "faults: wrong settings of UCX" {
    provoke ucx-wrong-tls "$UCX_MPI" "$FORCE_UCX UCX_TLS=dc_x"
    provoke ucx-local-tls "$UCX_MPI" "$FORCE_UCX UCX_TLS=self,sm"
    provoke ucx-wrong-device "$UCX_MPI" "$FORCE_UCX UCX_NET_DEVICES=mlx5_7:1"
    provoke ucx-unused-variable "$UCX_MPI" "$FORCE_UCX UCX_RNDV_THRESHOLD=65536"
    provoke ucx-removed-openib "$UCX_MPI" "OMPI_MCA_pml=ob1 OMPI_MCA_btl=openib,self"
    provoke ucx-crash "$UCX_MPI" "$FORCE_UCX" crash
    provoke ucx-silent-tcp "$UCX_MPI" "OMPI_MCA_pml_base_verbose=10 OMPI_MCA_btl_base_verbose=30"
}

@test "faults: wrong settings of Intel MPI" {
    provoke intel-wrong-provider "$INTEL_MPI" "FI_PROVIDER=mlx"
    provoke intel-removed-fabrics "$INTEL_MPI" "I_MPI_DEBUG=1 I_MPI_FABRICS=shm:dapl $VERBS"
    provoke intel-removed-variable "$INTEL_MPI" "I_MPI_DEBUG=1 I_MPI_DAPL_UD=1 I_MPI_EAGER_THRESHOLD=65536 $VERBS"
    provoke intel-verbs-defaults "$INTEL_MPI" "FI_PROVIDER=verbs"
    provoke intel-tcp "$INTEL_MPI" "I_MPI_DEBUG=5 FI_PROVIDER=tcp"
    provoke intel-crash "$INTEL_MPI" "$VERBS" crash
}

@test "faults: low memlock" {
    inject_memlock 65536
    provoke openib-memlock-64k "$OPENIB_MPI" "$OPENIB $PER_PEER"
    provoke ucx-memlock-64k "$UCX_MPI" "$FORCE_UCX"
    provoke intel-verbs-memlock-64k "$INTEL_MPI" "$VERBS"
    provoke intel-psm3-memlock-64k "$INTEL_MPI" "FI_PROVIDER=psm3 PSM3_HAL=verbs"
}

@test "faults: no shared receive queues" {
    inject_no_srq
    provoke openib-no-srq "$OPENIB_MPI" "$KNOWN_DEVICE OMPI_MCA_btl_openib_receive_queues=P,4096,16,12,6:S,65536,64"
    provoke ucx-no-srq "$UCX_MPI" "$FORCE_UCX UCX_TLS=rc,self"
}

@test "faults: a port is down" {
    inject_port_down 2
    provoke openib-port-down "$OPENIB_MPI" "$KNOWN_DEVICE $PER_PEER"
    provoke ucx-port-down "$UCX_MPI" "$FORCE_UCX UCX_NET_DEVICES=rxe0:1"
    provoke intel-port-down "$INTEL_MPI" "$VERBS"
}

# cut_in_mid_job NAME PREFIX SETTINGS
cut_in_mid_job() {
    build_behave "$2"
    on 1 "$(job_line "$2" "$3" "exchange 30" "" 40)" &>"$1.raw" &
    local job=$!
    await_line "$1.raw" started
    inject_lost_rdma_packets 2
    wait "$job" || true
    undo_faults
}

@test "faults: the link is cut in mid-job" {
    until_judged cut_in_mid_job openib-link-cut "$OPENIB_MPI" "$OPENIB $PER_PEER OMPI_MCA_btl_openib_ib_timeout=14"
    until_judged cut_in_mid_job ucx-link-cut "$UCX_MPI" "$FORCE_UCX UCX_TLS=rc,self UCX_RC_TIMEOUT=100ms"
}
