#!/usr/bin/env bats
# The MPI program that trials launch, on its own.
load helpers

@test "workload: the search for the largest buffered send ends at the size of its buffers" {
    mpicc.openmpi -pthread -o workload "$ROOT"/src/tuner/workload/*.c
    export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    # The library buffers twice as much as the program can send.
    export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_btl_vader_segment_size=$((256 << 20))
    export OMPI_MCA_btl_vader_{eager_limit,rndv_eager_limit,max_send_size}=$((8 << 20))
    run -0 timeout 60 mpirun.openmpi -H localhost:2 -n 2 ./workload buffered=$((3 << 20)) find-buffered
    local bytes
    bytes=$(sed -n 's/^@ibtune buffered //p' <<<"$output")
    # A pause of the machine can end the search early.
    ((bytes >= 3 << 20 && bytes <= 4 << 20))
}
