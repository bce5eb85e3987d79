#!/usr/bin/env bats
# The lab itself. Other tests mean something only if its faults bite and its assertions can fail.
# bats file_tags=full
load helpers

QUIET_OPENIB=OMPI_MCA_btl_openib_warn_no_device_params_found=0

@test "lab: with a per-peer queue first it runs over RDMA, unless shared queues are refused" {
    build_other_program "$OPENIB_MPI"
    local queues="export OMPI_MCA_btl_openib_receive_queues=P,4096,16,12,6:S,65536,64 $QUIET_OPENIB"
    assert_other_program_uses_rdma "$OPENIB_MPI" "$queues"

    inject_no_srq
    assert_other_program_uses_tcp "$OPENIB_MPI" "$queues"
    assert_contains "$output" "shared receive queue"
}

@test "lab: low memlock reaches the ranks of both nodes, small queues still run, and it is undone" {
    build_other_program "$OPENIB_MPI"
    local limits="ulimit -l; ssh node2 ulimit -l"
    [ "$(on 1 "$limits")" = $'unlimited\nunlimited' ]

    inject_memlock
    [ "$(on 1 "$limits")" = $'8192\n8192' ]
    assert_other_program_uses_rdma "$OPENIB_MPI" "export $QUIET_OPENIB OMPI_MCA_mpi_leave_pinned=0 \
        OMPI_MCA_btl_openib_receive_queues=P,4096,16,12,6:P,32768,16,12,6 OMPI_MCA_btl_openib_flags=305 \
        OMPI_MCA_btl_openib_{eager_limit,rndv_eager_limit}=4096 OMPI_MCA_btl_openib_max_send_size=32768"

    undo_faults
    [ "$(on 1 "$limits")" = $'unlimited\nunlimited' ]
}

@test "lab: a port goes down while ssh still works, and comes back" {
    inject_port_down 2
    assert_contains "$(on 1 ssh node2 ibv_devinfo)" PORT_DOWN
    undo_faults
    assert_contains "$(on 1 ssh node2 ibv_devinfo)" PORT_ACTIVE
}

@test "lab: a process that is left behind is noticed" {
    local pid
    pid=$(on 2 'sleep 60 >/dev/null 2>&1 & echo $!')
    run assert_no_process_left
    on 2 kill "$pid"
    [ "$status" = 1 ]
    assert_contains "$output" "left on node2" "sleep 60"
    assert_no_process_left
}
