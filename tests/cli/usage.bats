#!/usr/bin/env bats
# --help, and the answers to a mistyped command or option.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

@test "usage: each command's help fits a terminal, and the command takes every option in it" {
    run -0 ibtune --help
    mapfile -t commands < <(sed -n '/^Commands:/,$s/^  \([a-z]\+\) .*/\1/p' <<<"$output")
    [ "${#commands[@]}" -ge 13 ]
    for command in "${commands[@]}"; do
        run -0 ibtune "$command" --help
        [ "$(wc -L <<<"$output")" -le 100 ]
        mapfile -t words < <(sed -n 's/^  \(--[a-z-]\+\) [^ ].*/\1=2/p; s/^  \(--[a-z-]\+\)   .*/\1/p' <<<"$output")
        [ "${#words[@]}" -ge 2 ]
        # Options are read in order, so the last is refused only if all others were taken.
        run -2 --separate-stderr ibtune "$command" "${words[@]}" --no-such-option
        assert_one_message "$command has no option --no-such-option; see 'ibtune $command --help'"
    done
}

@test "usage: an option is described as the command means it" {
    run -0 ibtune tune --help
    assert_contains "$output" "--mpi PREFIX" "--out DIR" "(default: 10m)"
    run -0 ibtune bench -h
    assert_contains "$output" "(default: 30s)" bandwidth=
    run -0 ibtune --help export
    assert_contains "$output" "--format xml|csv" "--out FILE"
}

@test "usage: the near name is suggested" {
    while IFS='|' read -r typed advice; do
        read -ra words <<<"$typed"
        run -2 --separate-stderr ibtune "${words[@]}"
        assert_one_message "$advice"
    done <<'END'
tnue|did you mean 'tune'?
Advice --help|did you mean 'advise'?
diag|did you mean 'diagnose'?
agnet|see 'ibtune --help'
frobnicate|see 'ibtune --help'
tune --hots=a|tune has no option --hots; did you mean --hosts?
tune -hosts a|did you mean --hosts?
tune --dryrun|did you mean --dry-run?
tune --hlep|did you mean --help?
advise --part gpu|did you mean --partition?
advise --hots a|see 'ibtune advise --help'
END
}

@test "usage: --help after -- belongs to the program" {
    run -2 --separate-stderr ibtune tune -- ./absent --help
    assert_one_message "'./absent' is not there"
}
