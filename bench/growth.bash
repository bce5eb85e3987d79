# Times a command on a small input, a usual one and ten times that, and prints a row of a table. $status becomes 1 if time
# or memory grows much faster than the input. ONLY=REGEX chooses rows by name.
# An input is made in the working folder by a function input_NAME, which is given its size.
# shellcheck disable=SC2034 # the benchmarks exit with $status

# shellcheck source=bench/common.bash
source "${BASH_SOURCE[0]%/*}/common.bash"
export PATH=$scratch/bin:$root/tests/tools/no-cluster:$PATH

# Every host is this one, behind a stand-in for ssh. The first has its real name, as mpirun runs there.
input_logins() {
    mkdir -p "$scratch/bin"
    # shellcheck disable=SC2016 # the stand-in expands its own variables
    printf '%s\n' '#!/bin/bash' 'exec sh -c "${*: -1}"' >"$scratch/bin/ssh"
    chmod +x "$scratch/bin/ssh"
    { uname -n && seq -f 'host%g' 2 "$1"; } >hosts
}

# Leaves the median seconds and the peak megabytes of three calls in $seconds and $megabytes.
measure() {
    local start
    : >"$scratch/seconds"
    for _ in 1 2 3; do
        start=$EPOCHREALTIME
        command time --quiet --output "$scratch/peak" --format %M "$ibtune" "$@" >"$scratch/said" 2>&1 ||
            { (($? == 1)) && ! grep -q '^ibtune.*: ' "$scratch/said"; } || { cat "$scratch/said" && exit 1; }
        awk "BEGIN {print $EPOCHREALTIME - $start}" >>"$scratch/seconds"
    done
    seconds=$(median <"$scratch/seconds")
    megabytes=$(($(<"$scratch/peak") * 1024 / 1000000))
}

status=0
# row NAME INPUT SMALL USUAL ARGUMENTS: the arguments are expanded once the input is there, and may use $size.
row() {
    [[ $1 =~ ${ONLY:-} ]] || return 0
    local size figures=() line="| $1 | $3, $4, $(($4 * 10)) |"
    for size in "$3" "$4" $(($4 * 10)); do
        export IBTUNE_DB=$scratch/$2-$size/ibtune.db
        [[ -d $scratch/$2-$size ]] || (mkdir "$scratch/$2-$size" && cd "$scratch/$2-$size" && "input_$2" "$size")
        cd "$scratch/$2-$size" || exit
        eval "measure $5"
        figures+=("$seconds" "$megabytes")
        line+=" $seconds s, $megabytes MB |"
    done
    echo "$line $(awk "BEGIN {printf \"%.1f\", ${figures[4]} / ${figures[2]}}") |"
    # Twice the growth of the input leaves room for a noisy machine; a square would be 100.
    awk "BEGIN {exit ${figures[4]} > 20 * ${figures[2]} || ${figures[5]} > 20 * ${figures[3]}}" ||
        { echo "$1 grows faster than its input" >&2 && status=1; }
}

echo "| Command, and what grows | Sizes | Small | Usual | Ten times | Time, ten times over usual |"
