#!/usr/bin/env bats
# The man pages agree with the program and the docs, and the package recipes with its version.
# shellcheck disable=SC2016 # the backquotes are Markdown's
load helpers

setup_file() {
    local source page
    cd "$BATS_FILE_TMPDIR" || return
    for source in "$ROOT"/man/*.md; do
        page=$(basename "$source" .md)
        SYSCONFDIR=/site/etc DATADIR=/site/share DOCDIR=/site/doc "$ROOT/man/render" "$IBTUNE" "$page" >"$page.roff"
        LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings --local-file "$page.roff" >"$page" 2>>warnings
    done
}

# One line, with single blanks.
flat() {
    tr -s ' \n' ' ' <"$BATS_FILE_TMPDIR/$1"
}

@test "manual: the pages draw no warning, and name the folders of the installation" {
    run -1 grep . "$BATS_FILE_TMPDIR/warnings"
    run -1 grep -r '@[A-Z]*@' "$BATS_FILE_TMPDIR"
    assert_contains "$(flat ibtune)" /site/etc/ibtune/ibtune.db "$(ibtune --version)"
    assert_contains "$(flat ibtune-rules)" /site/etc/ibtune/rules /site/share/ibtune/rules.rng
    cd "$ROOT"
    grep -ho 'docs/[a-z-]*\.md' man/*.md | xargs ls
}

@test "manual: each command has a page with its options, word for word" {
    run -0 ibtune describe
    [ "${#lines[@]}" -ge 13 ]
    for command in "${lines[@]%%$'\t'*}"; do
        assert_contains "$(flat ibtune)" "ibtune-$command(1)"
        mapfile -t options < <(ibtune describe "$command" | tr -s '\t' ' ')
        assert_contains "$(flat "ibtune-$command")" DESCRIPTION EXAMPLES "${options[@]}"
    done
}

@test "manual: the examples use only options that their command takes" {
    mapfile -t examples < <(sed -n '/^```/,/^```/p' "$ROOT"/man/*.md | sed -z 's/\\\n//g' | grep -o 'ibtune [a-z].*')
    [ "${#examples[@]}" -ge 25 ]
    for example in "${examples[@]}"; do
        read -ra words <<<"${example%% -- *}"
        taken=$(ibtune describe "${words[1]%%)*}")
        for word in "${words[@]}"; do
            [[ $word != --* ]] || assert_contains "$taken" "$word"$'\t'
        done
    done
}

@test "manual: ibtune-rules has all the literal text of docs/rules.md" {
    mapfile -t literals < <(grep -v '``' "$ROOT/docs/rules.md" | grep -o '`[^`]*`' | tr -d '`' | sed 's/\\|/|/' | sort -u)
    [ "${#literals[@]}" -ge 200 ]
    assert_contains "$(flat ibtune-rules)" "${literals[@]}"
}

@test "manual: the package recipes have the program's version" {
    version=$(ibtune --version)
    [ "$(sed -n '1s/(\(.*\)) .*/\1/p' "$ROOT/debian/changelog")" = "$version" ]
    [ "ibtune $(sed -n 's/^Version: *//p' "$ROOT/rpm/ibtune.spec")" = "$version" ]
    [ "ibtune $(sed -n '/^%changelog/{n;s/.* - \(.*\)-.*/\1/p}' "$ROOT/rpm/ibtune.spec")" = "$version" ]
}
