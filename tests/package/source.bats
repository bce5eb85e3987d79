#!/usr/bin/env bats
# `make install` and the RPM spec, from a clone. The tests run in order and share one build, which -O0 makes quick.
load helpers

setup_file() {
    package_setup_file
    make -j"$(nproc)" CFLAGS=-O0
}

build() {
    make --no-print-directory -C "$SCRATCH/ibtune" -j"$(nproc)" CFLAGS=-O0 "$@"
}

@test "source: install stays under DESTDIR, and uninstall leaves only what others put there" {
    local stage="$SCRATCH/a stage"
    run -0 build install DESTDIR="$stage" PREFIX=/opt/tools
    [ "$(ls "$stage")" = opt ]
    cd "$stage/opt/tools"
    ls bin/ibtune share/{ibtune/rules.rng,bash-completion/completions/ibtune} share/man/man{1/ibtune.1,5/ibtune-rules.5} \
        share/doc/ibtune/{README.md,LICENSE,examples/tune.sbatch}
    diff -r "$ROOT/docs" share/doc/ibtune/docs
    diff -r --exclude rules.rng "$ROOT/src/rules/data" share/doc/ibtune/rules
    run -1 grep -r "$SCRATCH" share

    touch bin/other share/doc/ibtune/notes
    mkdir share/doc/ibtune/empty
    run -0 build uninstall DESTDIR="$stage" PREFIX=/opt/tools
    rmdir share/doc/ibtune/empty
    [ "$(find . -type f -o -name '*ibtune*' | sort | xargs)" = "./bin/other ./share/doc/ibtune ./share/doc/ibtune/notes" ]
}

@test "source: a folder that would go astray is refused" {
    run -2 build SYSCONFDIR=etc
    assert_contains "$output" "SYSCONFDIR must begin with /"
    # shellcheck disable=SC2088 # as sh leaves it
    run -2 build install PREFIX='~/.local'
    assert_contains "$output" "left a ~"
}

@test "source: without lowdown, install says so and installs nothing, and install-program works" {
    mkdir tools
    ln -s /usr/bin/* tools/
    rm tools/lowdown
    PATH=$PWD/tools run -2 build install PREFIX="$PWD/bare"
    assert_contains "$output" "need lowdown" install-program
    [ ! -e bare ]
    PATH=$PWD/tools run -0 build install-program PREFIX="$PWD/bare"
    [ "$(find bare -type f)" = bare/bin/ibtune ]
}

@test "source: the RPM spec packs exactly what is installed" {
    cd ibtune
    # In place, it compiles nothing again. rpm's database does not know Debian's packages.
    run -0 rpmbuild -bb --build-in-place --nodeps --define "_topdir $SCRATCH/rpm" rpm/ibtune.spec
    run -0 rpm --dbpath "$SCRATCH/rpm/db" --query --list --requires --package "$SCRATCH"/rpm/RPMS/*/ibtune-[0-9]*.rpm
    assert_contains "$output" /usr/bin/ibtune /usr/share/man/man5/ibtune-rules.5 /etc/ibtune/rules libibverbs.so
}

@test "source: another SYSCONFDIR rebuilds what names it, and nothing else" {
    run -0 build
    [ -z "$output" ]
    run -0 build all manual SYSCONFDIR="$SCRATCH/etc"
    [ "$(grep -c ' CC ' <<<"$output")" = "$(grep -rlw --include '*.c' SYSCONFDIR ibtune/src | wc -l)" ]
    run -1 grep -aq '\(^\|[^[:print:]]\)/etc/ibtune' ibtune/build/ibtune
    grep -q "$(basename "$SCRATCH")/etc/ibtune" ibtune/build/man/ibtune.1

    mkdir -p etc/ibtune/rules
    echo '<rules>' >etc/ibtune/rules/broken.xml
    run -2 ibtune/build/ibtune explain UCX_TLS
    assert_contains "$output" "$SCRATCH/etc/ibtune/rules/broken.xml"
    rm -r etc
}

@test "source: an ordinary user tunes with it, without the checkout" {
    # A careful root's umask must not hide the installation.
    (umask 077 && build install PREFIX="$SCRATCH/prefix" SYSCONFDIR="$SCRATCH/etc")
    [ -z "$(find prefix ! -perm -o=r)" ]
    assert_does_its_job "$SCRATCH/prefix"
}
