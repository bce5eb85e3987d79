#!/usr/bin/env bats
# Installing packages, on a made-up system: dpkg-query, apt-get, sudo and id are stand-ins.
load helpers

stand_in() {
    printf '#!/bin/bash\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

setup() {
    cli_setup
    unset MAKEFLAGS MAKELEVEL
    mkdir bin
    touch calls
    export MISSING="libjansson-dev bats" USER_ID=0 CALLS=$PWD/calls
    # shellcheck disable=SC2016 # the stand-ins expand these
    {
        stand_in dpkg-query '[[ " $MISSING " == *" ${*: -1} "* ]] && echo config-files || echo installed'
        stand_in apt-get 'echo "apt-get $*" >>"$CALLS"; exit "${APT_STATUS:-0}"'
        stand_in sudo 'echo sudo >>"$CALLS"; "$@"'
        stand_in id 'echo "$USER_ID"'
    }
    PATH=$PWD/bin:$PATH
}

install_packages() {
    "$ROOT/scripts/install-packages" "$@"
}

UPDATE="apt-get -qq update"
INSTALL="apt-get -qq install -y --no-install-recommends"

@test "setup: root gets just the missing packages of the groups named, and is told which" {
    run -0 install_packages build run
    assert_contains "$output" "missing: libjansson-dev"
    [ "$(<calls)" = "$UPDATE"$'\n'"$INSTALL libjansson-dev" ]
}

@test "setup: with nothing missing, nothing is said or run" {
    MISSING='' run -0 install_packages build run test lint lab
    [ -z "$output" ]
    [ ! -s calls ]
}

@test "setup: a user is asked, and then sudo installs" {
    USER_ID=1000 run -0 install_packages build test <<<y
    assert_contains "$output" "bats libjansson-dev" "[y/N]"
    [ "$(<calls)" = "$(printf '%s\n' sudo "$UPDATE" sudo "$INSTALL bats libjansson-dev")" ]
}

@test "setup: a no, or no answer, installs nothing and gives the command" {
    USER_ID=1000 run -1 install_packages build <<<n
    assert_contains "$output" "apt-get install libjansson-dev"
    USER_ID=1000 run -1 install_packages build </dev/null
    assert_contains "$output" "apt-get install libjansson-dev"
    [ ! -s calls ]
}

@test "setup: an unknown group is bad usage" {
    run -2 install_packages biuld
    assert_contains "$output" "'biuld'" build
}

@test "setup: each task installs before it builds, and stops if that fails" {
    for target in run test test-lab test-lab-full test-package lint; do
        : >calls
        APT_STATUS=100 run -2 make -C "$ROOT" BUILD="$PWD/build" $target
        [ "$(<calls)" = "$UPDATE" ]
        [ ! -e build ]
    done
}

@test "setup: plain make installs nothing and says what is missing" {
    stand_in pkg-config '[[ $* != *jansson* ]]'
    run -2 make -C "$ROOT" BUILD="$PWD/build"
    assert_contains "$output" "Missing for the build: jansson" "install-packages build"
    [ ! -s calls ]
    [ ! -e build ]
}
