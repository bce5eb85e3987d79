# For every bats test: `load helpers`. A file with a setup() of its own calls cli_setup from it.
# shellcheck disable=SC2154 # bats' run sets status, output and stderr
bats_require_minimum_version 1.8.0

ROOT=$(realpath "${BASH_SOURCE[0]%/*}/../..")
IBTUNE=${IBTUNE:-$ROOT/build/ibtune}

# Works in an empty folder, with a database and XDG folders of the test's own.
cli_setup() {
    export IBTUNE_DB=$BATS_TEST_TMPDIR/ibtune.db
    export XDG_DATA_HOME=$BATS_TEST_TMPDIR/data XDG_CONFIG_HOME=$BATS_TEST_TMPDIR/config
    export XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache
    unset SLURM_JOB_ID SLURM_JOB_PARTITION
    export PATH=$ROOT/tests/tools/no-cluster:$PATH
    mkdir "$BATS_TEST_TMPDIR/work"
    cd "$BATS_TEST_TMPDIR/work" || return
}

setup() {
    cli_setup
}

ibtune() {
    "$IBTUNE" "$@"
}

# assert_json FILTER [JQ-OPTION...]: $output is one JSON object, for which the filter is true.
assert_json() {
    [[ $(jq "${@:2}" "$1" <<<"$output") == true ]] && return
    printf 'not true: %s\nof: %s\n' "$1" "$output" >&2
    return 1
}

# assert_contains TEXT PART...
assert_contains() {
    local part
    for part in "${@:2}"; do
        [[ $1 == *"$part"* ]] && continue
        printf 'missing: %s\nfrom: %s\n' "$part" "$1" >&2
        return 1
    done
}

# assert_one_message PART...: after `run --separate-stderr`, ibtune gave one error, and it has every part.
assert_one_message() {
    [[ $(grep -c '^ibtune: ' <<<"$stderr") == 1 ]] || {
        printf 'not one message: %s\n' "$stderr" >&2
        return 1
    }
    assert_contains "$(sed -n '/^ibtune: /,$p' <<<"$stderr")" "$@"
}

# assert_sql QUERY EXPECTED [DATABASE]
assert_sql() {
    local found
    found=$(sqlite3 -readonly "${3:-$IBTUNE_DB}" "$1")
    [[ $found == "$2" ]] && return
    printf '%s\ngave: %s\nnot: %s\n' "$1" "$found" "$2" >&2
    return 1
}

# What tests/programs/checked_exchange.c sends from each rank, and prints with two of them.
OTHER_PROGRAM_BYTES=11184810
# shellcheck disable=SC2034 # the tests use it
OTHER_PROGRAM_LINE="2 ranks sent $OTHER_PROGRAM_BYTES bytes each, 0 damaged"

# build_other_program PREFIX: makes ./other-program with that MPI library.
build_other_program() {
    "$1/bin/mpicc" -O2 -o other-program "$ROOT/tests/programs/checked_exchange.c"
}

# assert_first_finding NAME: $output, from diagnose --json, begins as tests/data/logs/expected.tsv says for that log.
assert_first_finding() {
    local expected found
    expected=$(awk -v name="$1" '$1 == name { print $2, $3 }' "$ROOT/tests/data/logs/expected.tsv")
    found=$(jq -r '.findings[0] | "\(.id) \(.severity)"' <<<"$output")
    [[ $found == "$expected" ]] && return
    printf '%s gave %s, not %s:\n%s\n' "$1" "$found" "$expected" "$output" >&2
    return 1
}
