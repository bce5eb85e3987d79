# For the tests of advise and emit: a private Open MPI, and a database that is filled without any launch.
load helpers

CONNECTX3=$ROOT/tests/data/connectx-3.json
NAME=openmpi-4.1.4
SITE_LINES='# The site wrote this.
btl = ^uct,openib,ofi
pml = ^ucx
btl_openib_ib_timeout = 22'

# Debian's Open MPI behind ./mpi, with a site file and a home folder of the test's own.
stored_setup() {
    cli_setup
    unset "${!SLURM_@}" "${!PBS_@}" "${!OMPI_@}" "${!IBTUNE_SET_@}" NSLOTS NHOSTS PE_HOSTFILE
    mkdir -p home mpi/{bin,etc,share/openmpi}
    export HOME=$PWD/home OPAL_SYSCONFDIR=$PWD/mpi/etc PATH=$PWD/mpi/bin:$PATH
    SITE_FILE=$OPAL_SYSCONFDIR/openmpi-mca-params.conf
    echo "$SITE_LINES" >"$SITE_FILE"
    echo version=4.1.4 >mpi/share/openmpi/mpicc-wrapper-data.txt
    local program
    for program in ompi_info mpirun; do
        printf '#!/bin/sh\necho %s >>%q\nexec /usr/bin/%s "$@"\n' $program "$PWD/launched" $program >mpi/bin/$program
        chmod +x mpi/bin/$program
    done
}

# store_result TRANSPORT [KNOB=VALUE...]: for 32 ranks, 16 to a node, on the nodes of $PROBE.
store_result() {
    "${IBTUNE%/*}/tests/tools/store_result" "${PROBE:-$CONNECTX3}" "$PWD/mpi" "$1" 32 16 "$PWD/out/$NAME/generation-1" \
        "${@:2}"
    rm launched
}

# probe_with FILTER: the path of a copy of the sample, whose node has been through this jq filter.
probe_with() {
    jq ".nodes[0] |= ($1)" "$CONNECTX3" >changed.json
    echo "$PWD/changed.json"
}

# in_force PARAMETER: the value that the library itself finds.
in_force() {
    ompi_info --parsable --level 9 --param btl all | sed -n "s/^.*:param:$1:value://p" | tr -d '"'
}
