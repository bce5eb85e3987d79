#!/usr/bin/env bats
# Inside jobs of a real Slurm.
# shellcheck disable=SC2154 # bats' run sets stderr
# bats file_tags=full
load helpers

setup_file() {
    "$ROOT/tests/lab/softroce" slurm
}

@test "slurm: probe finds the job's nodes, and the limits that its steps get" {
    # Slurm hands this limit on to both nodes, which a login would not.
    run -0 --separate-stderr on 1 "ulimit -Sl 4000000; salloc -Q -N2 ibtune probe --json"
    assert_json '[.nodes[] | [.host, .memlock_bytes]] == [["node1", 4096000000], ["node2", 4096000000]]'
    assert_json 'all(.nodes[]; .devices[0].ports[0].state == "active")'
    assert_no_process_left
}

@test "slurm: probe learns the partitions, and emit takes the job's" {
    local partition
    partition=$(on 1 sinfo --noheader --format=%R | head -n 1)
    run -0 --separate-stderr on 1 salloc -Q -N2 ibtune probe --json
    assert_json "[.nodes[].partitions] == [\"$partition\", \"$partition\"]"
    run -0 --separate-stderr on 1 salloc -Q -N2 ibtune emit --mpi openmpi-4.1.4 --out out
    run -0 cat out/openmpi-4.1.4/generation.json
    assert_json ".partitions == \"$partition\""
    assert_no_process_left
}

@test "slurm: bench measures between the job's nodes" {
    run -0 --separate-stderr on 1 salloc -Q -N2 ibtune bench --only link --budget 8s --json
    assert_json '.hosts == ["node1", "node2"] and .write_bytes_per_second > 0'
    assert_no_process_left
}

@test "slurm: the example job tunes, and confirms its files through srun" {
    cp "$ROOT/examples/tune.sbatch" .
    run -0 on 1 sbatch --wait --output=answer --error=progress tune.sbatch --mpi "$OPENIB_MPI" --budget 2m --json
    run -0 cat answer
    assert_json '.results[0].between_nodes and all(.findings[]; .id | startswith("srun") | not)'
    assert_sql "SELECT outcome, rdma_bytes > 0 FROM trials WHERE phase = 'srun'" "ok|1"
    assert_no_process_left
}
