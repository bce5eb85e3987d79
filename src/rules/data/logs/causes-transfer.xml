<?xml version="1.0"?>
<!-- A transfer failed on a connection that was up. One failure breaks the connection, so most of these can follow another. -->
<rules stage="40">
  <let id="length-errors" select="log/length | log/oversized | log/completion[@status = 1] | log/dapl-completion[@status = 2]"/>
  <let id="rnr-errors" select="log/rnr | log/rnr-help | log/rnr-shared | log/completion[@status = 13] | log/dapl-completion[@status = 9]"/>
  <let id="retry-errors" select="log/retry | log/retry-help | log/ucx-timeout | log/completion[@status = 12] | log/dapl-completion[@status = 8]"/>
  <let id="access-errors" select="log/access | log/operation | log/completion[@status = 4 or @status = 10] |
                                  log/dapl-completion[@status = 4 or @status = 6]"/>
  <let id="transfer-errors" select="$length-errors | $rnr-errors | $retry-errors | $access-errors | log/invalid-request | log/adapter-fatal"/>

  <let id="over-openib" select="$may-have-openib and (log/openib or log/retry-help or log/rnr-help)"/>

  <cause id="adapter-fault" severity="error" evidence="log/adapter-fatal | log/dapl-event[@event = 8002]">
    <message>The adapter reported a fatal error.</message>
    <fix>Read dmesg on that node, restart its driver, and check the firmware and the PCIe slot.</fix>
  </cause>

  <let id="openib-length" select="$over-openib and not(seen/oversized)"/>
  <cause id="message-too-large" severity="error" evidence="$length-errors">
    <message>
      <case when="seen/oversized">A message is larger than the transport can carry.</case>
      <case when="$openib-length and seen/*/@queue = 3">
        A transfer failed with a local length error on the queue that carries RDMA. Most likely the message size is above
        the adapter's limit, often 1 GiB, which Open MPI ignores before 1.7.
      </case>
      <case>
        A transfer failed with a local length error. Most likely the message size is above the adapter's limit, often
        1 GiB, or above the buffer that the receiver had posted.
      </case>
    </message>
    <fix>
      <case when="$openib-length">
        Split messages to below 1 GiB.
        {if(not(mpi) or version-in('1.3-1.6'), 'Open MPI 1.3 to 1.6 does that itself with mpi_leave_pinned=0, and 1.7 always.', '')}
        If they are smaller, check that all ranks have the same build, btl_openib_eager_limit and btl_openib_max_send_size.
      </case>
      <case>Split messages to below 1 GiB. If they are smaller, check that all ranks have the same build and buffer sizes.</case>
    </fix>
    <set name="mpi_leave_pinned" when="$openib-length and version-in('1.3-1.6')">0</set>
  </cause>

  <cause id="invalid-request" finding="receive-queues-mismatch" severity="error" evidence="log/invalid-request | log/completion[@status = 9]"
         follows="message-too-large receive-queues-mismatch">
    <message>The peer refused a request as invalid. Most likely its buffers are smaller than the sender's, or its MTU differs.</message>
    <fix>Give all ranks the same build, MTU and buffer sizes{if($over-openib, ', with one btl_openib_receive_queues', '')}.</fix>
  </cause>

  <cause id="buffer-invalid" severity="error" evidence="$access-errors | log/freed-in-flight | log/registration-bad-address"
         follows="message-too-large none fork-unsafe">
    <message>
      <case when="seen/freed-in-flight">The program freed a buffer that a transfer was still using.</case>
      <case when="seen/registration-bad-address">
        A buffer could not be registered at its address. Most likely it is unmapped, read-only, shorter than its count, or on
        a GPU that the adapter cannot reach.
      </case>
      <case>
        The adapter refused a transfer's buffer or request. Most likely the buffer was freed in flight, or the cache of
        registrations is stale.
      </case>
    </message>
    <fix>
      Keep each buffer until its request completes. To rule out the cache, run once
      {if($over-openib, 'without it',
          if(log/dapl-completion, 'with I_MPI_DAPL_TRANSLATION_CACHE=0 (I_MPI_RDMA_TRANSLATION_CACHE in 3.x)',
             'with UCX_RCACHE_ENABLE=n (and UCX_IB_REG_METHODS=direct up to UCX 1.15), or FI_MR_CACHE_MAX_COUNT=0 for libfabric'))}.
    </fix>
    <set name="mpi_leave_pinned" when="$over-openib and not(seen/freed-in-flight)">0</set>
  </cause>

  <cause id="rnr-retry-exceeded" severity="error" evidence="$rnr-errors" follows="none memlock-low">
    <message>
      <case when="seen/rnr-shared">A shared receive queue ran dry, and the sender gave up (receiver not ready, RNR).</case>
      <case>
        A sender gave up because the receiver had no buffer posted (receiver not ready, RNR). Flow control should prevent
        that, so the likely cause is a fault of that node or its link.
      </case>
    </message>
    <fix>
      <case when="seen/rnr-shared">
        Leave btl_openib_ib_rnr_retry at 7, which is without limit, and give the shared queues more buffers.
      </case>
      <case>
        Run without the receiving node. {$check-fabric}
        {if($over-openib, 'On per-peer queues more RNR retries change nothing.',
            'Leave the RNR retry count (UCX_RC_RNR_RETRY_COUNT) at 7, which is without limit.')}
        {if(version-in('1.3.0-1.3.2') and not($intel), 'Open MPI 1.3.3 mends faults in flow control.', '')}
      </case>
    </fix>
  </cause>

  <cause id="retry-exceeded" severity="error" evidence="$retry-errors"
         follows="none memlock-low qp-exhaustion message-too-large buffer-invalid adapter-fault rnr-retry-exceeded
                  receive-queues-mismatch address-unreachable port-down">
    <message>
      A peer stopped acknowledging packets. The likely causes are a bad link on the way to it, or that the peer or its
      node had died.
    </message>
    <fix>
      See whether the peer's ranks or node failed first. {$check-fabric} On RoCE, also check the GID, the MTU and flow
      control (PFC).
      {if($over-openib, 'If only a congested fabric does it, keep btl_openib_ib_timeout at 20 or more.', '')}
      {if(log/gid-prefix, 'If the ports are on separate fabrics, see default-gid-prefix.', '')}
    </fix>
    <set name="btl_openib_ib_timeout" when="version-in('1.0-1.3.0')">20</set>
  </cause>

  <cause id="connection-broken" severity="error" stage="63" when="not($failed)"
         evidence="log/flushed | log/other-status | log/ofi-transfer | log/dapl-event | log/completion | log/dapl-completion | log/port-event">
    <message>A connection broke. Most likely that follows an earlier failure, which this log does not show.</message>
    <fix>Look for the first error in the output of all ranks, and in dmesg on the nodes. If there is none: {$check-fabric}</fix>
  </cause>
</rules>
