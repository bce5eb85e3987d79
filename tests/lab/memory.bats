#!/usr/bin/env bats
# The model of pinned memory, against what the kernel reports.
# bats file_tags=full
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

# assert_model_holds PREFIX RANKS MEMORY SIZES MPIRUN_OPTION...
# The options keep message buffers from being pinned, since the model is of queues alone.
assert_model_holds() {
    local prefix=$1 ppn=$(($2 / 2)) sizes=$4 modelled at_first filled
    local advise="ibtune advise --mpi $prefix --ranks $2 --ppn $ppn --memory $3"
    run -0 --separate-stderr on 1 "$advise --json"
    modelled=$(jq ".results[0].pinned_bytes_per_node / $ppn | floor" <<<"$output")
    run -0 --separate-stderr on 1 ". out/${prefix##*/}/env.sh && eval \"\$($advise)\" &&" \
        "timeout 120 $prefix/bin/mpirun -H node1:$ppn,node2:$ppn --bind-to none --mca mpi_yield_when_idle 1 ${*:5}" \
        "$WORK/fill-queues $sizes"
    read -r at_first filled <<<"$output"
    echo "# ${prefix##*/}, $2 ranks, $3 a node: modelled $modelled, pinned $at_first at first and $filled filled" >&3
    ((0 < at_first && at_first <= filled && filled <= modelled && modelled * 100 <= filled * 115))
}

prepare() {
    "$1/bin/mpicc" -O2 -o fill-queues "$ROOT/tests/programs/fill_queues.c"
    ibtune probe --hosts node1,node2
    ibtune emit --mpi "$1" --out "$WORK/out"
}

@test "memory: openib pins no more than modelled, and within 15% once traffic has filled its queues" {
    local copied=(--mca btl_openib_flags 305 --mca btl_openib_enable_srq_resize 0)
    prepare "$OPENIB_MPI"
    assert_model_holds "$OPENIB_MPI" 2 3G "32 1024 8192 40000" "${copied[@]}"
    assert_model_holds "$OPENIB_MPI" 8 1G "32 1024 8192 40000" "${copied[@]}"
    assert_model_holds "$OPENIB_MPI" 4 256M "32 1024 8192 40000" "${copied[@]}"
}

@test "memory: so does UCX, also with the shorter queues that a small node is advised" {
    local copied=(-x UCX_ZCOPY_THRESH=inf -x UCX_RNDV_THRESH=inf)
    prepare "$UCX_MPI"
    assert_model_holds "$UCX_MPI" 2 3G "32 1024 8000" "${copied[@]}"
    assert_model_holds "$UCX_MPI" 8 1G "32 1024 8000" "${copied[@]}"
    assert_model_holds "$UCX_MPI" 4 300M "32 1024 8000" "${copied[@]}"
}
