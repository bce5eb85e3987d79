#!/usr/bin/env bats
# Real libraries on nodes that have a slow port beside the fast one.
# shellcheck disable=SC2154 # bats' run sets output
# bats file_tags=full
load helpers

# Both ports work. The first reports 100 Gb/s, and the second, a tunnel, the least rate.
setup() {
    local node
    lab_setup
    cc -o set-speed "$ROOT/tests/lab/set-speed.c"
    for node in 1 2; do
        inject_fault $node "./set-speed eth1 100000" "./set-speed eth1 -1"
    done
    inject_second_rail
    run -0 ibtune probe --hosts node1,node2
}

slow_port_packets() {
    on 1 cat /sys/class/infiniband/rxe1/ports/1/hw_counters/sent_pkts
}

# This host has no adapter.
assert_runs_without_adapter() {
    run -0 timeout 60 bash -c "$2 && HOME=$WORK OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 \
        $1/bin/mpirun -n 2 ./other-program"
    assert_contains "$output" "$OTHER_PROGRAM_LINE"
}

# assert_keeps_to_fast_port PREFIX PREPARATION
assert_keeps_to_fast_port() {
    local before
    before=$(slow_port_packets)
    assert_other_program_uses_rdma "$@"
    (($(slow_port_packets) == before))
}

@test "ports: openib keeps off the slow port, which it takes when a user asks" {
    build_other_program "$OPENIB_MPI"
    run -0 ibtune emit --mpi "$OPENIB_MPI" --out site --ranks 2 --ppn 1
    local settings=". $WORK/site/openmpi-4.1.4/env.sh"
    assert_contains "$(cat site/*/openmpi-mca-params.conf)" "btl_openib_if_include = rxe0:1"
    assert_keeps_to_fast_port "$OPENIB_MPI" "$settings"
    assert_runs_without_adapter "$OPENIB_MPI" "$settings"
    run_other_program "$OPENIB_MPI" "$settings && export OMPI_MCA_btl_openib_if_include=rxe1"
    (($(slow_port_packets) > 1000))
}

@test "ports: UCX keeps off the slow port" {
    build_other_program "$UCX_MPI"
    run -0 ibtune emit --mpi "$UCX_MPI" --out site --ranks 2 --ppn 1
    local settings=". $WORK/site/openmpi-5.0.11/env.sh"
    assert_contains "$(cat site/*/ucx.conf)" "UCX_NET_DEVICES=^rxe1:1"
    # Without a tuning, nothing tells UCX to prefer RDMA to TCP on the same interface.
    echo 'UCX_TLS=^tcp' >ucx.conf
    assert_keeps_to_fast_port "$UCX_MPI" "$settings"
    rm ucx.conf
    assert_runs_without_adapter "$UCX_MPI" "$settings"
}

@test "ports: Intel MPI's verbs is told the fast port, and psm3 finds it by itself" {
    local provider
    build_other_program "$INTEL_MPI"
    for provider in verbs psm3; do
        on 1 "FI_PROVIDER=$provider ibtune advise --mpi $INTEL_MPI --ranks 2 --ppn 1 >$provider.sh"
        assert_keeps_to_fast_port "$INTEL_MPI" "export FI_PROVIDER=$provider && . ./$provider.sh"
        assert_runs_without_adapter "$INTEL_MPI" ". ./$provider.sh"
    done
    assert_contains "$(<verbs.sh)" FI_VERBS_DEVICE_NAME=rxe0
    [[ $(<psm3.sh) != *PSM3_NIC* ]]
}

# The rules write such a pattern only for Ethernet beside InfiniBand, which the lab does not have.
@test "ports: psm3 takes a pattern of adapters to leave out" {
    build_other_program "$INTEL_MPI"
    local settings="export PSM3_NIC='!(rxe0|rxe7)'"
    run_other_program "$INTEL_MPI" "export FI_PROVIDER=psm3 && $settings"
    ((RDMA_BYTES == 0 && $(slow_port_packets) > 1000))
    assert_runs_without_adapter "$INTEL_MPI" "$settings"
}

@test "ports: a tuning stays off the slow port, and writes the choice" {
    run -0 --separate-stderr ibtune tune --hosts node1,node2 --mpi "$OPENIB_MPI" --budget 80s --out site --json
    assert_json '.results[0] | .between_nodes and .settings.btl_openib_if_include == "rxe0:1"'
    (($(slow_port_packets) == 0))
}
