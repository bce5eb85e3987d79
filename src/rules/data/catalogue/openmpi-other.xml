<?xml version="1.0"?>
<!-- The rest of Open MPI's parameters, by the release tags that register each name. -->
<rules family="openmpi" scope="mca" listing="mca">
  <parameter id="coll" versions="1.0-" type="components">
    The collective components to use, or after ^ those to leave out.
  </parameter>
  <parameter id="coll_hcoll_enable" versions="1.7.3-" type="int">
    Lets NVIDIA's hcoll library run collectives.
    <default versions="1.7.3-1.8.0 1.8.5-">1</default>
    <default versions="1.8.2-1.8.4">0</default>
  </parameter>
  <parameter id="coll_tuned_use_dynamic_rules" versions="1.1-" type="bool">
    Must be on for any coll_tuned_*_algorithm or rules file to count.
  </parameter>
  <parameter id="io" versions="1.0-" type="components">
    The MPI-IO components to use, or after ^ those to leave out.
  </parameter>
  <parameter id="mca_base_env_list" versions="2.0-">
    Variables to export to the ranks, parted by semicolons. Up to 4.1 it cannot be combined with -x.
  </parameter>
  <parameter id="mca_base_param_files" versions="1.7.3-">
    The parameter files that replace the user's and the site's; parted by colons up to 3.1, and by commas from 4.0.
  </parameter>
  <parameter id="mca_component_path" versions="1.0-" deprecated="1.7.3-" successor="mca_base_component_path"/>
  <parameter id="mca_component_show_load_errors" versions="1.0-" type="int" deprecated="1.7.3-" successor="mca_base_component_show_load_errors"/>
  <parameter id="mca_param_files" versions="1.0-" deprecated="1.7.3-" successor="mca_base_param_files"/>
  <parameter id="mca_verbose" versions="1.0-" deprecated="1.7.3-" successor="mca_base_verbose"/>
  <parameter id="mpi_abort_delay" versions="1.1-" type="int" deprecated="1.10.2-" successor="opal_abort_delay"/>
  <parameter id="mpi_abort_print_stack" versions="1.1-" type="bool" deprecated="1.10.2-" successor="opal_abort_print_stack"/>
  <parameter id="mpi_add_procs_cutoff" versions="2.0-" type="unsigned">
    The job size from which peers are set up only when they are first used.
  </parameter>
  <parameter id="mpi_cuda_support" versions="1.7.3-" type="bool" deprecated="2.0-" successor="opal_cuda_support"/>
  <parameter id="mpi_leave_pinned_pipeline" versions="1.2-" type="bool">
    Keeps the pieces of a pipelined message registered. Use it or mpi_leave_pinned, not both.
  </parameter>
  <parameter id="mpi_paffinity_alone" versions="1.0-1.6" type="int" replaced-by="hwloc_base_binding_policy">
    Binds each rank to one core.
  </parameter>
  <parameter id="mpi_param_check" versions="1.0-" type="bool">
    Checks the arguments of MPI calls.
  </parameter>
  <parameter id="mpi_preconnect_all" versions="1.1.3-" type="int" deprecated="1.3-" successor="mpi_preconnect_mpi"/>
  <parameter id="mpi_preconnect_mpi" versions="1.3-" default="0" type="bool">
    Connects all pairs of ranks in MPI_Init instead of at first use.
  </parameter>
  <parameter id="mpi_show_mca_params" versions="1.0-">
    Prints parameters and their sources in MPI_Init.
  </parameter>
  <parameter id="mpi_warn_on_fork" versions="1.3-" type="bool">
    Warns when a rank calls fork().
  </parameter>
  <parameter id="mpi_yield_when_idle" versions="1.0-" type="bool">
    Gives up the processor while waiting, for nodes with more ranks than cores.
  </parameter>
  <parameter id="opal_warn_on_missing_libcuda" versions="4.0-" type="bool">
    Warns when a build with CUDA runs on a node without it.
  </parameter>
  <parameters versions="1.0">mpi_signal ptl_base_verbose</parameters>
  <parameters versions="1.0" type="components">ptl</parameters>
  <parameters versions="1.0" type="int">
    datatype_copy_debug=0 datatype_pack_debug=0 datatype_unpack_debug=0 dps_page_size
  </parameters>
  <parameters versions="1.0-">
    allocator_base_verbose coll_base_verbose io_base_verbose memory_base_verbose mpi_show_mca_params_file
    timer_base_verbose topo_base_verbose
  </parameters>
  <parameters versions="1.0-" type="components">allocator memory timer topo</parameters>
  <parameters versions="1.0-" type="int">
    allocator_bucket_num_buckets coll_self_priority mpi_event_tick_rate=-1
  </parameters>
  <parameters versions="1.0-" type="int" deprecated="1.7.3-">mca_component_disable_dlopen</parameters>
  <parameters versions="1.0-1.1">soh_base_verbose</parameters>
  <parameters versions="1.0-1.1" type="components">soh</parameters>
  <parameters versions="1.0-1.1" type="int">debug leave_pinned</parameters>
  <parameters versions="1.0-1.1.0">orted</parameters>
  <parameters versions="1.0-1.2">
    gpr_base_verbose ns_base_verbose orteprobe rds_base_verbose rmgr_base_verbose schema_base_verbose scope
    sds_base_verbose tmpdir_base universe universe_scope universe_script universe_uri
  </parameters>
  <parameters versions="1.0-1.2" type="components">gpr ns rds rmgr schema sds</parameters>
  <parameters versions="1.0-1.2" type="int">
    mpi_paffinity_processor=-1 nds_pipe_fd persistent seed universe_console universe_persistence
  </parameters>
  <parameters versions="1.0-1.5.1" type="int">paffinity_linux_priority=10 paffinity_solaris_priority=10</parameters>
  <parameters versions="1.0-1.5.4" type="int">maffinity_libnuma_priority=25</parameters>
  <parameters versions="1.0-1.6">maffinity_base_verbose paffinity_base_verbose</parameters>
  <parameters versions="1.0-1.6" type="components">maffinity paffinity</parameters>
  <parameters versions="1.0-1.6" type="int">maffinity_first_use_priority=10</parameters>
  <parameters versions="1.0-1.7.2" type="int">trace_verbose=0</parameters>
  <parameters versions="1.0.2-1.0" type="int">datatype_position_debug=0</parameters>
  <parameters versions="1.1">osc_pt2pt_fence_sync_method</parameters>
  <parameters versions="1.1" type="int">leave_pinned_pipeline osc_pt2pt_eager_send=0</parameters>
  <parameters versions="1.1-">memcpy_base_verbose opal_signal osc_base_verbose</parameters>
  <parameters versions="1.1-" type="components">memcpy</parameters>
  <parameters versions="1.1-1.1.2" type="int">coll_hierarch_symmetric</parameters>
  <parameters versions="1.1-1.10" type="int">coll_tuned_pre_allocate_memory_comm_size_limit</parameters>
  <parameters versions="1.1-1.2" type="int">dss_page_size</parameters>
  <parameters versions="1.1-1.5.1" type="int">paffinity_windows_priority=10</parameters>
  <parameters versions="1.1-1.6 1.10-4.1" type="bool">osc_pt2pt_no_locks=0</parameters>
  <parameters versions="1.1-1.7.1" type="int">srand</parameters>
  <parameters versions="1.1-1.7.2" type="int">mpi_keep_peer_hostnames=1</parameters>
  <parameters versions="1.1.1-1.2" type="int">io_romio_enable_parallel_optimizations=0</parameters>
  <parameters versions="1.1.5-1.2" type="int">mpi_preconnect_oob</parameters>
  <parameters versions="1.10-4.1" type="unsigned">osc_pt2pt_buffer_size=8192</parameters>
  <parameters versions="1.10.2-" type="bool">opal_abort_print_stack</parameters>
  <parameters versions="1.10.2-" type="int">atomic_ucx_priority=100 opal_abort_delay=0 spml_ucx_priority</parameters>
  <parameters versions="1.10.3-" type="bool">timer_require_monotonic=1</parameters>
  <parameters versions="1.10.3-2.0">memory_linux_memalign</parameters>
  <parameters versions="1.10.3-2.0" type="size">memory_linux_memalign_threshold=12288</parameters>
  <parameters versions="1.10.4-1.10 2.0.1-" type="int">coll_hcoll_dts=1</parameters>
  <parameters versions="1.10.5-1.10 2.1-" type="int">spml_ucx_num_disconnect=1</parameters>
  <parameters versions="1.10.5-1.10 2.1-4.1" type="size">spml_ikrit_put_zcopy_threshold</parameters>
  <parameters versions="1.2">smr_base_verbose</parameters>
  <parameters versions="1.2" type="components">smr</parameters>
  <parameters versions="1.2-">backtrace_base_verbose coll_tuned_allgather_algorithm</parameters>
  <parameters versions="1.2-" type="bool">ompi_timing=0</parameters>
  <parameters versions="1.2-" type="components">backtrace</parameters>
  <parameters versions="1.2-1.6">common_portals_ifname</parameters>
  <parameters versions="1.2-1.7.4" type="size">osc_pt2pt_eager_limit=16384</parameters>
  <parameters versions="1.2.1-">installdirs_base_verbose</parameters>
  <parameters versions="1.2.1-" type="components">installdirs</parameters>
  <parameters versions="1.3-">memchecker_base_verbose ompi_debugger_dll_path vprotocol</parameters>
  <parameters versions="1.3-" idle="4.0-4.1">mca_base_param_file_prefix</parameters>
  <parameters versions="1.3-" type="bool">opal_progress_debug=0</parameters>
  <parameters versions="1.3-" type="components">memchecker</parameters>
  <parameters versions="1.3-" type="int">mpi_show_mpi_alloc_mem_leaks</parameters>
  <parameters versions="1.3-1.10 3.0-4.1">
    crcp_base_verbose crs_base_verbose crs_self_prefix opal_cr_tmp_dir snapc_base_verbose
  </parameters>
  <parameters versions="1.3-1.10 3.0-4.1" deprecated="1.7-1.10 3.0-4.1">crs_base_snapshot_dir</parameters>
  <parameters versions="1.3-1.10 3.0-4.1" type="bool">
    crcp_bkmrk_timing=0 crs_base_do_not_select crs_none_select_warning=0 crs_self_do_restart ft_cr_enabled=0
    snapc_base_only_one_seq=0
  </parameters>
  <parameters versions="1.3-1.10 3.0-4.1" type="components">crcp crs snapc</parameters>
  <parameters versions="1.3-1.10 3.0-4.1" type="int">ompi_cr_verbose=0</parameters>
  <parameters versions="1.3-1.10">dpm_base_verbose pubsub_base_verbose pubsub_orte_server</parameters>
  <parameters versions="1.3-1.10" type="components">dpm pubsub</parameters>
  <parameters versions="1.3-1.10" type="int">coll_hierarch_detection_alg</parameters>
  <parameters versions="1.3-1.5.1">paffinity_linux_plpa_version</parameters>
  <parameters versions="1.3-1.6 2.0-4.0.1">notifier_base_verbose</parameters>
  <parameters versions="1.3-1.6 2.0-4.0.1" type="components">notifier</parameters>
  <parameters versions="1.3-1.6">carto_base_verbose carto_file_path opal_paffinity_base_slot_list</parameters>
  <parameters versions="1.3-1.6" type="components">carto</parameters>
  <parameters versions="1.3-1.6" type="int">
    carto_auto_detect_priority=11 carto_file_priority=10 mca_use_accelerated_portals=0 snapc_full_skip_filem=0
  </parameters>
  <parameters versions="1.3-1.7.2" type="int">
    mca_base_component_distill_checkpoint_ready=0 opal_if_do_not_resolve
  </parameters>
  <parameters versions="1.3-1.7.3" type="bool">opal_debug_locks=0</parameters>
  <parameters versions="1.3-1.8 2.0-" type="bool">osc_rdma_no_locks=0</parameters>
  <parameters versions="1.3.3-">opal_net_private_ipv4</parameters>
  <parameters versions="1.3.4-1.6" type="int" replaced-by="hwloc_base_binding_policy">
    opal_paffinity_alone=0
  </parameters>
  <parameters versions="1.4.5-1.4 1.5.5-" type="bool">shmem_mmap_enable_nfs_warning</parameters>
  <parameters versions="1.5-">op_base_verbose</parameters>
  <parameters versions="1.5-" type="components">op</parameters>
  <parameters versions="1.5-1.10 3.0-4.1" type="int">snapc_full_max_wait_time=20</parameters>
  <parameters versions="1.5-1.10 3.0-4.1" type="int" deprecated="1.7-1.10 3.0-4.1">snapc_base_global_shared</parameters>
  <parameters versions="1.5-1.10" type="bool">crs_blcr_dev_null=0</parameters>
  <parameters versions="1.5-1.5.1" type="int">memory_ptmalloc2_disable=0 rmcast_udp_max_msg_size</parameters>
  <parameters versions="1.5-1.6">opal_profile_file sysinfo_base_verbose</parameters>
  <parameters versions="1.5-1.6" type="components">sysinfo</parameters>
  <parameters versions="1.5-1.6" type="int">mpi_notify_init_finalize opal_profile</parameters>
  <parameters versions="1.5-1.6.0" type="components">rmcast</parameters>
  <parameters versions="1.5-1.6.3">coll_fca_library_path</parameters>
  <parameters versions="1.5-4.1">coll_fca_spec_file pstat_base_verbose</parameters>
  <parameters versions="1.5-4.1" type="components">pstat</parameters>
  <parameters versions="1.5.2-1.5.4">paffinity_hwloc_hwloc_version</parameters>
  <parameters versions="1.5.2-1.6" type="int">paffinity_hwloc_priority=40</parameters>
  <parameters versions="1.5.2-1.6.0" type="int">rmcast_base_cache_size=16</parameters>
  <parameters versions="1.5.3-1.6">paffinity_base_applied_binding</parameters>
  <parameters versions="1.5.3-1.6" type="int">paffinity_base_bound=0</parameters>
  <parameters versions="1.5.4">debugger_base_verbose</parameters>
  <parameters versions="1.5.4" type="components">debugger</parameters>
  <parameters versions="1.5.4" type="int">debugger_mpirx_check_rate=0</parameters>
  <parameters versions="1.5.5-">shmem_base_verbose shmem_mmap_backing_file_base_dir</parameters>
  <parameters versions="1.5.5-" type="components">shmem</parameters>
  <parameters versions="1.5.5-" type="int">shmem_posix_priority shmem_sysv_priority</parameters>
  <parameters versions="1.5.5-1.10" type="int">pubsub_orte_priority pubsub_pmi_priority</parameters>
  <parameters versions="1.5.5-1.6" type="int">maffinity_hwloc_priority=40 shmem_windows_priority</parameters>
  <parameters versions="1.5.5-1.7.2">shmem_RUNTIME_QUERY_hint</parameters>
  <parameters versions="1.7-">
    event_base_verbose fbtl_base_verbose fcoll_base_verbose fs_base_verbose if_base_verbose sharedfp_base_verbose
    vprotocol_base_verbose vprotocol_pessimist_sender_based_file
  </parameters>
  <parameters versions="1.7-" type="bool">opal_debug_threads=0</parameters>
  <parameters versions="1.7-" type="components">fbtl fcoll fs if sharedfp</parameters>
  <parameters versions="1.7-" type="int">
    coll_libnbc_priority fcoll_dynamic_priority fcoll_individual_priority
  </parameters>
  <parameters versions="1.7-1.10 3.0-4.1">compress_base_verbose sstore_stage_local_snapshot_dir</parameters>
  <parameters versions="1.7-1.10 3.0-4.1" deprecated="1.7-1.10 3.0-4.1">snapc_base_skip_filem</parameters>
  <parameters versions="1.7-1.10 3.0-4.1" type="components">compress sstore</parameters>
  <parameters versions="1.7-1.10 3.0-4.1" type="int">snapc_full_progress_meter=0</parameters>
  <parameters versions="1.7-1.10">bcol_base_verbose db_base_verbose sbgp_base_verbose sensor_base_verbose</parameters>
  <parameters versions="1.7-1.10" type="bool">coll_ml_disable_allgather=0</parameters>
  <parameters versions="1.7-1.10" type="components">bcol db sbgp sensor</parameters>
  <parameters versions="1.7-1.7.2">common_verbs_warn_nonexistent_if io_ompio_version</parameters>
  <parameters versions="1.7-1.7.2" type="int">opal_if_retain_loopback</parameters>
  <parameters versions="1.7-3.1" type="int">fcoll_static_priority</parameters>
  <parameters versions="1.7-4.1" type="components">event</parameters>
  <parameters versions="1.7-4.1" type="int">fcoll_two_phase_priority opal_cuda_verbose</parameters>
  <parameters versions="1.7-5.0.3" type="int">common_netpatterns_base_verbose=0</parameters>
  <parameters versions="1.7.2-4.1">dss_buffer_type</parameters>
  <parameters versions="1.7.3">coll_hcoll_library_path</parameters>
  <parameters versions="1.7.3-">base_verbose shmem_base_RUNTIME_QUERY_hint</parameters>
  <parameters versions="1.7.3-" type="bool">mpi_built_with_cuda_support</parameters>
  <parameters versions="1.7.3-" type="int">memchecker_valgrind_priority=0</parameters>
  <parameters versions="1.7.3-1.10 3.0-4.1" type="int">crs_none_priority</parameters>
  <parameters versions="1.7.3-1.10">db_print_file event_libevent2021_event_include server</parameters>
  <parameters versions="1.7.3-2.1" type="unsigned" deprecated="2.0-2.1">ompi_hostname_cutoff</parameters>
  <parameters versions="1.7.4-3.1" type="int">io_ompio_sharedfp_lazy_open</parameters>
  <parameters versions="1.7.5-">
    atomic_base_verbose memheap_base_verbose scoll_base_verbose spml_base_verbose sshmem_base_verbose
  </parameters>
  <parameters versions="1.7.5-" deprecated="1.7.5-">memheap_base_start_address</parameters>
  <parameters versions="1.7.5-" type="bool">osc_portals4_no_locks=0</parameters>
  <parameters versions="1.7.5-" type="components">atomic memheap scoll spml sshmem</parameters>
  <parameters versions="1.7.5-" type="int">
    atomic_basic_priority=75 coll_portals4_priority=100 memheap_base_key_exchange=1 oshmem_preconnect_all
    sshmem_mmap_priority sshmem_sysv_priority=30
  </parameters>
  <parameters versions="1.7.5-" type="size">sshmem_base_start_address</parameters>
  <parameters versions="1.7.5-1.10">coll_ml_bcast_algorithm</parameters>
  <parameters versions="1.7.5-1.10" type="bool">coll_ml_disable_reduce=0</parameters>
  <parameters versions="1.7.5-1.8 2.0-" type="unsigned">osc_rdma_buffer_size</parameters>
  <parameters versions="1.7.5-1.8.0" type="int">runtime_api_verbose runtime_lock_recursive=0</parameters>
  <parameters versions="1.7.5-2.1">sec_base_verbose sec_keystone_address</parameters>
  <parameters versions="1.7.5-2.1" type="components">sec</parameters>
  <parameters versions="1.7.5-3.1" type="int">proc_group_cache_size</parameters>
  <parameters versions="1.7.5-4.1">scoll_fca_spec_file spml_ikrit_mxm_tls sshmem_verbs_hca_name</parameters>
  <parameters versions="1.7.5-4.1" type="int">atomic_mxm_priority=100</parameters>
  <parameters versions="1.8.2-" type="int">mpi_java_eager</parameters>
  <parameters versions="1.8.4-">sshmem_base_backing_file_dir</parameters>
  <parameters versions="1.8.4-" type="int">sshmem_sysv_use_hp=-1</parameters>
  <parameters versions="1.8.4-4.1" type="int">spml_ikrit_hw_rdma_channel=0 sshmem_verbs_shared_mr=-1</parameters>
  <parameters versions="1.8.5-">dl_base_verbose dl_dlopen_filename_suffixes</parameters>
  <parameters versions="1.8.5-" type="bool">dl_libltdl_have_lt_dladvise</parameters>
  <parameters versions="1.8.5-" type="components">dl</parameters>
  <parameters versions="2.0" type="int">memory_linux_priority=50</parameters>
  <parameters versions="2.0-">osc_rdma_btls patcher_base_verbose</parameters>
  <parameters versions="2.0-" deprecated="2.0-">opal_leave_pinned_pipeline</parameters>
  <parameters versions="2.0-" type="components">patcher</parameters>
  <parameters versions="2.0-" type="int">
    coll_portals4_use_binomial_gather_algorithm=0 memory_patcher_priority=80 patcher_overwrite_priority=37
  </parameters>
  <parameters versions="2.0-" type="switch" deprecated="2.0-">opal_leave_pinned</parameters>
  <parameters versions="2.0-2.1" type="unsigned">opal_progress_lp_call_ratio=8</parameters>
  <parameters versions="2.0-3.0" type="bool">ompi_timing_ext=0 opal_timing_overhead=1</parameters>
  <parameters versions="2.0-3.1" type="int">fs_plfs_priority=20</parameters>
  <parameters versions="2.0-3.1" type="unsigned">osc_rdma_aggregation_limit=1024</parameters>
  <parameters versions="2.0-4.1">event_libevent2022_event_include</parameters>
  <parameters versions="2.0-4.1" type="int">mpi_common_cuda_gpu_mem_check_workaround</parameters>
  <parameters versions="2.0.1-" type="size">coll_portals4_max_msg_size osc_portals4_max_msg_size</parameters>
  <parameters versions="2.0.1-4.1" type="unsigned">osc_pt2pt_receive_count=4</parameters>
  <parameters versions="2.0.2-" type="bool">coll_libnbc_ibcast_skip_dt_decision=1</parameters>
  <parameters versions="2.0.3-4.1">event_external_event_include</parameters>
  <parameters versions="2.1-">opal_stacktrace_output</parameters>
  <parameters versions="2.1-" type="int">spml_ucx_heap_reg_nb=0</parameters>
  <parameters versions="2.1-4.0" type="int">fcoll_dynamic_gen2_write_chunksize=-1</parameters>
  <parameters versions="2.1.3-2.1 3.1-4.1">osc_rdma_mtls</parameters>
  <parameters versions="3.0-">hook_base_verbose</parameters>
  <parameters versions="3.0-" type="bool">mpi_dynamics_enabled=1</parameters>
  <parameters versions="3.0-" type="components">hook</parameters>
  <parameters versions="3.0-" type="int">sshmem_ucx_priority=100 topo_treematch_reorder_mode</parameters>
  <parameters versions="3.0-3.0.0 3.1-">reachable_base_verbose</parameters>
  <parameters versions="3.0-3.0.0 3.1-" type="components">reachable</parameters>
  <parameters versions="3.0-4.1" type="bool">opal_base_distill_checkpoint_ready=0</parameters>
  <parameters versions="3.0-4.1" type="int">patcher_linux_priority=13</parameters>
  <parameters versions="3.0.2-3.0 3.1.1-" type="int">opal_ddt_verbose</parameters>
  <parameters versions="3.0.3-3.0 3.1.1-">osc_rdma_backing_directory osc_sm_backing_directory</parameters>
  <parameters versions="3.1-" type="bool">mca_base_component_track_load_errors=0</parameters>
  <parameters versions="3.1-" type="unsigned">osc_ucx_priority</parameters>
  <parameters versions="3.1.1-">osc_rdma_locking_mode</parameters>
  <parameters versions="4.0-">mpi_spc_attach</parameters>
  <parameters versions="4.0-" type="bool">
    mpi_spc_dump_enabled=0 osc_ucx_opal_mem_hooks spml_ucx_opal_mem_hooks
  </parameters>
  <parameters versions="4.0.2-">memheap_base_device_nic_mem_seg_size</parameters>
  <parameters versions="4.0.2-" type="bool">mpi_ddt_raw_debug</parameters>
  <parameters versions="4.0.2-" type="int">spml_ucx_async_tick_usec=3000</parameters>
  <parameters versions="4.0.3-" type="unsigned">spml_ucx_default_ctx_ucp_workers=1</parameters>
  <parameters versions="4.0.3-4.1" type="bool">mpi_oversubscribe=0</parameters>
  <parameters versions="4.1-">op_avx_support</parameters>
  <parameters versions="4.1-" type="int">
    coll_libnbc_ibcast_knomial_radix=4 fbtl_posix_priority=10 fs_gpfs_priority=20
  </parameters>
  <parameters versions="4.1-" type="size">coll_adapt_reduce_segment_size=163740</parameters>
  <parameters versions="4.1.1-">op_avx_capabilities</parameters>
  <parameters versions="4.1.1-" type="size">osc_rdma_network_max_amo=32</parameters>
  <parameters versions="4.1.2-" type="int">spml_ucx_strong_sync=0</parameters>
  <parameters versions="4.1.5-" type="int">memheap_base_max_segments</parameters>
  <parameters versions="4.1.7-" type="int">spml_ucx_symmetric_rkey_max_count=0</parameters>
  <parameters versions="4.1.7-4.1 5.0.1-" type="int">oshmem_enable_mcs_lock</parameters>
  <parameters versions="4.1.7-4.1 5.0.6-" type="int">fs_lustre_lock_algorithm=0</parameters>
  <parameters versions="5.0-">
    accelerator_base_verbose coll_ftagree_era_debug_fault_proba event_external_include ompi_display_comm
    osc_ucx_backing_directory part_base_verbose threads_base_verbose
  </parameters>
  <parameters versions="5.0-" type="bool">base_help_aggregate=1 hook_comm_method_brief</parameters>
  <parameters versions="5.0-" type="components">accelerator part threads</parameters>
  <parameters versions="5.0-" type="int">
    coll_han_verbose=0 io_ompio_pipeline_buffer_size ompi_stream_buffering opal_max_thread_in_progress
    osc_ucx_outstanding_ops_flush_threshold vprotocol_pessimist_allow_thread_multiple=0
  </parameters>
  <parameters versions="5.0-" type="size">osc_rdma_minimum_memory_alignment</parameters>
  <parameters versions="5.0-" type="unsigned">mpi_pmix_connect_timeout=0 osc_sm_priority=100</parameters>
  <parameters versions="5.0.4-" type="bool">op_aarch64_double_supported</parameters>
  <parameters versions="5.0.4-" type="int">op_aarch64_hardware_available=1</parameters>
  <parameters versions="5.0.7-" type="int">mpi_comm_verbose</parameters>
  <parameters prefixes="async_mpi_" versions="3.0-" type="bool">finalize=0 init=0</parameters>
  <parameters prefixes="coll_adapt_" versions="4.1-" type="bool">
    bcast_synchronous_send=1 reduce_synchronous_send=1
  </parameters>
  <parameters prefixes="coll_adapt_" versions="4.1-" type="int">
    bcast_algorithm=1 bcast_max_recv_requests=3 bcast_max_send_requests=2 bcast_segment_size=0 context_free_list_inc=32
    context_free_list_max=1024 context_free_list_min=64 inbuf_free_list_inc=10 inbuf_free_list_max=10000
    inbuf_free_list_min=10 priority=0 reduce_algorithm=1 reduce_max_recv_requests=3 reduce_max_send_requests=2 verbose
  </parameters>
  <parameters prefixes="coll_basic_" versions="1.0-" type="int">crossover priority</parameters>
  <parameters prefixes="coll_cuda_" versions="1.8.5-" type="int">disable_cuda_coll priority</parameters>
  <parameters prefixes="coll_fca_" versions="1.5-4.1" type="int">enable np=64 priority=80 verbose=0</parameters>
  <parameters prefixes="coll_fca_" versions="1.5.2-4.1" type="int">
    enable_allgather enable_allgatherv enable_allreduce enable_alltoall enable_alltoallv enable_alltoallw enable_barrier
    enable_bcast enable_gather enable_gatherv enable_reduce enable_reduce_scatter
  </parameters>
  <parameters prefixes="coll_fca_" versions="1.7.4-4.1" type="int">
    enable_cache=0 enable_hash=0 hash_size=5096 number_of_primes=1024 parallel_hash_calc=1
  </parameters>
  <parameters prefixes="coll_ftagree_" versions="5.0-" type="int">
    agreement=0 era_rebuild=0 era_topology=1 priority=30
  </parameters>
  <parameters prefixes="coll_han_" versions="4.1-">
    allgather_low_module allgather_up_module allreduce_low_module allreduce_up_module bcast_low_module bcast_up_module
    dynamic_rules_filename gather_low_module gather_up_module reduce_low_module reduce_up_module scatter_low_module
    scatter_up_module
  </parameters>
  <parameters prefixes="coll_han_" versions="4.1-" type="bool">
    dump_dynamic_rules=0 reproducible=0 use_dynamic_file_rules=0
  </parameters>
  <parameters prefixes="coll_han_" versions="4.1-" type="int">
    allreduce_segsize=65536 bcast_segsize=65536 max_dynamic_errors=10 priority reduce_segsize=65536
  </parameters>
  <parameters prefixes="coll_hcoll_" versions="1.7.3-" type="int">priority=90 verbose=0</parameters>
  <parameters prefixes="coll_hcoll_" versions="1.7.4-" type="int">datatype_fallback=1 np=2</parameters>
  <parameters prefixes="coll_hierarch_" versions="1.1-1.1.2 1.3-1.10" type="int">
    ignore_sm priority use_rdma verbose
  </parameters>
  <parameters prefixes="coll_hierarch_" versions="1.5-1.10" type="int">bcast_alg segment_size</parameters>
  <parameters prefixes="coll_inter_" versions="1.3-" type="int">priority verbose</parameters>
  <parameters prefixes="coll_libnbc_" versions="4.1-">
    iallgather_algorithm iallreduce_algorithm ibcast_algorithm iexscan_algorithm ireduce_algorithm iscan_algorithm
  </parameters>
  <parameters prefixes="coll_ml_" versions="1.7-1.10">config_file enable_fragmentation</parameters>
  <parameters prefixes="coll_ml_" versions="1.7-1.10" type="int">
    free_list_grow_size=64 free_list_init_size=128 free_list_max_size=-1 max_comm min_comm_size=0
    n_payload_buffs_per_bank=16 n_payload_mem_banks=2 payload_buffer_size=4096 pipeline_depth=2 priority=0 verbose=0
  </parameters>
  <parameters prefixes="coll_ml_" versions="1.7-1.10" type="size">
    memory_manager_alignment memory_manager_block_size memory_manager_list_size=8
  </parameters>
  <parameters prefixes="coll_ml_" versions="1.7-1.7.4" type="bool">
    disable_alltoall=0 use_sequential_bcast=0 use_static_bcast=1
  </parameters>
  <parameters prefixes="coll_ml_" versions="1.7-1.7.4" type="int">
    n_levels=1 use_brucks_smsg_alltoall=0 use_knomial_allreduce=1
  </parameters>
  <parameters prefixes="coll_sm_" versions="1.0-" type="int">
    comm_in_use_flags comm_num_segments control_size fragment_size info_num_procs priority shared_mem_used_data
    tree_degree
  </parameters>
  <parameters prefixes="coll_sm_" versions="1.0-1.3.3">bootstrap_filename mpool</parameters>
  <parameters prefixes="coll_sm_" versions="1.0-1.3.3" type="int">
    bootstrap_num_segments shared_mem_used_bootstrap
  </parameters>
  <parameters prefixes="coll_spacc_" versions="3.1" type="int">priority=5 verbose</parameters>
  <parameters prefixes="coll_sync_" versions="1.3.1-1.6 1.10.4-1.10 2.0.2-" type="int">
    barrier_after barrier_before priority
  </parameters>
  <parameters prefixes="coll_tuned_" versions="1.1-">
    allreduce_algorithm alltoall_algorithm barrier_algorithm bcast_algorithm dynamic_rules_filename reduce_algorithm
  </parameters>
  <parameters prefixes="coll_tuned_" versions="1.1-" type="int">
    allreduce_algorithm_chain_fanout allreduce_algorithm_segmentsize allreduce_algorithm_tree_fanout
    alltoall_algorithm_chain_fanout alltoall_algorithm_segmentsize alltoall_algorithm_tree_fanout
    bcast_algorithm_chain_fanout bcast_algorithm_segmentsize bcast_algorithm_tree_fanout init_chain_fanout
    init_tree_fanout priority reduce_algorithm_chain_fanout reduce_algorithm_segmentsize reduce_algorithm_tree_fanout
  </parameters>
  <parameters prefixes="coll_tuned_" versions="1.10.1-" type="int">
    alltoall_intermediate_msg alltoall_small_msg
  </parameters>
  <parameters prefixes="coll_tuned_" versions="1.2-" type="int">
    allgather_algorithm_chain_fanout allgather_algorithm_count allgather_algorithm_segmentsize=0
    allgather_algorithm_tree_fanout allreduce_algorithm_count alltoall_algorithm_count barrier_algorithm_count
    bcast_algorithm_count reduce_algorithm_count
  </parameters>
  <parameters prefixes="coll_tuned_" versions="1.3-">
    allgatherv_algorithm alltoallv_algorithm gather_algorithm reduce_scatter_algorithm scatter_algorithm
  </parameters>
  <parameters prefixes="coll_tuned_" versions="1.3-" type="int">
    allgatherv_algorithm_chain_fanout allgatherv_algorithm_count allgatherv_algorithm_segmentsize=0
    allgatherv_algorithm_tree_fanout alltoall_algorithm_max_requests alltoallv_algorithm_count
    gather_algorithm_chain_fanout gather_algorithm_count gather_algorithm_segmentsize=0 gather_algorithm_tree_fanout
    reduce_algorithm_max_requests=0 reduce_scatter_algorithm_chain_fanout reduce_scatter_algorithm_count
    reduce_scatter_algorithm_segmentsize=0 reduce_scatter_algorithm_tree_fanout scatter_algorithm_chain_fanout
    scatter_algorithm_count scatter_algorithm_segmentsize=0 scatter_algorithm_tree_fanout
  </parameters>
  <parameters prefixes="coll_tuned_" versions="4.0-">
    exscan_algorithm reduce_scatter_block_algorithm scan_algorithm
  </parameters>
  <parameters prefixes="coll_tuned_" versions="4.0-" type="int">
    bcast_algorithm_knomial_radix=4 exscan_algorithm_count reduce_scatter_block_algorithm_count
    reduce_scatter_block_algorithm_segmentsize=0 reduce_scatter_block_algorithm_tree_fanout scan_algorithm_count
  </parameters>
  <parameters prefixes="coll_tuned_" versions="4.0.2-" type="int">alltoall_large_msg alltoall_min_procs</parameters>
  <parameters prefixes="coll_tuned_" versions="4.1-" type="int">
    scatter_algorithm_max_requests scatter_intermediate_msg scatter_large_msg scatter_min_procs
  </parameters>
  <parameters prefixes="coll_ucc_" versions="4.1.4-">cls cts</parameters>
  <parameters prefixes="coll_ucc_" versions="4.1.4-" type="int">enable np priority verbose</parameters>
  <parameters prefixes="common_ofacm_" versions="1.7-1.7.3">
    ofacm_cpc_exclude ofacm_cpc_include three_dim_torus
  </parameters>
  <parameters prefixes="common_ofacm_" versions="1.7-1.7.3" type="int">
    base_verbose=0 connect_oob_priority connect_xoob_priority
  </parameters>
  <parameters prefixes="compress_bzip_" versions="1.7-1.10 3.0-4.1" type="int">priority verbose</parameters>
  <parameters prefixes="compress_gzip_" versions="1.7-1.10 3.0-4.1" type="int">priority verbose</parameters>
  <parameters prefixes="crcp_bkmrk_" versions="1.3-1.10 3.0-4.1" type="int">priority verbose</parameters>
  <parameters prefixes="crs_blcr_" versions="1.3-1.10" type="int">priority verbose</parameters>
  <parameters prefixes="crs_dmtcp_" versions="1.7-1.10" type="int">priority verbose</parameters>
  <parameters prefixes="crs_self_" versions="1.3-1.10 3.0-4.1" type="int">priority verbose</parameters>
  <parameters prefixes="db_hash_" versions="1.7.3-1.10" type="int">fetch_priority=100 store_priority=1</parameters>
  <parameters prefixes="db_pmi_" versions="1.7.3-1.10" type="int">fetch_priority=1 store_priority=0</parameters>
  <parameters prefixes="db_sqlite_" versions="1.7.3-1.10">database num_worker_threads</parameters>
  <parameters prefixes="dss_buffer_" versions="1.3-4.1" type="int">initial_size threshold_size</parameters>
  <parameters prefixes="error_rate_" versions="1.1-1.7.1" type="int">ceiling floor</parameters>
  <parameters prefixes="fbtl_ime_" versions="4.1-" type="int">aio_reqs_max iov_max</parameters>
  <parameters prefixes="fbtl_posix_" versions="4.1-" type="bool">read_datasieving=1 write_datasieving=1</parameters>
  <parameters prefixes="fbtl_posix_" versions="4.1-" type="size">
    max_block_size=1048576 max_gap_size=4096 max_tmpbuf_size=67108864
  </parameters>
  <parameters prefixes="fcoll_dynamic_" versions="1.7-1.10" type="int">
    constant_cbs cycle_buffer_size num_io_procs
  </parameters>
  <parameters prefixes="fcoll_dynamic_" versions="2.1-" type="int">gen2_num_groups=1 gen2_priority=10</parameters>
  <parameters prefixes="fcoll_individual_" versions="1.7-1.10" type="int">constant_cbs cycle_buffer_size</parameters>
  <parameters prefixes="fcoll_static_" versions="1.7-1.10" type="int">
    constant_cbs cycle_buffer_size num_io_procs
  </parameters>
  <parameters prefixes="fcoll_two_" versions="1.7-1.10" type="int">
    phase_constant_cbs phase_cycle_buffer_size phase_num_io_procs
  </parameters>
  <parameters prefixes="fcoll_vulcan_" versions="4.0-" type="int">
    async_io=0 num_groups=1 priority=10 write_chunksize=-1
  </parameters>
  <parameters prefixes="fcoll_ylib_" versions="1.7-1.10" type="int">
    blocks_per_cycle num_io_procs priority stripe_size
  </parameters>
  <parameters prefixes="fs_ime_" versions="4.1-" type="int">lock_algorithm priority</parameters>
  <parameters prefixes="fs_lustre_" versions="2.0-" type="int">priority=20 stripe_size=0 stripe_width=0</parameters>
  <parameters prefixes="fs_pvfs2_" versions="1.7-" type="int">priority stripe_size stripe_width</parameters>
  <parameters prefixes="fs_ufs_" versions="3.0.1-" type="int">lock_algorithm=0 priority=10</parameters>
  <parameters prefixes="hook_comm_" versions="5.0-">method_display method_fakefile</parameters>
  <parameters prefixes="hook_comm_" versions="5.0-" type="int">method_max method_verbose</parameters>
  <parameters prefixes="if_base_" versions="1.7.3-" type="bool">do_not_resolve=0 retain_loopback=0</parameters>
  <parameters prefixes="io_base_" versions="1.0-1.7.2" type="int">
    freelist_increment=16 freelist_initial_size=16 freelist_max_size=64
  </parameters>
  <parameters prefixes="io_ompio_" versions="1.7-" type="int">
    bytes_per_agg cycle_buffer_size delete_priority priority
  </parameters>
  <parameters prefixes="io_ompio_" versions="1.7.3-" type="int">
    coll_timing_info=0 record_file_offset_info=0
  </parameters>
  <parameters prefixes="io_ompio_" versions="2.0-" type="int">grouping_option=5 num_aggregators=-1</parameters>
  <parameters prefixes="io_ompio_" versions="3.1-" type="int">
    aggregators_cutoff_threshold=3 max_aggregators_ratio=8
  </parameters>
  <parameters prefixes="io_ompio_" versions="4.0-" type="int">overwrite_amode=1 verbose_info_parsing=0</parameters>
  <parameters prefixes="io_romio314_" versions="2.0-3.1">
    complete_configure_params user_configure_params version
  </parameters>
  <parameters prefixes="io_romio314_" versions="2.0-3.1" type="int">delete_priority=10 priority=10</parameters>
  <parameters prefixes="io_romio321_" versions="4.0-4.1">
    complete_configure_params user_configure_params version
  </parameters>
  <parameters prefixes="io_romio321_" versions="4.0-4.1" type="int">delete_priority=10 priority=10</parameters>
  <parameters prefixes="io_romio341_" versions="5.0-">
    complete_configure_params user_configure_params version
  </parameters>
  <parameters prefixes="io_romio341_" versions="5.0-" type="int">delete_priority=10 priority=10</parameters>
  <parameters prefixes="io_romio_" versions="1.0-1.10" type="int">delete_priority priority</parameters>
  <parameters prefixes="io_romio_" versions="1.3-1.10">
    complete_configure_params user_configure_params version
  </parameters>
  <parameters prefixes="mca_base_" versions="1.3-">param_file_path param_file_path_force</parameters>
  <parameters prefixes="mca_base_" versions="1.7.3-">
    component_path component_show_load_errors override_param_file verbose
  </parameters>
  <parameters prefixes="mca_base_" versions="1.7.3-" type="bool">
    component_disable_dlopen=0 suppress_override_warning=0
  </parameters>
  <parameters prefixes="mca_base_" versions="2.0-">env_list_delimiter env_list_internal envar_file_prefix</parameters>
  <parameters prefixes="memheap_base_" versions="1.7.5-2.0.1">exclude include</parameters>
  <parameters prefixes="memheap_base_" versions="1.7.5-4.1" deprecated="1.7.5-4.1">
    hca_name mr_interleave_factor
  </parameters>
  <parameters prefixes="memory_linux_" versions="1.5.2-2.0" type="bool">
    disable=0 ptmalloc2_available ummunotify_available
  </parameters>
  <parameters prefixes="memory_linux_" versions="1.5.2-2.0" type="int">
    ptmalloc2_enable=-1 ummunotify_enable=-1
  </parameters>
  <parameters prefixes="mpi_" versions="1.0-" type="bool">no_free_handles show_handle_leaks</parameters>
  <parameters prefixes="mpi_" versions="1.1-" type="bool">
    ddt_copy_debug ddt_pack_debug ddt_position_debug ddt_unpack_debug
  </parameters>
  <parameters prefixes="mpi_" versions="1.2.5-1.2" type="int">
    warn_if_progress_threads warn_if_thread_multiple
  </parameters>
  <parameters prefixes="mpi_" versions="1.3-" type="bool">
    have_sparse_group_storage use_sparse_group_storage
  </parameters>
  <parameters prefixes="mpi_" versions="1.7-4.1" type="bool">
    common_cuda_register_memory common_cuda_warning
  </parameters>
  <parameters prefixes="mpi_" versions="1.7-4.1" type="int">
    common_cuda_event_max common_cuda_memcpy_async common_cuda_verbose=0
  </parameters>
  <parameters prefixes="mpi_" versions="1.7.5-4.1" type="int">
    common_cuda_cumemcpy_async common_cuda_cumemcpy_timing=0
  </parameters>
  <parameters prefixes="mpi_" versions="5.0-">ft_detector_period ft_detector_timeout</parameters>
  <parameters prefixes="mpi_" versions="5.0-" type="bool">
    compat_mpi3=1 ft_detector ft_detector_rdma_heartbeat ft_detector_thread ft_enable=0 ft_propagator_with_rbcast=0
  </parameters>
  <parameters prefixes="mpi_" versions="5.0-" type="int">
    accelerator_rocm_memcpyD2H_limit=1024 accelerator_rocm_memcpyH2D_limit=1048576 accelerator_rocm_memcpy_async=1
    accelerator_rocm_verbose=0 ft_reliable_bcast=1 ft_verbose
  </parameters>
  <parameters prefixes="opal_" versions="1.3-">event_include set_max_sys_limits</parameters>
  <parameters prefixes="opal_" versions="1.3-1.10 3.0-4.1" type="bool">
    cr_debug_sigpipe=0 cr_enable_timer=0 cr_enable_timer_barrier=0 cr_is_tool=0 cr_use_thread=0
  </parameters>
  <parameters prefixes="opal_" versions="1.3-1.10 3.0-4.1" type="int">
    cr_signal cr_thread_sleep_check=0 cr_thread_sleep_wait cr_timer_target_rank cr_verbose
  </parameters>
  <parameters prefixes="opal_" versions="1.7-1.10 3.0-4.1" type="int">cr_crdebug_signal cr_enable_crdebug=0</parameters>
  <parameters prefixes="opal_" versions="2.0-" type="bool">
    built_with_cuda_support cuda_support progress_yield_when_idle=0
  </parameters>
  <parameters prefixes="opal_" versions="2.0-3.0">timing_output timing_sync_file</parameters>
  <parameters prefixes="opal_" versions="5.0-">event_verbose var_dump_color</parameters>
  <parameters prefixes="osc_rdma_" versions="1.3-1.7.4" type="bool">
    eager_send=1 rdma_completion_wait=1 use_buffers use_rdma=0
  </parameters>
  <parameters prefixes="osc_rdma_" versions="2.0-" type="unsigned">max_attach priority</parameters>
  <parameters prefixes="osc_rdma_" versions="2.1-" type="bool">acc_single_intrinsic=0 acc_use_amo=1</parameters>
  <parameters prefixes="osc_ucx_" versions="4.0-" type="int">progress_iterations verbose</parameters>
  <parameters prefixes="osc_ucx_" versions="4.0.6-4.0 4.1.1-">devices tls</parameters>
  <parameters prefixes="osc_ucx_" versions="5.0-" type="bool">
    acc_single_intrinsic=0 enable_nonblocking_accumulate enable_wpool_thread_multiple no_locks=0
  </parameters>
  <parameters prefixes="oshmem_" versions="1.10.2-" deprecated="1.10.2-">abort_delay abort_print_stack</parameters>
  <parameters prefixes="oshmem_" versions="1.8.2-" type="int">api_verbose lock_recursive=0</parameters>
  <parameters prefixes="paffinity_linux_" versions="1.1-1.2" type="int">
    CPU_ZERO_ok have_cpu_set_t sched_setaffinity_num_params
  </parameters>
  <parameters prefixes="part_persist_" versions="5.0-" type="int">
    free_list_inc=64 free_list_max=-1 free_list_num=4
  </parameters>
  <parameters prefixes="rmcast_base_" versions="1.5-1.6.0">
    group if_include multicast_network multicast_ports verbose
  </parameters>
  <parameters prefixes="rmcast_udp_" versions="1.5.2-1.6.0" type="int">rcvbuf_size sndbuf_size</parameters>
  <parameters prefixes="scoll_basic_" versions="1.7.5-" type="int">
    barrier_alg broadcast_alg collect_alg priority=75 reduce_alg
  </parameters>
  <parameters prefixes="scoll_fca_" versions="1.7.5-4.1" type="int">
    enable=1 enable_allgather enable_allgatherv enable_allreduce enable_barrier enable_bcast np=64 priority=80 verbose=0
  </parameters>
  <parameters prefixes="scoll_mpi_" versions="1.7.5-" type="int">enable np priority verbose</parameters>
  <parameters prefixes="scoll_ucc_" versions="4.1.4-">cls cts</parameters>
  <parameters prefixes="scoll_ucc_" versions="4.1.4-" type="int">enable np priority verbose</parameters>
  <parameters prefixes="sharedfp_individual_" versions="1.7.4-" type="int">priority=10 verbose=0</parameters>
  <parameters prefixes="sharedfp_lockedfile_" versions="1.7.4-" type="int">priority=10 verbose=0</parameters>
  <parameters prefixes="sharedfp_sm_" versions="1.7.4-" type="int">priority verbose=0</parameters>
  <parameters prefixes="shmem_mmap_" versions="1.5.5-" type="int">priority relocate_backing_file=0</parameters>
  <parameters prefixes="snapc_base_" versions="1.3-1.10 3.0-4.1" deprecated="1.7-1.10 3.0-4.1">
    global_snapshot_dir global_snapshot_ref
  </parameters>
  <parameters prefixes="snapc_base_" versions="1.3-1.6" type="int">
    establish_global_snapshot_dir=0 store_in_place=1
  </parameters>
  <parameters prefixes="snapc_full_" versions="1.3-1.10 3.0-4.1" type="int">priority verbose</parameters>
  <parameters prefixes="snapc_full_" versions="1.5-1.10 3.0-4.1" type="bool">enable_timing=0 skip_app=0</parameters>
  <parameters prefixes="spml_ikrit_" versions="1.7.5-4.1" type="int">
    free_list_inc=16 free_list_max=1024 free_list_num=1024 np priority=20 unsync_conn_max=8
  </parameters>
  <parameters prefixes="spml_ikrit_" versions="1.8.2-4.1" type="int">bulk_connect=1 bulk_disconnect=1</parameters>
  <parameters prefixes="spml_ucx_" versions="4.0-" type="int">progress_iterations verbose</parameters>
  <parameters prefixes="spml_ucx_" versions="4.0.2-" type="bool">async_progress=0 synchronized_quiet=0</parameters>
  <parameters prefixes="spml_ucx_" versions="4.0.3-" type="size">
    nb_get_progress_thresh nb_progress_thresh_global=0 nb_put_progress_thresh nb_ucp_worker_progress=32
  </parameters>
  <parameters prefixes="spml_ucx_" versions="4.0.6-4.0 4.1.1-">devices tls</parameters>
  <parameters prefixes="spml_yoda_" versions="1.7.5-2.1" type="int">
    bml_alloc_threshold=3 free_list_inc=16 free_list_max=1024 free_list_num=1024 priority=10
  </parameters>
  <parameters prefixes="sshmem_mmap_" versions="1.8.4-" type="int">anonymous=1 fixed=1</parameters>
  <parameters prefixes="sshmem_verbs_" versions="1.7.5-4.1" type="int">mr_interleave_factor=2 priority</parameters>
  <parameters prefixes="sstore_base_" versions="1.7-1.10 3.0-4.1">
    global_snapshot_dir global_snapshot_ref verbose
  </parameters>
  <parameters prefixes="sstore_central_" versions="1.7-1.7.2 1.7.4-1.10 3.0-4.1" type="int">
    priority verbose
  </parameters>
  <parameters prefixes="sstore_stage_" versions="1.7-1.10 3.0-4.1" type="bool">
    caching=0 compress=0 global_is_shared=0 skip_filem=0
  </parameters>
  <parameters prefixes="sstore_stage_" versions="1.7-1.10 3.0-4.1" type="int">
    compress_delay=0 priority progress_meter=0 verbose
  </parameters>
  <parameters prefixes="threads_pthreads_" versions="5.0-">nanosleep_time yield_strategy</parameters>
  <parameters prefixes="vprotocol_pessimist_" versions="1.7-" type="int">
    event_buffer_size=1024 free_list_inc=64 free_list_max=-1 free_list_num=16 priority=30 sender_based_chunk=268435456
  </parameters>
</rules>
