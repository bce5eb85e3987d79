<?xml version="1.0"?>
<!-- The words that a parameter takes, and values that look right and are not. -->
<rules>
  <choices id="connection-managers" noun="connection manager" separators="," fact="connection_managers">
    <choice versions="1.3-1.7.3" successor="udcm">oob xoob</choice>
    <choice versions="1.3-1.5.4">ibcm</choice>
    <choice versions="1.7-4.1" successor="oob">udcm</choice>
    <choice versions="1.3-4.1">rdmacm</choice>
  </choices>
  <choices id="btl-flags" noun="flag" separators="," any-case="yes">
    <choice>
      send put get inplace signaled atomics fetching-atomics static cuda-put cuda-get cuda-async-send cuda-async-recv
      failover need-ack need-csum hetero-rdma rdma-flush accelerator-put accelerator-get accelerator-async-send
      accelerator-async-recv rdma-remote-completion
    </choice>
  </choices>
  <choices id="btl_openib_mtu" noun="MTU code" any-case="yes">
    <choice>1 2 3 4 5</choice>
    <choice versions="3.0-">0</choice>
    <choice versions="1.7.3-">256B 512B 1k 2k 4k</choice>
    <choice versions="" successor="1">256</choice>
    <choice versions="" successor="2">512</choice>
    <choice versions="" successor="3">1024</choice>
    <choice versions="" successor="4">2048</choice>
    <choice versions="" successor="5">4096</choice>
  </choices>
  <choices id="btl_openib_device_type" noun="device type" any-case="yes">
    <choice>infiniband ib iwarp iw all</choice>
    <choice versions="1.7.3-">0 1 2</choice>
  </choices>
  <choices id="btl_vader_single_copy_mechanism" noun="single-copy mechanism" any-case="yes">
    <choice>xpmem cma knem none 0 1 2 3</choice>
    <choice versions="4.0-" successor="none">emulated 4</choice>
  </choices>

  <choices id="UCX_TLS" noun="transport" separators=",:" negation="yes">
    <choice>
      all aux self tcp sm shm mm posix sysv xpmem cma knem ib rc rc_x rc_mlx5 ud ud_x ud_mlx5 dc dc_x dc_mlx5 cm rdmacm
      sockcm ugni ugni_rdma ugni_smsg ugni_udt cuda cuda_copy cuda_ipc gdr_copy rocm rocm_copy rocm_ipc rocm_gdr ze
      ze_copy ze_ipc gga gga_mlx5 srd rc_gda gaudi gaudi_gdr
    </choice>
    <choice versions="1.7-" successor="rc">rc_v</choice>
    <choice versions="1.7-" successor="ud">ud_v</choice>
    <choice versions="1.8-" successor="rc">rc_verbs</choice>
    <choice versions="1.8-" successor="ud">ud_verbs</choice>
    <choice versions="" successor="ib">openib verbs</choice>
    <choice versions="" successor="sm">vader shmem</choice>
  </choices>
  <choices id="UCX_RNDV_SCHEME" noun="rendezvous scheme" any-case="yes">
    <choice>auto get_zcopy put_zcopy</choice>
    <choice versions="1.11-">am get_ppln put_ppln rkey_ptr</choice>
  </choices>
  <choices id="UCX_LOG_LEVEL" noun="log level" any-case="yes">
    <choice>fatal error warn diag info debug trace req data async func poll print</choice>
    <choice versions="" successor="warn">warning</choice>
  </choices>
  <choices id="UCX_IB_PATH_MTU" noun="path MTU" any-case="yes"><choice>default 512 1024 2048 4096</choice></choices>

  <choices id="I_MPI_FABRICS" noun="fabric" separators=":" any-case="yes">
    <choice>shm</choice>
    <choice versions="5.1-">ofi</choice>
    <choice versions="4-2018" successor="ofi">dapl ofa tcp tmi</choice>
    <choice versions="" fix="It is a provider of libfabric: write shm:ofi, and name it in FI_PROVIDER.">
      mlx verbs psm2 psm3 efa
    </choice>
  </choices>
  <choices id="I_MPI_FABRICS_LIST" noun="fabric" separators="," any-case="yes">
    <choice>shm dapl ofa tcp tmi</choice>
    <choice versions="5.1-">ofi</choice>
  </choices>
  <choices id="providers" noun="libfabric provider" separators=",;" negation="yes" any-case="yes" listed-as="provider">
    <choice>verbs tcp sockets udp shm psm psm2 efa gni cxi opx ucx net usnic ofi_rxm ofi_rxd ofi_mrail</choice>
    <choice listed-as="ofi_rxm">rxm</choice>
    <choice versions="2019.5-" successor="verbs">mlx</choice>
    <choice versions="2021.2-" successor="verbs">psm3</choice>
  </choices>
  <choices id="FI_MR_CACHE_MONITOR" noun="cache monitor">
    <choice>userfaultfd memhooks kdreg2 import disabled</choice>
    <choice versions="" successor="disabled">none off disable</choice>
  </choices>

  <pitfall id="queue-spec-xrc" of="btl_openib_receive_queues" shows="(^|:)X," versions="2.0.4 2.1.2-" severity="error"
           fix="Write S in place of each X.">
    X queues need XRC, which this version cannot be built with, so openib withdraws.
  </pitfall>
  <pitfall id="queue-spec-fields" of="btl_openib_receive_queues" shows="(^|:)[SX](,[^,:]*){5}" versions="1.3-1.4"
           severity="error" fix="Leave out the fifth and sixth numbers.">
    Before 1.5 a shared queue takes at most four numbers, so openib withdraws.
  </pitfall>
  <pitfall id="interface-for-port" of="btl_openib_if_include btl_openib_if_exclude"
           shows="(^|,)((ib|eth|bond)\d|en[ops]\d|ib[ps]\d+(s\d+)?(f\d)?\.|\d+\.\d+\.)" severity="warning"
           fix="Name adapters as ibv_devinfo does, such as mlx5_0:1.">
    This takes adapters and ports, not network interfaces or addresses.
  </pitfall>
  <pitfall id="port-for-interface" of="btl_tcp_if_include oob_tcp_if_include FI_VERBS_IFACE I_MPI_HYDRA_IFACE"
           shows="(^|,)(mlx\d_\d|mthca\d|qib\d|hfi1_\d)(:\d)?(,|$)" severity="warning"
           fix="Name the interface as 'ip link' does, such as ib0.">
    This takes network interfaces, not adapters.
  </pitfall>
  <pitfall id="negation-unknown" of="btl_tcp_if_include oob_tcp_if_include btl_openib_if_include" shows="\^"
           severity="warning" fix="Use the parameter that ends in if_exclude, without the ^.">
    This list knows no ^, and takes it as part of a name.
  </pitfall>
  <pitfall id="loopback-not-excluded" of="btl_tcp_if_exclude" shows="^(?!(.*,)?(lo0?|127\.[\d./]+)(,|$))"
           severity="note" fix="Add lo to the list.">
    The list replaces the default, so TCP may try to reach other nodes through the loopback interface.
  </pitfall>
  <pitfall id="port-number-missing" of="UCX_NET_DEVICES" shows="(^|,)mlx\d_(bond_|ib)?\d+(,|$)" versions="1.2-1.20"
           severity="warning" fix="Add the port, as in mlx5_0:1.">
    Up to 1.20, UCX does not find an adapter that is named without its port.
  </pitfall>
  <pitfall id="on-off-too-early" of="UCX_MEMTYPE_CACHE UCX_RCACHE_ENABLE" shows="^(?i)(on|off)$" versions="1.2-1.14"
           severity="error" fix="Write y or n.">
    Before 1.15, UCX does not take on or off here.
  </pitfall>
  <pitfall id="timeout-in-seconds" of="UCX_RC_TIMEOUT" shows="^\d\d$" severity="note" fix="Add the unit, as in 4s.">
    A bare number is seconds here, not the exponent that verbs and openib take.
  </pitfall>
  <pitfall id="device-unknown" of="I_MPI_DEVICE" shows="^(?i)(?!(rdssm|rdma|ssm|shm|sock)(:|$))|^shm:" severity="warning"
           fix="Use rdssm for shared memory within a node and DAPL between nodes.">
    The devices are rdssm, rdma, ssm, shm and sock, and shm takes nothing after it.
  </pitfall>
  <pitfall id="interface-for-adapter" of="FI_VERBS_DEVICE_NAME I_MPI_OFA_ADAPTER_NAME" shows="^(ib|eth|bond)\d+$"
           severity="warning" fix="Name the adapter as ibv_devinfo does, such as mlx5_0.">
    This takes an adapter, not a network interface.
  </pitfall>
  <pitfall id="adapter-for-provider" of="I_MPI_DAPL_PROVIDER I_MPI_DAPL_UD_PROVIDER"
           shows="^(mlx\d_\d|mthca\d|ib\d)(:\d)?$" severity="warning"
           fix="Copy the first word of a line in /etc/dat.conf, such as ofa-v2-mlx4_0-1.">
    This takes an entry of dat.conf, not an adapter or an interface.
  </pitfall>
  <pitfall id="port-zero" of="btl_openib_if_include btl_openib_if_exclude UCX_NET_DEVICES"
           shows="(^|,)(mlx\d_\d+|mthca\d):0(,|$)" severity="warning" fix="Write :1 for the first port.">
    Ports are counted from 1.
  </pitfall>
  <pitfall id="blank-in-list" shows="\S\s+\S" severity="warning" fix="Part the names with commas alone."
           of="btl_openib_if_include btl_openib_if_exclude btl_tcp_if_include btl_tcp_if_exclude oob_tcp_if_include
               oob_tcp_if_exclude UCX_NET_DEVICES">
    A blank becomes a part of a name, which then matches nothing.
  </pitfall>
  <pitfall id="subnet-expected" of="btl_openib_ipaddr_include btl_openib_ipaddr_exclude" shows="(^|,)[^/,]+(,|$)"
           severity="warning" fix="Write a subnet, such as 192.168.1.0/24.">
    This takes addresses with a prefix length.
  </pitfall>
  <pitfall id="prefix-length-missing" of="btl_tcp_if_include btl_tcp_if_exclude oob_tcp_if_include oob_tcp_if_exclude"
           shows="(^|,)\d+(\.\d+){3}(,|$)" severity="warning" fix="Write a subnet, such as 192.168.1.0/24, or an interface.">
    An address without a prefix length is not taken.
  </pitfall>
  <pitfall id="ini-separator" of="btl_openib_device_param_files btl_openib_hca_param_files" shows="\.ini,"
           severity="warning" fix="Part the files with colons, and end the list with one.">
    A comma becomes a part of the file name, so neither file is read.
  </pitfall>
  <pitfall id="leave-pinned-broken" of="mpi_leave_pinned" shows="^-?1$" versions="1.3.0-1.3.1" severity="warning"
           fix="Write 0, or move to 1.3.2 or later.">
    In this version the registration cache can corrupt data without a word.
  </pitfall>
  <pitfall id="estimate-wrong" of="btl_openib_allow_max_memory_registration" shows="^(0|false)$" versions="2.0-"
           severity="warning" fix="Remove it.">
    With this off, this version miscalculates how much memory an mlx4 adapter can register.
  </pitfall>
  <pitfall id="no-fallback" of="pml" shows="^ucx,ob1$" versions="4" severity="warning"
           fix="Name one of the two, or unset pml to let Open MPI choose.">
    The list gives no fallback: only ucx is tried.
  </pitfall>
  <pitfall id="threshold-incomplete" of="UCX_RNDV_THRESH" shows="^inter:[^,]*$" severity="warning"
           fix="Put intra:auto, before it. That form needs UCX 1.17.">
    UCX may refuse a threshold between nodes without one within them, and the job then runs without UCX.
  </pitfall>
  <pitfall id="fabrics-reversed" of="I_MPI_FABRICS" shows="^(?i)(dapl|ofa|ofi|tcp|tmi):shm$" severity="warning"
           fix="Put shm before the colon.">
    The fabric after the colon is the one between nodes, which shm cannot be.
  </pitfall>
  <pitfall id="tcp-without-rxm" of="FI_PROVIDER I_MPI_OFI_PROVIDER" shows="^tcp;ofi_rxm$" versions="2021.17-"
           severity="warning" fix="Write tcp.">
    The tcp provider that comes with this version does not run under RxM, so MPI_Init fails.
  </pitfall>
  <pitfall id="name-undocumented" of="I_MPI_DAPL_RNDV_WRITE" shows="." severity="warning"
           fix="Write I_MPI_DAPL_RDMA_RNDV_WRITE.">
    Intel's lists of variables lack this spelling, so it is likely ignored.
  </pitfall>
</rules>
