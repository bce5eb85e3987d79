#!/usr/bin/env bats
# check: each rule against a setting that breaks it, and one that does not.
# shellcheck disable=SC2154,SC2016 # bats' run sets output, and the files hold dollars
load helpers

# finds FAULTS LIBRARY NAME=VALUE...: FAULTS lists the ids of all errors and warnings, in any order, or is "-".
# The array `options` adds to the command.
finds() {
    local setting
    for setting in "${@:3}"; do
        [[ $setting == [a-z]* ]] && setting=OMPI_MCA_$setting
        echo "export '$setting'"
    done >job.sh
    script_has "$1" "$2"
}

script_has() {
    judged "$1" "$2" job.sh
}

judged() {
    echo "$2: $(cat "$3")"
    run --separate-stderr ibtune check --json --mpi "$2" "$3" "${options[@]}"
    assert_json '([.findings[] | select(.severity != "note") | .id] | unique) == ($ids | split(",") - ["-"] | sort)' \
        --arg ids "$1"
}

# adapter FILTER [OPTION...]: the hardware for `finds`.
adapter() {
    jq ".nodes[].devices[] |= ($1)" "$ROOT/tests/data/connectx-3.json" >nodes.json
    options=(--from nodes.json "${@:2}")
}

@test "check: openib's sizes and queues" {
    finds - openmpi-1.6.5 'btl_openib_receive_queues=P,128,256:S,65536, 256:'
    finds queues-disagree openmpi-1.6.5 btl_openib_max_send_size=8192
    finds - openmpi-1.6.5 btl_openib_max_send_size=8192 btl_openib_eager_limit=8192
    finds queues-disagree openmpi-1.6.5 btl_openib_receive_queues=S,131072,256
    finds eager-below-header openmpi-4.1.4 btl_tcp_eager_limit=16
    finds free-list-small openmpi-1.10.7 btl_openib_free_list_max=512
    finds - openmpi-1.4.3 btl_openib_free_list_max=512
    finds writes-refused openmpi-3.1.6 btl_openib_put_limit=65536
    finds - openmpi-3.1.6 btl_openib_put_limit=65536 btl_openib_rdma_pipeline_frag_size=65536
    finds value-invalid openmpi-1.6.5 btl_openib_ib_timeout=-1
}

@test "check: connection managers and XRC" {
    local xrc=btl_openib_receive_queues=X,65536,256
    finds no-connection-manager openmpi-3.1.6 btl_openib_cpc_include=rdmacm
    finds - openmpi-1.10.7 btl_openib_cpc_include=rdmacm
    finds no-connection-manager openmpi-1.10.7 btl_openib_cpc_include=rdmacm btl_openib_receive_queues=S,65536,256
    finds no-connection-manager openmpi-1.6.5 btl_openib_cpc_include=xoob
    finds no-connection-manager openmpi-1.6.5 btl_openib_cpc_include=oob $xrc
    finds - openmpi-1.6.5 btl_openib_cpc_include=xoob $xrc
    finds queues-disagree openmpi-1.6.5 btl_openib_btls_per_lid=2 $xrc
}

@test "check: settings that conflict or lie idle" {
    finds exclusive-lists openmpi-3.1.6 btl_openib_if_include=mlx4_0 btl_openib_ipaddr_exclude=10.0.0.0/8
    finds pinned-twice openmpi-1.6.5 mpi_leave_pinned=1 mpi_leave_pinned_pipeline=1
    finds - openmpi-1.6.5 mpi_leave_pinned=0 mpi_leave_pinned_pipeline=1
    finds idle,no-self openmpi-4.1.4 pml=ob1 mtl=psm2 btl=vader,tcp
    finds - openmpi-4.1.4 mtl=psm2 btl=vader,tcp
    finds idle openmpi-4.1.4 pml=ucx btl_openib_eager_limit=8192
    finds idle openmpi-4.1.4 pml=ucx btl=^openib pml_ob1_max_rdma_per_request=2
    finds wrong-separator openmpi-4.1.4 mca_param_files=/a:/b
    finds - openmpi-3.1.6 mca_param_files=/a:/b
    finds providers-disagree intelmpi-2021.9 FI_PROVIDER=mlx I_MPI_OFI_PROVIDER=verbs
    finds idle intelmpi-2021.17 FI_PROVIDER=tcp FI_OFI_RXM_BUFFER_SIZE=8192
    finds - intelmpi-2019.9 FI_PROVIDER=tcp FI_OFI_RXM_BUFFER_SIZE=8192
    finds idle intelmpi-2021.9 FI_OFI_RXM_SAR_LIMIT=8192
    finds - intelmpi-2021.9 FI_OFI_RXM_SAR_LIMIT=8192 FI_OFI_RXM_BUFFER_SIZE=4096
    finds xrc-without-srx intelmpi-2021.17 FI_VERBS_PREFER_XRC=1
    finds - intelmpi-2021.17 FI_VERBS_PREFER_XRC=1 FI_OFI_RXM_USE_SRX=1
}

@test "check: options of mpirun that lose a setting" {
    echo 'mpirun -x A --mca mca_base_env_list B -am site ./app' >job.sh
    script_has env-list-with-x,am-ignored openmpi-4.1.4
    script_has env-list-with-x openmpi-3.1.6
    echo 'mpirun --tune site ./app' >job.sh
    script_has tune-absent openmpi-1.6.5
    script_has tune-absent openmpi-1.10.7
    script_has - openmpi-2.1.6
    echo 'mpirun --mca pml ob1 --mca pml ob1 ./app' >job.sh
    script_has - openmpi-1.8.2
    script_has option-twice openmpi-1.8.3
    echo 'mpirun --mca UCX_TLS rc,sm ./app' >job.sh
    script_has syntax openmpi-4.1.4
    echo 'mpirun -x pml=ucx ./app' >job.sh
    script_has syntax openmpi-4.1.4
}

@test "check: a list without shared memory is a warning where ranks may share a node" {
    finds no-local-transport openmpi-1.4.3 btl=openib,self
    finds - openmpi-1.4.3 btl=tcp,self
    printf '#SBATCH --ntasks-per-node=8\nmpirun --mca btl tcp,self ./app\n' >job.sh
    script_has no-local-transport openmpi-1.4.3
    printf '#SBATCH --ntasks-per-node=1\nmpirun --mca btl openib,self ./app\n' >job.sh
    script_has - openmpi-1.4.3
}

@test "check: UCX needs shared memory only where it carries the traffic within a node" {
    options=(--ranks 16 --ppn 8)
    finds no-local-transport openmpi-4.1.4 UCX_TLS=rc,self
    finds - openmpi-4.1.4 UCX_TLS=rc,self pml=ob1
    finds - intelmpi-2021.9 UCX_TLS=rc,self
    finds no-local-transport intelmpi-2021.9 UCX_TLS=rc,self I_MPI_FABRICS=ofi
}

@test "check: values that look right and are not" {
    finds leave-pinned-broken openmpi-1.3.1 mpi_leave_pinned=1
    finds estimate-wrong openmpi-3.1.6 btl_openib_allow_max_memory_registration=0
    finds - openmpi-1.10.7 btl_openib_allow_max_memory_registration=0
    finds no-fallback openmpi-4.1.4 pml=ucx,ob1
    finds blank-in-list,port-zero openmpi-4.1.4 'btl_tcp_if_include=ib0, eth0' UCX_NET_DEVICES=mlx5_0:0
    finds prefix-length-missing,subnet-expected openmpi-4.1.4 btl_tcp_if_include=10.0.0.1 btl_openib_ipaddr_include=ib0
    finds - openmpi-4.1.4 btl_tcp_if_include=10.0.0.0/8,ib0 btl_openib_ipaddr_include=10.0.0.0/8,11.0.0.0/8
    finds ini-separator openmpi-4.1.4 btl_openib_device_param_files=/a.ini,/b.ini
    finds threshold-incomplete openmpi-5.0.3 UCX_RNDV_THRESH=inter:8192
    finds fabrics-reversed,adapter-for-provider intelmpi-2018.4 I_MPI_FABRICS=dapl:shm I_MPI_DAPL_PROVIDER=mlx4_0
    finds name-undocumented,device-unknown intelmpi-5.1 I_MPI_DAPL_RNDV_WRITE=1 I_MPI_DEVICE=shm:dapl
    finds tcp-without-rxm intelmpi-2021.17 'FI_PROVIDER=tcp;ofi_rxm'
    finds interface-for-adapter,parameter-absent intelmpi-2021.17 FI_VERBS_DEVICE_NAME=ib0 DAPL_ACK_TIMER=20
    finds value-invalid intelmpi-2021.17 I_MPI_SPIN_COUNT=1k
    [ "$status" = 1 ]
}

@test "check: a fix gives the whole list, and never carries a wrong value to another name" {
    finds choice-absent openmpi-4.1.4 btl=self,sm,tcp
    assert_json '.findings[0].fix == "Write self,vader,tcp."'
    finds choice-absent openmpi-1.6.5 btl_openib_ib_mtu=2048
    assert_json '[.findings[].settings[]] == ["4"]'
    finds parameter-absent intelmpi-3.2 I_MPI_FABRICS=shm:dapl
    assert_json '.findings[0].fix | test("I_MPI_DEVICE")'
}

@test "check: in a branch that depends on the version, only what is wrong in all is a warning" {
    local text
    for text in 'if [ "$OMPI_MAJOR" -ge 3 ]; then :; else export OMPI_MCA_btl=sm,self; fi' \
        $'case $(mpirun --version) in\n*1.10*) export OMPI_MCA_btl=sm,self ;;\nesac' \
        $'#!/bin/csh\nif ($MPI_VERSION < 3) then\nsetenv OMPI_MCA_btl sm,self\nendif' \
        'if old; then module load openmpi/1.10.7; export OMPI_MCA_btl=sm,self; fi' \
        $'#%Module\nif {$version < 3} { setenv OMPI_MCA_btl sm,self }'; do
        echo "$text" >job.sh
        script_has - openmpi-4.1.4
        assert_json '.findings[0].message | test("another version")'
        echo "${text/sm,self/sm}" >job.sh
        script_has no-self openmpi-4.1.4
    done
    echo 'if [ "$CUDA_VERSION" ]; then export OMPI_MCA_btl=sm,self; fi' >job.sh
    script_has choice-absent openmpi-4.1.4
    echo 'if old; then module load openmpi/1.10.7; else export OMPI_MCA_btl=sm,self; fi' >job.sh
    script_has choice-absent openmpi-4.1.4
    echo 'if myModuleVersion() < "3" then setenv("OMPI_MCA_btl", "sm,self") end' >old.lua
    run -0 ibtune check --json --mpi openmpi-4.1.4 old.lua
    assert_json '[.findings[].severity] == ["note"]'
}

@test "check: what the adapter cannot do" {
    adapter .
    finds - openmpi-1.10.7 btl_openib_receive_queues=S,65536,1024
    finds queue-too-deep openmpi-1.10.7 btl_openib_receive_queues=S,65536,20000
    finds queue-too-deep openmpi-4.1.4 UCX_RC_RX_QUEUE_LEN=20000
    finds no-dc openmpi-4.1.4 UCX_TLS=dc,sm,self
    finds - openmpi-4.1.4 UCX_TLS=dc,ud,sm,self
    finds infiniband-refused openmpi-4.1.4 btl=openib,vader,self btl_openib_allow_ib=0
    finds - openmpi-4.1.4 btl=openib,vader,self btl_openib_allow_ib=1
    adapter '.srq = 0 | .max_srq = 0'
    finds no-srq openmpi-1.10.7 btl_openib_receive_queues=S,65536,1024
    adapter '.ports[].link_layer = "Ethernet"'
    finds no-connection-manager openmpi-1.10.7 btl_openib_receive_queues=S,65536,1024
    finds - openmpi-1.10.7 btl_openib_receive_queues=P,128,256:S,65536,1024
}

@test "check: what UCX, RxM and DAPL would pin, and the queue pairs of a large job" {
    adapter . --ranks 1024 --ppn 16
    finds job-does-not-fit openmpi-4.1.4 UCX_RC_SEG_SIZE=1048576
    finds - openmpi-4.1.4 UCX_RC_SEG_SIZE=16384
    finds job-does-not-fit intelmpi-2021.9 FI_PROVIDER=verbs FI_OFI_RXM_BUFFER_SIZE=262144 FI_OFI_RXM_USE_SRX=0
    finds - intelmpi-2021.9 FI_PROVIDER=verbs FI_OFI_RXM_BUFFER_SIZE=16384 FI_OFI_RXM_USE_SRX=1
    finds job-does-not-fit intelmpi-2018.4 I_MPI_DAPL_BUFFER_NUM=256
    finds - intelmpi-2018.4 I_MPI_DAPL_BUFFER_NUM=4
    adapter '.max_qp = 8192' --ranks 1024 --ppn 16
    finds qp-exhaustion openmpi-1.10.7 btl_openib_receive_queues=S,65536,1024
    finds qp-exhaustion openmpi-4.1.4 UCX_TLS=rc,sm,self
    finds - openmpi-4.1.4 UCX_TLS=rc,ud,sm,self
}

# file_has FAULTS LIBRARY FILE LINE...
file_has() {
    printf '%s\n' "${@:4}" >"$3"
    judged "$1" "$2" "$3"
}

@test "check: the values of a device INI, and lines that a ucx.conf or tune file cannot hold" {
    local section=('[One]' 'vendor_id = 0x2c9' 'vendor_part_id = 4099')
    file_has - openmpi-4.1.4 a.ini "${section[@]}" 'mtu = 0x800' 'receive_queues = S,65536,256,128,32,64,8'
    judged ini-value openmpi-1.4.3 a.ini
    judged idle openmpi-5.0.3 a.ini
    file_has ini-value openmpi-4.1.4 a.ini "${section[@]}" 'receive_queues = X,8192,256'
    judged - openmpi-1.6.5 a.ini
    assert_json '[.findings[].id] == ["queues-disagree"]'
    file_has ini-value openmpi-4.1.4 a.ini '[One]' 'vendor_id = 0x2c9' 'vendor_part_id = 04099'
    judged - openmpi-1.6.5 a.ini
    file_has ini-value openmpi-4.1.4 a.ini '[All]' 'vendor_id = 0' 'vendor_part_id = 0' 'receive_queues = P,65536,256'
    file_has wrong-file openmpi-4.1.4 ucx.conf UCX_TLS=rc,sm OMPI_MCA_pml=ucx
    file_has option-twice openmpi-5.0.3 a.tune '--mca pml ucx' '--mca pml ob1'
    judged - openmpi-4.1.4 a.tune
    file_has syntax openmpi-4.1.4 site.conf 'btl: self,vader'
}

@test "check: a setting that is unset before a launch conflicts with nothing there" {
    local lines=('#!/bin/bash' 'export OMPI_MCA_btl_tcp_if_include=eth0' 'mpirun ./first'
        'unset OMPI_MCA_btl_tcp_if_include' 'export OMPI_MCA_btl_tcp_if_exclude=lo' 'mpirun ./second')
    printf '%s\n' "${lines[@]}" >job.sh
    run -0 --separate-stderr ibtune check --mpi openmpi-4.1.4 --json job.sh
    assert_json '.findings == []'
    printf '%s\n' "${lines[0]}" "${lines[1]}" "${lines[4]}" "${lines[3]}" "${lines[5]}" >never.sh
    printf '%s\n' '#%Module' 'setenv OMPI_MCA_btl_tcp_if_include eth0' 'setenv OMPI_MCA_btl_tcp_if_exclude lo' \
        'unsetenv OMPI_MCA_btl_tcp_if_include' 'unsetenv OMPI_MCA_btl_sm_eager_limit' >module
    printf '%s\n' 'setenv("OMPI_MCA_btl_tcp_if_include", "eth0")' 'unsetenv("OMPI_MCA_btl_tcp_if_include")' \
        'setenv("OMPI_MCA_btl_tcp_if_exclude", "lo")' >module.lua
    run -0 --separate-stderr ibtune check --mpi openmpi-4.1.4 --json never.sh module module.lua
    assert_json '.findings == []'
    sed -i /^unset/d job.sh
    run -1 --separate-stderr ibtune check --mpi openmpi-4.1.4 --json job.sh
    assert_json 'any(.findings[]; .id == "exclusive-lists")'
}
