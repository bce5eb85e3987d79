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
    assert_json '.results[0] | .settings == {} or (.gain | .low >= 1 and .tie == false)'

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

# A program whose figure depends on a variable, so that the best value is known.
write_scored_program() {
    # shellcheck disable=SC2016 # the script expands them
    printf '%s\n' '#!/bin/sh' 'echo "step rate: 1"' 'echo "total rate: $((${BLOCK:-1} == 4 ? 300 : 100)).$$"' >app
    chmod +x app
}

@test "tune: a program's own figure picks among --vary's values, and the result is a profile" {
    skip_with_an_adapter
    write_scored_program
    run -0 --separate-stderr ibtune tune --json --budget 50s --vary BLOCK=2,4,8 --set btl_vader_fbox_max=16 \
        --metric 'rate: ([0-9.]+)' --maximize -- ./app
    assert_json '.results[0] | .profile == "app" and .settings.BLOCK == "4" and .settings.btl_vader_fbox_max == "16"'
    assert_json '.results[0].gain | 2.9 < .low and .high < 3.1'
    assert_sql "SELECT count(*) FROM trials WHERE json_extract(settings, '$.btl_vader_fbox_max') IS NOT '16'" 0
    [ -f ibtune-out/profiles/app/openmpi-4.1.4/env.sh ]
    [ ! -e ibtune-out/openmpi-4.1.4 ]

    run -0 --separate-stderr ibtune advise --profile app --ranks 2 --ppn 2
    assert_contains "$output" BLOCK=4 OMPI_MCA_btl_vader_fbox_max=16
    run --separate-stderr ibtune advise --ranks 2 --ppn 2
    [[ $output != *BLOCK* ]]
    run -2 --separate-stderr ibtune advise --profile other --ranks 2 --ppn 2
    assert_one_message other
}

@test "tune: a program that fails, or prints no figure, is named with the cause" {
    skip_with_an_adapter
    run -1 --separate-stderr ibtune tune -- false
    assert_contains "$stderr" false "status 1"
    run -1 --separate-stderr ibtune tune --metric 'took (\d+)' -- true
    assert_contains "$stderr" --metric
    [ ! -e ibtune-out/profiles/true/openmpi-4.1.4 ]
}

@test "tune: a misspelt parameter, a malformed --vary and a missing program are refused before any work" {
    run -2 --separate-stderr ibtune tune --set btl_vader_eagre_limit=1
    assert_one_message btl_vader_eagre_limit
    run -2 --separate-stderr ibtune tune --vary btl_vader_eager_limit
    assert_one_message --vary
    run -2 --separate-stderr ibtune tune -- ./missing
    assert_one_message ./missing
    [ ! -e ibtune-out ]
}

@test "tune: --dry-run gives the plan and its cost, and writes nothing" {
    skip_with_an_adapter
    run -0 --separate-stderr ibtune tune --dry-run --json --budget 5s
    assert_json '.results == [] and (.plan | 0 < .estimated_seconds and .estimated_seconds <= 5)'
    assert_json '.plan.paths[0] | .mpi == "openmpi-4.1.4" and .candidates > 50 and .least_launches < .most_launches'
    [ ! -e ibtune-out ]
    [ ! -e "$IBTUNE_DB" ]
}

@test "tune: a budget with no room to confirm claims no gain, and one that is spent writes nothing" {
    skip_with_an_adapter
    run -1 --separate-stderr ibtune tune --json --budget 0.01s
    assert_json '.results == [] and .findings[0].id == "budget-spent"'
    assert_sql "SELECT count(*) FROM trials" 0
    run --separate-stderr ibtune tune --json --budget 4s
    assert_json 'any(.findings[]; .id | IN("budget-short", "budget-spent")) and all(.results[]; .settings == {})'
    assert_sql "SELECT count(*) FROM trials WHERE phase = 'confirm'" 0
}

trials_stored() {
    sqlite3 -cmd '.timeout 5000' "$IBTUNE_DB" "SELECT count(*) FROM trials WHERE phase LIKE '$1'" 2>/dev/null || echo 0
}

# kill_during PHASE: starts a tuning, and kills it outright once two more trials of that phase are stored.
kill_during() {
    local tuning wanted=2
    [[ ! -e $IBTUNE_DB ]] || wanted=$(($(trials_stored "$1") + 2))
    "$IBTUNE" tune >/dev/null 2>&1 3>&- &
    tuning=$!
    until [[ -s $IBTUNE_DB ]] && (($(trials_stored "$1") >= wanted)); do
        kill -0 $tuning # fails the test if the tuning is over
        sleep 0.05
    done
    kill -KILL $tuning
    wait $tuning || true
}

@test "tune: a run that was killed twice resumes, and repeats no finished trial" {
    skip_with_an_adapter
    kill_during search
    kill_during confirm
    local finished
    finished=$(trials_stored %)
    run -0 --separate-stderr ibtune tune --json
    assert_json ".results[0].resumed_launches == $finished"
    assert_sql "SELECT status FROM runs" "done"
    assert_sql "SELECT count(*) FROM trials" "$(jq '.results[0].launches' <<<"$output")"
    run ! compgen -G 'ibtune-out/.trials-*'
}

@test "tune: --module loads the library's module, and one that does not exist is named" {
    skip_with_an_adapter
    mkdir -p modules/site-mpi prefix/bin
    ln -s /usr/bin/{mpirun,mpicc,ompi_info} prefix/bin/
    printf '#%%Module\nprepend-path PATH %s\nsetenv OMPI_MCA_btl_vader_eager_limit 8192\n' "$PWD/prefix/bin" \
        >modules/site-mpi/1
    MODULEPATH=$PWD/modules run -1 --separate-stderr ibtune tune --json --dry-run --mpi /usr --module site-mpi \
        --module absent
    assert_json '[.plan.paths[].mpi] == ["openmpi-4.1.4", "openmpi-4.1.4-2"]'
    assert_json 'any(.findings[]; .subject == "openmpi-4.1.4-2" and (.message | test("btl_vader_eager_limit=8192")))'
    assert_json '[.findings[] | select(.severity == "error") | .subject] == ["absent"]'
}

@test "tune: files that serve another partition are not replaced" {
    skip_with_an_adapter
    mkdir own-bin
    # shellcheck disable=SC2016 # the stand-in expands it
    printf '#!/bin/sh\necho "%s x $HOLDER"\n' "$(uname -n)" >own-bin/sinfo
    chmod +x own-bin/sinfo
    PATH=$PWD/own-bin:$PATH
    HOLDER=old run -0 ibtune tune --out out --budget 4s
    HOLDER=new run -2 ibtune tune --out out --budget 4s
    assert_contains "$output" "serve the partitions old" "another --out"
    [[ $(readlink out/openmpi-4.1.4/current) == generation-1 ]]
}
