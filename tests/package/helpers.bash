# For the tests of an installation. Each file builds once, in a clone that it deletes before its last test.
# shellcheck disable=SC2154 # bats' run sets output
load ../cli/helpers

# Makes $SCRATCH, which every user may read, and in it the clone `ibtune`, with the uncommitted changes.
package_setup_file() {
    unset MAKEFLAGS MAKELEVEL IBTUNE "${!GIT_@}"
    SCRATCH=$(mktemp -d)
    export SCRATCH
    chmod 755 "$SCRATCH"
    local git=(git -C "$ROOT" --git-dir "$SCRATCH/origin.git" --work-tree "$ROOT")
    git init --quiet --bare "$SCRATCH/origin.git"
    "${git[@]}" add --all
    "${git[@]}" -c user.name=test -c user.email=test@localhost commit --quiet --no-gpg-sign --message test
    git clone --quiet "file://$SCRATCH/origin.git" "$SCRATCH/ibtune"
    rm -rf "$SCRATCH/origin.git"
    cd "$SCRATCH/ibtune" || return
}

teardown_file() {
    rm -rf "$SCRATCH"
}

setup() {
    cd "$SCRATCH" || return
}

# as_user PREFIX LINE: runs a line in the home folder of an ordinary user, who has nothing but that installation.
as_user() {
    local become=()
    ((EUID)) || become=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
    mkdir -p "$SCRATCH/home"
    ((EUID)) || chown nobody "$SCRATCH/home"
    timeout 300 "${become[@]}" env -i -C "$SCRATCH/home" HOME="$SCRATCH/home" PATH="$1/bin:/usr/bin:/bin" bash -ec "$2"
}

# assert_does_its_job PREFIX
# shellcheck disable=SC2016 # the user's shell expands these
assert_does_its_job() {
    mpicc -O2 -o "$SCRATCH/other-program" "$ROOT/tests/programs/checked_exchange.c"
    chmod 755 "$SCRATCH/other-program"
    rm -rf "$SCRATCH/ibtune"

    run -0 as_user "$1" 'command -v ibtune; id -u'
    [[ ${lines[0]} == "$1/bin/ibtune" && ${lines[1]} != 0 ]]

    # The fixed value shows that the result reaches a job, even if the search ends in a tie.
    run -0 --separate-stderr as_user "$1" 'ibtune tune --json --budget 30s --set btl_vader_eager_limit=8192'
    assert_json '.results[0] | .transport == "vader" and .launches > 0'
    [ -s home/ibtune-out/report.html ]
    for settings in 'advice=$(ibtune advise --ranks 2 --ppn 2); eval "$advice"' '. ibtune-out/openmpi-*/env.sh'; do
        run -0 --separate-stderr as_user "$1" "$settings"'
            mpirun -H localhost:2 -n 2 ../other-program
            ompi_info --parsable --level 9 --param btl vader | grep :btl_vader_eager_limit:value:'
        assert_contains "$output" "$OTHER_PROGRAM_LINE" :value:8192
    done

    # man finds its pages from PATH.
    run -0 as_user "$1" 'man -w ibtune ibtune-tune; man -w 5 ibtune-rules'
    assert_contains "$output" "$1"/share/man/{man1/ibtune.1,man1/ibtune-tune.1,man5/ibtune-rules.5}
    run -0 as_user "$1" "export XDG_DATA_DIRS='$1/share'"'
        set +e; . /usr/share/bash-completion/bash_completion; _completion_loader ibtune; complete -p ibtune'
    assert_contains "$output" "-F _ibtune"
}
