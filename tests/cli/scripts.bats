#!/usr/bin/env bats
# env.sh, env.csh and the modulefile, in the real shells and module systems.
# shellcheck disable=SC2016,SC2030,SC2031 # other shells expand these, and each test is a subshell
load stored

LIST=OMPI_MCA_mca_base_param_files
EAGER=OMPI_MCA_btl_openib_eager_limit

setup() {
    stored_setup
    store_result openib eager=32832
    ibtune emit --out out
    ibtune emit --out out --mpi openmpi-1.4.3
    export MODULEPATH=$PWD/out
}

# Debian's Lmod cannot be installed beside Environment Modules, so it is unpacked into the build folder.
use_lmod() {
    local folder=${IBTUNE%/*}/lmod
    MODULE_COMMAND=/usr/share/lmod/lmod/libexec/lmod
    [[ -x $MODULE_COMMAND ]] && return
    if [[ ! -d $folder ]]; then
        timeout 60 apt-get -qq download lmod || skip "Lmod is not installed, and apt-get cannot fetch it"
        dpkg-deb --extract lmod_*.deb "$folder"
    fi
    MODULE_COMMAND=$folder$MODULE_COMMAND
}

use_environment_modules() {
    MODULE_COMMAND=$(command -v modulecmd) || skip "Environment Modules is not installed"
}

module() {
    eval "$("$MODULE_COMMAND" bash "$@")"
}

settings() {
    env | grep -E '^(IBTUNE_SET_)?OMPI_MCA_' | sort
}

from_sh() {
    sh -euc '. "$0/env.sh"; env' "$1" | grep -E '^(IBTUNE_SET_)?OMPI_MCA_' | sort
}

# assert_alike LOADER: it sets what env.sh sets, with and without settings of the user's.
assert_alike() {
    local folder own
    for folder in "$PWD/out/$NAME" "$PWD/out/openmpi-1.4.3"; do
        for own in UNRELATED=1 "$LIST=/my/file" "$EAGER=8192"; do
            diff <(export "${own?}" && from_sh "$folder") <(export "${own?}" && "$1" "$folder")
        done
    done
}

from_csh() {
    tcsh -efc "source '$1/env.csh'; env" | grep -E '^(IBTUNE_SET_)?OMPI_MCA_' | sort
}

from_module() {
    module load "${1##*/}/modulefile"
    settings
}

# A value that holds every sign that one of the languages would act on.
assert_text_stays_text() {
    local awkward='^a b$HOME"`touch x`'\''[exec touch x]}{!x\y;*'
    echo "btl = ^openib,${awkward#^}" >"$SITE_FILE"
    store_result openib
    sqlite3 "$IBTUNE_DB" "UPDATE libraries SET facts = json_remove(facts, '$.sysconfdir')"
    ibtune emit --out out
    ("$1" "$PWD/out/$NAME") | grep -Fx "OMPI_MCA_btl=$awkward"
    [ ! -e x ]
}

assert_unloads() {
    module load openmpi-1.4.3/modulefile
    [ "${!EAGER}" = 32832 ]
    export "$EAGER=4096"
    ibtune emit --out out --mpi openmpi-1.4.3 --from "$CONNECTX3"
    module unload openmpi-1.4.3/modulefile
    [ "$(settings)" = "$EAGER=4096" ]
    unset "$EAGER"
    export "$LIST=/my/file"
    module load "$NAME/modulefile"
    module unload "$NAME/modulefile"
    [ "$(settings)" = "$LIST=/my/file" ]
}

@test "scripts: env.sh pins a generation, and leaves a user's settings and their group alone" {
    assert_contains "$(from_sh "out/$NAME")" "$LIST=$HOME/.openmpi/mca-params.conf,$PWD/out/$NAME/generation-1/"
    assert_contains "$(export "$LIST=/my/file" && from_sh "out/$NAME")" "$LIST=/my/file,$PWD/out/$NAME/generation-1/"
    assert_contains "$(from_sh out/openmpi-1.4.3)" "$EAGER=32832" receive_queues
    export "$EAGER=8192"
    run -0 from_sh out/openmpi-1.4.3
    [[ $output == *"$EAGER=8192"* && $output != *receive_queues* ]]
    assert_text_stays_text from_sh
}

@test "scripts: env.csh does the same in tcsh" {
    command -v tcsh || skip "tcsh is not installed"
    assert_alike from_csh
    assert_text_stays_text from_csh
}

@test "scripts: Environment Modules loads and unloads the modulefile" {
    use_environment_modules
    assert_alike from_module
    assert_text_stays_text from_module
    assert_unloads
}

@test "scripts: Lmod loads and unloads the modulefile" {
    use_lmod
    assert_alike from_module
    assert_text_stays_text from_module
    assert_unloads
}
