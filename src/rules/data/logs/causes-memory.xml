<?xml version="1.0"?>
<!-- Too little memory may be pinned, or the adapter refuses a queue. -->
<rules stage="10">
  <let id="memlock-unlimited" select="log/locked-memory/@limit = 'unlimited' or log/ulimit/@limit = 'unlimited'"/>
  <let id="memlock-named" select="log/locked-memory[not(@limit = 'unlimited')] | log/memlock-warning | log/memlock-hint |
                                  log/locked-memory-again[not(../locked-memory)]"/>
  <let id="pinning-refused" select="log/registration-error | log/registration-refused | log/dapl-registration | log/queue-no-memory |
                                    log/ofi-transfer[@error] | log/pool-refused |
                                    log/launcher-queue[@error = 'Cannot allocate memory'] |
                                    log/internal-queue[@error = 'Cannot allocate memory' and not(contains(@function, 'srq'))] |
                                    log/ofi-not-opened[@error = 'Cannot allocate memory' and not(../queue-pair-refused)]"/>
  <let id="raise-memlock">
    Make memlock unlimited on every node for whatever starts the ranks: LimitMEMLOCK=infinity in the unit of slurmd or
    the other batch daemon, which then needs a restart, and PropagateResourceLimitsExcept=MEMLOCK in slurm.conf;
    /etc/security/limits.conf for ssh; --ulimit memlock=-1 for a container.
    'ulimit -l' in a job script reaches its first node only. Check with 'ulimit -l' run through mpirun or srun.
  </let>
  <let id="limit-seen">
    <case when="seen/*/@limit > 0">{bytes(seen/*/@limit[. > 0])}</case>
    <case needs="seen/*/@kbytes">{bytes(seen/*/@kbytes * 1024)}</case>
  </let>

  <cause id="memlock-low" severity="error" evidence="$memlock-named | $pinning-refused[$memlock-named]">
    <message>
      The limit on locked memory (memlock) is too low for RDMA{if($limit-seen, concat(': ', $limit-seen), '')}.
    </message>
    <fix>{$raise-memlock}</fix>
  </cause>

  <!-- The unit is KiB or bytes, and this is little in both. -->
  <cause id="memlock-shown" finding="memlock-low" stage="65" severity="{if($failed, 'note', $survivable)}"
         evidence="log/ulimit[@limit &lt;= 65536]" when="not(found/@id = 'memlock-low')">
    <message>The text shows a limit on locked memory (memlock) that is too low for most RDMA jobs.</message>
    <fix>{$raise-memlock}</fix>
  </cause>

  <let id="enlarge-table">
    On ConnectX to ConnectX-3, raise log_num_mtt of mlx4_core (num_mtt of ib_mthca on InfiniHost) in /etc/modprobe.d
    until 2^log_num_mtt x 2^log_mtts_per_seg x the page size is twice the RAM, and reload the driver. Newer drivers
    size that table themselves.
  </let>
  <cause id="registrable-memory-low" severity="{$survivable}" evidence="log/registrable-memory">
    <message>
      The driver can register only
      {if(seen/*/@total, concat(bytes(seen/*/@registrable * $MiB), ' of the ', bytes(seen/*/@total * $MiB), ' of'), 'part of the')}
      RAM, so a job that needs more may hang or crash. This is not the memlock limit.
    </message>
    <fix>{$enlarge-table}</fix>
  </cause>

  <let id="srq-refusals" select="log/srq-refused | log/internal-queue[contains(@function, 'srq') or not(@function)] |
                                 log/locked-memory[@limit = 'unlimited' and contains(@function, 'srq')]"/>
  <let id="srq-for-openib" select="$may-have-openib and seen/*[not(@by)]"/>
  <cause id="no-srq" severity="error" evidence="$srq-refusals" follows="memlock-low">
    <message>
      <case when="seen/locked-memory">
        No shared receive queue (SRQ) could be created{$on-device}. Memlock is unlimited, so despite the message it is
        not the cause: most likely the adapter cannot have an SRQ of this size.
      </case>
      <case when="seen/*/@function or seen/srq-refused">
        The adapter refused to create a shared receive queue (SRQ){$on-device}. Most likely it or its firmware has none.
      </case>
      <case>The adapter refused to create a queue, most likely a shared receive queue (SRQ).</case>
    </message>
    <fix>
      <case when="not($srq-for-openib)">Update the firmware, or leave this adapter out; UCX needs SRQs for RC.</case>
      <case>
        {if(matches(seen/*/@device, '^(qib|ipath|hfi)'), 'On this adapter PSM (--mca pml cm) is the native and faster way. Otherwise use', 'Use')}
        per-peer receive queues only. They cost memory for each peer; 'ibtune advise' sizes them for a large job.
      </case>
    </fix>
    <set name="btl_openib_receive_queues" when="$srq-for-openib">{$per-peer-layout}</set>
  </cause>

  <cause id="memlock-likely" finding="memlock-low" severity="error" evidence="$pinning-refused"
         when="not($failed or $memlock-unlimited or log/registrable-memory or log/out-of-memory)">
    <message>Memory could not be pinned. The likely cause is the limit on locked memory (memlock).</message>
    <fix>{$raise-memlock} If it is unlimited there, the driver's table is full. {$enlarge-table}</fix>
  </cause>

  <cause id="table-full" finding="registrable-memory-low" severity="error" follows="registrable-memory-low"
         evidence="$pinning-refused | log/locked-memory" when="not($failed or log/out-of-memory)">
    <message>
      Memory could not be pinned{if($memlock-unlimited, ' although memlock is unlimited', '')}. Most likely the driver's
      table of registered memory is full.
    </message>
    <fix>
      {$enlarge-table} Meanwhile pin less, with fewer ranks on a node or shorter receive queues. Also check that the
      ranks really run with 'ulimit -l' unlimited.
    </fix>
  </cause>

  <let id="queue-pairs-of-openib" select="$may-have-openib and (log/openib or log/queue-pair-help)"/>
  <cause id="qp-exhaustion" severity="error" evidence="log/queue-pair-help | log/queue-pair-refused"
         follows="memlock-low registrable-memory-low">
    <message>
      A queue pair could not be created. Most likely the node has run out of them, or of memory to register for them:
      each rank needs some for every peer.
      {if(log/request-unmet, 'Or a peer asked for a queue that this rank lacks: btl_openib_receive_queues must be the same on all.', '')}
    </message>
    <fix>
      <case when="$intel">
        Use a transport without a connection to each peer:
        {if(version-in('3-2018') or not(mpi or log/ofi-provider or $ofi-failures), 'I_MPI_DAPL_UD=1 with DAPL from 4.0 on.', '')}
        {if(version-in('3-2018'), '', 'UCX_TLS=dc,sm,self or ud,sm,self with the mlx provider.')} Or run fewer ranks on a node. Check that memlock is unlimited.
      </case>
      <case when="$queue-pairs-of-openib">
        Each entry of btl_openib_receive_queues costs a queue pair for each peer, so use a short list of shared receive
        queues, or XRC where the build has it. Or run fewer ranks on a node. Check that memlock is unlimited.
      </case>
      <case>
        Use a transport without a connection to each peer, with UCX_TLS=dc,sm,self or ud,sm,self: RC needs a queue pair
        for each, even with a shared receive queue (SRQ). Or run fewer ranks on a node. Check that memlock is unlimited.
      </case>
    </fix>
    <set name="btl_openib_receive_queues" when="$queue-pairs-of-openib">P,128,256,192,128:S,65536,1024,1008,64</set>
  </cause>

  <cause id="queue-refused" severity="error" evidence="log/internal-queue" when="not($failed)">
    <message>The adapter refused {seen/*/@function}{$on-device}.</message>
    <fix>Check that libibverbs matches the kernel's driver, as with ibv_rc_pingpong, and that memlock is unlimited.</fix>
  </cause>

  <let id="refusal-severity" select="if(log/ucx-worker or log/init-failed, 'error', $survivable)"/>
  <cause id="completion-queue-invalid" finding="queue-refused" stage="22" evidence="log/completion-queue-invalid" when="not($failed)"
         severity="{$refusal-severity}">
    <message>An adapter refused a completion queue as invalid. Most likely the library was built for another driver stack.</message>
    <fix>Use a UCX and an MPI that were built against this node's libibverbs. Check the node itself with ibv_rc_pingpong.</fix>
  </cause>

  <cause id="queue-pair-invalid" finding="queue-refused" stage="22" severity="{$refusal-severity}"
         evidence="log/queue-pair-invalid | log/launcher-queue" when="not($failed)">
    <message>
      An adapter refused a queue pair of this kind or size; it has not run out of them. That is harmless if the job went on
      over another adapter.
    </message>
    <fix>
      <case when="seen/launcher-queue">Only the launcher's own channel wanted it. Leave that out with --mca oob ^ud.</case>
      <case>
        Name the adapters that are meant for MPI in
        {if($intel, 'UCX_NET_DEVICES or FI_VERBS_IFACE', if($may-have-openib, 'UCX_NET_DEVICES and btl_openib_if_include', 'UCX_NET_DEVICES'))}.
        If this is one of them, update its driver and firmware.
      </case>
    </fix>
  </cause>

  <cause id="no-memory-hooks" severity="error" evidence="log/no-memory-hooks">
    <message>Buffers are to stay pinned, but this build cannot notice when the program frees one.</message>
    <fix>Do not force mpi_leave_pinned on.</fix>
    <set name="mpi_leave_pinned">0</set>
  </cause>
</rules>
