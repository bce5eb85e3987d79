<?xml version="1.0"?>
<!-- libfabric's variables, by its own releases. Those without versions are from Intel's build. -->
<rules scope="env" listing="libfabric" versioned-by="libfabric_version">
  <parameter id="FI_MLX_TLS">
    The UCX transports of the mlx provider. UCX_TLS overrides it.
  </parameter>
  <parameter id="FI_MR_CACHE_MONITOR" versions="1.9-" type="choice">
    How the registration cache learns that memory was freed.
  </parameter>
  <parameter id="FI_PROVIDER_PATH" versions="1.1-">
    The folders that hold libfabric's providers.
  </parameter>
  <parameter id="FI_UNIVERSE_SIZE" versions="1.6.1-" type="size">
    How many peers to plan for.
  </parameter>
  <parameter id="FI_VERBS_GID_IDX" versions="1.7.2-" type="int">
    The entry of the port's GID table to use.
  </parameter>
  <parameters versions="1.1-">FI_SOCKETS_PE_AFFINITY</parameters>
  <parameters versions="1.1-1.18">FI_PSM_UUID</parameters>
  <parameters versions="1.1.1-1.18" type="int">FI_PSM_TIMEOUT</parameters>
  <parameters versions="1.10-">FI_EFA_USE_DEVICE_RDMA FI_OFI_RXM_DEF_WAIT_OBJ</parameters>
  <parameters versions="1.10-" type="int">FI_OFI_RXM_CQ_EQ_FAIRNESS</parameters>
  <parameters versions="1.10-2.4" type="size">FI_SHM_SAR_THRESHOLD</parameters>
  <parameters versions="1.11-">FI_OFI_RXM_DEF_TCP_WAIT_OBJ</parameters>
  <parameters versions="1.11-2.5" type="int">FI_EFA_ZCPY_RX_SEED</parameters>
  <parameters versions="1.11.1-" type="int">FI_EFA_READCOPY_POOL_SIZE</parameters>
  <parameters versions="1.12-" type="bool">
    FI_HMEM_CUDA_USE_GDRCOPY FI_OFI_RXM_ENABLE_DIRECT_SEND FI_TCP_NODELAY
  </parameters>
  <parameters versions="1.12-1.19" type="bool">FI_OFI_RXM_ENABLE_DYN_RBUF</parameters>
  <parameters versions="1.13-" type="bool">FI_EFA_FORK_SAFE</parameters>
  <parameters versions="1.13-1.19" type="size">FI_OFI_RXM_EAGER_LIMIT</parameters>
  <parameters versions="1.13.1-" type="bool">FI_MR_ZE_CACHE_MONITOR_ENABLED</parameters>
  <parameters versions="1.14-" type="bool">FI_HMEM_DISABLE_P2P</parameters>
  <parameters versions="1.14-" type="int">FI_LOG_INTERVAL</parameters>
  <parameters versions="1.14-1.18" type="bool">FI_HMEM_CUDA_ENABLE_XFER</parameters>
  <parameters versions="1.15" type="int">FI_POLL_FAIRNESS</parameters>
  <parameters versions="1.15-" type="bool">FI_OFI_RXM_ENABLE_PASSTHRU</parameters>
  <parameters versions="1.15-" type="int">FI_EFA_INTER_MAX_GDRCOPY_MESSAGE_SIZE FI_SOCKETS_MAX_BUF_SZ</parameters>
  <parameters versions="1.16-" type="bool">FI_VERBS_USE_DMABUF</parameters>
  <parameters versions="1.16-" type="int">FI_EFA_RUNT_SIZE</parameters>
  <parameters versions="1.16-1.19.0" type="int">FI_EFA_SET_CUDA_SYNC_MEMOPS</parameters>
  <parameters versions="1.17-" type="bool">FI_AV_REMOVE_CLEANUP FI_SHM_USE_DSA_SAR</parameters>
  <parameters versions="1.17-1.21.0" type="bool">FI_SHM_ENABLE_DSA_PAGE_TOUCH</parameters>
  <parameters versions="1.18-">FI_OFFLOAD_COLL_PROVIDER FI_TCP_PROV_NAME</parameters>
  <parameters versions="1.18-" type="bool">FI_PREFER_SYSCONFIG</parameters>
  <parameters versions="1.18-" type="int">FI_TCP_MAX_SAVED</parameters>
  <parameters versions="1.18-" type="size">FI_ROCR_D2H_THRESHOLD FI_TCP_MAX_INJECT</parameters>
  <parameters versions="1.19-" type="bool">FI_PSM3_YIELD_MODE</parameters>
  <parameters versions="1.2-1.18">FI_PSM_PROG_AFFINITY</parameters>
  <parameters versions="1.2-1.18" type="bool">FI_PSM_PROG_THREAD</parameters>
  <parameters versions="1.20-">FI_HMEM</parameters>
  <parameters versions="1.20-" type="bool">FI_SHM_USE_XPMEM</parameters>
  <parameters versions="1.21-">FI_HMEM_ROCR_USE_DMABUF</parameters>
  <parameters versions="1.21-" type="bool">FI_OFI_RXM_DETECT_HMEM_IFACE</parameters>
  <parameters versions="1.4-" type="bool">FI_FORK_UNSAFE</parameters>
  <parameters versions="1.4-1.5" type="int">FI_VERBS_RDM_CQREAD_BUNCH_SIZE</parameters>
  <parameters versions="1.4-1.6">FI_VERBS_RDM_EAGER_SEND_OPCODE</parameters>
  <parameters versions="1.5" type="bool">FI_VERBS_RDM_USE_ODP</parameters>
  <parameters versions="1.5-" type="int">FI_OFI_RXD_SPIN_COUNT</parameters>
  <parameters versions="1.5-1.6" type="bool">FI_RXD_ENABLE</parameters>
  <parameters versions="1.5.1-" type="int">FI_VERBS_MIN_RNR_TIMER</parameters>
  <parameters versions="1.6 1.7.1-" type="bool">FI_PSM2_LAZY_CONN</parameters>
  <parameters versions="1.6">FI_SOCKETS_INTERFACE_NAME FI_VERBS_RDM_CM_THREAD_AFFINITY</parameters>
  <parameters versions="1.6-">FI_PSM2_TAG_LAYOUT</parameters>
  <parameters versions="1.6-" type="bool">FI_PSM2_DISCONNECT FI_SOCKETS_KEEPALIVE_ENABLE</parameters>
  <parameters versions="1.6-" type="int">FI_OFI_RXM_COMP_PER_PROGRESS</parameters>
  <parameters versions="1.6-1.7" type="bool">FI_VERBS_MR_CACHE_ENABLE</parameters>
  <parameters versions="1.6-1.7" type="int">FI_VERBS_MR_MAX_CACHED_CNT</parameters>
  <parameters versions="1.6.1-1.7" type="bool">FI_VERBS_MR_CACHE_MERGE_REGIONS</parameters>
  <parameters versions="1.6.2-1.6" type="bool">FI_OFI_RXM_DEFER_REQUESTS</parameters>
  <parameters versions="1.7-">FI_SOCKETS_IFACE FI_TCP_IFACE FI_VERBS_XRCD_FILENAME</parameters>
  <parameters versions="1.7-" type="bool">FI_OFI_RXD_RETRY FI_VERBS_PREFER_XRC</parameters>
  <parameters versions="1.7-" type="int">FI_SOCKETS_CONN_TIMEOUT</parameters>
  <parameters versions="1.7.1-" type="int">FI_PSM2_CONN_TIMEOUT</parameters>
  <parameters versions="1.8-" type="int">FI_OFI_RXM_CM_PROGRESS_INTERVAL</parameters>
  <parameters versions="1.8-1.15" type="int">FI_EFA_RX_WINDOW_SIZE</parameters>
  <parameters versions="1.8-1.17" type="size">FI_EFA_MTU_SIZE</parameters>
  <parameters versions="1.8-1.9" type="bool">FI_EFA_MR_CACHE_MERGE_REGIONS FI_MR_CACHE_MERGE_REGIONS</parameters>
  <parameters versions="1.8-1.9" type="int">FI_EFA_ENABLE_SAS_ORDERING</parameters>
  <parameters versions="1.8.1-" type="int">FI_EFA_TX_MIN_CREDITS</parameters>
  <parameters versions="1.8.1-1.15" type="int">FI_EFA_TX_MAX_CREDITS</parameters>
  <parameters versions="1.9-">FI_OFI_MRAIL_ADDR</parameters>
  <parameters versions="1.9-" type="bool">FI_OFI_RXM_DATA_AUTO_PROGRESS</parameters>
  <parameters versions="1.9-1.13" type="int">FI_EFA_SHM_MAX_MEDIUM_SIZE</parameters>
  <parameters versions="1.9.1-1.9 1.13-" type="bool">FI_SHM_DISABLE_CMA</parameters>
  <parameters versions="2.0-">FI_EFA_IFACE</parameters>
  <parameters versions="2.0-" type="bool">FI_EFA_USE_UNSOLICITED_WRITE_RECV FI_HMEM_CUDA_USE_DMABUF</parameters>
  <parameters versions="2.0-" type="size">FI_EFA_INTERNAL_RX_REFILL_THRESHOLD</parameters>
  <parameters versions="2.1-" type="bool">FI_PSM3_WAIT_ENABLE</parameters>
  <parameters versions="2.2-" type="bool">FI_OFI_RXD_RESCAN FI_OFI_RXM_RESCAN FI_TCP_FIREWALL_ADDR</parameters>
  <parameters versions="2.3-" type="bool">FI_EFA_USE_DATA_PATH_DIRECT</parameters>
  <parameters versions="2.3-" type="size">FI_EFA_IMPLICIT_AV_SIZE</parameters>
  <parameters versions="2.4-" type="bool">FI_UCX_SINGLE_THREAD</parameters>
  <parameters versions="2.5-">FI_LOG_LOCATION</parameters>
  <parameters versions="2.5-" type="int">FI_LOG_LOCATION_MODE</parameters>
  <parameters versions="2.5-" type="size">FI_SHM_BUFFER_THRESHOLD</parameters>
  <parameters versions="2.5.1-" type="bool">FI_EFA_TRACK_MR</parameters>
  <parameters versions="2.6-" type="size">FI_SHM_MAX_GDRCOPY_SIZE</parameters>
  <parameters prefixes="FI_" versions="1.1-">LOG_LEVEL LOG_PROV LOG_SUBSYS</parameters>
  <parameters prefixes="FI_" versions="1.11-" type="bool">
    MR_CUDA_CACHE_MONITOR_ENABLED MR_ROCR_CACHE_MONITOR_ENABLED
  </parameters>
  <parameters prefixes="FI_" versions="1.15-">HMEM_ZE_COPY_ENGINE HOOK</parameters>
  <parameters prefixes="FI_" versions="1.7-">OFI_MRAIL_ADDR_STRC PERF_CNTR</parameters>
  <parameters prefixes="FI_" versions="1.8-">OFI_MRAIL_CONFIG UDP_IFACE</parameters>
  <parameters prefixes="FI_" versions="2.5-" type="bool">
    HMEM_NEURON_USE_DMABUF HMEM_SYNAPSEAI_USE_DMABUF HMEM_ZE_USE_DMABUF
  </parameters>
  <parameters prefixes="FI_EFA_" versions="1.10-" type="int">
    INTER_MAX_MEDIUM_MESSAGE_SIZE INTER_MIN_READ_WRITE_SIZE INTER_READ_SEGMENT_SIZE
  </parameters>
  <parameters prefixes="FI_EFA_" versions="1.11-" type="int">INTER_MIN_READ_MESSAGE_SIZE USE_ZCPY_RX</parameters>
  <parameters prefixes="FI_EFA_" versions="1.19-" type="bool">USE_HUGE_PAGE USE_SM2</parameters>
  <parameters prefixes="FI_EFA_" versions="1.8-" type="bool">MR_CACHE_ENABLE RX_COPY_OOO RX_COPY_UNEXP</parameters>
  <parameters prefixes="FI_EFA_" versions="1.8-" type="int">
    CQ_SIZE MAX_TIMEOUT RECVWIN_SIZE TIMEOUT_INTERVAL TX_QUEUE_SIZE
  </parameters>
  <parameters prefixes="FI_EFA_" versions="1.8-" type="size">
    MAX_MEMCPY_SIZE MR_MAX_CACHED_COUNT MR_MAX_CACHED_SIZE RX_SIZE TX_SIZE
  </parameters>
  <parameters prefixes="FI_EFA_" versions="1.8-1.18" type="size">RX_IOV_LIMIT TX_IOV_LIMIT</parameters>
  <parameters prefixes="FI_EFA_" versions="1.9-" type="int">ENABLE_SHM_TRANSFER SHM_AV_SIZE</parameters>
  <parameters prefixes="FI_EFA_" versions="1.9-" type="size">EFA_CQ_READ_SIZE SHM_CQ_READ_SIZE</parameters>
  <parameters prefixes="FI_MLX_">
    CONFIG DEVICES ENABLE_SPAWN EP_FLUSH EXTRA_DEBUG INJECT_LIMIT MLX_CONFIG MLX_NS_IFACE NS_IFACE
  </parameters>
  <parameters prefixes="FI_MLX_" type="bool">MLX_NS_ENABLE NS_ENABLE</parameters>
  <parameters prefixes="FI_MLX_" type="int">MLX_NS_PORT MLX_TINJECT_LIMIT NS_PORT TINJECT_LIMIT</parameters>
  <parameters prefixes="FI_OFI_RXD_" versions="1.7-" type="int">MAX_PEERS MAX_UNACKED</parameters>
  <parameters prefixes="FI_OFI_RXM_" versions="1.6.2-" type="size">RX_SIZE TX_SIZE</parameters>
  <parameters prefixes="FI_PSM2_" versions="1.2-">PROG_AFFINITY UUID</parameters>
  <parameters prefixes="FI_PSM2_" versions="1.2-" type="bool">NAME_SERVER TAGGED_RMA</parameters>
  <parameters prefixes="FI_PSM2_" versions="1.2-" type="int">DELAY PROG_INTERVAL TIMEOUT</parameters>
  <parameters prefixes="FI_PSM2_" versions="1.5-" type="int">INJECT_SIZE LOCK_LEVEL</parameters>
  <parameters prefixes="FI_PSM3_" versions="1.12-">PROG_AFFINITY TAG_LAYOUT UUID</parameters>
  <parameters prefixes="FI_PSM3_" versions="1.12-" type="bool">DISCONNECT LAZY_CONN NAME_SERVER TAGGED_RMA</parameters>
  <parameters prefixes="FI_PSM3_" versions="1.12-" type="int">
    CONN_TIMEOUT DELAY INJECT_SIZE LOCK_LEVEL PROG_INTERVAL TIMEOUT
  </parameters>
  <parameters prefixes="FI_PSM_" versions="1.1-1.18" type="bool">AM_MSG NAME_SERVER TAGGED_RMA</parameters>
  <parameters prefixes="FI_PSM_" versions="1.2-1.18" type="int">DELAY PROG_INTERVAL</parameters>
  <parameters prefixes="FI_SHM_" versions="1.10-" type="size">RX_SIZE TX_SIZE</parameters>
  <parameters prefixes="FI_SOCKETS_" versions="1.1-" type="int">DGRAM_DROP_RATE PE_WAITTIME</parameters>
  <parameters prefixes="FI_SOCKETS_" versions="1.1.1-" type="int">
    DEF_AV_SZ DEF_CONN_MAP_SZ DEF_CQ_SZ DEF_EQ_SZ MAX_CONN_RETRY
  </parameters>
  <parameters prefixes="FI_SOCKETS_" versions="1.6-" type="int">
    KEEPALIVE_INTVL KEEPALIVE_PROBES KEEPALIVE_TIME
  </parameters>
  <parameters prefixes="FI_TCP_" versions="1.13-" type="int">PREFETCH_RBUF_SIZE STAGING_SBUF_SIZE</parameters>
  <parameters prefixes="FI_TCP_" versions="1.13-" type="size">RX_SIZE TX_SIZE ZEROCOPY_SIZE</parameters>
  <parameters prefixes="FI_TCP_" versions="1.18-" type="bool">DISABLE_AUTO_PROGRESS IO_URING TRACE_MSG</parameters>
  <parameters prefixes="FI_TCP_" versions="1.18.1-" type="size">MAX_RX_SIZE MAX_SAVED_SIZE</parameters>
  <parameters prefixes="FI_TCP_" versions="1.8-" type="int">PORT_HIGH_RANGE PORT_LOW_RANGE</parameters>
  <parameters prefixes="FI_UCX_" versions="1.18-">CONFIG DEVICES NS_IFACE TLS</parameters>
  <parameters prefixes="FI_UCX_" versions="1.18-" type="bool">
    CHECK_REQ_LEAK ENABLE_SPAWN EP_FLUSH EXTRA_DEBUG NS_ENABLE
  </parameters>
  <parameters prefixes="FI_UCX_" versions="1.18-" type="int">INJECT_LIMIT NS_PORT</parameters>
  <parameters prefixes="FI_VERBS_" versions="1.4-1.6" type="int">
    RDM_BUFFER_NUM RDM_BUFFER_SIZE RDM_RNDV_SEG_SIZE RDM_THREAD_TIMEOUT
  </parameters>
  <parameters prefixes="FI_VERBS_" versions="1.5-" type="int">
    INLINE_SIZE RX_IOV_LIMIT RX_SIZE TX_IOV_LIMIT TX_SIZE
  </parameters>
  <parameters prefixes="FI_VERBS_" versions="1.6-" type="bool">DGRAM_USE_NAME_SERVER USE_ODP</parameters>
  <parameters prefixes="FI_VERBS_" versions="1.6-" type="int">CQREAD_BUNCH_SIZE DGRAM_NAME_SERVER_PORT</parameters>
  <parameters prefixes="FI_VERBS_" versions="2.6-">AFFINITY_DEVICE NIC_AFFINITY_CONFIG NIC_AFFINITY_POLICY</parameters>
</rules>
