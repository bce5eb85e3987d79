# Users' jobs in the lab, which run tests/programs/behave.c: `load jobs`, after `load helpers`.

# shellcheck disable=SC2034 # the tests use them
{
    PER_PEER=OMPI_MCA_btl_openib_receive_queues=P,4096,16,12,6:P,65536,16,12,6
    KNOWN_DEVICE=OMPI_MCA_btl_openib_warn_no_device_params_found=0
    OPENIB="$KNOWN_DEVICE OMPI_MCA_btl=openib,vader,self"
    VERBS="FI_PROVIDER=verbs FI_OFI_RXM_MSG_TX_SIZE=16 FI_OFI_RXM_MSG_RX_SIZE=8"
    FORCE_UCX="OMPI_MCA_pml=ucx OMPI_MCA_pml_ucx_tls=any OMPI_MCA_pml_ucx_devices=any"
}

build_behave() {
    [[ -x behave-${1##*/} ]] || "$1/bin/mpicc" -O2 -o "behave-${1##*/}" "$ROOT/tests/programs/behave.c"
}

# job_line PREFIX SETTINGS ARGUMENTS [LAUNCHER-WORDS [SECONDS]]: a shell line, by default with a rank on each node.
job_line() {
    local launcher setting
    build_behave "$1"
    launcher=$(two_rank_launcher "$1")
    [[ -z ${4:-} ]] || launcher="$1/bin/mpirun $4"
    if [[ $1 == "$INTEL_MPI" ]]; then
        printf '. %s; ' "$1/env/vars.sh"
    else
        for setting in $2; do
            [[ $setting == OMPI_* ]] || launcher+=" -x ${setting%%=*}"
        done
    fi
    echo "exec env $2 timeout -k 5 ${5:-90} $launcher ./behave-${1##*/} $3"
}

# await_line FILE TEXT
await_line() {
    local deadline=$((SECONDS + 60))
    until grep -qs "$2" "$1"; do
        { ((SECONDS < deadline)) && ! grep -qs Abort "$1"; } || { cat "$1" >&2 && return 1; }
        sleep 0.3
    done
}

# inject_lost_rdma_packets NODE: its port stays active and TCP works, but no RoCE packet reaches it. The device is
# made anew afterwards, in case its connection manager has failed.
inject_lost_rdma_packets() {
    inject_fault "$1" "modprobe -d $LAB/kernel -a sch_ingress cls_u32 act_gact; tc qdisc add dev eth1 clsact;
        tc filter add dev eth1 ingress protocol ip u32 match ip protocol 17 0xff match ip dport 4791 0xffff action drop" \
        "tc qdisc del dev eth1 clsact; $(attach_device_command eth1)"
}
