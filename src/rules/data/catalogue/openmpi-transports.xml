<?xml version="1.0"?>
<!-- Open MPI's transports and messaging layers, by the release tags that register each name. -->
<rules family="openmpi" scope="mca" listing="mca">
  <parameter id="btl_base_verbose" versions="1.0-">
    From 30, reports which byte transfer layers are opened and what they reach.
  </parameter>
  <parameter id="btl_base_warn_component_unused" versions="1.2-" type="int">
    Warns when a byte transfer layer finds no hardware.
  </parameter>
  <parameter id="btl_openib_abort_not_enough_reg_mem" versions="1.6.2-1.6 1.7.4-4.1" default="0" type="bool">
    Ends the job, instead of warning, when too little memory can be registered.
  </parameter>
  <parameter id="btl_openib_allow_different_subnets" versions="1.10.3-1.10 2.1-4.1" default="0" type="bool">
    Lets ports with different subnet prefixes connect.
  </parameter>
  <parameter id="btl_openib_allow_max_memory_registration" versions="1.8.4-4.1" default="1" type="bool">
    Assumes that twice the RAM can be registered, without looking at the driver.
  </parameter>
  <parameter id="btl_openib_btls_per_lid" versions="1.2-4.1" default="1" type="unsigned">
    How many sets of queues each port address gets.
  </parameter>
  <parameter id="btl_openib_connect_rdmacm_resolve_timeout" versions="1.3-4.1" type="int">
    How many milliseconds rdmacm waits for an address or a route.
  </parameter>
  <parameter id="btl_openib_connect_udcm_max_retry" versions="1.7-4.1" type="int">
    How often udcm repeats a request.
  </parameter>
  <parameter id="btl_openib_connect_udcm_timeout" versions="1.7-4.1" type="int">
    How many microseconds udcm waits before it repeats a request.
  </parameter>
  <parameter id="btl_openib_cpc_exclude" versions="1.3-4.1" type="choice" choices="connection-managers" excludes="yes">
    The connection managers to leave out.
  </parameter>
  <parameter id="btl_openib_cpc_include" versions="1.3-4.1" type="choice" choices="connection-managers">
    The connection managers to use. RoCE and iWARP need rdmacm.
  </parameter>
  <parameter id="btl_openib_cq_size" versions="1.3-4.1" type="int">
    The least size of a completion queue; the job's size may raise it.
    <default versions="1.3-1.6.0">1000</default>
    <default versions="1.6.1-4.1">8192</default>
  </parameter>
  <parameter id="btl_openib_device_type" versions="1.3-4.1" type="choice">
    Limits openib to InfiniBand or to iWARP adapters.
  </parameter>
  <parameter id="btl_openib_eager_rdma_num" versions="1.1-4.1" type="int">
    The buffers in each peer's ring for short messages. It must be equal across a job.
  </parameter>
  <parameter id="btl_openib_eager_rdma_threshold" versions="1.1-4.1" default="16" type="int">
    How many messages a peer sends before it gets a ring.
  </parameter>
  <parameter id="btl_openib_enable_srq_resize" versions="1.5-4.1" default="1" type="bool">
    Lets a shared queue begin small and double when it runs low.
  </parameter>
  <parameter id="btl_openib_free_list_inc" versions="1.0-4.1" default="32" type="int">
    How many buffers are registered when a list runs out.
  </parameter>
  <parameter id="btl_openib_free_list_max" versions="1.0-4.1" default="-1" type="int">
    The most buffers in each list, for all peers together; -1 for no limit.
  </parameter>
  <parameter id="btl_openib_free_list_num" versions="1.0-4.1" default="8" type="int">
    How many buffers each list begins with.
  </parameter>
  <parameter id="btl_openib_ib_cq_size" versions="1.0-4.1" type="int" deprecated="1.3-4.1" successor="btl_openib_cq_size"/>
  <parameter id="btl_openib_ib_max_inline_data" versions="1.3-4.1" default="-1" type="int" deprecated="1.3-4.1" successor="btl_openib_max_inline_data"/>
  <parameter id="btl_openib_ib_min_rnr_timer" versions="1.0-4.1" type="unsigned" most="31">
    The pause before a send to an empty receive queue is tried again, as a verbs code.
    <default versions="1.0-1.3.0">5</default>
    <default versions="1.3.1-4.1">25</default>
  </parameter>
  <parameter id="btl_openib_ib_mtu" versions="1.0-4.1" type="choice" choices="btl_openib_mtu" deprecated="1.3-4.1" successor="btl_openib_mtu"/>
  <parameter id="btl_openib_ib_path_record_service_level" versions="1.5.4-4.1" default="0" type="unsigned">
    Asks the subnet manager for the service level of each path.
  </parameter>
  <parameter id="btl_openib_ib_pkey_val" versions="1.2.2-4.1" deprecated="1.3-4.1" successor="btl_openib_pkey"/>
  <parameter id="btl_openib_ib_psn" versions="1.0-4.1" default="0" type="unsigned" deprecated="1.3-4.1" successor="btl_openib_psn"/>
  <parameter id="btl_openib_ib_retry_count" versions="1.0-4.1" default="7" type="unsigned" most="7">
    How often a packet is sent again before the connection fails.
  </parameter>
  <parameter id="btl_openib_ib_rnr_retry" versions="1.0-4.1" default="7" type="unsigned" most="7">
    How often a send to an empty shared queue is tried again; 7 for ever.
  </parameter>
  <parameter id="btl_openib_ib_service_level" versions="1.0-4.1" default="0" type="unsigned" most="15">
    The InfiniBand service level of all traffic.
  </parameter>
  <parameter id="btl_openib_max_btls" versions="1.0.2-4.1" type="int">
    The most ports that a process uses; -1 for all.
    <default versions="1.0.2-1.1">4</default>
    <default versions="1.2-4.1">-1</default>
  </parameter>
  <parameter id="btl_openib_max_inline_data" versions="1.3-4.1" default="-1" type="int">
    The most bytes that travel inside a work request; by default the device INI decides.
  </parameter>
  <parameter id="btl_openib_max_lmc" versions="1.2-4.1" type="unsigned">
    The most addresses of one port that are used; 0 for all.
    <default versions="1.2-1.8.2">0</default>
    <default versions="1.8.3-4.1">1</default>
  </parameter>
  <parameter id="btl_openib_min_rdma_pipeline_size" versions="1.3-4.1" type="size">
    The shortest message that is pipelined when buffers are not kept registered.
  </parameter>
  <parameter id="btl_openib_min_rdma_size" versions="1.0-1.7.2" type="int" deprecated="1.3-1.7.2" successor="btl_openib_rdma_pipeline_send_length"/>
  <parameter id="btl_openib_mtu" versions="1.3-4.1" type="choice" choices="btl_openib_mtu">
    The path MTU as a code, from 1 for 256 bytes to 5 for 4096. Up to 2.1 the device INI wins.
  </parameter>
  <parameter id="btl_openib_pkey" versions="1.3-4.1">
    The InfiniBand partition to use; 0 for the first in the port's table.
  </parameter>
  <parameter id="btl_openib_put_limit" versions="2.0-4.1" type="size">
    The largest RDMA write; a longer one is copied instead.
  </parameter>
  <parameter id="btl_openib_rd_num" versions="1.0-1.2" type="int" replaced-by="btl_openib_receive_queues">
    The receive buffers in each of the two fixed queues.
    <default versions="1.0-1.0.1">16</default>
    <default versions="1.0.2-1.2">8</default>
  </parameter>
  <parameter id="btl_openib_rdma_pipeline_send_length" versions="1.3-4.1" type="size">
    How much of a pipelined message is copied before RDMA takes over.
  </parameter>
  <parameter id="btl_openib_use_message_coalescing" versions="1.3-1.8.3 2.0-4.1" type="bool">
    Packs short messages that wait for credits into one fragment.
    <default versions="1.3-1.8.3">1</default>
    <default versions="2.0-4.1">0</default>
  </parameter>
  <parameter id="btl_openib_want_cuda_gdr" versions="1.7.4-4.1" default="0" type="bool">
    Lets the adapter read and write GPU memory directly.
  </parameter>
  <parameter id="btl_openib_want_fork_support" versions="1.2.1-1.8" type="int" successor="opal_common_verbs_want_fork_support ompi_common_verbs_want_fork_support">
    Protects registered memory across fork(): 1 demands that, -1 tries, 0 does without.
  </parameter>
  <parameter id="btl_openib_warn_no_device_params_found" versions="1.3-4.1" default="1" type="bool">
    Warns of an adapter that the device INI lacks.
  </parameter>
  <parameter id="btl_openib_warn_no_hca_params_found" versions="1.2-4.1" default="1" type="bool" deprecated="1.3-4.1" successor="btl_openib_warn_no_device_params_found"/>
  <parameter id="btl_sm_use_knem" versions="1.5-2.1" type="int" replaced-by="smsc btl_vader_single_copy_mechanism">
    Copies large messages within a node through the knem module.
  </parameter>
  <parameter id="btl_tcp_eager_limit" versions="1.0-" type="size">
    The largest message that goes over TCP without waiting for the receiver.
  </parameter>
  <parameter id="btl_tcp_if_exclude" versions="1.0-">
    The network interfaces or IP networks that TCP leaves out. It replaces the default, which holds the loopback.
  </parameter>
  <parameter id="btl_tcp_if_include" versions="1.0-">
    The network interfaces or IP networks that TCP uses.
  </parameter>
  <parameter id="btl_tcp_links" versions="1.3-" default="1" type="unsigned">
    How many sockets each interface opens to a peer.
  </parameter>
  <parameter id="btl_tcp_port_min_v4" versions="1.3-" type="int">
    The first TCP port on which ranks listen.
    <default versions="1.3-1.3.2">0</default>
    <default versions="1.3.3-">1024</default>
  </parameter>
  <parameter id="btl_tcp_port_range_v4" versions="1.3-" type="int">
    How many ports, from btl_tcp_port_min_v4 on, may be used.
  </parameter>
  <parameter id="btl_tcp_rcvbuf" versions="1.0-" type="int">
    The receive buffer of each socket; 0 leaves it to the kernel.
    <default versions="1.0-1.10.6 2.0-2.0.2 2.1-2.1.1">131072</default>
    <default versions="1.10.7-1.10 2.0.3-2.0 2.1.2-">0</default>
  </parameter>
  <parameter id="btl_tcp_sndbuf" versions="1.0-" type="int">
    The send buffer of each socket; 0 leaves it to the kernel.
    <default versions="1.0-1.10.6 2.0-2.0.2 2.1-2.1.1">131072</default>
    <default versions="1.10.7-1.10 2.0.3-2.0 2.1.2-">0</default>
  </parameter>
  <parameter id="btl_vader_backing_directory" versions="3.0.3-3.0 3.1.2-">
    The folder that holds the files behind shared memory.
  </parameter>
  <parameter id="btl_wv_hca_param_files" versions="1.5.4-1.6" deprecated="1.5.4-1.6" successor="btl_wv_device_param_files"/>
  <parameter id="btl_wv_ib_cq_size" versions="1.5.4-1.6" default="1000" type="int" deprecated="1.5.4-1.6" successor="btl_wv_cq_size"/>
  <parameter id="btl_wv_ib_max_inline_data" versions="1.5.4-1.6" default="-1" type="int" deprecated="1.5.4-1.6" successor="btl_wv_max_inline_data"/>
  <parameter id="btl_wv_ib_pkey_val" versions="1.5.4-1.6" deprecated="1.5.4-1.6" successor="btl_wv_pkey"/>
  <parameter id="btl_wv_ib_psn" versions="1.5.4-1.6" default="0" type="int" deprecated="1.5.4-1.6" successor="btl_wv_psn"/>
  <parameter id="btl_wv_warn_no_hca_params_found" versions="1.5.4-1.6" default="1" type="int" deprecated="1.5.4-1.6" successor="btl_wv_warn_no_device_params_found"/>
  <parameter id="mpool_grdma_print_stats" versions="1.7-2.0" default="0" type="bool" successor="rcache_grdma_print_stats"/>
  <parameter id="mpool_grdma_rcache_size_limit" versions="1.7-1.7.2" default="0" type="int" idle="1.7-1.7.2">
    Meant as a limit on registered memory, but no release applies it.
  </parameter>
  <parameter id="mpool_rdma_print_stats" versions="1.2.1-1.6" default="0" type="int" successor="rcache_grdma_print_stats mpool_grdma_print_stats"/>
  <parameter id="mtl" versions="1.2-" type="components">
    The matching transports for the cm messaging layer, or after ^ those to leave out.
  </parameter>
  <parameter id="ompi_common_verbs_want_fork_support" versions="1.10" default="-1" type="int" successor="opal_common_verbs_want_fork_support"/>
  <parameter id="opal_common_verbs_want_fork_support" versions="2.0-4.1" type="int">
    Protects registered memory across fork(), under the name that it has from 2.0.
  </parameter>
  <parameter id="pml_ob1_priority" versions="1.0-" type="int">
    The rank of ob1 among the messaging layers; the highest is chosen.
    <default versions="1.0-1.1">1</default>
    <default versions="1.2-">20</default>
  </parameter>
  <parameter id="pml_ob1_recv_pipeline_depth" versions="1.0-" default="4" type="int">
    How many RDMA fragments of one message are in flight.
  </parameter>
  <parameter id="pml_ob1_send_pipeline_depth" versions="1.0-" default="3" type="int">
    How many copied fragments of one message are in flight.
  </parameter>
  <parameter id="pml_ob1_use_early_completion" versions="1.2.6-1.2" default="1" type="int">
    Lets a send return once its data is copied, which can stall the peer while this rank computes.
  </parameter>
  <parameter id="pml_ucx_priority" versions="1.10.2-" type="int">
    The rank of UCX among the messaging layers; the highest is chosen.
    <default versions="1.10.2-3.0">5</default>
    <default versions="3.1-">51</default>
  </parameter>
  <parameter id="pml_ucx_verbose" versions="1.10.2-" type="int">
    From 3, reports the UCX version and why UCX was or was not chosen.
  </parameter>
  <parameter id="rcache_grdma_print_stats" versions="2.1-" default="0" type="bool">
    Prints the hits and misses of the registration cache at exit.
  </parameter>
  <parameters versions="1.0-">
    bml_base_verbose mpool_base_verbose pml_base_bsend_allocator rcache_base_verbose
  </parameters>
  <parameters versions="1.0-" type="components">bml mpool rcache</parameters>
  <parameters versions="1.0-" type="flags" choices="btl-flags">btl_self_flags btl_tcp_flags</parameters>
  <parameters versions="1.0-" type="size">btl_tcp_max_send_size</parameters>
  <parameters versions="1.0-" type="unsigned">btl_self_exclusivity btl_tcp_exclusivity</parameters>
  <parameters versions="1.0-1.0.1 1.1-1.3.1" type="int">mpool_base_use_mem_hooks=0</parameters>
  <parameters versions="1.0-1.1">btl_portals_ifname</parameters>
  <parameters versions="1.0-1.1" type="int">
    btl_gm_num_mru=64 btl_openib_ib_src_path_bits=0 mpool_sm_size=536870912
  </parameters>
  <parameters versions="1.0-1.2">btl_mvapi_mpool</parameters>
  <parameters versions="1.0-1.2" type="int">
    btl_base_debug=0 btl_gm_min_send_size=32768 btl_portals_min_send_size btl_sm_max_frag_size
    btl_tcp_min_send_size=65536 pml_ob1_eager_limit=131072
  </parameters>
  <parameters versions="1.0-1.2.0">mpool_gm_rcache_name mpool_mvapi_rcache_name mpool_openib_rcache_name</parameters>
  <parameters versions="1.0-1.2.0" type="int">rcache_rb_mru_len=256</parameters>
  <parameters versions="1.0-1.7.2" successor="btl_vader_mpool">btl_sm_mpool</parameters>
  <parameters versions="1.0-1.7.2" type="int">btl_self_max_rdma_size</parameters>
  <parameters versions="1.0-2.0">btl_openib_mpool mpool_sm_allocator</parameters>
  <parameters versions="1.0-2.1 5.0-" type="int" successor="btl_vader_free_list_inc">btl_sm_free_list_inc</parameters>
  <parameters versions="1.0-2.1 5.0-" type="int" successor="btl_vader_free_list_max">btl_sm_free_list_max</parameters>
  <parameters versions="1.0-2.1 5.0-" type="int" successor="btl_vader_free_list_num">btl_sm_free_list_num</parameters>
  <parameters versions="1.0-4.1" type="int">btl_openib_reg_mru_len=16</parameters>
  <parameters versions="1.0.1 1.1-1.6" type="int">btl_mx_timeout</parameters>
  <parameters versions="1.0.1-1.6" type="int">btl_mx_retries=20</parameters>
  <parameters versions="1.0.2-1.2" type="int">btl_mvapi_max_btls=4</parameters>
  <parameters versions="1.0.2-1.3.1" type="int" deprecated="1.3-1.3.1">mpool_use_mem_hooks</parameters>
  <parameters versions="1.1-" type="int">btl_tcp_endpoint_cache=30720</parameters>
  <parameters versions="1.1-1.2" type="int">mpool_base_disable_sbrk=0 mpool_disable_sbrk=0</parameters>
  <parameters versions="1.1-1.2.0" type="int">rcache_rb_mru_size=1073741824</parameters>
  <parameters versions="1.1.1-1.2" type="int">btl_self_min_send_size=262144</parameters>
  <parameters versions="1.1.1-1.7.2" type="int">btl_self_min_rdma_size</parameters>
  <parameters versions="1.10-" type="int">
    btl_usnic_base_udp_port=0 mtl_ofi_priority mtl_portals4_priority=10
  </parameters>
  <parameters versions="1.10-3.1" type="int">mtl_mxm_priority</parameters>
  <parameters versions="1.10-4.1" type="int">mtl_psm_priority</parameters>
  <parameters versions="1.10.1-1.10" type="int">pml_yalla_force_bcopy_send=1</parameters>
  <parameters versions="1.10.2-2.0" type="bool">mpool_rgpusm_empty_cache=0</parameters>
  <parameters versions="1.10.3-" type="int">btl_usnic_av_eq_num=1024</parameters>
  <parameters versions="1.10.5-1.10 2.1-" type="int">pml_ucx_num_disconnect=1</parameters>
  <parameters versions="1.2" type="int">btl_udapl_min_send_size=16384</parameters>
  <parameters versions="1.2-">mtl_base_verbose</parameters>
  <parameters versions="1.2-" type="bool">bml_r2_show_unreach_errors=1</parameters>
  <parameters versions="1.2-1.10.0" type="int">pml_cm_priority</parameters>
  <parameters versions="1.2-1.2.0">mpool_udapl_rcache_name</parameters>
  <parameters versions="1.2-1.2.3" type="int">btl_udapl_evd_qlen=32</parameters>
  <parameters versions="1.2-1.6">btl_udapl_mpool</parameters>
  <parameters versions="1.2-1.7.2 1.8.5-2.1 5.0-" type="unsigned" successor="btl_vader_latency">
    btl_sm_latency
  </parameters>
  <parameters versions="1.2-2.0">mpool_sm_min_size</parameters>
  <parameters versions="1.2-2.1 5.0-" type="unsigned" successor="btl_vader_exclusivity">btl_sm_exclusivity</parameters>
  <parameters versions="1.2-4.1" type="bool">btl_openib_verbose=0</parameters>
  <parameters versions="1.2-4.1" type="int">mtl_psm_connect_timeout</parameters>
  <parameters versions="1.2-4.1" type="unsigned">btl_openib_buffer_alignment=64</parameters>
  <parameters versions="1.2.1-1.6">mpool_rdma_rcache_name</parameters>
  <parameters versions="1.2.1-4.1" type="bool">btl_openib_have_fork_support</parameters>
  <parameters versions="1.2.4-2.0" type="int">mpool_sm_verbose=0</parameters>
  <parameters versions="1.3-">btl_base_flags pml_ob1_allocator pml_v_output pml_wrapper</parameters>
  <parameters versions="1.3-" type="bool">btl_base_thread_multiple_override=0</parameters>
  <parameters versions="1.3-" type="int">pml_ob1_max_send_per_range=4 pml_v_verbose=0</parameters>
  <parameters versions="1.3-" type="unsigned">
    btl_self_bandwidth btl_tcp_bandwidth pml_ob1_unexpected_limit=128
  </parameters>
  <parameters versions="1.3-1.3.1" type="int">btl_sm_cb_max_num=-1 mpool_base_disable_mallopt=0</parameters>
  <parameters versions="1.3-1.6">btl_elan_elanidmap btl_ofud_mpool pml_v_sender_based_file</parameters>
  <parameters versions="1.3-1.6.0" type="int">pml_ob1_rdma_put_retries_limit=5</parameters>
  <parameters versions="1.3-1.7.2 1.8.5-" type="unsigned">btl_base_latency btl_self_latency btl_tcp_latency</parameters>
  <parameters versions="1.3-1.7.2 1.8.5-4.1" type="unsigned">btl_openib_latency</parameters>
  <parameters versions="1.3-1.7.2" type="int">pml_v_priority</parameters>
  <parameters versions="1.3-1.7.2" type="int" successor="btl_vader_max_rdma_size">btl_sm_max_rdma_size</parameters>
  <parameters versions="1.3-1.7.2" type="int" successor="btl_vader_min_rdma_size">btl_sm_min_rdma_size</parameters>
  <parameters versions="1.3-2.1 5.0-" type="flags" choices="btl-flags" successor="btl_vader_flags">
    btl_sm_flags
  </parameters>
  <parameters versions="1.3-2.1 5.0-" type="size" successor="btl_vader_min_rdma_pipeline_size">
    btl_sm_min_rdma_pipeline_size
  </parameters>
  <parameters versions="1.3-2.1 5.0-" type="size" successor="btl_vader_rdma_pipeline_frag_size">
    btl_sm_rdma_pipeline_frag_size
  </parameters>
  <parameters versions="1.3-2.1 5.0-" type="size" successor="btl_vader_rdma_pipeline_send_length">
    btl_sm_rdma_pipeline_send_length
  </parameters>
  <parameters versions="1.3-2.1 5.0-" type="size" successor="btl_vader_rndv_eager_limit">
    btl_sm_rndv_eager_limit
  </parameters>
  <parameters versions="1.3-2.1 5.0-" type="unsigned" successor="btl_vader_bandwidth">btl_sm_bandwidth</parameters>
  <parameters versions="1.3-4.1" type="bool">btl_openib_use_async_event_thread=1</parameters>
  <parameters versions="1.3.1-4.1" type="bool">btl_openib_connect_rdmacm_reject_causes_connect_error=0</parameters>
  <parameters versions="1.3.2-1.6">pml_csum_allocator</parameters>
  <parameters versions="1.3.2-1.6" type="int">btl_udapl_use_eager_rdma=1</parameters>
  <parameters versions="1.3.2-1.6.0" type="int">pml_csum_rdma_put_retries_limit=5</parameters>
  <parameters versions="1.3.2-2.1" type="int">btl_sm_num_fifos=1</parameters>
  <parameters versions="1.3.3-4.1" type="int">btl_openib_connect_rdmacm_retry_count</parameters>
  <parameters versions="1.5-1.7.2 2.0-2.1" type="bool">btl_sm_have_knem_support</parameters>
  <parameters versions="1.5-2.1" type="unsigned">btl_sm_knem_max_simultaneous=0</parameters>
  <parameters versions="1.5-2.1" type="unsigned" successor="btl_vader_knem_dma_min">btl_sm_knem_dma_min=0</parameters>
  <parameters versions="1.5.2-1.10">btl_tcp_if_seq pml_bfo_allocator</parameters>
  <parameters versions="1.5.2-2.0.1" type="int">btl_openib_verbose_failover=0</parameters>
  <parameters versions="1.5.4-3.1" type="int">mtl_mxm_verbose=0</parameters>
  <parameters versions="1.6.1-2.1.0" type="int" deprecated="1.10.3-2.1.0">btl_openib_memalign</parameters>
  <parameters versions="1.6.1-2.1.0" type="size" deprecated="1.10.3-2.1.0">btl_openib_memalign_threshold</parameters>
  <parameters versions="1.6.1-3.1" type="int">mtl_mxm_np=128</parameters>
  <parameters versions="1.6.4-4.1" type="unsigned">btl_openib_poll_cq_batch</parameters>
  <parameters versions="1.7-">btl_ugni_flags mtl_portals4_long_protocol</parameters>
  <parameters versions="1.7-" deprecated="4.0-">btl_ugni_fma_limit</parameters>
  <parameters versions="1.7-" type="flags" choices="btl-flags">btl_smcuda_flags btl_vader_flags</parameters>
  <parameters versions="1.7-" type="int">pml_ob1_verbose=0</parameters>
  <parameters versions="1.7-1.7.2 1.8.5-" type="unsigned">
    btl_smcuda_latency btl_ugni_latency btl_vader_latency
  </parameters>
  <parameters versions="1.7-1.7.2">btl_smcuda_mpool btl_vader_mpool</parameters>
  <parameters versions="1.7-2.0">mpool_grdma_rcache_name mpool_rgpusm_rcache_name</parameters>
  <parameters versions="1.7-2.0" type="bool">mpool_rgpusm_print_stats=0</parameters>
  <parameters versions="1.7-2.0" type="size">mpool_rgpusm_rcache_size_limit=0</parameters>
  <parameters versions="1.7-2.1" type="unsigned" replaced-by="smsc btl_vader_single_copy_mechanism">
    btl_sm_use_cma=0
  </parameters>
  <parameters versions="1.7-4.1" type="bool" deprecated="2.0-4.1">ompi_common_verbs_warn_nonexistent_if</parameters>
  <parameters versions="1.7-4.1" type="int">btl_vader_log_align</parameters>
  <parameters versions="1.7.2-" type="int" deprecated="1.7.3-">bml_srand</parameters>
  <parameters versions="1.7.3-">pml_base_wrapper pml_v_vprotocol</parameters>
  <parameters versions="1.7.3-" type="bool">bml_base_srand=1</parameters>
  <parameters versions="1.7.3-1.7.4">btl_usnic_vendor_part_ids</parameters>
  <parameters versions="1.7.3-4.1">btl_usnic_mpool</parameters>
  <parameters versions="1.7.4-" type="bool">btl_tcp_warn_all_unfound_interfaces=0</parameters>
  <parameters versions="1.7.4-" type="int">btl_ugni_smsg_page_size btl_usnic_pack_lazy_threshold</parameters>
  <parameters versions="1.7.4-" type="unsigned">btl_ugni_mbox_inc=0</parameters>
  <parameters versions="1.7.4-2.0">btl_ugni_mpool</parameters>
  <parameters versions="1.7.4-2.0" type="bool">mpool_udreg_print_stats=0</parameters>
  <parameters versions="1.7.4-2.1" type="size" successor="btl_vader_cuda_eager_limit">
    btl_sm_cuda_eager_limit
  </parameters>
  <parameters versions="1.7.4-2.1" type="size" successor="btl_vader_cuda_rdma_limit">btl_sm_cuda_rdma_limit</parameters>
  <parameters versions="1.7.4-3.1">btl_scif_flags</parameters>
  <parameters versions="1.7.4-4.1" type="int">btl_openib_memory_registration_verbose=0</parameters>
  <parameters versions="1.7.5-">btl_portals4_flags</parameters>
  <parameters versions="1.7.5-" type="bool">btl_usnic_connectivity_check</parameters>
  <parameters versions="1.7.5-1.8" type="int">btl_usnic_arp_timeout=10</parameters>
  <parameters versions="1.7.5-1.8.0" type="int">btl_openib_device_selection_verbose=0</parameters>
  <parameters versions="1.7.5-4.1" type="int">btl_openib_ignore_locality=0</parameters>
  <parameters versions="1.8.2-">btl_usnic_connectivity_map</parameters>
  <parameters versions="1.8.2-" type="bool">btl_usnic_show_route_failures</parameters>
  <parameters versions="1.8.3-" type="int">btl_usnic_max_short_packets=25</parameters>
  <parameters versions="1.8.4-4.1" type="unsigned">btl_vader_knem_dma_min=0</parameters>
  <parameters versions="1.8.5-" type="unsigned">btl_portals4_latency</parameters>
  <parameters versions="1.8.5-3.1" type="unsigned">btl_scif_latency</parameters>
  <parameters versions="2.0-">
    btl_base_atomic_flags btl_portals4_atomic_flags btl_self_atomic_flags btl_smcuda_atomic_flags btl_tcp_atomic_flags
    btl_ugni_atomic_flags btl_vader_atomic_flags
  </parameters>
  <parameters versions="2.0-" type="bool">btl_ugni_request_progress_thread=0</parameters>
  <parameters versions="2.0-" type="int">
    btl_portals4_use_logical=0 btl_tcp_progress_thread=0 mtl_portals4_use_logical=0
  </parameters>
  <parameters versions="2.0-2.1 5.0-" successor="btl_vader_atomic_flags">btl_sm_atomic_flags</parameters>
  <parameters versions="2.0-2.1 5.0-" type="size" successor="btl_vader_get_alignment">btl_sm_get_alignment</parameters>
  <parameters versions="2.0-2.1 5.0-" type="size" successor="btl_vader_get_limit">btl_sm_get_limit</parameters>
  <parameters versions="2.0-2.1 5.0-" type="size" successor="btl_vader_put_alignment">btl_sm_put_alignment</parameters>
  <parameters versions="2.0-2.1 5.0-" type="size" successor="btl_vader_put_limit">btl_sm_put_limit</parameters>
  <parameters versions="2.0-2.1" type="size" successor="btl_vader_cuda_max_send_size">
    btl_sm_cuda_max_send_size
  </parameters>
  <parameters versions="2.0-3.1">btl_scif_atomic_flags</parameters>
  <parameters versions="2.0-4.1">btl_openib_atomic_flags</parameters>
  <parameters versions="2.0-4.1" type="bool">opal_common_verbs_warn_nonexistent_if=1</parameters>
  <parameters versions="2.0-4.1" type="size">
    btl_base_cuda_max_send_size btl_portals4_cuda_max_send_size btl_self_cuda_max_send_size
    btl_smcuda_cuda_max_send_size btl_tcp_cuda_max_send_size btl_ugni_cuda_max_send_size btl_vader_cuda_max_send_size
  </parameters>
  <parameters versions="2.0.1-" type="bool">pml_ob1_use_all_rdma=0</parameters>
  <parameters versions="2.0.1-" type="size">btl_portals4_max_msg_size</parameters>
  <parameters versions="2.0.4-2.0" type="int">rcache_vma_vma_tree_items_max</parameters>
  <parameters versions="2.1">btl_sm_allocator</parameters>
  <parameters versions="2.1" type="size">btl_sm_min_size=134217728</parameters>
  <parameters versions="2.1-">
    btl_smcuda_allocator mpool_base_default_hints mpool_memkind_verbose rcache_rgpusm_rcache_name
  </parameters>
  <parameters versions="2.1-" type="bool">rcache_udreg_print_stats=0</parameters>
  <parameters versions="2.1-" type="int">mpool_base_default_priority=50 mpool_memkind_priority=10</parameters>
  <parameters versions="2.1-" type="size">btl_smcuda_min_size=134217728 rcache_rgpusm_rcache_size_limit=0</parameters>
  <parameters versions="2.1-3.1">mpool_memkind_default_partition</parameters>
  <parameters versions="2.1.2-3.1" type="int">rcache_base_vma_tree_items_max</parameters>
  <parameters versions="3.0-">btl_ugni_cdm_flags mtl_ofi_av</parameters>
  <parameters versions="3.0-" type="int">mtl_portals4_get_retransmit_timeout=10000 pml_monitoring_enable=0</parameters>
  <parameters versions="3.0-" type="unsigned">btl_ugni_virtual_device_count=0</parameters>
  <parameters versions="3.0.1-" type="int">mtl_ofi_progress_event_cnt</parameters>
  <parameters versions="3.1-">pml_monitoring_filename</parameters>
  <parameters versions="3.1-" type="int">pml_monitoring_enable_output</parameters>
  <parameters versions="3.1.1-" type="bool">pml_ucx_opal_mem_hooks</parameters>
  <parameters versions="4.0-">mtl_ofi_tag_mode</parameters>
  <parameters versions="4.0-" type="bool">btl_ugni_bind_devices=1 opal_common_ucx_opal_mem_hooks</parameters>
  <parameters versions="4.0-" type="int">
    btl_uct_num_contexts_per_module=0 btl_ugni_local_rdma_cq_size=1024 pml_ucx_progress_iterations
  </parameters>
  <parameters versions="4.0.6-4.0 4.1.1-" type="bool">pml_ucx_request_leak_check=0</parameters>
  <parameters versions="4.1-" type="bool">btl_ofi_disable_sep=0</parameters>
  <parameters versions="4.1-" type="int">opal_common_ofi_verbose</parameters>
  <parameters versions="4.1.2-" type="bool">pml_ucx_multi_send_nb</parameters>
  <parameters versions="5.0-">pml_base_warn_dep_cancel_send smsc_base_verbose smsc_xpmem_memcpy_chunk_size</parameters>
  <parameters versions="5.0-" successor="btl_vader_backing_directory">btl_sm_backing_directory</parameters>
  <parameters versions="5.0-" type="bool">
    btl_base_warn_peer_error mtl_ofi_disable_hmem=0 pml_base_check_pml=1
  </parameters>
  <parameters versions="5.0-" type="int">smsc_base_priority smsc_cma_priority smsc_xpmem_log_align=23</parameters>
  <parameters versions="5.0-" type="int" successor="btl_vader_memcpy_limit">btl_sm_memcpy_limit=524288</parameters>
  <parameters versions="5.0-" type="size" successor="btl_vader_accelerator_eager_limit">
    btl_sm_accelerator_eager_limit
  </parameters>
  <parameters versions="5.0-" type="size" successor="btl_vader_accelerator_max_send_size">
    btl_sm_accelerator_max_send_size
  </parameters>
  <parameters versions="5.0-" type="size" successor="btl_vader_accelerator_rdma_limit">
    btl_sm_accelerator_rdma_limit
  </parameters>
  <parameters versions="5.0-" type="unsigned">smsc_knem_dma_min=0</parameters>
  <parameters versions="5.0-" type="unsigned" successor="btl_vader_fbox_max">btl_sm_fbox_max=32</parameters>
  <parameters versions="5.0-" type="unsigned" successor="btl_vader_fbox_threshold">btl_sm_fbox_threshold=16</parameters>
  <parameters versions="5.0-" type="unsigned" successor="btl_vader_max_inline_send">
    btl_sm_max_inline_send=256
  </parameters>
  <parameters versions="5.0.4-" type="int">pml_ob1_accelerator_events_max=400</parameters>
  <parameters prefixes="bml_base_" versions="1.7.3-" type="int">error_rate_ceiling=0 error_rate_floor=0</parameters>
  <parameters prefixes="bml_error_" versions="1.7.2-" type="int" deprecated="1.7.3-">
    rate_ceiling rate_floor
  </parameters>
  <parameters prefixes="btl_base_" versions="1.0-">exclude include</parameters>
  <parameters prefixes="btl_base_" versions="1.3-" type="size">
    eager_limit max_send_size min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_base_" versions="1.3-" type="unsigned">bandwidth exclusivity</parameters>
  <parameters prefixes="btl_base_" versions="1.3-1.7.2" type="int">max_rdma_size min_rdma_size</parameters>
  <parameters prefixes="btl_base_" versions="1.7.4-4.1" type="size">cuda_eager_limit cuda_rdma_limit</parameters>
  <parameters prefixes="btl_base_" versions="2.0-" type="size">
    get_alignment get_limit put_alignment put_limit
  </parameters>
  <parameters prefixes="btl_base_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_elan_" versions="1.3-1.6" type="int">
    bandwidth eager_limit exclusivity flags free_list_inc=32 free_list_max free_list_num=8 latency max_posted_recv=128
    max_rdma_size max_send_size min_rdma_pipeline_size min_rdma_size rdma_pipeline_frag_size rdma_pipeline_send_length
    rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_gm_" versions="1.0-1.4">mpool port_name</parameters>
  <parameters prefixes="btl_gm_" versions="1.0-1.4" type="int">
    bandwidth debug=0 eager_limit exclusivity flags free_list_inc=8 free_list_max=-1 free_list_num=8 max_boards=4
    max_modules=4 max_ports=16 max_rdma_size max_send_size min_rdma_size num_high_priority=8 num_repost=4
  </parameters>
  <parameters prefixes="btl_gm_" versions="1.3-1.4" type="int">
    latency min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_mvapi_" versions="1.0-1.2" type="int">
    bandwidth=800 eager_limit exclusivity flags free_list_inc=32 free_list_max=-1 free_list_num=8 ib_cq_size=10000
    ib_max_rdma_dst_ops ib_min_rnr_timer=5 ib_mtu ib_pkey_ix=0 ib_psn=0 ib_qp_ous_rd_atom=4 ib_retry_count=7
    ib_rnr_retry=7 ib_service_level=0 ib_sg_list_size=1 ib_src_path_bits=0 ib_static_rate=0 ib_timeout=10
    max_rdma_size=1048576 max_send_size=65536 min_rdma_size=1048576 min_send_size=32768 rd_low rd_num rd_win
    reg_mru_len=16 srq_rd_max=1000 srq_rd_per_peer=16 srq_sd_max=8 use_srq=0
  </parameters>
  <parameters prefixes="btl_mvapi_" versions="1.1-1.2" type="int">
    eager_rdma_num=16 eager_rdma_threshold=16 max_eager_rdma=16 use_eager_rdma=1
  </parameters>
  <parameters prefixes="btl_mx_" versions="1.0-1.2" type="int">first_frag_size=16364 min_send_size=32728</parameters>
  <parameters prefixes="btl_mx_" versions="1.0-1.6" type="int">
    exclusivity filter flags free_list_inc=32 free_list_max free_list_num=8 max_btls max_posted_recv=16 max_rdma_size
    max_send_size min_rdma_size shared_mem=0
  </parameters>
  <parameters prefixes="btl_mx_" versions="1.3-1.6">if_exclude if_include</parameters>
  <parameters prefixes="btl_mx_" versions="1.3-1.6" type="int">
    bandwidth bonding=1 eager_limit latency min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length
    register_unexp=0 rndv_eager_limit self=0
  </parameters>
  <parameters prefixes="btl_ofi_" versions="4.1" type="size">
    cuda_eager_limit cuda_max_send_size cuda_rdma_limit
  </parameters>
  <parameters prefixes="btl_ofi_" versions="4.1-">
    atomic_flags flags progress_mode provider_exclude provider_include
  </parameters>
  <parameters prefixes="btl_ofi_" versions="4.1-" type="int">
    mode num_contexts_per_module=1 num_cq_read progress_threshold rd_num verbose
  </parameters>
  <parameters prefixes="btl_ofi_" versions="4.1-" type="size">
    eager_limit get_alignment get_limit max_send_size min_rdma_pipeline_size put_alignment put_limit
    rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_ofi_" versions="4.1-" type="unsigned">bandwidth exclusivity latency</parameters>
  <parameters prefixes="btl_ofi_" versions="5.0-" type="bool">disable_hmem=0 disable_inject=0</parameters>
  <parameters prefixes="btl_ofi_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_ofud_" versions="1.3-1.6" type="int">
    bandwidth=800 exclusivity ib_pkey_index=0 ib_qkey ib_service_level=0 ib_src_path_bits=0 max_btls=4
    max_send_size=2048 min_send_size=2048 rd_num=6000 sd_num=128
  </parameters>
  <parameters prefixes="btl_ofud_" versions="1.5-1.6">if_exclude if_include</parameters>
  <parameters prefixes="btl_openib_" versions="1.0-1.2" type="int">
    ib_pkey_ix=0 ib_sg_list_size ib_static_rate=0
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.0-1.2" type="int" replaced-by="btl_openib_receive_queues">
    rd_low rd_win srq_rd_max=1000 srq_rd_per_peer=16 srq_sd_max=8
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.0-4.1" type="unsigned">
    bandwidth exclusivity ib_max_rdma_dst_ops ib_qp_ous_rd_atom=4
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.3-1.5.4" type="int">
    connect_ibcm_gid_index connect_ibcm_priority
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.3-1.7.3" type="int">
    connect_oob_priority connect_xoob_priority
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.3-4.1" type="int">
    connect_rdmacm_priority enable_apm_over_lmc=0 enable_apm_over_ports=0
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.3-4.1" type="unsigned">
    connect_rdmacm_port cq_poll_ratio=100 eager_rdma_poll_ratio=100 hp_cq_poll_per_progress=10 psn=0
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.5.2-2.0.1" type="bool">
    failover_enabled port_error_failover=0
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.7-4.1" type="int">
    connect_udcm_priority connect_udcm_recv_count
  </parameters>
  <parameters prefixes="btl_openib_" versions="1.7.3-4.1" type="bool">cuda_async_recv cuda_async_send=1</parameters>
  <parameters prefixes="btl_openib_" versions="1.7.4-4.1" type="bool">have_cuda_gdr have_driver_gdr=0</parameters>
  <parameters prefixes="btl_openib_" versions="1.7.4-4.1" type="size">cuda_eager_limit cuda_rdma_limit</parameters>
  <parameters prefixes="btl_openib_" versions="2.0-4.1" type="size">
    cuda_max_send_size get_alignment put_alignment
  </parameters>
  <parameters prefixes="btl_openib_" versions="2.1-4.1">mpool_hints rcache</parameters>
  <parameters prefixes="btl_portals4_" versions="1.7.5-" type="int">
    eager_frag_limit eq_recv_size=4096 free_list_inc_num=16 free_list_init_num=16 free_list_max_num=1024
    max_pending_ops=8192 needs_ack=1 recv_md_num=8 recv_md_size=262144
  </parameters>
  <parameters prefixes="btl_portals4_" versions="1.7.5-" type="size">
    eager_limit max_send_size min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_portals4_" versions="1.7.5-" type="unsigned">bandwidth exclusivity max_btls=1</parameters>
  <parameters prefixes="btl_portals4_" versions="1.7.5-4.1" type="size">cuda_eager_limit cuda_rdma_limit</parameters>
  <parameters prefixes="btl_portals4_" versions="2.0-" type="size">
    get_alignment get_limit put_alignment put_limit
  </parameters>
  <parameters prefixes="btl_portals4_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_portals_" versions="1.0" type="int">eq_send_max_pending eq_size</parameters>
  <parameters prefixes="btl_portals_" versions="1.0-1.6" type="int">
    bandwidth debug_level eager_limit exclusivity free_list_inc_num free_list_init_num free_list_max_num latency
    max_rdma_size max_send_size min_rdma_size recv_md_num recv_md_size
  </parameters>
  <parameters prefixes="btl_portals_" versions="1.1-1.6" type="int">
    eager_frag_limit=32 eq_recv_size=16384 max_pending_ops=8192
  </parameters>
  <parameters prefixes="btl_portals_" versions="1.3-1.6" type="int">
    flags min_rdma_pipeline_size needs_ack=1 rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
    support_self=1
  </parameters>
  <parameters prefixes="btl_scif_" versions="1.7.4-3.1" type="bool">rma_sync=1 rma_use_cpu=0</parameters>
  <parameters prefixes="btl_scif_" versions="1.7.4-3.1" type="int">
    free_list_inc=64 free_list_max=16384 free_list_num=8
  </parameters>
  <parameters prefixes="btl_scif_" versions="1.7.4-3.1" type="size">
    cuda_eager_limit cuda_rdma_limit eager_limit max_send_size min_rdma_pipeline_size rdma_pipeline_frag_size
    rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_scif_" versions="1.7.4-3.1" type="unsigned">
    bandwidth exclusivity segment_size=8192
  </parameters>
  <parameters prefixes="btl_scif_" versions="2.0-3.1" type="size">
    cuda_max_send_size get_alignment get_limit put_alignment put_limit
  </parameters>
  <parameters prefixes="btl_sctp_" versions="1.5-1.6">if_exclude if_include</parameters>
  <parameters prefixes="btl_sctp_" versions="1.5-1.6" type="int">
    bandwidth eager_limit endpoint_cache=30720 exclusivity flags free_list_inc=32 free_list_max=-1 free_list_num=8 if_11
    latency max_rdma_size max_send_size min_rdma_pipeline_size min_rdma_size rcvbuf=131072 rdma_pipeline_frag_size
    rdma_pipeline_send_length rndv_eager_limit sndbuf=131072 use_nagle=0
  </parameters>
  <parameters prefixes="btl_self_" versions="1.0-" type="int">free_list_inc free_list_max free_list_num=0</parameters>
  <parameters prefixes="btl_self_" versions="1.0-" type="size">eager_limit max_send_size</parameters>
  <parameters prefixes="btl_self_" versions="1.3-" type="size">
    min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_self_" versions="1.7.4-4.1" type="size">cuda_eager_limit cuda_rdma_limit</parameters>
  <parameters prefixes="btl_self_" versions="2.0-" type="size">
    get_alignment get_limit put_alignment put_limit
  </parameters>
  <parameters prefixes="btl_self_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_sm_" versions="1.0-1.3.1" type="int">cb_lazy_free_freq=120 size_of_cb_queue=128</parameters>
  <parameters prefixes="btl_sm_" versions="1.0-2.1" type="int">max_procs=-1 sm_extra_procs</parameters>
  <parameters prefixes="btl_sm_" versions="1.3.2-2.1" type="unsigned">fifo_lazy_free=120 fifo_size=4096</parameters>
  <parameters prefixes="btl_smcuda_" versions="1.7-" type="int">
    free_list_inc=64 free_list_max=-1 free_list_num=8 max_procs=-1 num_fifos=1 sm_extra_procs=0
  </parameters>
  <parameters prefixes="btl_smcuda_" versions="1.7-" type="size">
    eager_limit max_send_size min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_smcuda_" versions="1.7-" type="unsigned">
    bandwidth exclusivity fifo_lazy_free=120 fifo_size=4096
  </parameters>
  <parameters prefixes="btl_smcuda_" versions="1.7-1.7.2" type="int">max_rdma_size min_rdma_size</parameters>
  <parameters prefixes="btl_smcuda_" versions="1.7.4-" type="int">
    cuda_ipc_verbose=0 use_cuda_ipc=1 use_cuda_ipc_same_gpu=1
  </parameters>
  <parameters prefixes="btl_smcuda_" versions="1.7.4-4.1" type="size">cuda_eager_limit cuda_rdma_limit</parameters>
  <parameters prefixes="btl_smcuda_" versions="2.0-" type="size">
    get_alignment get_limit put_alignment put_limit
  </parameters>
  <parameters prefixes="btl_smcuda_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_tcp_" versions="1.0-" type="int">
    free_list_inc=32 free_list_max=-1 free_list_num=8
  </parameters>
  <parameters prefixes="btl_tcp_" versions="1.0-1.7.2" type="int">max_rdma_size min_rdma_size</parameters>
  <parameters prefixes="btl_tcp_" versions="1.3-" type="int">
    disable_family=0 port_min_v6 port_range_v6 use_nagle=0
  </parameters>
  <parameters prefixes="btl_tcp_" versions="1.3-" type="size">
    min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_tcp_" versions="1.7.4-4.1" type="size">cuda_eager_limit cuda_rdma_limit</parameters>
  <parameters prefixes="btl_tcp_" versions="2.0-" type="size">
    get_alignment get_limit put_alignment put_limit
  </parameters>
  <parameters prefixes="btl_tcp_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_uct_" versions="4.0-">atomic_flags flags memory_domains transports</parameters>
  <parameters prefixes="btl_uct_" versions="4.0-" type="bool">
    bind_threads_to_contexts=1 disable_ucx_memory_hooks=1
  </parameters>
  <parameters prefixes="btl_uct_" versions="4.0-" type="size">
    eager_limit get_alignment get_limit max_send_size min_rdma_pipeline_size put_alignment put_limit
    rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_uct_" versions="4.0-" type="unsigned">bandwidth exclusivity latency</parameters>
  <parameters prefixes="btl_uct_" versions="4.0-4.1" type="size">
    cuda_eager_limit cuda_max_send_size cuda_rdma_limit
  </parameters>
  <parameters prefixes="btl_uct_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_udapl_" versions="1.2-1.6" type="int">
    bandwidth eager_limit exclusivity free_list_inc=8 free_list_max=-1 free_list_num=8 max_modules=8 max_rdma_size
    max_send_size min_rdma_size num_recvs=8 num_sends timeout
  </parameters>
  <parameters prefixes="btl_udapl_" versions="1.2.4-1.6" type="int">
    async_evd_qlen async_events=100000000 buffer_alignment conn_evd_qlen conn_priv_data=0 dto_evd_qlen eager_rdma_num=32
    eager_rdma_win=28 flags max_eager_rdma_peers=16 max_recv_dtos max_request_dtos sr_win=4
  </parameters>
  <parameters prefixes="btl_udapl_" versions="1.3-1.6">if_exclude if_include</parameters>
  <parameters prefixes="btl_udapl_" versions="1.3-1.6" type="int">
    compare_subnet=1 latency min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
    verbose
  </parameters>
  <parameters prefixes="btl_ugni_" versions="1.7-" type="int">
    eager_inc=16 eager_max=128 eager_num=16 free_list_inc=64 free_list_max free_list_num=8 local_cq_size=8192
    max_mem_reg=0 rdma_max_retries=16 remote_cq_size=40000 smsg_limit=0 smsg_max_credits=32 smsg_max_retries=16
  </parameters>
  <parameters prefixes="btl_ugni_" versions="1.7-" type="size">
    eager_limit get_limit max_send_size min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length
    rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_ugni_" versions="1.7-" type="unsigned">bandwidth exclusivity</parameters>
  <parameters prefixes="btl_ugni_" versions="1.7-1.7.2" type="int">max_rdma_size min_rdma_size</parameters>
  <parameters prefixes="btl_ugni_" versions="1.7.4-4.1" type="size">cuda_eager_limit cuda_rdma_limit</parameters>
  <parameters prefixes="btl_ugni_" versions="2.0-" type="size">get_alignment put_alignment put_limit</parameters>
  <parameters prefixes="btl_ugni_" versions="2.1-">mpool_hints rcache</parameters>
  <parameters prefixes="btl_ugni_" versions="4.0-">fma_get_limit fma_put_limit</parameters>
  <parameters prefixes="btl_ugni_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_usnic_" versions="1.7.3-">if_exclude if_include</parameters>
  <parameters prefixes="btl_usnic_" versions="1.7.3-" type="int">
    cq_num=-1 eager_limit=0 max_btls=0 prio_rd_num=-1 prio_sd_num=-1 priority_limit=0 rd_num=-1 retrans_timeout
    rndv_eager_limit=0 sd_num=-1 stats=0 stats_relative=0 want_numa_device_assignment
  </parameters>
  <parameters prefixes="btl_usnic_" versions="1.7.5-" type="int">
    connectivity_ack_timeout connectivity_error_num_retries
  </parameters>
  <parameters prefixes="btl_usnic_" versions="2.1-">mpool_hints rcache</parameters>
  <parameters prefixes="btl_usnic_" versions="3.0.5-3.0 3.1.5-3.1 4.0.3-" type="int">
    ack_iteration_delay=4 max_resends_per_iteration=16
  </parameters>
  <parameters prefixes="btl_vader_" versions="1.7-" type="int">
    free_list_inc=64 free_list_max free_list_num=8 memcpy_limit
  </parameters>
  <parameters prefixes="btl_vader_" versions="1.7-" type="size">
    min_rdma_pipeline_size rdma_pipeline_frag_size rdma_pipeline_send_length rndv_eager_limit
  </parameters>
  <parameters prefixes="btl_vader_" versions="1.7-" type="unsigned">bandwidth exclusivity max_inline_send</parameters>
  <parameters prefixes="btl_vader_" versions="1.7-1.7.2" type="int">max_rdma_size min_rdma_size</parameters>
  <parameters prefixes="btl_vader_" versions="1.7.4-4.1" type="size">cuda_eager_limit cuda_rdma_limit</parameters>
  <parameters prefixes="btl_vader_" versions="1.8.4-" type="unsigned">fbox_max=32 fbox_threshold=16</parameters>
  <parameters prefixes="btl_vader_" versions="2.0-" type="size">
    get_alignment get_limit put_alignment put_limit
  </parameters>
  <parameters prefixes="btl_vader_" versions="5.0-" type="size">
    accelerator_eager_limit accelerator_max_send_size accelerator_rdma_limit
  </parameters>
  <parameters prefixes="btl_wv_" versions="1.5.4-1.6">
    cpc_exclude cpc_include device_param_files device_type if_exclude if_include ipaddr_exclude ipaddr_include mpool
    pkey receive_queues
  </parameters>
  <parameters prefixes="btl_wv_" versions="1.5.4-1.6" type="int">
    bandwidth btls_per_lid=1 buffer_alignment=64 connect_oob_priority cq_poll_ratio=100 cq_size=1000 eager_limit
    eager_rdma_num=16 eager_rdma_poll_ratio=100 eager_rdma_threshold=16 exclusivity flags free_list_inc=32
    free_list_max=-1 free_list_num=8 hp_cq_poll_per_progress=10 ib_min_rnr_timer=25 ib_path_rec_service_level=0
    ib_qp_ous_rd_atom=4 ib_retry_count=7 ib_rnr_retry=7 ib_service_level=0 ib_timeout=20 latency max_btls=-1
    max_eager_rdma=16 max_inline_data=-1 max_lmc=0 max_rdma_size max_send_size min_rdma_pipeline_size min_rdma_size mtu
    psn=0 rdma_pipeline_frag_size rdma_pipeline_send_length reg_mru_len=16 rndv_eager_limit use_eager_rdma=-1
    use_message_coalescing=1 verbose=0 want_fork_support warn_default_gid_prefix=1 warn_no_device_params_found=1
    warn_nonexistent_if=1
  </parameters>
  <parameters prefixes="mpool_hugepage_" versions="2.1-" type="int">page_size=2097152 priority=50</parameters>
  <parameters prefixes="mpool_memkind_" versions="4.0-">default_bits default_policy default_type</parameters>
  <parameters prefixes="mpool_rgpusm_" versions="1.7-2.0" type="int">leave_pinned=1 verbose=0</parameters>
  <parameters prefixes="mpool_sm_" versions="1.2-1.3.1">max_size per_peer_size</parameters>
  <parameters prefixes="mtl_mx_" versions="1.2-1.8" type="int">
    filter retries=20 shared_mem=1 timeout unexpected_queue_length
  </parameters>
  <parameters prefixes="mtl_mx_" versions="1.5.2-1.8" type="int">board=-1 endpoint=-1</parameters>
  <parameters prefixes="mtl_mxm_" versions="1.8.2-3.1" type="int">bulk_connect bulk_disconnect=1</parameters>
  <parameters prefixes="mtl_ofi_" versions="1.10-">provider_exclude provider_include</parameters>
  <parameters prefixes="mtl_ofi_" versions="2.1-">control_progress data_progress</parameters>
  <parameters prefixes="mtl_ofi_" versions="4.1-" type="int">
    enable_sep=0 num_ctxts=1 thread_grouping=0 verbose
  </parameters>
  <parameters prefixes="mtl_portals4_" versions="1.7-" type="int">
    recv_event_queue_size=1024 send_event_queue_size=1024 short_recv_num=32
  </parameters>
  <parameters prefixes="mtl_portals4_" versions="1.7-" type="size">eager_limit=2048 short_recv_size=2097152</parameters>
  <parameters prefixes="mtl_portals4_" versions="2.0.1-" type="size">max_msg_size short_limit=2048</parameters>
  <parameters prefixes="mtl_portals_" versions="1.2.4-1.6" type="int">
    eager_limit expected_queue_size=1024 short_recv_mds_num=3 short_recv_mds_size=15728640 unexpected_queue_size=1024
  </parameters>
  <parameters prefixes="mtl_portals_" versions="1.3-1.6" type="int">
    aggressive_polling=1 copy_block_len=8192 debug_level=0 num_copy_blocks=256 use_rendezvous=0
  </parameters>
  <parameters prefixes="mtl_psm2_" versions="1.10-" type="int">connect_timeout=180 priority</parameters>
  <parameters prefixes="mtl_psm_" versions="1.3.4-4.1" type="int">
    debug=1 ib_pkey ib_port=0 ib_service_level=0 ib_unit=-1
  </parameters>
  <parameters prefixes="mtl_psm_" versions="1.4.5-4.1">ib_service_id path_query</parameters>
  <parameters prefixes="opal_" versions="4.0-" type="int">common_ucx_progress_iterations common_ucx_verbose</parameters>
  <parameters prefixes="opal_" versions="4.0.6-4.0 4.1.1-">common_ucx_devices common_ucx_tls</parameters>
  <parameters prefixes="opal_" versions="4.1-">common_ofi_provider_exclude common_ofi_provider_include</parameters>
  <parameters prefixes="pml_bfo_" versions="1.5.2-1.10" type="int">
    free_list_inc=64 free_list_max=-1 free_list_num=4 max_rdma_per_request=4 max_send_per_range=4 priority verbose=0
  </parameters>
  <parameters prefixes="pml_bfo_" versions="1.5.2-1.10" type="unsigned">
    rdma_put_retries_limit=5 recv_pipeline_depth=4 send_pipeline_depth=3 unexpected_limit=128
  </parameters>
  <parameters prefixes="pml_cm_" versions="1.2-" type="int">
    free_list_inc=64 free_list_max=-1 free_list_num=4
  </parameters>
  <parameters prefixes="pml_crcpw_" versions="1.3-1.10 3.0-4.1" type="int">priority verbose</parameters>
  <parameters prefixes="pml_csum_" versions="1.3.2-1.6" type="int">
    free_list_inc=64 free_list_max=-1 free_list_num=4 max_rdma_per_request=4 max_send_per_range=4 recv_pipeline_depth=4
    send_pipeline_depth=3 unexpected_limit=128
  </parameters>
  <parameters prefixes="pml_ob1_" versions="1.0-" type="int">
    free_list_inc=64 free_list_max=-1 free_list_num=4
  </parameters>
  <parameters prefixes="pml_teg_" versions="1.0" type="int">
    free_list_inc=256 free_list_max=-1 free_list_num=256 poll_iterations=100000 priority=0
  </parameters>
  <parameters prefixes="pml_v_" versions="1.3-1.6" type="int">
    event_buffer_size=1024 free_list_inc=64 free_list_max=-1 free_list_num=16 sender_based_chunk=268435456
  </parameters>
  <parameters prefixes="pml_yalla_" versions="1.10-4.1" type="int">priority=50 verbose=0</parameters>
  <parameters prefixes="rcache_base_" versions="2.1.2-3.1" type="unsigned">
    vma_tree_items_inc vma_tree_items_min
  </parameters>
  <parameters prefixes="rcache_rgpusm_" versions="2.1-" type="bool">empty_cache=0 print_stats=0</parameters>
  <parameters prefixes="rcache_rgpusm_" versions="2.1-" type="int">leave_pinned=1 verbose=0</parameters>
  <parameters prefixes="rcache_vma_" versions="1.2-1.2.0" type="int">mru_len=256 mru_size=1073741824</parameters>
  <parameters prefixes="rcache_vma_" versions="2.0.4-2.0" type="unsigned">
    vma_tree_items_inc vma_tree_items_min
  </parameters>
</rules>
