<?xml version="1.0"?>
<!-- Open MPI's launcher. From 5.0 that is PRRTE, which still takes many of these names. -->
<rules family="openmpi" scope="mca" listing="mca" unsure="5-">
  <parameter id="hwloc_base_binding_policy" versions="1.7-4.1">
    What each rank is bound to, as with --bind-to.
  </parameter>
  <parameter id="oob_tcp_exclude" versions="1.0-4.1" deprecated="1.7.3-4.1" successor="oob_tcp_if_exclude"/>
  <parameter id="oob_tcp_if_exclude" versions="1.2.3-4.1">
    The network interfaces that the launcher's daemons leave out.
  </parameter>
  <parameter id="oob_tcp_if_include" versions="1.2.3-4.1">
    The network interfaces that the launcher's daemons use. MPI traffic does not follow it.
  </parameter>
  <parameter id="oob_tcp_include" versions="1.0-4.1" deprecated="1.7.3-4.1" successor="oob_tcp_if_include"/>
  <parameter id="orte_base_help_aggregate" versions="1.3-4.1" type="bool">
    Prints a message that many ranks share only once.
  </parameter>
  <parameter id="orte_rsh_agent" versions="1.5-4.1" deprecated="1.7-4.1" successor="plm_rsh_agent"/>
  <parameter id="orte_tmpdir_base" versions="1.3-4.1">
    The folder under which each job keeps its session files.
  </parameter>
  <parameter id="plm_rsh_agent" versions="1.3-4.1" deprecated="1.5-1.6">
    The programs that start daemons on other nodes, parted by colons.
  </parameter>
  <parameter id="pls_rsh_agent" versions="1.0-4.1" successor="plm_rsh_agent"/>
  <parameter id="pls_rsh_num_concurrent" versions="1.0-1.2" successor="plm_rsh_num_concurrent"/>
  <parameter id="rmaps_base_mapping_policy" versions="1.7-4.1">
    How ranks are laid out, as with --map-by.
  </parameter>
  <parameter id="rmaps_base_oversubscribe" versions="1.7-4.1" type="bool">
    Allows more ranks on a node than it has slots.
  </parameter>
  <parameters versions="1.0-1.1" type="int">ras_hostfile_priority=10</parameters>
  <parameters versions="1.0-1.2 1.7-4.1" type="int">rmaps_round_robin_priority</parameters>
  <parameters versions="1.0-1.2">iof_base_service orte_base_nodename pls_base_verbose ras_bjs_ras</parameters>
  <parameters versions="1.0-1.2" type="components">pls</parameters>
  <parameters versions="1.0-1.2" type="int">
    iof_base_window_size ras_dash_host_priority=5 ras_localhost_priority=0 ras_xgrid_priority rmaps_round_robin_debug=1
    rml_base_debug=0
  </parameters>
  <parameters versions="1.0-1.2.3" type="int">iof_proxy_debug=1 iof_svc_debug=1</parameters>
  <parameters versions="1.0-1.7.2" type="int">ras_slurm_priority=75</parameters>
  <parameters versions="1.0-1.7.3" type="int">oob_tcp_debug=0</parameters>
  <parameters versions="1.0-4.1">
    errmgr_base_verbose iof_base_verbose oob_base_verbose ras_base_verbose rmaps_base_verbose rml_base_verbose
  </parameters>
  <parameters versions="1.0-4.1" deprecated="1.7-4.1" replaced-by="rmaps_base_mapping_policy">
    rmaps_base_schedule_policy
  </parameters>
  <parameters versions="1.0-4.1" type="components">errmgr iof oob ras rmaps rml</parameters>
  <parameters versions="1.0-4.1" type="int">ras_tm_priority=100</parameters>
  <parameters versions="1.1" type="int">ras_poe_priority=100</parameters>
  <parameters versions="1.1-1.1.1" type="int">ras_poe_debug=0</parameters>
  <parameters versions="1.1-4.1">orte_base_user_debugger</parameters>
  <parameters versions="1.1.1-1.2.0" type="int">rmaps_base_schedule_local=1</parameters>
  <parameters versions="1.1.1-4.1" type="bool">rmaps_base_no_oversubscribe</parameters>
  <parameters versions="1.1.2-1.2.0" type="int">oob_tcp_connect_timeout</parameters>
  <parameters versions="1.1.2-2.1" type="int">ras_loadleveler_priority=90</parameters>
  <parameters versions="1.10.1-4.1">rmaps_dist_device</parameters>
  <parameters versions="1.10.6-1.10 2.0.2-4.1">ess_hnp_forward_signals</parameters>
  <parameters versions="1.2">oob_xcast_mode</parameters>
  <parameters versions="1.2" type="int">
    errmgr_bproc_debug errmgr_hnp_debug errmgr_orted_debug errmgr_proxy_debug oob_xcast_timing=0
  </parameters>
  <parameters versions="1.2-1.10" type="bool">orte_timing</parameters>
  <parameters versions="1.2-1.7.2" type="int">orte_abort_timeout ras_gridengine_debug=0</parameters>
  <parameters versions="1.2-1.7.3">oob_tcp_listen_mode</parameters>
  <parameters versions="1.2-4.1">odls_base_verbose</parameters>
  <parameters versions="1.2-4.1" type="bool">ras_gridengine_show_jobid=0</parameters>
  <parameters versions="1.2-4.1" type="components">odls</parameters>
  <parameters versions="1.2-4.1" type="int">odls_base_sigkill_timeout=1 orte_app_num rmaps_base_n_pernode</parameters>
  <parameters versions="1.2.1-4.1">ras_tm_nodefile_dir</parameters>
  <parameters versions="1.2.1-4.1" type="bool">rmaps_base_no_schedule_local</parameters>
  <parameters versions="1.3-1.10 3.0-4.1" type="int">orte_cr_verbose=0</parameters>
  <parameters versions="1.3-1.4" type="int">orte_contiguous_nodes</parameters>
  <parameters versions="1.3-1.6">plm_process_orted rmaps_base_slot_list</parameters>
  <parameters versions="1.3-1.6" type="int">orte_heartbeat_rate=0 plm_rsh_tree_spawn rmaps_base_loadbalance</parameters>
  <parameters versions="1.3-1.7.3">oob_tcp_disable_family</parameters>
  <parameters versions="1.3-2.1">rml_wrapper</parameters>
  <parameters versions="1.3-4.1">
    ess_base_verbose filem_base_verbose grpcomm_base_verbose plm plm_alps_args plm_base_verbose plm_rsh_delay
    plm_slurm_args rmaps_rank_file_path routed_base_verbose
  </parameters>
  <parameters versions="1.3-4.1" type="bool">
    plm_alps_debug=0 plm_tm_want_path_check rmaps_base_display_devel_map
  </parameters>
  <parameters versions="1.3-4.1" type="bool" deprecated="1.5-1.7.2">plm_rsh_assume_same_shell</parameters>
  <parameters versions="1.3-4.1" type="components">ess filem grpcomm routed</parameters>
  <parameters versions="1.3-4.1" type="int">plm_alps_priority</parameters>
  <parameters versions="1.3.1-2.1" type="bool">orte_forward_job_control</parameters>
  <parameters versions="1.3.1-3.0.0">orte_output_filename</parameters>
  <parameters versions="1.3.1-4.1">orte_xterm</parameters>
  <parameters versions="1.3.1-4.1" type="bool">orte_timestamp_output</parameters>
  <parameters versions="1.3.2-4.1" type="bool">plm_rsh_daemonize_qrsh=0</parameters>
  <parameters versions="1.3.3-1.6" type="int">ras_ccp_priority=13</parameters>
  <parameters versions="1.3.4-1.4" type="int">odls_base_report_bindings</parameters>
  <parameters versions="1.3.4-1.6 1.7.3-4.1">rmaps_base_cpus_per_rank</parameters>
  <parameters versions="1.3.4-1.6 1.7.3-4.1" type="int">rmaps_base_cpus_per_proc</parameters>
  <parameters versions="1.3.4-1.6" replaced-by="hwloc_base_binding_policy">orte_process_binding</parameters>
  <parameters versions="1.3.4-1.6.0">orte_cpu_set</parameters>
  <parameters versions="1.3.4-4.1" type="bool">orte_report_launch_progress</parameters>
  <parameters versions="1.3.4-4.1" type="int">rmaps_base_n_persocket</parameters>
  <parameters versions="1.4.2-1.7.3">orte_ccp_headnode</parameters>
  <parameters versions="1.4.3-1.4 1.7-1.7.2 2.0-4.1">orte_server</parameters>
  <parameters versions="1.5-1.10">orte_timing_file</parameters>
  <parameters versions="1.5-1.10" type="bool">orte_timing_details</parameters>
  <parameters versions="1.5-1.5.1" type="int">ess_cm_max_slots=38</parameters>
  <parameters versions="1.5-1.5.3 1.5.5-4.1" type="int">orte_debugger_check_rate</parameters>
  <parameters versions="1.5-1.5.3" type="int">orte_enable_debug_cospawn_while_running</parameters>
  <parameters versions="1.5-1.6">orte_nodelist plm_ccp_job_name</parameters>
  <parameters versions="1.5-1.7.1">filem_rsh_cp</parameters>
  <parameters versions="1.5-4.1">rmaps_resilient_fault_grp_file</parameters>
  <parameters versions="1.5-4.1" type="bool">orte_do_not_barrier</parameters>
  <parameters versions="1.5-4.1" type="int">routed_radix</parameters>
  <parameters versions="1.5.4-4.1">orte_debugger_test_daemon</parameters>
  <parameters versions="1.5.5-" type="components">hwloc</parameters>
  <parameters versions="1.5.5-1.10" type="int">grpcomm_pmi_priority</parameters>
  <parameters versions="1.5.5-4.1">hwloc_base_mem_alloc_policy</parameters>
  <parameters versions="1.7-1.10 3.0" type="int">orte_nidmap_verbose</parameters>
  <parameters versions="1.7-1.10">orte_forward_envars</parameters>
  <parameters versions="1.7-1.7.1" type="int">filem_rsh_progress_meter=0</parameters>
  <parameters versions="1.7-2.1" type="bool">orte_hetero_nodes</parameters>
  <parameters versions="1.7-2.1" type="int">routed_radix_max_connections=-1</parameters>
  <parameters versions="1.7-3.0">iof_base_input_files</parameters>
  <parameters versions="1.7-4.1">
    ess_base_stream_buffering plm_alps_aprun rmaps_base_ranking_policy rmaps_ppr_pattern state_base_verbose
  </parameters>
  <parameters versions="1.7-4.1" type="bool" deprecated="3.0-4.1">state_novm_select</parameters>
  <parameters versions="1.7-4.1" type="components">state</parameters>
  <parameters versions="1.7-4.1" type="int">
    rmaps_rank_file_priority=0 rmaps_resilient_priority=40 rmaps_seq_priority=60
  </parameters>
  <parameters versions="1.7-4.1" type="size">iof_base_output_limit</parameters>
  <parameters versions="1.7.2-1.8" type="bool">rmaps_lama_timing=0</parameters>
  <parameters versions="1.7.2-1.8" type="int">rmaps_lama_priority=0</parameters>
  <parameters versions="1.7.3-2.1">rml_base_wrapper</parameters>
  <parameters versions="1.7.3-4.1">ess_singleton_server orte_strip_prefix rte_base_verbose</parameters>
  <parameters versions="1.7.3-4.1" type="components">rte</parameters>
  <parameters versions="1.7.3-4.1" type="int">ess_base_num_procs=-1 rmaps_mindist_priority</parameters>
  <parameters versions="1.7.4-2.1" type="bool">
    oob_base_enable_module_progress_threads orte_staged_execution=0
  </parameters>
  <parameters versions="1.7.4-4.0.1">dfs_base_verbose</parameters>
  <parameters versions="1.7.4-4.0.1" type="components">dfs</parameters>
  <parameters versions="1.7.4-4.1">hwloc_base_topo_file orte_set_default_slots ras_slurm_config_file</parameters>
  <parameters versions="1.7.4-4.1" type="bool">filem_raw_flatten_directory_trees=0 rmaps_base_bycore=0</parameters>
  <parameters versions="1.7.4-4.1" type="int">
    errmgr_default_tool_priority=1000 orte_progress_thread_debug=-1 ras_slurm_dyn_allocate_timeout=30
  </parameters>
  <parameters versions="1.7.5-1.10" type="bool">rte_orte_direct_modex=0</parameters>
  <parameters versions="1.7.5-4.1">orte_daemon_cores</parameters>
  <parameters versions="1.7.5-4.1" type="bool">ras_tm_smp=0</parameters>
  <parameters versions="1.7.5-4.1" type="int">rmaps_ppr_priority=90</parameters>
  <parameters versions="1.8.2-4.1">ras_alps_apstat_cmd</parameters>
  <parameters versions="1.8.4-4.1" type="bool">rmaps_rank_file_physical=0</parameters>
  <parameters versions="1.8.5-1.10" type="bool">oob_tcp_skip_version_check=0</parameters>
  <parameters versions="1.8.5-4.1" type="bool">ras_slurm_use_entire_allocation=0</parameters>
  <parameters versions="1.8.7-4.1">ras_simulator_topologies</parameters>
  <parameters versions="2.0-">pmix_base_verbose</parameters>
  <parameters versions="2.0-" type="components">pmix</parameters>
  <parameters versions="2.0-2.1" type="int">oob_usock_peer_retries=2 rtc_freq_priority=50</parameters>
  <parameters versions="2.0-2.1" type="unsigned">orte_direct_modex_cutoff</parameters>
  <parameters versions="2.0-4.1">
    orte_default_dash_host pmix_server_uri rtc_base_verbose schizo_base_verbose
  </parameters>
  <parameters versions="2.0-4.1" type="bool">oob_base_timing=0 pmix_wait_for_server=0 rml_base_timing=0</parameters>
  <parameters versions="2.0-4.1" type="components">rtc schizo</parameters>
  <parameters versions="2.0-4.1" type="int">
    grpcomm_direct_priority=85 pmix_s1_priority=10 pmix_s2_priority rtc_hwloc_priority=70
  </parameters>
  <parameters versions="2.0.2-2.0 3.0-4.1" type="int">rml_base_max_retries=3</parameters>
  <parameters versions="2.1-4.1" type="bool">
    iof_base_redirect_app_stderr_to_stdout=0 orte_map_stddiag_to_stdout=0
  </parameters>
  <parameters versions="2.1-4.1" type="int">orte_timeout_for_stack_trace=30</parameters>
  <parameters versions="2.1.1-4.1" type="bool">plm_slurm_warning=1</parameters>
  <parameters versions="2.1.2-2.1 3.0.1-4.1" type="bool">ras_base_launch_orted_on_hn=0</parameters>
  <parameters versions="2.1.2-4.1">ess_base_forward_signals</parameters>
  <parameters versions="3.0-" type="int">pmix_base_exchange_timeout=-1</parameters>
  <parameters versions="3.0-3.0.4 3.1-3.1.4 4.0-4.0.1" type="int">oob_base_num_progress_threads=0</parameters>
  <parameters versions="3.0-3.1" type="bool">pmix_pmix2x_silence_warning=0</parameters>
  <parameters versions="3.0-3.1" type="int">errmgr_dvm_priority=1000</parameters>
  <parameters versions="3.0-4.1">hwloc_base_cpu_list schizo_base_personalities</parameters>
  <parameters versions="3.0-4.1" type="bool">
    ess_singleton_isolated ess_tool_async_progress odls_base_signal_direct_children_only=0 state_base_check_fds=0
  </parameters>
  <parameters versions="3.0-4.1" type="int">
    odls_base_num_threads pmix_flux_priority=20 ras_base_multiplier=1
  </parameters>
  <parameters versions="3.0.1-4.1" type="bool">pmix_server_usock_connections=0</parameters>
  <parameters versions="3.1-3.1.3 4.0-4.0.0">rml_ofi_transports</parameters>
  <parameters versions="3.1-4.1">regx_base_verbose rtc_hwloc_vmhole</parameters>
  <parameters versions="3.1-4.1" type="bool">pmix_session_server=0 pmix_system_server=0</parameters>
  <parameters versions="3.1-4.1" type="components">regx</parameters>
  <parameters versions="3.1-4.1" type="size">plm_base_node_regex_threshold=1024</parameters>
  <parameters versions="3.1.5-3.1 4.0.2-4.1" type="bool">regx_naive_compress_vpids=0</parameters>
  <parameters versions="4.0-4.1">
    pmix_ext1x_library_version pmix_ext2x_library_version pmix_pmix3x_library_version
  </parameters>
  <parameters versions="4.0-4.1" type="bool">
    orte_enable_instant_on_support=0 pmix_ext2x_silence_warning=0 pmix_ext3x_silence_warning
    pmix_pmix3x_silence_warning=0 rmaps_base_inherit=0
  </parameters>
  <parameters versions="4.0.3-4.1">plm_rsh_chdir</parameters>
  <parameters versions="4.1.4-4.1" type="int">odls_default_maxfd=1024</parameters>
  <parameters prefixes="errmgr_default_" versions="1.7-4.1" type="int">
    app_priority=1000 hnp_priority=1000 orted_priority=1000
  </parameters>
  <parameters prefixes="ess_base_" versions="1.7.3-4.1">jobid vpid</parameters>
  <parameters prefixes="ess_tool_" versions="3.1-4.1" type="bool">
    do_not_connect system_server_first system_server_only
  </parameters>
  <parameters prefixes="ess_tool_" versions="3.1-4.1" type="int">num_retries server_pid wait_to_connect</parameters>
  <parameters prefixes="filem_rsh_" versions="1.3-1.7.1">rcp rsh</parameters>
  <parameters prefixes="filem_rsh_" versions="1.3-1.7.1" type="int">
    max_incomming max_outgoing priority verbose
  </parameters>
  <parameters prefixes="hwloc_base_" versions="1.5.5-">mem_bind_failure_action verbose</parameters>
  <parameters prefixes="hwloc_base_" versions="1.7-4.1" deprecated="3.0-4.1">cpu_set slot_list</parameters>
  <parameters prefixes="hwloc_base_" versions="1.7-4.1" type="bool">
    bind_to_core bind_to_socket report_bindings use_hwthreads_as_cpus
  </parameters>
  <parameters prefixes="odls_base_" versions="4.0-4.1" type="int">cutoff=32 max_threads=4</parameters>
  <parameters prefixes="odls_bproc_" versions="1.2" type="int">debug=0 priority=100</parameters>
  <parameters prefixes="oob_base_" versions="1.0-1.2">exclude include</parameters>
  <parameters prefixes="oob_tcp_" versions="1.0-4.1" type="int">peer_limit=-1 peer_retries rcvbuf sndbuf</parameters>
  <parameters prefixes="oob_tcp_" versions="1.2" type="int">accept_spin_count=10 listen_thread_max_time=10</parameters>
  <parameters prefixes="oob_tcp_" versions="1.2-1.7.3" type="int">
    connect_sleep=1 listen_thread_max_queue=10
  </parameters>
  <parameters prefixes="oob_tcp_" versions="1.3-1.4" type="int">
    port_min_v4=0 port_min_v6=0 port_range_v4 port_range_v6
  </parameters>
  <parameters prefixes="oob_tcp_" versions="1.3-1.7.3" type="int">listen_thread_wait_time=10 verbose=0</parameters>
  <parameters prefixes="oob_tcp_" versions="1.5-1.7.3">
    dynamic_ports dynamic_ports_v6 static_ports static_ports_v6
  </parameters>
  <parameters prefixes="oob_tcp_" versions="1.7.4-4.1">
    dynamic_ipv4_ports dynamic_ipv6_ports static_ipv4_ports static_ipv6_ports
  </parameters>
  <parameters prefixes="oob_tcp_" versions="1.7.4-4.1" type="bool">
    disable_ipv4_family=0 disable_ipv6_family=0
  </parameters>
  <parameters prefixes="oob_tcp_" versions="1.8.5-4.1" type="int">
    keepalive_intvl keepalive_probes keepalive_time
  </parameters>
  <parameters prefixes="oob_tcp_" versions="2.0-4.1" type="int">max_recon_attempts=10 retry_delay=0</parameters>
  <parameters prefixes="oob_ud_" versions="2.0-3.1" type="int">
    max_inline_data=0 max_qp=32 max_recv_sge=2 max_recv_wr=4096 max_send_sge=1 max_send_wr=4096 min_qp=8 peer_retries=5
    peer_timeout=800000 recv_buffers=512 send_buffers=512
  </parameters>
  <parameters prefixes="orte_" versions="1.0-1.2" type="int">
    infrastructure mpi_wait_for_totalview no_daemonize univ_exist
  </parameters>
  <parameters prefixes="orte_" versions="1.0-4.1" type="bool">debug debug_daemons debug_daemons_file</parameters>
  <parameters prefixes="orte_" versions="1.3-1.7.2" type="int">hetero_apps timeout_step=1000</parameters>
  <parameters prefixes="orte_" versions="1.3-4.1">
    default_hostfile ess_jobid ess_vpid hnp_uri launch_agent local_daemon_uri no_session_dirs
  </parameters>
  <parameters prefixes="orte_" versions="1.3-4.1" type="bool">
    allocation_required daemon_spin do_not_launch in_parallel_debugger=0 keep_fqdn_hostnames leave_session_attached
    show_resolved_nodenames tag_output xml_output
  </parameters>
  <parameters prefixes="orte_" versions="1.3-4.1" type="int">
    daemon_fail daemon_fail_delay=0 debug_verbose=-1 ess_num_procs startup_timeout=0
  </parameters>
  <parameters prefixes="orte_" versions="1.3.4-1.6" type="int">num_boards=1 num_cores=0 num_sockets=0</parameters>
  <parameters prefixes="orte_" versions="1.3.4-4.1">rankfile xml_file</parameters>
  <parameters prefixes="orte_" versions="1.5-1.6" type="int">
    daemon_bootstrap grpcomm_recv_on report_bindings send_profile use_regexp
  </parameters>
  <parameters prefixes="orte_" versions="1.5-4.1">ess_node_rank parent_uri report_events</parameters>
  <parameters prefixes="orte_" versions="1.5-4.1" type="int">assume_same_shell num_nodes num_restarts=0</parameters>
  <parameters prefixes="orte_" versions="1.5.2-4.1">cpu_model cpu_type</parameters>
  <parameters prefixes="orte_" versions="1.5.4-4.1" type="bool">
    debugger_test_attach output_debugger_proctable=0
  </parameters>
  <parameters prefixes="orte_" versions="1.7-1.10" type="int">
    peer_fini_barrier_id=-1 peer_init_barrier_id=-1 peer_modex_id=-1
  </parameters>
  <parameters prefixes="orte_" versions="1.7-1.7.2" type="int">
    child_time_to_exit preload_binaries strip_prefix_from_node_names
  </parameters>
  <parameters prefixes="orte_" versions="1.7-4.1">
    fork_agent local_tmpdir_base node_regex remote_tmpdir_base
  </parameters>
  <parameters prefixes="orte_" versions="1.7-4.1" type="bool">
    abort_on_non_zero_status create_session_dirs enable_recovery execute_quiet map_stddiag_to_stderr
    report_child_jobs_separately report_silent_errors retain_aliases
  </parameters>
  <parameters prefixes="orte_" versions="1.7-4.1" type="int">
    app_rank=0 hostname_alias_index=1 max_restarts=0 max_vm_size=-1 stat_history_size=1
  </parameters>
  <parameters prefixes="orte_" versions="1.7.4-4.1" type="bool">
    allowed_exit_without_sync=0 display_alloc=0 display_devel_alloc=0 soft_locations=0
  </parameters>
  <parameters prefixes="orte_" versions="3.0-4.1">
    coll_transports jobfam_session_dir mgmt_transports top_session_dir
  </parameters>
  <parameters prefixes="orte_" versions="3.0-4.1" type="bool">fwd_mpirun_port no_vm=0</parameters>
  <parameters prefixes="orte_" versions="3.0-4.1" type="int">data_server_verbose=-1 hostname_cutoff=1000</parameters>
  <parameters prefixes="plm_ccp_" versions="1.3.3-1.6">stderr_file stdout_file</parameters>
  <parameters prefixes="plm_ccp_" versions="1.3.3-1.6" type="int">
    debug=0 priority=75 verbose=0 want_path_check
  </parameters>
  <parameters prefixes="plm_process_" versions="1.3-1.6" type="int">
    assume_same_shell=1 delay=1 force_process=0 num_concurrent=128 priority=10 reap=1
  </parameters>
  <parameters prefixes="plm_process_" versions="1.3.3-1.6" type="int">
    remote_env_prefix=1 remote_reg_prefix=1 use_gui_prompt=0
  </parameters>
  <parameters prefixes="plm_rsh_" versions="1.3-4.1" type="bool">disable_qrsh=0 force_rsh=0</parameters>
  <parameters prefixes="plm_rsh_" versions="1.3-4.1" type="int">num_concurrent=128 priority=10</parameters>
  <parameters prefixes="plm_rsh_" versions="1.5.4-4.1" type="bool">daemonize_llspawn=0 disable_llspawn=0</parameters>
  <parameters prefixes="plm_rsh_" versions="1.7-4.1" type="bool">no_tree_spawn=0 pass_environ_mca_params=1</parameters>
  <parameters prefixes="plm_rsh_" versions="1.8.5-4.1">args pass_libpath</parameters>
  <parameters prefixes="plm_rshd_" versions="1.5-1.5.4" type="int">force_rsh=0 num_concurrent=128</parameters>
  <parameters prefixes="pmix_base_" versions="2.0-" type="bool">async_modex=0 collect_data=1</parameters>
  <parameters prefixes="pmix_server_" versions="2.0-4.1" type="int">max_reqs max_wait=2 verbose=-1</parameters>
  <parameters prefixes="ras_alps_" versions="1.3-4.1" type="int">appinfo_read_attempts=10 priority=75</parameters>
  <parameters prefixes="ras_base_" versions="1.3-4.1" type="bool" deprecated="1.7.4-4.1">
    display_alloc display_devel_alloc
  </parameters>
  <parameters prefixes="ras_bjs_" versions="1.0-1.2" type="int">debug=1 priority=75</parameters>
  <parameters prefixes="ras_gridengine_" versions="1.2-4.1" type="int">priority=100 verbose=0</parameters>
  <parameters prefixes="ras_lsf_" versions="1.0-1.2" type="int">bproc_debug=1 bproc_priority=-1</parameters>
  <parameters prefixes="ras_simulator_" versions="1.7-4.1">max_slots num_nodes slots topo_files</parameters>
  <parameters prefixes="ras_simulator_" versions="1.7-4.1" type="bool">have_cpubind have_membind</parameters>
  <parameters prefixes="ras_slurm_" versions="1.7.4-4.1" type="bool">
    enable_dyn_alloc=0 enable_rolling_alloc=0
  </parameters>
  <parameters prefixes="rmaps_base_" versions="1.2 1.7-4.1" type="bool">bynode byslot</parameters>
  <parameters prefixes="rmaps_base_" versions="1.2-4.1" type="bool">display_map pernode</parameters>
  <parameters prefixes="rmaps_base_" versions="1.3.4-1.6" type="int">n_perboard=-1 stride=1</parameters>
  <parameters prefixes="rmaps_base_" versions="1.7-4.1" type="bool">
    display_diffable_map display_topo_with_map
  </parameters>
  <parameters prefixes="rmaps_base_" versions="1.7.3-4.1">pattern topology</parameters>
  <parameters prefixes="rmaps_lama_" versions="1.7.2-1.8">bind map mppr ordering</parameters>
  <parameters prefixes="rmaps_lama_" versions="1.7.3-1.7.4">n_pernode n_persocket pattern pernode</parameters>
  <parameters prefixes="rmaps_ppr_" versions="1.7-4.1" type="int">n_pernode n_persocket pernode</parameters>
  <parameters prefixes="rml_ftrm_" versions="1.3-2.1" type="int">priority verbose=0</parameters>
  <parameters prefixes="rml_ofi_" versions="3.1-3.1.3 4.0-4.0.0" type="bool">desired=0 routing=0</parameters>
  <parameters prefixes="rtc_freq_" versions="2.0-2.1">governor max min</parameters>
</rules>
