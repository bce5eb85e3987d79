#!/usr/bin/env bats
# The completion, by keys typed at an interactive bash.
load helpers

setup() {
    cli_setup
    mkdir -p bin home/.ssh folder
    ln -s "$IBTUNE" bin/ibtune
    touch file.log 'two words.log'
    printf 'Host %s\n' cn-one cn-two >home/.ssh/config
}

TAB=$'\t'
ALL=$'\e*' # inserts every candidate

# assert_completes [KEYS LINE]...: the keys, typed after "ibtune ", leave those words, in any order, on the line.
assert_completes() {
    local keys=() expected=()
    while (($#)); do
        # Ctrl-A goes to the line's start.
        keys+=("ibtune $1"$'\001'"words ")
        expected+=("$(xargs -n 1 printf '<%s>\n' <<<"ibtune $2" | sort | paste -s)")
        shift 2
    done
    # shellcheck disable=SC2016 # the inner shell expands it
    printf '%s\n' 'words() { printf "<%s>\n" "$@" | sort | paste -s; }' \
        '. /usr/share/bash-completion/bash_completion' ". '$ROOT/completion/ibtune'" "${keys[@]}" |
        HOME=$PWD/home PATH=$PWD/bin:$PATH INPUTRC=/dev/null TERM=dumb setsid -w bash --norc -i >found 2>screen
    diff <(printf '%s\n' "${expected[@]}") found
    run -1 grep 'bash:\|ibtune:' <(grep -v 'process group\|job control' screen)
}

@test "completion: commands, and no hidden one" {
    assert_completes "tu$TAB" tune "e$ALL" "emit explain export" "a$ALL" advise "d$ALL" diagnose \
        "--db file.log ver$TAB" "--db file.log verify" "--json ru$TAB" "--json runs" "--v$TAB" --version \
        "nonsense --h$TAB" "nonsense --h"
}

@test "completion: the options of that command" {
    assert_completes "tune --dr$TAB" "tune --dry-run" "advise --dr$TAB" "advise --dr" \
        "export --$ALL" "export --format --out --db --json --help" "runs $ALL" "runs --db --json --help" \
        "emit --diff --ro$TAB" "emit --diff --rollback" "--db tune advise --pa$TAB" "--db tune advise --partition"
}

@test "completion: choices, runs and hosts, and nothing for a number" {
    assert_completes "advise --format $ALL" "advise --format env args" "export --format c$TAB" "export --format csv" \
        "export --format=x$TAB" "export --format=xml" "bench --only q$TAB" "bench --only queues" \
        "compare 3 l$TAB" "compare 3 latest" "tune --ranks f$TAB" "tune --ranks f" \
        "probe --hosts cn-one,cn-t$TAB" "probe --hosts cn-one,cn-two"
}

@test "completion: files, folders and programs" {
    assert_completes "tune --out f$TAB" "tune --out folder/" "tune --mpi=f$TAB" "tune --mpi=folder/" \
        "export --out fi$TAB" "export --out file.log" "--db fi$TAB" "--db file.log" \
        "diagnose tw$TAB" "diagnose 'two words.log'" "check file.log fi$TAB" "check file.log file.log" \
        "probe --from file.log tw$TAB" "probe --from file.log 'two words.log'" \
        "tune -- ibtu$TAB" "tune -- ibtune" "tune -- ./bin/i$TAB" "tune -- ./bin/ibtune" \
        "tune -- true fi$TAB" "tune -- true file.log" "tune -- true --dr$TAB" "tune -- true --dr"
}
