# What the benchmarks share: the program, and a scratch folder that holds the database and is the working folder.

root=$(realpath "${BASH_SOURCE[0]%/*}/..")
# shellcheck disable=SC2034 # the benchmarks use it
ibtune=${IBTUNE:-$root/build/ibtune}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export IBTUNE_DB=$scratch/ibtune.db OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1

# Of the numbers on standard input.
median() {
    sort -g | awk '{value[NR] = $1} END {printf "%.3f\n", (value[int((NR + 1) / 2)] + value[int(NR / 2) + 1]) / 2}'
}

largest() {
    sort -g | tail -n 1
}
