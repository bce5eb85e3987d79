#!/usr/bin/env bats
# The main job on a host without an adapter, with Debian's Open MPI, and its answers to bad input.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

skip_with_an_adapter() {
    if compgen -G '/sys/class/infiniband/*' >/dev/null; then
        skip "this host has an RDMA adapter"
    fi
}

@test "tune: make run tunes shared memory, says so, and writes files that another program runs with" {
    skip_with_an_adapter
    unset MAKEFLAGS MAKELEVEL
    run -0 --separate-stderr timeout 660 make -C "$ROOT" --no-print-directory run BUILD="$(realpath \
        --relative-to="$ROOT" "${IBTUNE%/*}")" ARGS="--out $PWD/out"
    assert_contains "$output" "shared memory" Gain

    assert_sql "SELECT status FROM runs" "done" out/ibtune.db
    assert_sql "SELECT transport, between_nodes FROM advice" "vader|0"
    assert_sql "SELECT gain_low > 1 OR NOT EXISTS (SELECT * FROM settings) FROM advice" 1
    assert_sql "SELECT count(*) > 0 FROM trials JOIN cells ON trial = trials.id WHERE outcome = 'ok'" 1

    build_other_program /usr
    export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    run -0 sh -c '. out/openmpi-4.1.4/env.sh && timeout 60 mpirun -H localhost:2 -n 2 ./other-program'
    [ "$output" = "$OTHER_PROGRAM_LINE" ]
}

@test "tune: on shared memory it reports a confirmed gain, or a tie that changes nothing" {
    skip_with_an_adapter
    run -0 --separate-stderr ibtune tune --json --budget 1m
    assert_json 'any(.findings[]; .id == "shared-memory-only" and .severity == "note")'
    assert_json '.results | length == 1'
    assert_json '.results[0] | .mpi == "openmpi-4.1.4" and .transport == "vader" and .between_nodes == false'
    assert_json '.results[0].gain | 0 < .low and .low <= .median and .median <= .high'
    assert_json '.results[0] | .settings == {} or .gain.low > 1'

    # The library itself must see each value once env.sh is sourced.
    local name value in_force
    in_force=$(sh -c '. ibtune-out/openmpi-4.1.4/env.sh && ompi_info --all --parsable')
    while read -r name value; do
        assert_contains "$in_force" ":param:$name:value:$value"
    done < <(jq -r '.results[0].settings | to_entries[] | "\(.key) \(.value)"' <<<"$output")
}

@test "tune: a library without mpicc is named, and nothing is written" {
    mkdir -p mpi/bin
    ln -s /usr/bin/{mpirun,ompi_info} mpi/bin/
    run -2 --separate-stderr ibtune tune --mpi "$PWD/mpi"
    assert_one_message mpicc "$PWD/mpi"
    [ ! -e ibtune-out/openmpi-4.1.4 ]
}

@test "tune: a folder that cannot be made is named, and what is in its way stays" {
    echo precious >notes
    run -2 --separate-stderr ibtune tune --out notes/out
    assert_one_message notes/out
    [ "$(<notes)" = precious ]
}

@test "tune: a file that is not a database is named, and left as it was" {
    echo precious >notes
    run -2 --separate-stderr ibtune tune --db notes
    assert_one_message "notes is not a database" --db
    run -2 --separate-stderr ibtune tune --db notes --json
    assert_json '.results == [] and .findings[0].severity == "error"'
    [ "$(<notes)" = precious ]
}
