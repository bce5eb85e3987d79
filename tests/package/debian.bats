#!/usr/bin/env bats
# The Debian package, unpacked into a scratch root.
load helpers

setup_file() {
    package_setup_file
    mkdir build
    touch build/left-over
    dpkg-buildpackage --no-sign
    dpkg-deb --extract ../ibtune_*.deb "$SCRATCH/root"
}

@test "debian: lintian has no error and no warning" {
    run -0 lintian --allow-root --fail-on error,warning ibtune_*.changes
}

@test "debian: the source package has the sources, and no earlier build" {
    run -0 tar --list --file ibtune_*.tar.xz
    assert_contains "$output" /src/cli/main.c
    [[ $output != *left-over* && $output != *.git/* ]]
}

@test "debian: the build leaves the checkout clean, and takes the distribution's flags" {
    [ -z "$(git -C ibtune status --porcelain)" ]
    run -0 readelf --wide --dynamic --dyn-syms root/usr/bin/ibtune
    # From LDFLAGS, CFLAGS and CPPFLAGS.
    assert_contains "$output" BIND_NOW __stack_chk_fail printf_chk
}

@test "debian: an ordinary user tunes with it, without the checkout" {
    assert_does_its_job "$SCRATCH/root/usr"
}
