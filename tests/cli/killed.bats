#!/usr/bin/env bats
# SIGKILL at seeded moments. With FAULTS=full they are 100 and more, else the first few of each kind. SEED gives others.
# shellcheck disable=SC2154 # bats' run sets output
load faults

setup_file() {
    cc -D_GNU_SOURCE -shared -fPIC -o "$BATS_FILE_TMPDIR/kill-at-step.so" "$BATS_TEST_DIRNAME/kill-at-step.c"
}

setup() {
    faults_setup
    LANDED=0 JOURNALS=0
}

# kills QUICK FULL
kills() {
    if [[ ${FAULTS:-} == full ]]; then echo "$2"; else echo "$1"; fi
}

# moments COUNT RANGE: one seeded number from each of COUNT equal parts of 1 to RANGE.
moments() {
    local part state=$((${SEED:-1} * 1000 + BATS_TEST_NUMBER))
    for ((part = 0; part < $1; part++)); do
        state=$(((state * 1103515245 + 12345) % (1 << 31)))
        echo $((1 + (part * $2 + (state >> 8) % $2) / $1))
    done
}

# until_step STEP ARGUMENT...: step 0 is never reached.
until_step() {
    watched env KILL_AT_STEP="$1" STEP_LOG="$PWD/steps" LD_PRELOAD="$BATS_FILE_TMPDIR/kill-at-step.so" "$IBTUNE" "${@:2}"
}

until_millisecond() {
    watched timeout --foreground -s KILL "$(printf '%d.%03d' $(($1 / 1000)) $(($1 % 1000)))" "$IBTUNE" "${@:2}"
}

save_state() {
    mkdir saved
    cp -a db out mpi/etc saved/
}

restore_state() {
    rm -r db out mpi/etc
    cp -a saved/db saved/out .
    cp -a saved/etc mpi/
}

advice() {
    as_reader advise --ranks 2 --ppn 2 "$@" | sed 's/generation-[0-9]*/generation-N/g'
    return "${PIPESTATUS[0]}"
}

site_file() {
    stat -c %a "$SITE_FILE"
    sed 's/generation-[0-9]*/generation-N/g' "$SITE_FILE"
}

# Runs the command once unharmed, to learn its steps, its time and its outcome.
rehearse() {
    save_state
    OLD_FILES=$(files_in_force) OLD_SITE=$(site_file) OLD_ADVICE=$(advice)
    local start=${EPOCHREALTIME/[.,]/}
    until_step 0 "$@" >/dev/null
    MILLISECONDS=$(((${EPOCHREALTIME/[.,]/} - start) / 1000)) STEPS=$(wc -l <steps)
    NEW_FILES=$(files_in_force) NEW_SITE=$(site_file) NEW_ADVICE=$(advice)
}

assert_nothing_is_half_done() {
    assert_no_process_left
    [[ ! -s $IBTUNE_DB-journal ]] || JOURNALS=$((JOURNALS + 1))
    assert_sound "$IBTUNE_DB"
    assert_sql 'SELECT count(*) FROM runs WHERE id NOT IN (SELECT run FROM nodes)' 0 checked.db
    assert_sound out/ibtune.db
    assert_one_of "$(advice)" "$OLD_ADVICE" "$NEW_ADVICE"
    assert_one_of "$(advice --db out/ibtune.db)" "$OLD_ADVICE" "$NEW_ADVICE"
    assert_one_of "$(files_in_force)" "$OLD_FILES" "$NEW_FILES"
    assert_one_of "$(site_file)" "$OLD_SITE" "$NEW_SITE"
    [[ ! -e out/report.html ]] || [[ $(tail -n 1 out/report.html) == *'</html>' ]]
}

run_again() {
    ibtune "$@" >/dev/null
    [ "$(files_in_force)" = "$NEW_FILES" ]
    [ "$(site_file)" = "$NEW_SITE" ]
    [ "$(advice)" = "$NEW_ADVICE" ]
    assert_no_leftovers
    assert_sql 'SELECT count(*) = count(DISTINCT library) FROM advice' 1
}

# kill_at UNIT COUNT RANGE AFTERWARDS ARGUMENT...: each time from the same state.
kill_at() {
    local moment
    for moment in $(moments "$2" "$3"); do
        echo "killed at $1 $moment of $3"
        restore_state
        run "until_$1" "$moment" "${@:5}"
        [[ $status == 137 || $status == 0 ]]
        LANDED=$((LANDED + (status == 137)))
        assert_nothing_is_half_done
        "$4" "${@:5}"
    done
}

# assert_landed LEAST
assert_landed() {
    echo "# $LANDED kills met a live process, and $JOURNALS left a journal" >&3
    ((LANDED >= $1))
}

with_a_stored_result() {
    store_result openib eager=32832
    ibtune emit --out out >/dev/null
}

@test "killed: probe" {
    with_a_stored_result
    rehearse probe
    kill_at step "$(kills 6 20)" "$STEPS" run_again probe
    assert_landed "$(kills 6 20)"
    ((JOURNALS > 0))
}

@test "killed: emit" {
    with_a_stored_result
    rehearse emit --out out "${OTHER_SIZE[@]}"
    [ "$OLD_FILES" != "$NEW_FILES" ]
    kill_at step "$(kills 5 20)" "$STEPS" run_again emit --out out "${OTHER_SIZE[@]}"
    assert_landed "$(kills 5 20)"
}

# However often the second install was begun, two steps lead back to the site's own file.
run_again_and_roll_back() {
    ibtune "$@" >/dev/null
    assert_no_leftovers
    until [[ $(site_file) == "$OLD_SITE" ]]; do
        ibtune emit --rollback >/dev/null
    done
    roll_back_to_the_start
}

roll_back_to_the_start() {
    while grep -q 'BEGIN ibtune' "$SITE_FILE"; do
        ibtune emit --rollback >/dev/null
    done
    [ "$(site_file)" = "664"$'\n'"$SITE_LINES" ]
}

with_an_installed_result() {
    with_a_stored_result
    chmod 664 "$SITE_FILE"
    ibtune emit --out out --install >/dev/null
}

@test "killed: emit --install" {
    with_an_installed_result
    rehearse emit --out out --install "${OTHER_SIZE[@]}"
    [ "$OLD_SITE" != "$NEW_SITE" ]
    kill_at step "$(kills 6 30)" "$STEPS" run_again_and_roll_back emit --out out --install "${OTHER_SIZE[@]}"
    assert_landed "$(kills 6 30)"
}

@test "killed: emit --rollback, at every step" {
    with_an_installed_result
    ibtune emit --out out --install "${OTHER_SIZE[@]}"
    rehearse emit --rollback
    kill_at step "$STEPS" "$STEPS" roll_back_to_the_start emit --rollback
    assert_landed "$STEPS"
}

@test "killed: tune" {
    needs_shared_memory_only
    ibtune "${SHORT_TUNE[@]/=8192/=16384}" --out out
    rehearse "${SHORT_TUNE[@]}" --out out
    [[ $OLD_FILES != "$NEW_FILES" && $OLD_ADVICE != "$NEW_ADVICE" ]]
    kill_at step "$(kills 1 25)" "$STEPS" run_again "${SHORT_TUNE[@]}" --out out
    # Most of its time is spent waiting for mpicc, mpirun and gnuplot, where no step falls.
    kill_at millisecond "$(kills 1 10)" "$MILLISECONDS" run_again "${SHORT_TUNE[@]}" --out out
    assert_landed "$(kills 1 28)"
}

# kill_while_it_hangs TOOL ARGUMENT...
kill_while_it_hangs() {
    printf '#!/bin/sh\n: >%q\nexec sleep 60\n' "$PWD/hanging" >"mpi/bin/$1"
    chmod +x "mpi/bin/$1"
    STARTED_BY=$BATS_TEST_TMPDIR "$IBTUNE" "${@:2}" >/dev/null 2>&1 3>&- &
    until rm hanging 2>/dev/null; do
        kill -0 $!
        sleep 0.02
    done
    kill -KILL $!
    assert_no_process_left
}

@test "killed: a tool that hangs ends too" {
    with_a_stored_result
    kill_while_it_hangs gnuplot report
    rm mpi/bin/gnuplot
    ibtune report
    [ -z "$(ls tmp)" ]
    kill_while_it_hangs ompi_info tune
}
