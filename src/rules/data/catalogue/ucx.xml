<?xml version="1.0"?>
<!-- UCX's variables under every prefix that reaches them, by the release tags of UCX. -->
<rules scope="ucx" listing="ucx" versioned-by="ucx_version">
  <parameter id="UCX_BCOPY_THRESH" versions="1.2-" type="size">
    The first size that is copied into a buffer instead of sent inline.
    <default versions="1.2-1.11">0</default>
    <default versions="1.12-">auto</default>
  </parameter>
  <parameter id="UCX_CONFIG_DIR" versions="1.12-">A further folder in which to look for ucx.conf.</parameter>
  <parameter id="UCX_DC_MLX5_NUM_DCI" versions="1.2-" type="unsigned">
    How many queue pairs DC sends through.
    <default versions="1.2-1.17">8</default>
    <default versions="1.18-">32</default>
  </parameter>
  <parameter id="UCX_IB_GID_INDEX" versions="1.2-" type="unsigned">
    The entry of the port's GID table to use, which also picks the RoCE version.
    <default versions="1.2-1.4">0</default>
    <default versions="1.5-">auto</default>
  </parameter>
  <parameter id="UCX_IB_PATH_MTU" versions="1.9-" type="choice">
    The path MTU in bytes. It is not checked against the port's.
  </parameter>
  <parameter id="UCX_IB_PKEY" versions="1.2-">
    The InfiniBand partition to use.
  </parameter>
  <parameter id="UCX_IB_REG_METHODS" versions="1.3-1.15">
    How memory is registered, in order of preference; direct turns the cache off.
  </parameter>
  <parameter id="UCX_IB_SL" versions="1.2-" type="unsigned">
    The InfiniBand service level of all traffic.
  </parameter>
  <parameter id="UCX_IB_TRAFFIC_CLASS" versions="1.3-" type="unsigned">
    The traffic class, which on RoCE carries the DSCP value times four.
  </parameter>
  <parameter id="UCX_LOG_LEVEL" versions="1.2-" default="warn" type="choice">
    How much UCX reports; info names the transports in use.
  </parameter>
  <parameter id="UCX_MAX_EAGER_RAILS" versions="1.4-" default="1" type="unsigned">
    How many ports one eager message may use.
  </parameter>
  <parameter id="UCX_MAX_RNDV_RAILS" versions="1.4-" type="unsigned">
    How many ports one large message may use.
    <default versions="1.4-1.5">1</default>
    <default versions="1.6-">2</default>
  </parameter>
  <parameter id="UCX_MEMTYPE_CACHE" versions="1.4-" type="switch">
    Remembers which addresses are GPU memory.
    <default versions="1.4-1.12.0">y</default>
    <default versions="1.12.1-">try</default>
  </parameter>
  <parameter id="UCX_PROTO_ENABLE" versions="1.9-" type="bool">
    Chooses protocols with the newer engine, which computes every auto value anew.
    <default versions="1.9-1.15">n</default>
    <default versions="1.16-">y</default>
  </parameter>
  <parameter id="UCX_PROTO_INFO" versions="1.13-">
    Prints which protocol and transport each message size gets.
    <default versions="1.13-1.20">n</default>
    <default versions="1.21-">auto</default>
  </parameter>
  <parameter id="UCX_RCACHE_ENABLE" versions="1.13-" default="try" type="switch">
    Keeps message buffers registered after use.
  </parameter>
  <parameter id="UCX_RCACHE_MAX_REGIONS" versions="1.11-" default="inf" type="unsigned">
    The most buffers that a process keeps registered.
  </parameter>
  <parameter id="UCX_RC_MAX_NUM_EPS" versions="1.7-" type="unsigned">
    The job size above which DC or UD is preferred to RC.
  </parameter>
  <parameter id="UCX_RC_RETRY_COUNT" versions="1.2-" default="7" type="unsigned" most="7">
    How often a packet is sent again before the connection fails.
  </parameter>
  <parameter id="UCX_RC_TIMEOUT" versions="1.2-" default="1s" type="time">
    How long to wait for an acknowledgement, as a time.
  </parameter>
  <parameter id="UCX_RNDV_SEND_NBR_THRESH" versions="1.3-" default="256k" type="size">
    The size up to which blocking sends are buffered, while UCX_RNDV_THRESH is auto.
  </parameter>
  <parameter id="UCX_UD_TIMEOUT" versions="1.2-" type="time">
    How long a peer may stay silent on UD before it counts as dead.
  </parameter>
  <parameter id="UCX_WARN_UNUSED_ENV_VARS" versions="1.4-" default="yes" type="bool">
    Warns of UCX variables that nothing has read.
  </parameter>
  <parameters prefixes="UCX_" versions="1.10-">
    MEM_MODULE_UNLOAD_PREVENT_MODE=lazy SELECT_DISTANCE_MD=cuda_cpy
  </parameters>
  <parameters prefixes="UCX_" versions="1.10-" type="switch">PROTO_INDIRECT_ID=auto</parameters>
  <parameters prefixes="UCX_" versions="1.10-" type="time">KEEPALIVE_INTERVAL</parameters>
  <parameters prefixes="UCX_" versions="1.10-" type="unsigned">KEEPALIVE_NUM_EPS LISTENER_BACKLOG=auto</parameters>
  <parameters prefixes="UCX_" versions="1.11-">
    LOG_FILE_FILTER MEMTYPE_REG_WHOLE_ALLOC_TYPES MEM_CUDA_HOOK_MODE
  </parameters>
  <parameters prefixes="UCX_" versions="1.11-" type="bool">VFS_ENABLE=y</parameters>
  <parameters prefixes="UCX_" versions="1.11-" type="unsigned">MAX_WORKER_ADDRESS_NAME</parameters>
  <parameters prefixes="UCX_" versions="1.11-1.11.0" type="time">ERROR_HANDLER_DELAY</parameters>
  <parameters prefixes="UCX_" versions="1.12-">
    ADDRESS_VERSION=v1 MODULES=all PROTOS=all RNDV_FRAG_ALLOC_COUNT RX_MPOOL_SIZES SA_DATA_VERSION
  </parameters>
  <parameters prefixes="UCX_" versions="1.12-" type="bool">RNDV_PUT_FORCE_FLUSH=n VFS_THREAD_AFFINITY=n</parameters>
  <parameters prefixes="UCX_" versions="1.12-" type="int">RKEY_MPOOL_MAX_MD=2</parameters>
  <parameters prefixes="UCX_" versions="1.12-" type="size">
    MEMTRACK_LIMIT=inf RCACHE_MAX_UNRELEASED RNDV_MEMTYPE_DIRECT_SIZE=inf
  </parameters>
  <parameters prefixes="UCX_" versions="1.13-">RNDV_FRAG_MEM_TYPE TOPO_PRIO=sysfs,default</parameters>
  <parameters prefixes="UCX_" versions="1.13-" type="bool">
    RCACHE_PURGE_ON_FORK=y RNDV_PIPELINE_SHM_ENABLE=y
  </parameters>
  <parameters prefixes="UCX_" versions="1.13-" type="size">RCACHE_STAT_MAX=1m RCACHE_STAT_MIN=4k</parameters>
  <parameters prefixes="UCX_" versions="1.13-" type="switch">RESOLVE_REMOTE_EP_ID</parameters>
  <parameters prefixes="UCX_" versions="1.14-">FENCE_MODE=auto MULTI_PATH_RATIO=auto PROTO_INFO_DIR</parameters>
  <parameters prefixes="UCX_" versions="1.14-" type="bool">PROTO_REQUEST_RESET=n</parameters>
  <parameters prefixes="UCX_" versions="1.14-" type="size">MIN_RNDV_CHUNK_SIZE=16k RNDV_ALIGN_THRESH</parameters>
  <parameters prefixes="UCX_" versions="1.14-" type="unsigned">MAX_RMA_LANES MAX_RMA_RAILS=1</parameters>
  <parameters prefixes="UCX_" versions="1.15-">REG_NONBLOCK_MEM_TYPES</parameters>
  <parameters prefixes="UCX_" versions="1.16-" type="bool">MEM_BISTRO_FORCE_FAR_JUMP=n PREFER_OFFLOAD=y</parameters>
  <parameters prefixes="UCX_" versions="1.17-">
    GGA_ADDR_TYPE GGA_ALLOC GGA_DEVICE_SPECS GGA_FAILURE GGA_FC_HARD_THRESH GGA_FC_SOFT_THRESH GGA_FENCE
    GGA_LID_PATH_BITS GGA_MMIO_MODE GGA_PATH_MTU GGA_PCI_BW GGA_PKEY GGA_RX_GROW_FACTOR GGA_SEND_OVERHEAD GGA_SRQ_TOPO
    GGA_SUBNET_PREFIX GGA_TX_GROW_FACTOR PROTO_OVERHEAD
  </parameters>
  <parameters prefixes="UCX_" versions="1.17-" idle="1.17-">GGA_MAX_SHORT GGA_TX_NUM_GET_OPS</parameters>
  <parameters prefixes="UCX_" versions="1.17-" idle="1.17-" successor="UCX_GGA_SEG_SIZE">GGA_MAX_BCOPY</parameters>
  <parameters prefixes="UCX_" versions="1.17-" type="bool">
    GGA_ASYNC_EVENTS=y GGA_ETH_PAUSE_ON=y GGA_FC_ENABLE GGA_FLID_ROUTE GGA_INDIRECT_ATOMIC=y GGA_IS_GLOBAL
    GGA_ODP_PREFETCH=n GGA_PREFER_NEAREST_DEVICE=y GGA_REG_MT_BIND=n GGA_ROCE_LOCAL_SUBNET GGA_RX_CQE_ZIP_ENABLE
    GGA_TM_ENABLE GGA_TX_CQE_ZIP_ENABLE GGA_TX_POLL_ALWAYS
  </parameters>
  <parameters prefixes="UCX_" versions="1.17-" type="int">GGA_RX_MAX_BUFS GGA_TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_" versions="1.17-" type="size">
    GGA_DM_SIZE GGA_MAX_GET_ZCOPY GGA_REG_MT_CHUNK=2G GGA_REG_MT_THRESH=4G GGA_RX_INLINE GGA_RX_MAX_CHUNK_SIZE
    GGA_SEG_SIZE GGA_TM_SEG_SIZE GGA_TX_INLINE_RESP GGA_TX_MAX_CHUNK_SIZE GGA_TX_MIN_INLINE GGA_TX_NUM_GET_BYTES
    RMA_ZCOPY_MAX_SEG_SIZE=auto
  </parameters>
  <parameters prefixes="UCX_" versions="1.17-" type="size" successor="UCX_GGA_TM_SEG_SIZE">GGA_TM_MAX_BCOPY</parameters>
  <parameters prefixes="UCX_" versions="1.17-" type="switch">
    GGA_AR_ENABLE GGA_FORK_INIT=try GGA_GPU_DIRECT_RDMA=try GGA_PCI_RELAXED_ORDERING=auto GGA_TM_MP_SRQ_ENABLE
  </parameters>
  <parameters prefixes="UCX_" versions="1.17-" type="time">
    GGA_MEM_REG_GROWTH GGA_MEM_REG_OVERHEAD GGA_RNR_TIMEOUT GGA_TIMEOUT
  </parameters>
  <parameters prefixes="UCX_" versions="1.17-" type="unsigned">
    GGA_COUNTER_SET_ID GGA_DM_COUNT GGA_ECE GGA_EXP_BACKOFF GGA_FC_WND_SIZE GGA_GID_INDEX=auto GGA_HOP_LIMIT
    GGA_LOG_ACK_REQ_FREQ GGA_MAX_IDLE_RKEY_COUNT=16 GGA_MAX_NUM_EPS GGA_MAX_RD_ATOMIC GGA_NUM_PATHS GGA_REG_RETRY_CNT
    GGA_RETRY_COUNT GGA_REVERSE_SL GGA_RNR_RETRY_COUNT GGA_ROCE_PATH_FACTOR GGA_ROCE_SUBNET_PREFIX_LEN GGA_RX_BUFS_GROW
    GGA_RX_MAX_BATCH GGA_RX_MAX_POLL GGA_RX_QUEUE_LEN GGA_SL GGA_SMKEY_BLOCK_SIZE=8 GGA_TM_LIST_SIZE
    GGA_TM_MP_NUM_STRIDES GGA_TRAFFIC_CLASS GGA_TX_BUFS_GROW GGA_TX_CQ_LEN GGA_TX_CQ_MODERATION GGA_TX_MAX_BATCH
    GGA_TX_MAX_BB GGA_TX_MAX_POLL GGA_TX_MIN_SGE GGA_TX_QUEUE_LEN
  </parameters>
  <parameters prefixes="UCX_" versions="1.18-">
    DISTANCE_BW DISTANCE_LAT GGA_ODP_MEM_TYPES=host GGA_ROCE_SUBNETS RNDV_FRAG_MEM_TYPES=host,cuda VFS_SOCK_PATH
  </parameters>
  <parameters prefixes="UCX_" versions="1.18-" type="bool">
    GGA_XGVMI_UMR_ENABLE=y GVA_MLOCK=y GVA_PREFETCH=y RNDV_PIPELINE_ERROR_HANDLING=n
  </parameters>
  <parameters prefixes="UCX_" versions="1.18-" type="size">NT_BUFFER_TRANSFER_MIN=auto</parameters>
  <parameters prefixes="UCX_" versions="1.18-" type="switch">GGA_DDP_ENABLE GVA_ENABLE=off</parameters>
  <parameters prefixes="UCX_" versions="1.18-" type="time">
    DYNAMIC_TL_PROGRESS_FACTOR DYNAMIC_TL_SWITCH_INTERVAL=inf
  </parameters>
  <parameters prefixes="UCX_" versions="1.19-">EXTRA_OP_ATTR_FLAGS GGA_ROCE_REACHABILITY_MODE</parameters>
  <parameters prefixes="UCX_" versions="1.19-" type="bool">
    CONNECT_ALL_TO_ALL=n MEMTYPE_COPY_ENABLE=y WIREUP_VIA_AM_LANE=n
  </parameters>
  <parameters prefixes="UCX_" versions="1.19-" type="unsigned">MAX_COMPONENT_MDS=16 MAX_PRIORITY_EPS=20</parameters>
  <parameters prefixes="UCX_" versions="1.2" type="size">LOG_DATA</parameters>
  <parameters prefixes="UCX_" versions="1.2-">
    ACC_DEVICES=all ALLOC_PRIO ASYNC_SIGNO ATOMIC_MODE=guess BCOPY_BW DEBUG_SIGNO ERROR_MAIL_FOOTER ERROR_MAIL_TO
    ERROR_SIGNALS GDB_COMMAND HANDLE_ERRORS LOG_DATA_SIZE=0 LOG_FILE LOG_LEVEL_TRIGGER=fatal MEMTRACK_DEST PROFILE_FILE
    PROFILE_MODE RNDV_PERF_DIFF SHM_DEVICES=all STATS_DEST STATS_FILTER STATS_FORMAT STATS_TRIGGER
  </parameters>
  <parameters prefixes="UCX_" versions="1.2-" type="bool">MPOOL_FIFO USE_MT_MUTEX=n</parameters>
  <parameters prefixes="UCX_" versions="1.2-" type="size">
    LOG_BUFFER PROFILE_LOG_SIZE=4m RNDV_THRESH_FALLBACK=inf
  </parameters>
  <parameters prefixes="UCX_" versions="1.2-" type="size" idle="1.7-" successor="UCX_SEG_SIZE">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_" versions="1.2-" type="unsigned">MAX_WORKER_NAME</parameters>
  <parameters prefixes="UCX_" versions="1.2-" type="unsigned" idle="1.14-">ASYNC_MAX_EVENTS</parameters>
  <parameters prefixes="UCX_" versions="1.2-1.6">FC_SOFT_THRESH</parameters>
  <parameters prefixes="UCX_" versions="1.2-1.7" type="bool">COMPACT_AV</parameters>
  <parameters prefixes="UCX_" versions="1.20-" type="bool">
    GGA_DIRECT_NIC=y REG_NONBLOCK_FALLBACK=y SINGLE_NET_DEVICE=n
  </parameters>
  <parameters prefixes="UCX_" versions="1.20-" type="size">MIN_RMA_CHUNK_SIZE=8k</parameters>
  <parameters prefixes="UCX_" versions="1.20-" type="unsigned">NODE_LOCAL_ID=auto</parameters>
  <parameters prefixes="UCX_" versions="1.21-" type="bool">PROTO_EMULATION_ENABLE=y</parameters>
  <parameters prefixes="UCX_" versions="1.21-" type="time">MEM_BISTRO_GRACE_DURATION</parameters>
  <parameters prefixes="UCX_" versions="1.21-" type="unsigned">MAX_HCA_PER_GPU=inf</parameters>
  <parameters prefixes="UCX_" versions="1.22-">PLUGIN_PATH</parameters>
  <parameters prefixes="UCX_" versions="1.22-" type="bool">RMA_PPLN_ENABLE=n</parameters>
  <parameters prefixes="UCX_" versions="1.22-" type="switch">PRINT_TRANSPORT_TABLES=auto</parameters>
  <parameters prefixes="UCX_" versions="1.22-" type="unsigned">RECOVERY_RETRIES=inf</parameters>
  <parameters prefixes="UCX_" versions="1.3" type="size">TM_MAX_BCOPY</parameters>
  <parameters prefixes="UCX_" versions="1.3-">RNDV_FRAG_SIZE</parameters>
  <parameters prefixes="UCX_" versions="1.3-" type="bool">ADAPTIVE_PROGRESS=y LOG_PRINT_ENABLE=n</parameters>
  <parameters prefixes="UCX_" versions="1.3-" type="size">SEG_SIZE TM_FORCE_THRESH TM_THRESH</parameters>
  <parameters prefixes="UCX_" versions="1.3-" type="time">RCACHE_OVERHEAD</parameters>
  <parameters prefixes="UCX_" versions="1.3-" type="unsigned">MAX_EAGER_LANES RCACHE_MEM_PRIO</parameters>
  <parameters prefixes="UCX_" versions="1.3-" type="unsigned" successor="UCX_MAX_RNDV_RAILS">MAX_RNDV_LANES</parameters>
  <parameters prefixes="UCX_" versions="1.3-1.16">RCACHE_ADDR_ALIGN</parameters>
  <parameters prefixes="UCX_" versions="1.3-1.5">ROCM_TL_ALLOC ROCM_TL_FAILURE</parameters>
  <parameters prefixes="UCX_" versions="1.3-1.5" type="bool">ROCM_MD_ANY_MEM</parameters>
  <parameters prefixes="UCX_" versions="1.3-1.5" type="size">ROCM_TL_MAX_BCOPY ROCM_TL_MAX_SHORT</parameters>
  <parameters prefixes="UCX_" versions="1.3-1.7" type="unsigned">RX_QUEUE_LEN_INIT</parameters>
  <parameters prefixes="UCX_" versions="1.4" type="bool">MEM_MMAP_RELOC</parameters>
  <parameters prefixes="UCX_" versions="1.4-">MEM_LOG_LEVEL=warn RCACHE_CHECK_PFN</parameters>
  <parameters prefixes="UCX_" versions="1.4-" idle="1.13-">SOCKADDR_AUX_TLS</parameters>
  <parameters prefixes="UCX_" versions="1.4-" type="bool">
    MEM_DYNAMIC_MMAP_THRESH MEM_EVENTS MEM_MALLOC_HOOKS MEM_MALLOC_RELOC
  </parameters>
  <parameters prefixes="UCX_" versions="1.4-" type="bool" idle="1.11-">MEM_CUDA_RELOC</parameters>
  <parameters prefixes="UCX_" versions="1.4-" type="size">MEM_ALLOC_ALIGN=16 TM_MAX_BB_SIZE</parameters>
  <parameters prefixes="UCX_" versions="1.4-1.7" type="size">DM_SIZE</parameters>
  <parameters prefixes="UCX_" versions="1.4-1.7" type="unsigned">DM_COUNT</parameters>
  <parameters prefixes="UCX_" versions="1.5" type="bool">WARN_INVARIANT_TSC</parameters>
  <parameters prefixes="UCX_" versions="1.5-">MEM_MMAP_HOOK_MODE</parameters>
  <parameters prefixes="UCX_" versions="1.5-" type="bool">FLUSH_WORKER_EPS=y</parameters>
  <parameters prefixes="UCX_" versions="1.5-1.7">MMIO_MODE</parameters>
  <parameters prefixes="UCX_" versions="1.6-">MODULE_DIR MODULE_LOG_LEVEL</parameters>
  <parameters prefixes="UCX_" versions="1.6-" type="bool">UNIFIED_MODE=n</parameters>
  <parameters prefixes="UCX_" versions="1.6-1.13">ROCM_GDR_ALLOC ROCM_GDR_FAILURE</parameters>
  <parameters prefixes="UCX_" versions="1.6-1.13" type="size" idle="1.7-1.13">
    ROCM_GDR_MAX_BCOPY ROCM_GDR_MAX_SHORT
  </parameters>
  <parameters prefixes="UCX_" versions="1.7">ADDR_TYPE BW FC_HARD_THRESH LID_PATH_BITS PATH_MTU PKEY</parameters>
  <parameters prefixes="UCX_" versions="1.7" type="bool">FC_ENABLE IS_GLOBAL OOO_RW RESOURCE_DOMAIN</parameters>
  <parameters prefixes="UCX_" versions="1.7" type="int">RX_MAX_BUFS TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_" versions="1.7" type="size">RX_INLINE TX_INLINE_RESP TX_MIN_INLINE</parameters>
  <parameters prefixes="UCX_" versions="1.7" type="time">
    RNR_TIMEOUT RX_EVENT_MOD_PERIOD TIMEOUT TX_EVENT_MOD_PERIOD
  </parameters>
  <parameters prefixes="UCX_" versions="1.7" type="unsigned">
    FC_WND_SIZE HOP_LIMIT MAX_RD_ATOMIC RETRY_COUNT RNR_RETRY_COUNT RX_BUFS_GROW RX_EVENT_MOD_COUNT RX_MAX_BATCH
    RX_MAX_POLL RX_QUEUE_LEN SL TRAFFIC_CLASS TX_BUFS_GROW TX_EVENT_MOD_COUNT TX_MAX_BATCH TX_MAX_POLL TX_MIN_SGE
    TX_QUEUE_LEN
  </parameters>
  <parameters prefixes="UCX_" versions="1.7-">SOCKADDR_TLS_PRIORITY</parameters>
  <parameters prefixes="UCX_" versions="1.7-" type="bool">MEM_DLOPEN_PROCESS_RPATH</parameters>
  <parameters prefixes="UCX_" versions="1.7-" type="size">BUILTIN_MEMCPY_MAX BUILTIN_MEMCPY_MIN</parameters>
  <parameters prefixes="UCX_" versions="1.7-" type="unsigned">NUM_PPN=auto</parameters>
  <parameters prefixes="UCX_" versions="1.7-1.10" type="switch">SOCKADDR_CM_ENABLE</parameters>
  <parameters prefixes="UCX_" versions="1.7-1.13" type="unsigned">ROCM_GDR_MAX_NUM_EPS</parameters>
  <parameters prefixes="UCX_" versions="1.8-" type="switch">TM_SW_RNDV=n</parameters>
  <parameters prefixes="UCX_" versions="1.9-">MULTI_LANE_MAX_RATIO</parameters>
  <parameters prefixes="UCX_" versions="1.9-" type="bool">ADDRESS_DEBUG_INFO</parameters>
  <parameters prefixes="UCX_" versions="1.9-" type="size">
    LOG_FILE_SIZE=inf RKEY_PTR_SEG_SIZE=512k RNDV_PIPELINE_SEND_THRESH=inf
  </parameters>
  <parameters prefixes="UCX_" versions="1.9-" type="unsigned">LOG_FILE_ROTATE=0</parameters>
  <parameters prefixes="UCX_ UCX_CM_ UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_MM_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_SELF_ UCX_TCP_ UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-">
    FAILURE
  </parameters>
  <parameters prefixes="UCX_ UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_MM_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_SELF_ UCX_TCP_ UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-">
    ALLOC
  </parameters>
  <parameters prefixes="UCX_CMA_" versions="1.12-" type="bool">MEMORY_INVALIDATE=n</parameters>
  <parameters prefixes="UCX_CMA_" versions="1.7-" idle="1.7-" successor="UCX_CMA_SEG_SIZE">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_CMA_" versions="1.9-">MAX_IOV=16</parameters>
  <parameters prefixes="UCX_CMA_" versions="1.9-" type="size">SEG_SIZE=512k</parameters>
  <parameters prefixes="UCX_CMA_" versions="1.9-" type="unsigned">TX_QUOTA=1</parameters>
  <parameters prefixes="UCX_CMA_ UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_KNEM_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_SCOPY_ UCX_TCP_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.14-">
    TX_GROW_FACTOR
  </parameters>
  <parameters prefixes="UCX_CMA_ UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_KNEM_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_SCOPY_ UCX_TCP_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.14-" type="size">
    TX_MAX_CHUNK_SIZE
  </parameters>
  <parameters prefixes="UCX_CMA_ UCX_DC_MLX5_ UCX_SELF_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.7-" type="unsigned">
    MAX_NUM_EPS=inf
  </parameters>
  <parameters prefixes="UCX_CMA_ UCX_KNEM_ UCX_MM_" versions="1.7-">BW</parameters>
  <parameters prefixes="UCX_CMA_ UCX_KNEM_ UCX_SCOPY_" versions="1.9-" type="int">TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_CMA_ UCX_KNEM_ UCX_SCOPY_" versions="1.9-" type="unsigned">TX_BUFS_GROW</parameters>
  <parameters prefixes="UCX_CMA_ UCX_KNEM_ UCX_UGNI_RDMA_ UCX_UGNI_SMSG_ UCX_UGNI_UDT_" versions="1.7-">
    ALLOC FAILURE
  </parameters>
  <parameters prefixes="UCX_CMA_ UCX_KNEM_ UCX_UGNI_RDMA_ UCX_UGNI_SMSG_ UCX_UGNI_UDT_" versions="1.7-" idle="1.7-">
    MAX_SHORT
  </parameters>
  <parameters prefixes="UCX_CM_" versions="1.10-" type="bool">USE_ALL_DEVICES=y</parameters>
  <parameters prefixes="UCX_CM_" versions="1.2-1.10">ADDR_TYPE ALLOC LID_PATH_BITS PKEY</parameters>
  <parameters prefixes="UCX_CM_" versions="1.2-1.10" type="int">RX_MAX_BUFS TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_CM_" versions="1.2-1.10" type="size">RX_INLINE TX_INLINE_RESP TX_MIN_INLINE</parameters>
  <parameters prefixes="UCX_CM_" versions="1.2-1.10" type="size" idle="1.7-1.10">MAX_SHORT</parameters>
  <parameters prefixes="UCX_CM_" versions="1.2-1.10" type="size" idle="1.7-1.10" successor="UCX_CM_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_CM_" versions="1.2-1.10" type="time">TIMEOUT</parameters>
  <parameters prefixes="UCX_CM_" versions="1.2-1.10" type="unsigned">
    MAX_OP RETRY_COUNT RX_BUFS_GROW RX_MAX_BATCH RX_MAX_POLL RX_QUEUE_LEN SL TX_BUFS_GROW TX_MAX_BATCH TX_MAX_POLL
    TX_MIN_SGE TX_QUEUE_LEN
  </parameters>
  <parameters prefixes="UCX_CM_" versions="1.2-1.5">ASYNC_MODE</parameters>
  <parameters prefixes="UCX_CM_" versions="1.3-1.10" type="time">RX_EVENT_MOD_PERIOD TX_EVENT_MOD_PERIOD</parameters>
  <parameters prefixes="UCX_CM_" versions="1.3-1.10" type="unsigned">
    RX_EVENT_MOD_COUNT TRAFFIC_CLASS TX_EVENT_MOD_COUNT
  </parameters>
  <parameters prefixes="UCX_CM_" versions="1.5-1.10" type="bool">IS_GLOBAL RESOURCE_DOMAIN</parameters>
  <parameters prefixes="UCX_CM_" versions="1.5-1.10" type="unsigned">HOP_LIMIT</parameters>
  <parameters prefixes="UCX_CM_" versions="1.7-1.10" type="size">SEG_SIZE</parameters>
  <parameters prefixes="UCX_CM_" versions="1.9-1.10">PATH_MTU</parameters>
  <parameters prefixes="UCX_CM_" versions="1.9-1.10" type="unsigned">NUM_PATHS ROCE_PATH_FACTOR</parameters>
  <parameters prefixes="UCX_CM_ UCX_DC_ UCX_DC_MLX5_ UCX_DC_VERBS_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-1.3" type="unsigned">
    GID_INDEX
  </parameters>
  <parameters prefixes="UCX_CM_ UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.9" type="bool">
    ENABLE_CUDA_AFFINITY
  </parameters>
  <parameters prefixes="UCX_CM_ UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.2-1.6" type="unsigned">
    TX_CQ_MODERATION
  </parameters>
  <parameters prefixes="UCX_CM_ UCX_RDMACM_ UCX_SOCKCM_" versions="1.7-1.10" type="unsigned">MAX_NUM_EPS</parameters>
  <parameters prefixes="UCX_CM_ UCX_RDMA_CM_ UCX_TCP_CM_" versions="1.11-" type="bool">REUSEADDR</parameters>
  <parameters prefixes="UCX_CUDA_" versions="1.2">ALLOC FAILURE</parameters>
  <parameters prefixes="UCX_CUDA_" versions="1.2" type="size">MAX_BCOPY MAX_SHORT</parameters>
  <parameters prefixes="UCX_CUDA_COPY_" versions="1.12-">BW MAX_REG_RATIO</parameters>
  <parameters prefixes="UCX_CUDA_COPY_" versions="1.12-" type="switch">REG_WHOLE_ALLOC</parameters>
  <parameters prefixes="UCX_CUDA_COPY_" versions="1.16-">PREF_LOC</parameters>
  <parameters prefixes="UCX_CUDA_COPY_" versions="1.16-" type="switch">DMABUF</parameters>
  <parameters prefixes="UCX_CUDA_COPY_" versions="1.18-">ASYNC_MEM_TYPE</parameters>
  <parameters prefixes="UCX_CUDA_COPY_" versions="1.18-" type="switch">ENABLE_FABRIC</parameters>
  <parameters prefixes="UCX_CUDA_COPY_" versions="1.19-" type="bool">RETAIN_PRIMARY_CTX</parameters>
  <parameters prefixes="UCX_CUDA_COPY_" versions="1.5-" type="unsigned">MAX_EVENTS</parameters>
  <parameters prefixes="UCX_CUDA_COPY_ UCX_CUDA_IPC_ UCX_DC_ UCX_GDR_COPY_ UCX_IB_ UCX_KNEM_ UCX_ UCX_MM_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_ROCM_COPY_ UCX_ROCM_IPC_ UCX_TCP_ UCX_UD_ UCX_UGNI_RDMA_ UCX_UGNI_SMSG_ UCX_UGNI_UDT_" versions="1.7-" type="unsigned">
    MAX_NUM_EPS
  </parameters>
  <parameters prefixes="UCX_CUDA_COPY_ UCX_GDR_COPY_" versions="1.3-">ALLOC FAILURE</parameters>
  <parameters prefixes="UCX_CUDA_COPY_ UCX_GDR_COPY_" versions="1.3-" type="size" idle="1.7-">
    MAX_BCOPY MAX_SHORT
  </parameters>
  <parameters prefixes="UCX_CUDA_COPY_ UCX_TCP_" versions="1.3-" type="unsigned">MAX_POLL</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.12-" type="switch">ENABLE_GET_ZCOPY</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.14-">BW</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.18-" type="switch">ENABLE_MNNVL</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.19-" type="time">LAT OVERHEAD</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.20" type="bool">ENABLE_SAME_PROCESS</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.21-" type="size">CACHE_MAX_SIZE</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.21-" type="unsigned">CACHE_MAX_REGIONS</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.4-">ALLOC FAILURE</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.4-" type="bool">CACHE</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.4-" type="size" idle="1.7-">MAX_BCOPY MAX_SHORT</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.4-" type="unsigned">MAX_POLL</parameters>
  <parameters prefixes="UCX_CUDA_IPC_" versions="1.8-" type="unsigned">MAX_EVENTS MAX_STREAMS</parameters>
  <parameters prefixes="UCX_DC_" versions="1.15-">DCT_PORT_AFFINITY</parameters>
  <parameters prefixes="UCX_DC_" versions="1.15-" type="switch">LAG_PORT_AFFINITY</parameters>
  <parameters prefixes="UCX_DC_" versions="1.2-">PATH_MTU TX_POLICY</parameters>
  <parameters prefixes="UCX_DC_" versions="1.2-" type="size" idle="1.7-" successor="UCX_DC_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_DC_" versions="1.2-" type="unsigned">NUM_DCI QUOTA RETRY_COUNT RNR_RETRY_COUNT</parameters>
  <parameters prefixes="UCX_DC_" versions="1.4-" type="size" successor="UCX_DC_TM_SEG_SIZE">TM_MAX_BCOPY</parameters>
  <parameters prefixes="UCX_DC_" versions="1.6-" type="unsigned">RAND_DCI_SEED</parameters>
  <parameters prefixes="UCX_DC_" versions="1.9-" type="size">MAX_GET_ZCOPY</parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_" versions="1.10.1-" type="switch">
    DCI_FULL_HANDSHAKE DCT_FULL_HANDSHAKE
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_" versions="1.10.1-1.17" type="switch">DCI_KA_FULL_HANDSHAKE</parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_" versions="1.11-" type="time">FC_HARD_REQ_TIMEOUT</parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_" versions="1.14-" type="unsigned">NUM_DCI_CHANNELS</parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_" versions="1.18-" type="unsigned">DCIS_INITIAL_CAPACITY</parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_ UCX_MM_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_SELF_ UCX_TCP_ UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="size" idle="1.7-">
    MAX_SHORT
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_MM_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="unsigned">
    RX_BUFS_GROW
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-">
    LID_PATH_BITS
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.2-" type="unsigned">
    TX_MIN_SGE
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_RC_ UCX_RC_MLX5_ UCX_UD_MLX5_" versions="1.13-1.14" type="switch">
    CQE_ZIPPING_ENABLE
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.2-" type="unsigned">
    TX_QUEUE_LEN
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-" type="unsigned">
    RX_QUEUE_LEN
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="unsigned">
    TX_BUFS_GROW
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_RC_" versions="1.6-" type="unsigned">TX_MAX_BB</parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_RC_ UCX_RC_MLX5_" versions="1.9-1.10" type="switch">
    CYCLIC_SRQ_ENABLE
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.14-" type="unsigned">
    ECE
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-">
    FC_HARD_THRESH
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-" type="unsigned">
    MAX_RD_ATOMIC
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-">
    PKEY
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_DC_MLX5_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.2-" type="unsigned">
    SL
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_" versions="1.10-" type="switch">AR_ENABLE</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.11-" type="bool">ROCE_LOCAL_SUBNET</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.13-" type="unsigned">
    ROCE_SUBNET_PREFIX_LEN
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.14-" type="unsigned">COUNTER_SET_ID</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.16-" type="bool">FLID_ROUTE</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.17-" type="unsigned">REVERSE_SL</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.18-">ROCE_SUBNETS</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.19-">ROCE_REACHABILITY_MODE</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.2-">ADDR_TYPE</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.2-" type="size">TX_MIN_INLINE</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.2-" type="unsigned">
    RX_MAX_BATCH RX_MAX_POLL TX_MAX_BATCH TX_MAX_POLL
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.5-" type="bool">IS_GLOBAL</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.5-" type="unsigned">HOP_LIMIT</parameters>
  <parameters prefixes="UCX_DC_ UCX_IB_ UCX_RC_ UCX_UD_" versions="1.9-" type="unsigned">
    NUM_PATHS ROCE_PATH_FACTOR
  </parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.10-" type="bool">TX_POLL_ALWAYS</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.12-" type="unsigned">LOG_ACK_REQ_FREQ</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.18-" type="switch">DDP_ENABLE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.2-" type="bool">FC_ENABLE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.2-" type="unsigned">FC_WND_SIZE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.3-" type="bool">TM_ENABLE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.3-" type="unsigned">TM_LIST_SIZE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.6-">MMIO_MODE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.6-" type="size">DM_SIZE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.6-" type="unsigned">DM_COUNT</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.7-" type="size">TM_SEG_SIZE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.7-" type="unsigned">EXP_BACKOFF</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.8-">FENCE</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.9-" type="size">TX_NUM_GET_BYTES</parameters>
  <parameters prefixes="UCX_DC_ UCX_RC_" versions="1.9-" type="unsigned">TM_MP_NUM_STRIDES</parameters>
  <parameters prefixes="UCX_DC_ UCX_UD_" versions="1.3-" type="unsigned">RX_QUEUE_LEN_INIT</parameters>
  <parameters prefixes="UCX_DC_MLX5_" versions="1.15-">DCT_PORT_AFFINITY=default</parameters>
  <parameters prefixes="UCX_DC_MLX5_" versions="1.15-" type="switch">LAG_PORT_AFFINITY=auto</parameters>
  <parameters prefixes="UCX_DC_MLX5_" versions="1.2-">TX_POLICY=dcs_quota</parameters>
  <parameters prefixes="UCX_DC_MLX5_" versions="1.2-" type="size" idle="1.7-" successor="UCX_DC_MLX5_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_" versions="1.2-" type="unsigned">QUOTA=32</parameters>
  <parameters prefixes="UCX_DC_MLX5_" versions="1.4-" type="size" successor="UCX_DC_MLX5_TM_SEG_SIZE">
    TM_MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_" versions="1.6-" type="unsigned">RAND_DCI_SEED=0</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_" versions="1.2-1.6" type="unsigned">TX_CQ_LEN</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_GGA_MLX5_ UCX_IB_ UCX_MM_ UCX_POSIX_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_SYSV_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_ UCX_XPMEM_" versions="1.17-">
    SEND_OVERHEAD
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_MM_ UCX_POSIX_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_SYSV_ UCX_TCP_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_ UCX_XPMEM_" versions="1.14-">
    RX_GROW_FACTOR
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_MM_ UCX_POSIX_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_SYSV_ UCX_TCP_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_ UCX_XPMEM_" versions="1.14-" type="size">
    RX_MAX_CHUNK_SIZE
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_MM_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.2-" type="int">
    RX_MAX_BUFS
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_MM_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.7-" type="size">
    SEG_SIZE
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_UD_" versions="1.2-" type="size">
    RX_INLINE
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.2-" type="int">
    TX_MAX_BUFS
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.2-" type="size">
    TX_INLINE_RESP
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.3-1.13" type="time">
    RX_EVENT_MOD_PERIOD TX_EVENT_MOD_PERIOD
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.3-1.13" type="unsigned">
    RX_EVENT_MOD_COUNT TX_EVENT_MOD_COUNT
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.5-1.13" type="bool">
    RESOURCE_DOMAIN
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_IB_ UCX_RC_MLX5_ UCX_RC_ UCX_UD_MLX5_" versions="1.15-" type="bool">
    RX_CQE_ZIP_ENABLE TX_CQE_ZIP_ENABLE
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_RC_MLX5_ UCX_RC_" versions="1.7-1.8 1.11-">SRQ_TOPO</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_RC_MLX5_ UCX_RC_" versions="1.8" type="unsigned">
    TM_NUM_STRIDES
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_RC_MLX5_ UCX_RC_" versions="1.9-" type="switch">
    TM_MP_SRQ_ENABLE
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_" versions="1.2-" type="time">
    RNR_TIMEOUT
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_" versions="1.3-1.13" type="bool">
    OOO_RW
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_" versions="1.9-" idle="1.9-">
    TX_NUM_GET_OPS
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_RC_MLX5_ UCX_RC_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.3-" type="unsigned">
    TRAFFIC_CLASS
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_DC_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="time">
    TIMEOUT
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_GGA_MLX5_ UCX_RC_MLX5_" versions="1.18-" type="switch">
    DDP_ENABLE=try
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_GGA_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_SRD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.19-">
    ROCE_REACHABILITY_MODE=route
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_GGA_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.17-" type="unsigned">
    REVERSE_SL=auto
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_GGA_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.18-">
    ROCE_SUBNETS=all
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-" type="unsigned">
    RNR_RETRY_COUNT=7
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.12-" type="unsigned">LOG_ACK_REQ_FREQ=8</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.3-" type="bool">TM_ENABLE=n</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.3-" type="unsigned">TM_LIST_SIZE=1024</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.4-" type="size">DM_SIZE=2k</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.4-" type="unsigned">DM_COUNT=1</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.7-" type="size">TM_SEG_SIZE=48k</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.7-" type="unsigned">EXP_BACKOFF=0</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.8-">FENCE=auto</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_" versions="1.9-" type="unsigned">TM_MP_NUM_STRIDES=8</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.10-" type="bool">
    TX_POLL_ALWAYS=n
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-">PATH_MTU=default</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-" type="bool">FC_ENABLE=y</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-" type="unsigned">
    FC_WND_SIZE=512 RETRY_COUNT=7
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.9-" type="size">
    MAX_GET_ZCOPY=auto TX_NUM_GET_BYTES=inf
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.11-" type="bool">
    ROCE_LOCAL_SUBNET=n
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.13-" type="unsigned">
    ROCE_SUBNET_PREFIX_LEN=auto
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.14-" type="unsigned">
    COUNTER_SET_ID=auto
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.16-" type="bool">
    FLID_ROUTE=y
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-">
    ADDR_TYPE=auto
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="size">
    TX_MIN_INLINE=64
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="unsigned">
    RX_MAX_BATCH=16 RX_MAX_POLL=16 TX_MAX_BATCH=16 TX_MAX_POLL=16
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.5-" type="bool">
    IS_GLOBAL=n
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.5-" type="unsigned">
    HOP_LIMIT=255
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.9-" type="unsigned">
    NUM_PATHS=auto ROCE_PATH_FACTOR=1
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_UD_MLX5_" versions="1.10-" type="switch">
    AR_ENABLE=auto
  </parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_RC_MLX5_ UCX_UD_MLX5_" versions="1.5-">MMIO_MODE=auto</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_UD_MLX5_" versions="1.2-" type="bool">COMPACT_AV</parameters>
  <parameters prefixes="UCX_DC_MLX5_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.3-" type="unsigned">
    RX_QUEUE_LEN_INIT=128
  </parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.2-1.5">
    ADDR_TYPE ALLOC FAILURE FC_HARD_THRESH LID_PATH_BITS PATH_MTU PKEY TX_POLICY
  </parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.2-1.5" type="bool">FC_ENABLE</parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.2-1.5" type="int">RX_MAX_BUFS TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.2-1.5" type="size">
    MAX_BCOPY MAX_SHORT RX_INLINE TX_INLINE_RESP TX_MIN_INLINE
  </parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.2-1.5" type="time">RNR_TIMEOUT TIMEOUT</parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.2-1.5" type="unsigned">
    FC_WND_SIZE MAX_RD_ATOMIC NUM_DCI QUOTA RETRY_COUNT RNR_RETRY_COUNT RX_BUFS_GROW RX_MAX_BATCH RX_MAX_POLL
    RX_QUEUE_LEN SL TX_BUFS_GROW TX_CQ_LEN TX_CQ_MODERATION TX_MAX_BATCH TX_MAX_POLL TX_MIN_SGE TX_QUEUE_LEN
  </parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.3-1.5" type="bool">OOO_RW TM_ENABLE</parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.3-1.5" type="time">
    RX_EVENT_MOD_PERIOD TX_EVENT_MOD_PERIOD
  </parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.3-1.5" type="unsigned">
    RX_EVENT_MOD_COUNT RX_QUEUE_LEN_INIT TM_LIST_SIZE TRAFFIC_CLASS TX_EVENT_MOD_COUNT
  </parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.5" type="bool">IS_GLOBAL RESOURCE_DOMAIN</parameters>
  <parameters prefixes="UCX_DC_VERBS_" versions="1.5" type="unsigned">HOP_LIMIT</parameters>
  <parameters prefixes="UCX_DC_VERBS_ UCX_" versions="1.2-1.5" type="size">MAX_AM_HDR</parameters>
  <parameters prefixes="UCX_DC_VERBS_ UCX_" versions="1.2-1.5" type="unsigned">TX_MAX_WR</parameters>
  <parameters prefixes="UCX_DC_VERBS_ UCX_RC_VERBS_" versions="1.4-1.5" type="size">TM_MAX_BCOPY</parameters>
  <parameters prefixes="UCX_DC_VERBS_ UCX_RC_VERBS_ UCX_" versions="1.3-1.5">TM_SYNC_RATIO</parameters>
  <parameters prefixes="UCX_GAUDI_GDR_" versions="1.21-">ALLOC FAILURE</parameters>
  <parameters prefixes="UCX_GAUDI_GDR_" versions="1.21-" idle="1.21-">MAX_BCOPY MAX_SHORT</parameters>
  <parameters prefixes="UCX_GAUDI_GDR_" versions="1.21-" type="int">DEVICE_ID</parameters>
  <parameters prefixes="UCX_GAUDI_GDR_" versions="1.21-" type="unsigned">MAX_NUM_EPS</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.11-1.15 1.19-" type="size">RCACHE_MAX_SIZE</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.11-1.15 1.19-" type="unsigned">RCACHE_MAX_REGIONS</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.12-1.15 1.19-" type="size">RCACHE_MAX_UNRELEASED</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.13-1.15 1.19-" type="bool">RCACHE_PURGE_ON_FORK</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.18-">BW LAT</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.18-" type="bool">SHARED_MD</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.22-" type="switch">USE_PCIE</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.3-" type="time">MEM_REG_GROWTH MEM_REG_OVERHEAD</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.3-1.15 1.18-" type="switch">RCACHE</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.3-1.15 1.19-" type="time">RCACHE_OVERHEAD</parameters>
  <parameters prefixes="UCX_GDR_COPY_" versions="1.3-1.15 1.19-" type="unsigned">RCACHE_MEM_PRIO</parameters>
  <parameters prefixes="UCX_GDR_COPY_ UCX_KNEM_" versions="1.3-1.15" type="unsigned">RCACHE_ADDR_ALIGN</parameters>
  <parameters prefixes="UCX_GGA_GDA_" versions="1.20" type="time">MAX_SYS_LATENCY</parameters>
  <parameters prefixes="UCX_GGA_GDA_" versions="1.21-" type="bool">RETAIN_INACTIVE_CTX=n</parameters>
  <parameters prefixes="UCX_GGA_GDA_" versions="1.21-" type="switch">DMABUF_ENABLE=try</parameters>
  <parameters prefixes="UCX_GGA_GDA_" versions="1.21-" type="unsigned">MAX_HCA_PER_GPU</parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-">
    ADDR_TYPE=auto DEVX_OBJECTS=rcqp,rcsrq,dct,dcsrq,dci,cq FAILURE=diag FC_HARD_THRESH FC_SOFT_THRESH FENCE=auto
    LID_PATH_BITS=0 MMIO_MODE=auto PATH_MTU=default PKEY=auto RX_GROW_FACTOR SRQ_TOPO TX_GROW_FACTOR
  </parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" idle="1.17-">TX_NUM_GET_OPS</parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" idle="1.17-" successor="UCX_GGA_MLX5_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" type="bool">
    FC_ENABLE=y FLID_ROUTE=y IS_GLOBAL=n ROCE_LOCAL_SUBNET=n RX_CQE_ZIP_ENABLE TM_ENABLE=n TX_CQE_ZIP_ENABLE
    TX_POLL_ALWAYS=n
  </parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" type="int">RX_MAX_BUFS TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" type="size">
    DM_SIZE=2k MAX_GET_ZCOPY=auto RX_INLINE RX_MAX_CHUNK_SIZE SEG_SIZE TM_SEG_SIZE=48k TX_INLINE_RESP TX_MAX_CHUNK_SIZE
    TX_MIN_INLINE=64 TX_NUM_GET_BYTES=inf
  </parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" type="size" successor="UCX_GGA_MLX5_TM_SEG_SIZE">
    TM_MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" type="switch">
    AR_ENABLE=auto DEVX=try DV=try TM_MP_SRQ_ENABLE=try
  </parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" type="time">RNR_TIMEOUT TIMEOUT</parameters>
  <parameters prefixes="UCX_GGA_MLX5_" versions="1.17-" type="unsigned">
    COUNTER_SET_ID=auto DM_COUNT=1 ECE EXP_BACKOFF=0 FC_WND_SIZE=512 HOP_LIMIT=255 LOG_ACK_REQ_FREQ=8 MAX_RD_ATOMIC=auto
    NUM_PATHS=auto RETRY_COUNT=7 RNR_RETRY_COUNT=7 ROCE_PATH_FACTOR=1 ROCE_SUBNET_PREFIX_LEN=auto RX_BUFS_GROW
    RX_MAX_BATCH=16 RX_MAX_POLL=16 RX_QUEUE_LEN SL=auto TM_LIST_SIZE=1024 TM_MP_NUM_STRIDES=8 TRAFFIC_CLASS=auto
    TX_BUFS_GROW TX_CQ_LEN=4096 TX_CQ_MODERATION=64 TX_MAX_BATCH=16 TX_MAX_BB TX_MAX_POLL=16 TX_MIN_SGE=5
    TX_QUEUE_LEN=256
  </parameters>
  <parameters prefixes="UCX_GGA_MLX5_ UCX_ZE_COPY_" versions="1.17-">ALLOC</parameters>
  <parameters prefixes="UCX_GGA_MLX5_ UCX_ZE_COPY_" versions="1.17-" idle="1.17-">MAX_SHORT</parameters>
  <parameters prefixes="UCX_GGA_MLX5_ UCX_ZE_COPY_" versions="1.17-" type="unsigned">MAX_NUM_EPS</parameters>
  <parameters prefixes="UCX_IB_" versions="1.11-1.15" type="size" successor="UCX_RCACHE_MAX_SIZE">
    RCACHE_MAX_SIZE
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.11-1.15" type="unsigned" successor="UCX_RCACHE_MAX_REGIONS">
    RCACHE_MAX_REGIONS
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.12-1.15" type="size" successor="UCX_RCACHE_MAX_UNRELEASED">
    RCACHE_MAX_UNRELEASED
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.13-" type="unsigned">MAX_IDLE_RKEY_COUNT=16</parameters>
  <parameters prefixes="UCX_IB_" versions="1.13-1.15" type="bool" successor="UCX_RCACHE_PURGE_ON_FORK">
    RCACHE_PURGE_ON_FORK
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.16-" type="switch">MLX5_DV=try</parameters>
  <parameters prefixes="UCX_IB_" versions="1.16-" type="unsigned">REG_RETRY_CNT SMKEY_BLOCK_SIZE=8</parameters>
  <parameters prefixes="UCX_IB_" versions="1.18-">ODP_MEM_TYPES=host</parameters>
  <parameters prefixes="UCX_IB_" versions="1.18-" type="bool">XGVMI_UMR_ENABLE=y</parameters>
  <parameters prefixes="UCX_IB_" versions="1.2" type="switch">RCACHE</parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-">DEVICE_SPECS</parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-" type="bool">
    ETH_PAUSE_ON ODP_PREFETCH=n PREFER_NEAREST_DEVICE=y
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-" type="size" idle="1.7-" successor="UCX_IB_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-" type="switch">FORK_INIT=try</parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-" type="time">MEM_REG_GROWTH MEM_REG_OVERHEAD</parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-1.14">ODP_NUMA_POLICY</parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-1.14" type="size">ODP_MAX_SIZE</parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-1.15" type="time" successor="UCX_RCACHE_OVERHEAD">
    RCACHE_OVERHEAD
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-1.15" type="unsigned" successor="UCX_RCACHE_ADDR_ALIGN">
    RCACHE_ADDR_ALIGN
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-1.15" type="unsigned" successor="UCX_RCACHE_MEM_PRIO">
    RCACHE_MEM_PRIO
  </parameters>
  <parameters prefixes="UCX_IB_" versions="1.2-1.6" type="bool">CONTIG_PAGES</parameters>
  <parameters prefixes="UCX_IB_" versions="1.2.2-" type="bool">ASYNC_EVENTS</parameters>
  <parameters prefixes="UCX_IB_" versions="1.20" type="time">GDA_MAX_SYS_LATENCY</parameters>
  <parameters prefixes="UCX_IB_" versions="1.20-" type="bool">DIRECT_NIC=y</parameters>
  <parameters prefixes="UCX_IB_" versions="1.20-" type="size" successor="UCX_IB_TM_SEG_SIZE">TM_MAX_BCOPY</parameters>
  <parameters prefixes="UCX_IB_" versions="1.21-" type="bool">GDA_RETAIN_INACTIVE_CTX=n</parameters>
  <parameters prefixes="UCX_IB_" versions="1.21-" type="switch">GDA_DMABUF_ENABLE=try</parameters>
  <parameters prefixes="UCX_IB_" versions="1.21-" type="unsigned">GDA_MAX_HCA_PER_GPU</parameters>
  <parameters prefixes="UCX_IB_" versions="1.4-">SUBNET_PREFIX</parameters>
  <parameters prefixes="UCX_IB_" versions="1.4-" type="bool">INDIRECT_ATOMIC=y</parameters>
  <parameters prefixes="UCX_IB_" versions="1.5-" type="switch">GPU_DIRECT_RDMA=try</parameters>
  <parameters prefixes="UCX_IB_" versions="1.5-1.13" type="unsigned">MAX_INLINE_KLM_LIST</parameters>
  <parameters prefixes="UCX_IB_" versions="1.6-">PCI_BW</parameters>
  <parameters prefixes="UCX_IB_" versions="1.7-">MLX5_DEVX_OBJECTS</parameters>
  <parameters prefixes="UCX_IB_" versions="1.7-" type="switch">MLX5_DEVX=try</parameters>
  <parameters prefixes="UCX_IB_" versions="1.7-1.8" type="time">ADDR_RESOLVE_TIMEOUT</parameters>
  <parameters prefixes="UCX_IB_" versions="1.8-">MMIO_MODE</parameters>
  <parameters prefixes="UCX_IB_" versions="1.8-" type="bool">REG_MT_BIND=n</parameters>
  <parameters prefixes="UCX_IB_" versions="1.8-" type="size">DM_SIZE REG_MT_CHUNK=2G REG_MT_THRESH</parameters>
  <parameters prefixes="UCX_IB_" versions="1.8-" type="unsigned">DM_COUNT</parameters>
  <parameters prefixes="UCX_IB_" versions="1.9-" type="switch">PCI_RELAXED_ORDERING=auto</parameters>
  <parameters prefixes="UCX_IB_ UCX_RC_GDA_" versions="1.20-">FC_HARD_THRESH FENCE SRQ_TOPO</parameters>
  <parameters prefixes="UCX_IB_ UCX_RC_GDA_" versions="1.20-" idle="1.20-">TX_NUM_GET_OPS</parameters>
  <parameters prefixes="UCX_IB_ UCX_RC_GDA_" versions="1.20-" type="bool">
    FC_ENABLE TM_ENABLE TX_POLL_ALWAYS
  </parameters>
  <parameters prefixes="UCX_IB_ UCX_RC_GDA_" versions="1.20-" type="size">
    MAX_GET_ZCOPY TM_SEG_SIZE TX_NUM_GET_BYTES
  </parameters>
  <parameters prefixes="UCX_IB_ UCX_RC_GDA_" versions="1.20-" type="switch">DDP_ENABLE TM_MP_SRQ_ENABLE</parameters>
  <parameters prefixes="UCX_IB_ UCX_RC_GDA_" versions="1.20-" type="time">RNR_TIMEOUT TIMEOUT</parameters>
  <parameters prefixes="UCX_IB_ UCX_RC_GDA_" versions="1.20-" type="unsigned">
    ECE EXP_BACKOFF FC_WND_SIZE LOG_ACK_REQ_FREQ MAX_RD_ATOMIC RETRY_COUNT RNR_RETRY_COUNT TM_LIST_SIZE
    TM_MP_NUM_STRIDES TX_MAX_BB
  </parameters>
  <parameters prefixes="UCX_KNEM_" versions="1.11-1.15" type="size">RCACHE_MAX_SIZE</parameters>
  <parameters prefixes="UCX_KNEM_" versions="1.11-1.15" type="unsigned">RCACHE_MAX_REGIONS</parameters>
  <parameters prefixes="UCX_KNEM_" versions="1.12-1.15" type="size">RCACHE_MAX_UNRELEASED</parameters>
  <parameters prefixes="UCX_KNEM_" versions="1.13-1.15" type="bool">RCACHE_PURGE_ON_FORK</parameters>
  <parameters prefixes="UCX_KNEM_" versions="1.3-1.15" type="switch">RCACHE</parameters>
  <parameters prefixes="UCX_KNEM_" versions="1.3-1.15" type="time">RCACHE_OVERHEAD</parameters>
  <parameters prefixes="UCX_KNEM_" versions="1.3-1.15" type="unsigned">RCACHE_MEM_PRIO</parameters>
  <parameters prefixes="UCX_KNEM_" versions="1.7-" idle="1.7-" successor="UCX_KNEM_SEG_SIZE">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_KNEM_ UCX_SCOPY_" versions="1.9-">MAX_IOV</parameters>
  <parameters prefixes="UCX_KNEM_ UCX_SCOPY_" versions="1.9-" type="size">SEG_SIZE</parameters>
  <parameters prefixes="UCX_KNEM_ UCX_SCOPY_" versions="1.9-" type="unsigned">TX_QUOTA</parameters>
  <parameters prefixes="UCX_MM_" versions="1.2-">FIFO_RELEASE_FACTOR</parameters>
  <parameters prefixes="UCX_MM_" versions="1.2-" type="size" idle="1.7-" successor="UCX_MM_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_MM_" versions="1.2-" type="switch">FIFO_HUGETLB</parameters>
  <parameters prefixes="UCX_MM_" versions="1.2-" type="unsigned">FIFO_SIZE</parameters>
  <parameters prefixes="UCX_MM_" versions="1.7-" type="unsigned">FIFO_ELEM_SIZE</parameters>
  <parameters prefixes="UCX_MM_" versions="1.9-" type="unsigned">FIFO_MAX_POLL</parameters>
  <parameters prefixes="UCX_MM_ UCX_POSIX_ UCX_SYSV_" versions="1.2-" type="switch">HUGETLB_MODE</parameters>
  <parameters prefixes="UCX_MM_ UCX_POSIX_ UCX_SYSV_ UCX_XPMEM_" versions="1.17-">RECV_OVERHEAD</parameters>
  <parameters prefixes="UCX_MM_ UCX_XPMEM_" versions="1.11-" type="bool">ERROR_HANDLING</parameters>
  <parameters prefixes="UCX_POSIX_" versions="1.11-" idle="1.11-" successor="UCX_POSIX_SEG_SIZE">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_POSIX_" versions="1.14-" type="size">SHM_MIN_SIZE</parameters>
  <parameters prefixes="UCX_POSIX_" versions="1.2-">DIR</parameters>
  <parameters prefixes="UCX_POSIX_" versions="1.2-" type="bool">USE_PROC_LINK=y</parameters>
  <parameters prefixes="UCX_POSIX_" versions="1.2-1.7" type="switch">USE_SHM_OPEN</parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_" versions="1.11-">FAILURE=diag</parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_" versions="1.11-" type="bool">ERROR_HANDLING=n</parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_" versions="1.11-" type="size">SEG_SIZE=8256</parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_" versions="1.11-" type="unsigned">
    FIFO_ELEM_SIZE=128 MAX_NUM_EPS=inf
  </parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_ UCX_XPMEM_" versions="1.11-">ALLOC BW FIFO_RELEASE_FACTOR</parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_ UCX_XPMEM_" versions="1.11-" idle="1.11-">MAX_SHORT</parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_ UCX_XPMEM_" versions="1.11-" type="int">RX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_ UCX_XPMEM_" versions="1.11-" type="switch">FIFO_HUGETLB</parameters>
  <parameters prefixes="UCX_POSIX_ UCX_SYSV_ UCX_XPMEM_" versions="1.11-" type="unsigned">
    FIFO_MAX_POLL FIFO_SIZE RX_BUFS_GROW
  </parameters>
  <parameters prefixes="UCX_RC_" versions="1.2-" successor="UCX_IB_PATH_MTU">PATH_MTU</parameters>
  <parameters prefixes="UCX_RC_" versions="1.2-" type="size" idle="1.7-" successor="UCX_RC_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_RC_" versions="1.2-" type="unsigned">TX_CQ_LEN TX_CQ_MODERATION</parameters>
  <parameters prefixes="UCX_RC_" versions="1.4-" type="size" successor="UCX_RC_TM_SEG_SIZE">TM_MAX_BCOPY</parameters>
  <parameters prefixes="UCX_RC_" versions="1.7-">FC_SOFT_THRESH</parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-">
    ADDR_TYPE ALLOC FAILURE LID_PATH_BITS MMIO_MODE PATH_MTU PKEY ROCE_REACHABILITY_MODE ROCE_SUBNETS RX_GROW_FACTOR
    SEND_OVERHEAD TX_GROW_FACTOR
  </parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-" idle="1.20-">MAX_SHORT</parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-" idle="1.20-" successor="UCX_RC_GDA_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-" type="bool">
    FLID_ROUTE IS_GLOBAL ROCE_LOCAL_SUBNET RX_CQE_ZIP_ENABLE TX_CQE_ZIP_ENABLE
  </parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-" type="int">RX_MAX_BUFS TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-" type="size">
    DM_SIZE RX_INLINE RX_MAX_CHUNK_SIZE SEG_SIZE TX_INLINE_RESP TX_MAX_CHUNK_SIZE TX_MIN_INLINE
  </parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-" type="size" successor="UCX_RC_GDA_TM_SEG_SIZE">
    TM_MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-" type="switch">AR_ENABLE</parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.20-" type="unsigned">
    COUNTER_SET_ID DM_COUNT HOP_LIMIT MAX_NUM_EPS NUM_PATHS REVERSE_SL ROCE_PATH_FACTOR ROCE_SUBNET_PREFIX_LEN
    RX_BUFS_GROW RX_MAX_BATCH RX_MAX_POLL RX_QUEUE_LEN SL TRAFFIC_CLASS TX_BUFS_GROW TX_MAX_BATCH TX_MAX_POLL TX_MIN_SGE
    TX_QUEUE_LEN
  </parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.21-">EP_ALLOC_MODE</parameters>
  <parameters prefixes="UCX_RC_GDA_" versions="1.21-" type="unsigned">NUM_CHANNELS NUM_PRE_ALLOC_EPS</parameters>
  <parameters prefixes="UCX_RC_MLX5_" versions="1.2-" type="size" idle="1.7-" successor="UCX_RC_MLX5_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_RC_MLX5_" versions="1.2-" type="unsigned">TX_MAX_BB</parameters>
  <parameters prefixes="UCX_RC_MLX5_" versions="1.4-" type="size" successor="UCX_RC_MLX5_TM_SEG_SIZE">
    TM_MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-">FC_SOFT_THRESH</parameters>
  <parameters prefixes="UCX_RC_MLX5_ UCX_RC_VERBS_" versions="1.2-" type="unsigned">
    TX_CQ_LEN=4096 TX_CQ_MODERATION=64
  </parameters>
  <parameters prefixes="UCX_RC_MLX5_ UCX_RC_VERBS_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="unsigned">
    TX_QUEUE_LEN=256
  </parameters>
  <parameters prefixes="UCX_RC_VERBS_" versions="1.11-">FLUSH_MODE=auto</parameters>
  <parameters prefixes="UCX_RC_VERBS_" versions="1.2" type="unsigned">TM_RX_RNDV_QUEUE_LEN</parameters>
  <parameters prefixes="UCX_RC_VERBS_" versions="1.2-" type="size">MAX_AM_HDR=128</parameters>
  <parameters prefixes="UCX_RC_VERBS_" versions="1.2-" type="size" idle="1.7-" successor="UCX_RC_VERBS_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_RC_VERBS_" versions="1.2-" type="unsigned">TX_MAX_WR</parameters>
  <parameters prefixes="UCX_RC_VERBS_" versions="1.2-1.5" type="bool">TM_ENABLE</parameters>
  <parameters prefixes="UCX_RC_VERBS_" versions="1.2-1.5" type="unsigned">TM_LIST_SIZE</parameters>
  <parameters prefixes="UCX_RC_VERBS_" versions="1.7-">FENCE</parameters>
  <parameters prefixes="UCX_RDMACM_" versions="1.3-1.10" type="unsigned">BACKLOG CM_ID_QUOTA</parameters>
  <parameters prefixes="UCX_RDMACM_" versions="1.3-1.6 1.9-1.10" type="time">ADDR_RESOLVE_TIMEOUT</parameters>
  <parameters prefixes="UCX_RDMACM_ UCX_SOCKCM_" versions="1.7-1.10">ALLOC FAILURE</parameters>
  <parameters prefixes="UCX_RDMACM_ UCX_SOCKCM_" versions="1.7-1.10" idle="1.7-1.10">MAX_BCOPY MAX_SHORT</parameters>
  <parameters prefixes="UCX_RDMA_CM_" versions="1.11-">SOURCE_ADDRESS</parameters>
  <parameters prefixes="UCX_RDMA_CM_" versions="1.11-" type="switch">RESERVED_QPN=try</parameters>
  <parameters prefixes="UCX_RDMA_CM_" versions="1.11-" type="time">TIMEOUT</parameters>
  <parameters prefixes="UCX_RDMA_CM_ UCX_TCP_CM_" versions="1.10-">FAILURE=diag</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.10-" type="size">D2H_THRESH H2D_THRESH</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.10-" type="switch">RCACHE</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.14-" type="bool">RCACHE_PURGE_ON_FORK</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.14-" type="size">RCACHE_MAX_SIZE RCACHE_MAX_UNRELEASED</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.14-" type="time">RCACHE_OVERHEAD</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.14-" type="unsigned">RCACHE_MAX_REGIONS RCACHE_MEM_PRIO</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.14-1.16">RCACHE_ADDR_ALIGN</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.15-" type="bool">ENABLE_ASYNC_ZCOPY</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.15-" type="switch">DMABUF</parameters>
  <parameters prefixes="UCX_ROCM_COPY_" versions="1.16-" type="unsigned">SIGPOOL_MAX_ELEMS</parameters>
  <parameters prefixes="UCX_ROCM_COPY_ UCX_ROCM_IPC_" versions="1.16-" type="time">LAT</parameters>
  <parameters prefixes="UCX_ROCM_COPY_ UCX_ROCM_IPC_" versions="1.6-">ALLOC FAILURE</parameters>
  <parameters prefixes="UCX_ROCM_COPY_ UCX_ROCM_IPC_" versions="1.6-" type="size" idle="1.7-">
    MAX_BCOPY MAX_SHORT
  </parameters>
  <parameters prefixes="UCX_ROCM_IPC_" versions="1.16-" type="size">MIN_ZCOPY</parameters>
  <parameters prefixes="UCX_ROCM_IPC_" versions="1.19-" type="bool">CACHE_IPC_HANDLES</parameters>
  <parameters prefixes="UCX_ROCM_IPC_" versions="1.19-" type="unsigned">SIGPOOL_MAX_ELEMS</parameters>
  <parameters prefixes="UCX_SCOPY_" versions="1.9-">ALLOC BW FAILURE</parameters>
  <parameters prefixes="UCX_SCOPY_" versions="1.9-" idle="1.9-">MAX_SHORT</parameters>
  <parameters prefixes="UCX_SCOPY_" versions="1.9-" idle="1.9-" successor="UCX_SCOPY_SEG_SIZE">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_SCOPY_" versions="1.9-" type="unsigned">MAX_NUM_EPS</parameters>
  <parameters prefixes="UCX_SELF_" versions="1.11-" type="int">NUM_DEVICES=1</parameters>
  <parameters prefixes="UCX_SELF_" versions="1.2-">DEVICES=all</parameters>
  <parameters prefixes="UCX_SELF_" versions="1.2-" type="size" idle="1.7-" successor="UCX_SELF_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_SELF_" versions="1.2-1.3" type="int">MAX_BUFS</parameters>
  <parameters prefixes="UCX_SELF_" versions="1.2-1.3" type="unsigned">BUFS_GROW</parameters>
  <parameters prefixes="UCX_SELF_" versions="1.7-" type="size">SEG_SIZE=8k</parameters>
  <parameters prefixes="UCX_SM_" versions="1.8-">ALLOC BW FAILURE</parameters>
  <parameters prefixes="UCX_SM_" versions="1.8-" idle="1.8-">MAX_BCOPY MAX_SHORT</parameters>
  <parameters prefixes="UCX_SM_" versions="1.8-" type="unsigned">MAX_NUM_EPS</parameters>
  <parameters prefixes="UCX_SOCKCM_" versions="1.7-1.10" type="unsigned">BACKLOG</parameters>
  <parameters prefixes="UCX_SRD_" versions="1.19-">
    ADDR_TYPE=auto ALLOC FAILURE=diag LID_PATH_BITS=0 PATH_MTU=default PKEY=auto ROCE_SUBNETS=all RX_GROW_FACTOR
    SEND_OVERHEAD TX_GROW_FACTOR
  </parameters>
  <parameters prefixes="UCX_SRD_" versions="1.19-" idle="1.19-">MAX_SHORT</parameters>
  <parameters prefixes="UCX_SRD_" versions="1.19-" idle="1.19-" successor="UCX_SRD_SEG_SIZE">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_SRD_" versions="1.19-" type="bool">FLID_ROUTE=y IS_GLOBAL=n ROCE_LOCAL_SUBNET=n</parameters>
  <parameters prefixes="UCX_SRD_" versions="1.19-" type="int">RX_MAX_BUFS TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_SRD_" versions="1.19-" type="size">
    RX_INLINE=0 RX_MAX_CHUNK_SIZE SEG_SIZE TX_INLINE_RESP=0 TX_MAX_CHUNK_SIZE TX_MIN_INLINE=64
  </parameters>
  <parameters prefixes="UCX_SRD_" versions="1.19-" type="unsigned">
    COUNTER_SET_ID=auto HOP_LIMIT=255 MAX_NUM_EPS=inf NUM_PATHS=auto REVERSE_SL=auto ROCE_PATH_FACTOR=1
    ROCE_SUBNET_PREFIX_LEN=auto RX_BUFS_GROW RX_MAX_BATCH=16 RX_MAX_POLL=16 RX_QUEUE_LEN=4096 RX_QUEUE_LEN_INIT=128
    SL=auto TRAFFIC_CLASS=auto TX_BUFS_GROW TX_MAX_BATCH=16 TX_MAX_POLL=16 TX_MIN_SGE=5 TX_QUEUE_LEN=256
  </parameters>
  <parameters prefixes="UCX_SYSV_" versions="1.11-" idle="1.11-" successor="UCX_SYSV_SEG_SIZE">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.10-">PORT_RANGE=0</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.10-" type="time">KEEPIDLE KEEPINTVL</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.10-" type="unsigned">KEEPCNT</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.10.1-1.10" type="bool">LOOPBACK_ENABLE</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.12-">AF_PRIO=inet,inet6</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.14.1-">MAX_BW</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.16-" type="bool">BRIDGE_ENABLE=n</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.18-" type="switch">EP_BIND_SRC_ADDR=try</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.2" type="bool">TCP_NODELAY</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.2-" type="bool">PREFER_DEFAULT=y</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.2-" type="size" idle="1.7-">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.2-1.5" type="unsigned">BACKLOG</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.3-" type="bool">NODELAY=y</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.3-" type="size">SNDBUF</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.6-" type="int">RX_MAX_BUFS TX_MAX_BUFS</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.6-" type="size">RCVBUF</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.6-" type="unsigned">RX_BUFS_GROW TX_BUFS_GROW</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.7-">MAX_IOV=6</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.7-" type="bool">CONN_NB=n</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.7-" type="size">RX_SEG_SIZE SENDV_THRESH TX_SEG_SIZE</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.7-" type="unsigned">MAX_CONN_RETRIES</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.8" type="size">PRIV_DATA_LEN</parameters>
  <parameters prefixes="UCX_TCP_" versions="1.8-" type="bool">PUT_ENABLE=y</parameters>
  <parameters prefixes="UCX_TCP_CM_" versions="1.10" type="bool">ALLOW_ADDR_INUSE</parameters>
  <parameters prefixes="UCX_TCP_CM_" versions="1.9-" type="size">PRIV_DATA_LEN RCVBUF SNDBUF</parameters>
  <parameters prefixes="UCX_TCP_CM_ UCX_TCP_" versions="1.22-" type="time">USER_TIMEOUT</parameters>
  <parameters prefixes="UCX_TCP_CM_ UCX_TCP_" versions="1.9-" type="unsigned">SYN_CNT</parameters>
  <parameters prefixes="UCX_UD_" versions="1.2-" type="size" idle="1.7-" successor="UCX_UD_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_UD_" versions="1.2.2-" type="bool">ETH_DGID_CHECK</parameters>
  <parameters prefixes="UCX_UD_" versions="1.8-" type="bool">COMPACT_AV</parameters>
  <parameters prefixes="UCX_UD_" versions="1.9-">PATH_MTU</parameters>
  <parameters prefixes="UCX_UD_" versions="1.9-" type="unsigned">RX_ASYNC_MAX_POLL</parameters>
  <parameters prefixes="UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.10-" type="time">MIN_POKE_TIME</parameters>
  <parameters prefixes="UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.13-" type="time">LINGER_TIMEOUT</parameters>
  <parameters prefixes="UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.8-" type="unsigned">MAX_WINDOW</parameters>
  <parameters prefixes="UCX_UD_ UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.9-" type="time">
    ASYNC_TIMER_TICK TIMER_TICK
  </parameters>
  <parameters prefixes="UCX_UD_MLX5_" versions="1.2-" type="size" idle="1.7-" successor="UCX_UD_MLX5_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_UD_MLX5_" versions="1.5-" type="size">DM_SIZE=2k</parameters>
  <parameters prefixes="UCX_UD_MLX5_" versions="1.5-" type="unsigned">DM_COUNT=1</parameters>
  <parameters prefixes="UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.2-1.8">SLOW_TIMER_BACKOFF</parameters>
  <parameters prefixes="UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.7-1.8" type="time">SLOW_TIMER_TICK</parameters>
  <parameters prefixes="UCX_UD_MLX5_ UCX_UD_ UCX_UD_VERBS_" versions="1.9-">TIMER_BACKOFF</parameters>
  <parameters prefixes="UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="size">RX_INLINE=0</parameters>
  <parameters prefixes="UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2-" type="unsigned">RX_QUEUE_LEN=4096</parameters>
  <parameters prefixes="UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.2.2-" type="bool">ETH_DGID_CHECK=y</parameters>
  <parameters prefixes="UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.9-">PATH_MTU=default</parameters>
  <parameters prefixes="UCX_UD_MLX5_ UCX_UD_VERBS_" versions="1.9-" type="unsigned">RX_ASYNC_MAX_POLL=64</parameters>
  <parameters prefixes="UCX_UD_VERBS_" versions="1.2-" type="size" idle="1.7-" successor="UCX_UD_VERBS_SEG_SIZE">
    MAX_BCOPY
  </parameters>
  <parameters prefixes="UCX_UGNI_" versions="1.2-1.6">
    RDMAALLOC RDMAFAILURE SMSGALLOC SMSGFAILURE UDTALLOC UDTFAILURE
  </parameters>
  <parameters prefixes="UCX_UGNI_" versions="1.2-1.6" type="int">
    RDMARDMAMAX_BUFS SMSGSMSGMAX_BUFS UDTUDTMAX_BUFS
  </parameters>
  <parameters prefixes="UCX_UGNI_" versions="1.2-1.6" type="size">
    RDMAMAX_BCOPY RDMAMAX_SHORT SMSGMAX_BCOPY SMSGMAX_SHORT UDTMAX_BCOPY UDTMAX_SHORT
  </parameters>
  <parameters prefixes="UCX_UGNI_" versions="1.2-1.6" type="unsigned">
    RDMARDMABUFS_GROW SMSGSMSGBUFS_GROW UDTUDTBUFS_GROW
  </parameters>
  <parameters prefixes="UCX_UGNI_RDMA_" versions="1.14-">RDMAGROW_FACTOR</parameters>
  <parameters prefixes="UCX_UGNI_RDMA_" versions="1.14-" type="size">RDMAMAX_CHUNK_SIZE</parameters>
  <parameters prefixes="UCX_UGNI_RDMA_" versions="1.7-" type="int">RDMAMAX_BUFS</parameters>
  <parameters prefixes="UCX_UGNI_RDMA_" versions="1.7-" type="unsigned">RDMABUFS_GROW</parameters>
  <parameters prefixes="UCX_UGNI_RDMA_ UCX_UGNI_SMSG_ UCX_UGNI_UDT_" versions="1.7-" idle="1.7-">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_UGNI_SMSG_" versions="1.14-">SMSGGROW_FACTOR</parameters>
  <parameters prefixes="UCX_UGNI_SMSG_" versions="1.14-" type="size">SMSGMAX_CHUNK_SIZE</parameters>
  <parameters prefixes="UCX_UGNI_SMSG_" versions="1.7-" type="int">SMSGMAX_BUFS</parameters>
  <parameters prefixes="UCX_UGNI_SMSG_" versions="1.7-" type="unsigned">SMSGBUFS_GROW</parameters>
  <parameters prefixes="UCX_UGNI_UDT_" versions="1.14-">UDTGROW_FACTOR</parameters>
  <parameters prefixes="UCX_UGNI_UDT_" versions="1.14-" type="size">UDTMAX_CHUNK_SIZE</parameters>
  <parameters prefixes="UCX_UGNI_UDT_" versions="1.7-" type="int">UDTMAX_BUFS</parameters>
  <parameters prefixes="UCX_UGNI_UDT_" versions="1.7-" type="unsigned">UDTBUFS_GROW</parameters>
  <parameters prefixes="UCX_XPMEM_" versions="1.11-">FAILURE</parameters>
  <parameters prefixes="UCX_XPMEM_" versions="1.11-" idle="1.11-" successor="UCX_XPMEM_SEG_SIZE">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_XPMEM_" versions="1.11-" type="size">SEG_SIZE</parameters>
  <parameters prefixes="UCX_XPMEM_" versions="1.11-" type="unsigned">FIFO_ELEM_SIZE MAX_NUM_EPS</parameters>
  <parameters prefixes="UCX_XPMEM_" versions="1.7-" type="switch">HUGETLB_MODE</parameters>
  <parameters prefixes="UCX_ZE_COPY_" versions="1.17-">FAILURE</parameters>
  <parameters prefixes="UCX_ZE_COPY_" versions="1.17-" idle="1.17-">MAX_BCOPY</parameters>
  <parameters prefixes="UCX_ZE_COPY_" versions="1.17-" type="int">DEVICE_ORDINAL</parameters>
</rules>
