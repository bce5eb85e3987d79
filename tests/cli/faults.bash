# For the tests of faults: a stored result whose files are in force, and what must hold after any fault.
# shellcheck disable=SC2034 # the tests use the variables
load stored

# With every knob fixed, a tuning is three launches.
SHORT_TUNE=(tune --set btl_vader_eager_limit=8192 --set btl_vader_max_send_size=32768 --set btl_vader_fbox_size=4096
    --set btl_vader_single_copy_mechanism=emulated)
# As in Debian's own site file. Without these, real launches go through libfabric's sockets.
SITE_LINES+=$'\nmtl = ^ofi\nosc = ^ucx,pt2pt'
OTHER_SIZE=(--ranks 512 --ppn 16 --memory 2G)

# The database gets a folder of its own. Every process that the test starts has this TMPDIR, and is known by it.
faults_setup() {
    stored_setup
    ln -s /usr/bin/mpicc mpi/bin/
    mkdir db tmp
    export IBTUNE_DB=$PWD/db/ibtune.db TMPDIR=$PWD/tmp
    FILES=$PWD/out/$NAME
}

needs_shared_memory_only() {
    ! compgen -G '/sys/class/infiniband/*' >/dev/null || skip "this host has an RDMA adapter"
}

needs_full_mode() {
    [[ ${FAULTS:-} == full ]] || skip "it is slow; FAULTS=full runs it"
}

# as_reader ARGUMENT...: ibtune, run by someone who may not write the database or its folder.
as_reader() {
    local status=0
    if ((EUID == 0)); then
        [[ -x reader ]] || { install "$IBTUNE" reader && install -d -m 1777 reader-tmp && chmod o+x "$BATS_RUN_TMPDIR"; }
        TMPDIR=$PWD/reader-tmp setpriv --reuid 65534 --regid 65534 --clear-groups ./reader "$@"
    else
        chmod -R a-w db
        ibtune "$@" || status=$?
        chmod -R u+w db
        return $status
    fi
}

# The lines that ps has for ibtune, its agents, and whatever they started.
processes_left() {
    local pids
    pids=$(grep -lsxzF "STARTED_BY=$BATS_TEST_TMPDIR" /proc/[0-9]*/environ | cut -d / -f 3 | paste -sd ,)
    [[ -z $pids ]] || ps -o pid=,args= -p "$pids" || true
}

assert_no_process_left() {
    local left deadline=$((SECONDS + 20))
    while left=$(processes_left); [[ $left ]]; do
        ((SECONDS < deadline)) || { printf 'left behind:\n%s\n' "$left" >&2 && return 1; }
        sleep 0.05
    done
}

# watched COMMAND...: runs it so that processes_left knows its descendants.
watched() {
    STARTED_BY=$BATS_TEST_TMPDIR "$@"
}

# assert_sound DATABASE: of a copy, so that a journal which is there stays for the next command to meet.
assert_sound() {
    rm -f checked.db*
    cp "$1" checked.db
    [[ ! -e $1-journal ]] || cp "$1-journal" checked.db-journal
    [[ $(sqlite3 checked.db 'PRAGMA integrity_check; PRAGMA foreign_key_check') == ok ]]
}

# The files in force as a job finds them, apart from the generation's number.
files_in_force() {
    local file
    for file in "$FILES"/*; do
        [[ ! -f $file ]] || { echo "== ${file##*/}" && sed 's/generation-[0-9]*/generation-N/g' "$file"; }
    done
}

# assert_one_of FOUND EXPECTED...
assert_one_of() {
    local expected
    for expected in "${@:2}"; do
        [[ $1 != "$expected" ]] || return 0
    done
    printf 'neither old nor new:\n%s\n' "$1" >&2
    return 1
}

# After a run that ended by itself: nothing but whole generations, and no draft, journal or scratch folder.
assert_no_leftovers() {
    local left generation
    left=$(find db out mpi/etc -mindepth 1 \( -name '.*' -o -name '*-journal' -o -xtype l \) ! -name .lock)
    left+=$(find tmp -name 'ibtune*')
    for generation in "$FILES"/generation-*; do
        [[ -s $generation/generation.json && -s $generation/env.sh ]] || left+=" $generation"
    done
    [[ -z $left ]] || { printf 'left over: %s\n' "$left" >&2 && return 1; }
}
